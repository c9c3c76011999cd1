// What a call in the gate counts against the memory budget.
import { refuse } from '@flowpawl/api';
import { CALL_BYTES, type MemoryShare, weightOf } from '@flowpawl/mcp-wire/memory';
import type { GateOutcome } from './outcome.js';
import type { RuledRefusal } from './record.js';
import { byAgent, type GateRequest } from './request.js';

export const NO_ROOM: RuledRefusal = {
  ...refuse(
    'RateLimited',
    'Flowpawl has no memory left for this call, so it did not run. Try again when other calls have ended.',
  ),
  rule: 'memory.full',
};

/** Whether the call may stay. The MCP endpoint has counted its own, and the daemon's own calls are never refused. */
export function holdArguments(share: MemoryShare, { source, arguments: args }: GateRequest): boolean {
  if (source === 'mcp') return true;
  if (byAgent(source)) return share.resize(CALL_BYTES + weightOf(args), 'new');
  share.hold(weightOf(args));
  return true;
}

/** A server's reply waits here for its record and for the flow's checks, which may take long. */
export function holdOutcome(share: MemoryShare, outcome: GateOutcome): void {
  if (!('reply' in outcome)) return;
  const { reply } = outcome;
  share.hold(share.bytes + weightOf('result' in reply ? reply.result : reply.error));
}
