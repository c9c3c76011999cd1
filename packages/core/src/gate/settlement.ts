import { isRefusal } from '@flowpawl/api';
import type { Transaction } from '@flowpawl/store';
import type { ApprovedRuns } from '../approvals/approved-runs.js';
import type { Runtime } from '../base/runtime.js';
import { type Answer, codeOf, endingOf, type GateOutcome } from '../calls/outcome.js';
import type { Entry } from '../calls/record.js';
import { createRepeatCounter, repeatHint } from '../calls/repeats.js';
import { byAgent, type GateRequest } from '../calls/request.js';
import type { Observer } from '../flows/observer.js';
import { advanceApproval, topicOf } from '../queries/approvals.js';
import { inThread, recordInThread } from '../queries/threads.js';
import type { Records } from '../records/records.js';
import type { Introductions } from '../servers/introductions.js';
import type { Cleared } from './admission.js';
import { createNoticeDelivery } from './notice-delivery.js';

interface SettlementParts {
  runtime: Runtime;
  records: Records;
  approvedRuns: ApprovedRuns;
  observer(): Observer;
  introductions: Introductions;
}

/** The gate's last steps. */
export interface Settlement {
  /** Records how a call that ran has ended, and advances its flow. */
  settle(request: GateRequest, cleared: Cleared, outcome: GateOutcome): Promise<Answer>;
  /** Answers a call that did not run itself. One that shared another's run has an `entry` to finish. */
  answer(request: GateRequest, outcome: GateOutcome, entry?: Entry): Promise<Answer>;
}

export function createSettlement({
  runtime,
  records,
  approvedRuns,
  observer,
  introductions,
}: SettlementParts): Settlement {
  const { store } = runtime;
  const countRepeats = createRepeatCounter();
  const noticesFor = createNoticeDelivery();

  /** A grant whose call provably did not run is given back, for a retry. */
  async function closeRun(tx: Transaction, { claimed, target }: Cleared, outcome: GateOutcome): Promise<void> {
    if (!claimed) return;
    approvedRuns.keep(claimed.id, outcome);
    tx.wake(topicOf(claimed.id));
    if (target.upstream && codeOf(outcome) === 'Unavailable') {
      await advanceApproval(tx, { ...claimed, status: 'claimed' }, 'release', runtime.nowMs(), {
        arguments: claimed.arguments,
        reason: claimed.reason,
      });
    }
  }

  return {
    async settle(request, cleared, outcome) {
      const { caller, source } = request;
      const { target, entry, humanMessages } = cleared;
      const ending = endingOf(outcome);
      const { outcome: code, resultDigest } = ending;
      const key = `${target.name} ${target.argumentsDigest}`;
      // A write that timed out may have changed something too, so it is counted, but a refusal keeps its own code.
      const counted = byAgent(source)
        ? countRepeats({ threadId: caller.id, humanMessages, key, writes: !target.ref.reads, resultDigest })
        : 0;
      const repeats = isRefusal(outcome) ? 0 : counted;
      const cycle = repeats >= 2;
      const hints = repeats > 0 ? [repeatHint(target.name, repeats)] : [];

      if (target.upstream && byAgent(source)) {
        await introductions.using(caller, target.upstream.server, source === 'chat')?.catch(runtime.onError);
        if (!target.ref.reads) await observer().noteWrite(caller, cleared, outcome).catch(runtime.onError);
      }
      const { followUp, notices } = await store.transact(async (tx) => {
        await records.finish(tx, entry, {
          ...ending,
          repeats,
          outcome: repeats > 0 && code === 'ok' ? 'no_change' : code,
        });
        await closeRun(tx, cleared, outcome);
        if ('value' in outcome) await target.recorded?.(tx, outcome.value);
        const followUp = code === 'ok' ? await observer().observe(tx, caller, cleared, outcome) : undefined;
        return { followUp, notices: followUp ? [] : await noticesFor(tx, request, outcome) };
      }, recordInThread(caller.id));
      if (!followUp) return { outcome, cycle, notices: [...notices, ...hints] };
      // The call has run and is on record, so a check or snapshot that fails must not cost the agent its result.
      const later = await followUp()
        .then(() => store.transact((tx) => noticesFor(tx, request, outcome), inThread(caller.id)))
        .catch(runtime.onError);
      return { outcome, cycle, notices: [...(later ?? []), ...hints] };
    },

    answer: (request, outcome, entry) =>
      store.transact(
        async (tx) => {
          if (entry) await records.finish(tx, entry, endingOf(outcome));
          return { outcome, notices: await noticesFor(tx, request, outcome) };
        },
        (entry ? recordInThread : inThread)(request.caller.id),
      ),
  };
}
