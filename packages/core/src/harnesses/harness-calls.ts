import { isRefusal, refuse } from '@flowpawl/api';
import type { ToolRef } from '@flowpawl/flow-fsm';
import type { OwnCall, Permission } from '@flowpawl/harness';
import type { Ruling } from '@flowpawl/mcp-consumer';
import { unattended } from '@flowpawl/mcp-wire';
import type { Caller } from '../calls/caller.js';
import { type Answer, endingOf, type GateOutcome } from '../calls/outcome.js';
import type { Entry } from '../calls/record.js';
import type { Gate } from '../calls/request.js';
import type { Records } from '../records/records.js';
import type { CountSubAgent } from './sub-agents.js';

/** More than any harness runs side by side. Past it, the oldest is taken never to have been reported. */
const MAX_UNREPORTED = 256;

const NO_TIER: Ruling = {
  kind: 'allow',
  rule: 'harness.tool',
  reason: "A harness's own tools have no tier: flows apply to them, and its own permissions do the rest.",
  remedy: '',
};
const UNASKED: Ruling = {
  kind: 'allow',
  rule: 'harness.unasked',
  reason: 'The agent ran it without asking, so no rule was applied.',
  remedy: "Have it ask, in the agent's own permission settings.",
};
const UNREPORTED = refuse(
  'OutcomeUnknown',
  'The harness never said how this call ended. It may have refused it itself.',
);
const IN_BACKGROUND = refuse('OutcomeUnknown', 'It went on in the background, and its end has not been reported.');

/**
 * Passes a harness's own tools through the gate. To the gate, running such a call is letting the harness go ahead and
 * waiting for its report.
 */
export interface HarnessCalls {
  before(caller: Caller, call: OwnCall, signal: AbortSignal, ruling?: Ruling): Promise<Permission>;
  /** Waits for as long as the approval is open. The call keeps the record that `before` gave it. */
  ask(caller: Caller, call: OwnCall, reason: string, signal: AbortSignal): Promise<Permission>;
  /** Gives the notices for the agent. A call that was never let through gives none. */
  after(
    threadId: string,
    id: string,
    end: { ok: boolean | undefined; output: string; inBackground?: boolean | undefined },
  ): Promise<string[]>;
  /** Records how a call ended that went on in the background. Until then its outcome is unknown. */
  afterBackground(threadId: string, end: { id: string; ok: boolean; output: string }): Promise<void>;
  /** The thread's turn is over, so no more reports will come. `ends` is what its transcript says of them. */
  abandon(threadId: string, ends: ReadonlyMap<string, boolean>): Promise<void>;
}

interface Running {
  entry: Entry;
  end(outcome: GateOutcome): Promise<Answer>;
  /** Ends it with no agent there to read the answer, so notices stay for the next. */
  drop(outcome: GateOutcome): Promise<Answer>;
}

function refOf({ tool, aliases = [], reads }: OwnCall): ToolRef {
  return { names: [tool, ...aliases], reads, ofServer: tool.startsWith('mcp__') };
}

function denial({ outcome, notices }: Answer): Permission {
  const said = isRefusal(outcome)
    ? `${outcome.refused}: ${outcome.message}`
    : 'An identical call has just run, on the same approval. Use its result.';
  return { allowed: false, message: [`[Flowpawl] ${said}`, ...notices].join('\n\n') };
}

function outcomeOf(ok: boolean | undefined, output: string): GateOutcome {
  if (ok === undefined) return UNREPORTED;
  return {
    reply: { result: JSON.stringify({ content: [{ type: 'text', text: output }], isError: !ok }) },
    failed: !ok,
  };
}

export function createHarnessCalls(gate: Gate, countSubAgent: CountSubAgent, records: Records): HarnessCalls {
  const inBackground = new Map<string, Entry>();
  const threads = new Map<string, Map<string, Running>>();

  function take(threadId: string, id: string): Running | undefined {
    const calls = threads.get(threadId);
    const running = calls?.get(id);
    calls?.delete(id);
    if (calls?.size === 0) threads.delete(threadId);
    return running;
  }

  function keep(threadId: string, id: string, running: Running): void {
    void take(threadId, id)?.drop(UNREPORTED);
    const calls = threads.get(threadId) ?? new Map<string, Running>();
    threads.set(threadId, calls.set(id, running));
    if (calls.size > MAX_UNREPORTED) void take(threadId, calls.keys().next().value ?? '')?.drop(UNREPORTED);
  }

  function pass(
    caller: Caller,
    call: OwnCall,
    tier: Ruling,
    signal: AbortSignal,
    continues?: Entry,
  ): Promise<Permission> {
    return new Promise((permit) => {
      // Only the wait for a verdict can be cancelled: the report comes by another request.
      const waiting = new AbortController();
      const cancel = (): void => waiting.abort();
      signal.addEventListener('abort', cancel);
      const run = async (entry: Entry): Promise<GateOutcome> =>
        (call.spawns && !continues ? await countSubAgent(caller) : undefined) ??
        new Promise((report) => {
          signal.removeEventListener('abort', cancel);
          keep(caller.id, call.id, {
            entry,
            end(outcome) {
              report(outcome);
              return answered;
            },
            drop(outcome) {
              cancel();
              return this.end(outcome);
            },
          });
          permit({ allowed: true });
        });
      const answered = gate({
        caller,
        source: 'harness',
        address: call.tool,
        arguments: call.arguments,
        back: { ...unattended(), signal: waiting.signal },
        harnessTool: { ref: refOf(call), tier, hasRun: call.hasRun, run },
        continues,
        patient: tier.kind === 'ask',
      });
      void answered.then((answer) => permit(denial(answer)));
    });
  }

  return {
    before: (caller, call, signal, ruling = call.hasRun ? UNASKED : NO_TIER) => pass(caller, call, ruling, signal),
    ask(caller, call, reason, signal) {
      const tier: Ruling = {
        kind: 'ask',
        rule: 'harness.prompt',
        reason,
        remedy: "Allow it in the harness's own permission settings.",
      };
      return pass(caller, call, tier, signal, take(caller.id, call.id)?.entry);
    },
    async after(threadId, id, end) {
      const running = take(threadId, id);
      const answer = await running?.end(end.inBackground ? IN_BACKGROUND : outcomeOf(end.ok, end.output));
      if (running && end.inBackground && inBackground.set(`${threadId} ${id}`, running.entry).size > MAX_UNREPORTED)
        inBackground.delete(inBackground.keys().next().value ?? '');
      return answer?.notices ?? [];
    },
    async afterBackground(threadId, { id, ok, output }) {
      const entry = inBackground.get(`${threadId} ${id}`);
      inBackground.delete(`${threadId} ${id}`);
      if (entry) await records.finishLate(entry, endingOf(outcomeOf(ok, output)));
    },
    async abandon(threadId, ends) {
      const ids = [...(threads.get(threadId)?.keys() ?? [])];
      const outcome = (id: string): GateOutcome =>
        outcomeOf(ends.get(id) === false ? false : undefined, 'The harness refused this call, or it failed.');
      await Promise.all(ids.map((id) => take(threadId, id)?.drop(outcome(id))));
    },
  };
}
