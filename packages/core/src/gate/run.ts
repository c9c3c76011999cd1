import { unattended } from '@flowpawl/mcp-wire';
import type { ApprovalMark } from '../approvals/approval-mark.js';
import type { GateOutcome } from '../calls/outcome.js';
import type { GateRequest } from '../calls/request.js';
import type { Cleared } from './admission.js';
import type { GateFailures } from './failures.js';

export type CallRunner = (request: GateRequest, cleared: Cleared) => Promise<GateOutcome>;

/** The gate's step that runs a call. One that spends an approval runs only once that is marked outside the store. */
export function createCallRunner(mark: ApprovalMark, { notRun }: GateFailures): CallRunner {
  return async ({ caller, back }, { target, entry, claimed }) => {
    const unmarked = claimed && (await mark.advance().catch(notRun));
    if (unmarked) return unmarked;
    // Others may share an approved run or collect it later, so it outlives its client.
    const { capabilities, progress, log, ask } = back;
    const channel = claimed ? { signal: unattended().signal, capabilities, progress, log, ask } : back;
    return target.run({ caller, back: channel, callId: entry.id, plan: target.ask?.plan }, entry);
  };
}
