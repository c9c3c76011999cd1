import { refuse } from '@flowpawl/api';
import type { Backchannel } from '@flowpawl/mcp-wire';
import { type MemoryBudget, weightOf } from '@flowpawl/mcp-wire/memory';
import type { Runtime } from '../base/runtime.js';
import { waitFor, withProgress } from '../base/waiting.js';
import { type GateOutcome, textOf } from '../calls/outcome.js';
import { findLightApproval, topicOf } from '../queries/approvals.js';
import { explainCall } from '../records/audit.js';

const MAX_KEPT_BYTES = 64 * 2 ** 20;
const MAX_JOIN_MS = 600_000;

/** The results of approved calls, for callers other than the one that ran them. */
export interface ApprovedRuns {
  /** Call it before the outcome is recorded. Whole results stay in memory: the store has only a preview. */
  keep(approvalId: string, outcome: GateOutcome): void;
  /** Waits for the run of a claimed approval to end, and gives its result. */
  collect(approvalId: string, back: Backchannel): Promise<GateOutcome>;
  /** Frees the results that have been kept for long enough. */
  sweep(): void;
}

/** They are kept beside the budget and not in it, so that no call is refused for a result that nobody may ask for. */
export function createApprovedRuns({ store, nowMs }: Runtime, keepMs: number, memory: MemoryBudget): ApprovedRuns {
  const mostForOne = memory.limitBytes / 2;
  const mostInAll = Math.min(MAX_KEPT_BYTES, memory.limitBytes / 4);
  const kept = new Map<string, { outcome: GateOutcome; bytes: number; until: number }>();

  function sweep(): void {
    let total = 0;
    for (const [id, { bytes, until }] of [...kept].reverse()) {
      if (total + bytes > (total > 0 ? mostInAll : mostForOne)) kept.delete(id);
      else if (until < nowMs()) kept.delete(id);
      else total += bytes;
    }
  }

  async function ended(approvalId: string): Promise<GateOutcome | undefined> {
    const callId = (await findLightApproval(store, approvalId))?.call_id;
    const call = typeof callId === 'number' ? await explainCall(store, callId) : undefined;
    if (call?.outcome === 'running') return undefined;
    const held = kept.get(approvalId);
    if (held) return held.outcome;
    if (!call?.result || call.outcome === 'OutcomeUnknown') {
      return refuse(
        'OutcomeUnknown',
        'The approved call was started, and may or may not have taken effect. Check before you ask for it again.',
      );
    }
    const note = 'The approved call has run, and is not run again. Only this preview of its result is still kept.';
    return { value: { outcome: call.outcome, note, preview: call.result.preview } };
  }

  return {
    sweep,
    keep(approvalId, outcome) {
      kept.delete(approvalId);
      kept.set(approvalId, { outcome, bytes: weightOf(textOf(outcome)), until: nowMs() + keepMs });
      sweep();
    },
    async collect(approvalId, back) {
      const waiting = waitFor(store, topicOf(approvalId), () => ended(approvalId), {
        timeoutMs: MAX_JOIN_MS,
        signal: back.signal,
      });
      const outcome = await withProgress(back, 'The approved call is running', waiting);
      return (
        outcome ?? {
          ...refuse('ApprovalPending', 'The approved call is still running. Resume it to get its result.'),
          approvalId,
        }
      );
    },
  };
}
