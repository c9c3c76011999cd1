import { isRefusal } from '@flowpawl/api';
import type { Transaction } from '@flowpawl/store';
import { type GateOutcome, isStructured, takesNotices } from '../calls/outcome.js';
import { byAgent, type GateRequest } from '../calls/request.js';
import { spendNotices, waitingNotices } from '../queries/notices.js';

/** Gives the notices that go with an answer. They are spent only if the model can see them there. */
export type NoticesFor = (tx: Transaction, request: GateRequest, outcome: GateOutcome) => Promise<string[]>;

export function createNoticeDelivery(): NoticesFor {
  /** By thread, the newest notice that has gone beside a structured result, and need not do so again. */
  const offered = new Map<string, number>();
  return async (tx, { source, caller, back, mayHideText }, outcome) => {
    const unread = !byAgent(source) || back.signal.aborted || !takesNotices(outcome);
    if (unread || (isRefusal(outcome) && outcome.refused === 'Unauthenticated')) return [];
    const notices = await waitingNotices(tx, caller.id);
    const newest = notices.at(-1);
    if (!newest) return [];
    if (mayHideText && isStructured(outcome)) {
      const last = offered.get(caller.id) ?? 0;
      offered.set(caller.id, newest.id);
      return notices.flatMap(({ id, text }) => (id > last ? text : []));
    }
    offered.delete(caller.id);
    await spendNotices(tx, caller.id);
    return notices.map(({ text }) => text);
  };
}
