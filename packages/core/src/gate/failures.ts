import { type Refusal, refuse } from '@flowpawl/api';
import { messageOf } from '@flowpawl/processes';
import type { Runtime } from '../base/runtime.js';
import type { Answer, GateOutcome } from '../calls/outcome.js';
import type { Entry } from '../calls/record.js';
import type { Records } from '../records/records.js';

/** What a caller is told when a step of the gate throws. */
export interface GateFailures {
  /** Before the call began. */
  notRun(error: unknown): Refusal;
  /** After it began. */
  unknownOutcome(error: unknown): GateOutcome;
  /** When not even that could be recorded. */
  unrecorded(entry: Entry, error: unknown): Answer;
}

export function createGateFailures({ onError }: Runtime, records: Records): GateFailures {
  function unknownOutcome(error: unknown): GateOutcome {
    onError(error);
    return refuse(
      'OutcomeUnknown',
      `Flowpawl failed after the call began (${messageOf(error)}). It may have taken effect: check before repeating it.`,
    );
  }

  return {
    notRun(error) {
      onError(error);
      return refuse(
        'Unavailable',
        `Flowpawl could not check or record this call, so it did not run it (${messageOf(error)}). Tell the human.`,
      );
    },
    unknownOutcome,
    unrecorded(entry, error) {
      records.abandon(entry);
      return { outcome: unknownOutcome(error), notices: [] };
    },
  };
}
