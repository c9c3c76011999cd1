import { isRefusal, type Refusal, refuse } from '@flowpawl/api';
import type { CheckResult } from '@flowpawl/flow-fsm';
import type { Backchannel } from '@flowpawl/mcp-wire';
import { unattended } from '@flowpawl/mcp-wire';
import type { Runtime } from '../base/runtime.js';
import { LONGEST_TIMER_MS, withProgress } from '../base/waiting.js';
import type { Caller } from '../calls/caller.js';
import type { Gate } from '../calls/request.js';
import { changeThread } from '../queries/for-thread.js';
import { findThread } from '../queries/threads.js';
import { withdrawApprovals } from '../queries/withdraw-approvals.js';
import type { Checked, Checks } from './checks.js';
import type { Due } from './due.js';
import type { StoredFlow } from './flow-book.js';
import { amendWork, atWork, readWork } from './flow-work.js';

/** Well within the time after which clients give up on a call. Asking again costs the agent one turn. */
const CHECK_WAIT_MS = 25_000;

export const ACCEPT_TOOL = 'flow_accept';

/** Why a check of this kind asks a person. */
export function questionRule(kind: CheckResult['kind'] | undefined): { rule: string; reason: string } {
  if (kind === 'ask')
    return { rule: 'flow.sign-off', reason: 'The flow goes on only if a person says yes to this change.' };
  if (kind === 'review')
    return {
      rule: 'flow.review',
      reason: 'The review is stalled. Approve to overrule the reviewer, or write to the author.',
    };
  const reason =
    'The proof holds only if a person agrees to what is shown, such as a change to tests that passed before.';
  return { rule: 'flow.changed-tests', reason };
}

/** Who waits for some checks, and for what. */
export interface Request {
  caller: Caller;
  /** Absent for a person, who waits for as long as it takes. */
  back: Backchannel | undefined;
  /** Absent for a recheck. */
  move?: { to: string; reason: string } | undefined;
  /** When the request arrived, by `performance.now`. */
  beganMs: number;
}

/**
 * Runs one check of an exit. It refuses while the check is still running, and while a person has yet to answer its
 * question. `done` means that their answer was there already, and the request has been carried out under it.
 */
export type RunExitCheck = (request: Request, stored: StoredFlow, due: Due) => Promise<Checked | Refusal | 'done'>;

export function exitCheckRunner(
  { store, nowMs }: Runtime,
  gate: Gate,
  checks: Checks,
  toolPrefix: string,
): RunExitCheck {
  async function askPerson(
    { caller, back, move }: Request,
    flowId: string,
    check: CheckResult,
  ): ReturnType<RunExitCheck> {
    const question = check.question && { ...check.question, kind: check.kind, entry: check.entry, move };
    await changeThread(store, caller.id, async (tx) => {
      const earlier = (await readWork(tx, flowId)).question;
      if (earlier && earlier.keys.join() !== question?.keys.join())
        await withdrawApprovals(tx, caller.id, nowMs(), { rules: [questionRule(earlier.kind).rule] });
      await amendWork(tx, flowId, { question });
    });
    const { outcome } = await gate({
      caller,
      source: 'intent',
      address: toolPrefix + ACCEPT_TOOL,
      arguments: JSON.stringify({ flow_id: flowId, ...(!back && { at_once: true }) }),
      back: unattended(),
    });
    if (!isRefusal(outcome)) return 'done';
    const forPerson = `${check.saw}\n\`flowpawl approve ${outcome.approvalId}\` shows the diffs, and finishes the check.`;
    if (outcome.refused === 'ApprovalPending' && !back) return { ...outcome, message: forPerson };
    return { ...outcome, message: `${outcome.message}\n${check.saw}` };
  }

  return async (request, stored, due) => {
    const { caller, back, move, beganMs } = request;
    // An agent that Flowpawl launched was told to wait for as long as a call takes.
    const isHurried = back && (await findThread(store, caller.id))?.harness === 'external';
    const timeoutMs = isHurried ? beganMs + CHECK_WAIT_MS - performance.now() : LONGEST_TIMER_MS;
    const patience = { timeoutMs, signal: (back ?? unattended()).signal };
    const running = checks.forMove(await atWork(store, caller, stored.id), stored, due, patience);
    const checked = await (back ? withProgress(back, `Running the check ${due.name}`, running) : running);
    if (!checked) {
      const again = move ? 'ask for the same transition again' : 'call again';
      return refuse(
        'FailedPrecondition',
        `The check ${due.name} is still running. Change nothing, and ${again} to wait for it.`,
      );
    }
    const { question, ...check } = checked.check;
    if (!question) return checked;
    const accepted = new Set((await readWork(store, stored.id)).accepted);
    if (question.keys.every((key) => accepted.has(key)))
      return { ...checked, check: { ...check, passed: true, saw: `A person agreed. ${check.saw}` } };
    // A flow that only guides waits for nobody.
    return stored.template.strict ? askPerson(request, stored.id, checked.check) : { ...checked, check };
  };
}
