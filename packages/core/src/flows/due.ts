import type { CheckResult } from '@flowpawl/flow-fsm';

/** A check that is due, and those of the same exit that have passed before it. */
export interface Due {
  name: string;
  before: readonly CheckResult[];
}
