import { isRefusal, type Refusal, refuse } from '@flowpawl/api';
import type { Transaction } from '@flowpawl/store';
import type { UnpublishedInside, VcsBackend, Workspace } from '@flowpawl/vcs';
import type { Runtime } from '../base/runtime.js';
import { reviewerOf } from '../flows/reviewers.js';
import { threadsIn } from '../flows/threads-in-folder.js';
import { lockChains } from '../queries/chains.js';
import { emit } from '../queries/events.js';
import { changeThread } from '../queries/for-thread.js';
import { redactMail } from '../queries/mail.js';
import { lockThread, type Thread, updateThread } from '../queries/threads.js';
import { emitWithNote } from '../queries/transcript.js';
import { withdrawApprovals } from '../queries/withdraw-approvals.js';
import { findWorkspace } from '../queries/workspaces.js';
import { changeLine, commitLine, oneLine, type Plan, section } from './plan.js';
import type { Workspaces } from './workspaces.js';

const UNREAD = ['waiting', 'held'] as const;

interface EndingParts {
  runtime: Runtime;
  vcs: VcsBackend;
  workspaces: Workspaces;
  /** Ends the thread's open connections and its own upstream processes. */
  disconnect(threadId: string): void;
}

/** Closing loses nothing, so its plan does not change as the work does. */
export async function planClose({ runtime, vcs, disconnect }: EndingParts, thread: Thread): Promise<Plan | Refusal> {
  const { store, nowMs } = runtime;
  const { id, name, cwd } = thread;
  const reopen = `\`flowpawl thread reopen ${name}\` brings it back.`;
  if (thread.lifecycle === 'closed')
    return refuse('FailedPrecondition', `Thread "${name}" is already closed. ${reopen}`);
  const workspace = await findWorkspace(store, id);
  const saving = workspace ? ', and its commits and uncommitted files are also saved in the repository' : '';
  return {
    text: [
      `Close thread ${name}: revoke its credentials, and withdraw its requests for approval.`,
      `The folder ${cwd} stays as it is${saving}.`,
      `Its transcript, flow and unread mail are kept. ${reopen}`,
    ].join('\n'),
    async carryOut() {
      const saved = workspace && (await vcs.save(workspace));
      await changeThread(store, id, async (tx, { credential_generation: generation }) => {
        const at = nowMs();
        await updateThread(tx, id, { lifecycle: 'closed', credential_generation: generation + 1, updated_at: at });
        await withdrawApprovals(tx, id, at);
        await emitWithNote(tx, { at, type: 'thread.closed', threadId: id, summary: 'The thread was closed.' });
        tx.durable();
      });
      disconnect(id);
      const warning = saved?.ok === false ? ` Keep ${cwd}, as not all of its work could be saved: ${saved.error}` : '';
      return { message: `Closed ${name}. ${reopen}${warning}` };
    },
  };
}

function describeInside({ path, commits, uncommitted, savedIn }: UnpublishedInside): string[] {
  const where = oneLine(savedIn ? `${path}, now only in ${savedIn}` : path);
  return [
    ...section(`Unpublished commits in ${where}`, commits.map(commitLine)),
    ...section(`Uncommitted changes in ${where}`, uncommitted.map(changeLine)),
  ];
}

async function describeLoss(vcs: VcsBackend, workspace: Workspace): Promise<{ lines: string[]; exact: unknown }> {
  const found = await vcs.unpublished(workspace);
  const { folder, branch } = workspace;
  const heading = `Delete the workspace ${folder} and the local ${workspace.vcs === 'jj' ? 'jj workspace' : 'branch'} ${branch}.`;
  if (!found.ok) return { lines: [heading, `What is unpublished there cannot be told. ${found.error}`], exact: found };
  const { commits, uncommitted, untrackable, folderExists, inside = [] } = found.value;
  const lines = [
    heading,
    ...(folderExists ? [] : ['The folder is already gone. This is what the repository still has of it.']),
    ...(commits.length + uncommitted.length + inside.length === 0 ? ['No commit or change is unpublished.'] : []),
    ...section('Unpublished commits', commits.map(commitLine)),
    ...section('Unpublished changes in no commit', uncommitted.map(changeLine)),
    ...inside.flatMap(describeInside),
    ...section('Ignored, or otherwise outside version control', untrackable),
  ];
  return { lines, exact: found };
}

/** The audit log and the chains keep their records, in which the thread then has no name. */
async function deleteThread(tx: Transaction, { id, name }: Thread, at: number): Promise<void> {
  await lockChains(tx);
  await lockThread(tx, id);
  await withdrawApprovals(tx, id, at);
  const unread = await tx.db
    .updateTable('mail')
    .set({ status: 'discarded' })
    .where('to_id', '=', id)
    .where('status', 'in', UNREAD)
    .returning(['id', 'text'])
    .execute();
  await redactMail(tx, unread);
  for (const table of [
    'messages',
    'notices',
    'flows',
    'harness_sessions',
    'thread_skills',
    'flow_suggestions',
    'tasks',
    'pull_requests',
  ] as const) {
    await tx.db.deleteFrom(table).where('thread_id', '=', id).execute();
  }
  await tx.db.deleteFrom('threads').where('id', '=', id).execute();
  await emit(tx, { at, type: 'thread.destroyed', threadId: null, subject: id, summary: `${name} was destroyed` });
  tx.durable();
}

export async function planDestroy(
  { runtime, vcs, workspaces, disconnect }: EndingParts,
  thread: Thread,
): Promise<Plan> {
  const { store, nowMs } = runtime;
  const { id, name, cwd } = thread;
  const workspace = await findWorkspace(store, id);
  const loss = workspace ? await describeLoss(vcs, workspace) : undefined;
  const others = workspace ? await threadsIn(store, thread, workspace.folder) : [];
  const unread = await store.db
    .selectFrom('mail')
    .select('id')
    .where('to_id', '=', id)
    .where('status', 'in', UNREAD)
    .execute();
  return {
    text: [
      `Destroy thread ${name}, with its transcript and flows.`,
      ...(unread.length > 0 ? [`Discard its unread messages (${unread.length}).`] : []),
      ...(loss?.lines ?? [`The folder ${cwd} is not its own, and stays as it is.`]),
      ...section('Other threads that work in this folder, and would lose it', others),
    ].join('\n'),
    exact: loss?.exact,
    async carryOut() {
      const ending = [thread, (await reviewerOf(store, id)) ?? []].flat();
      await store.transact(async (tx) => {
        for (const each of ending) await deleteThread(tx, each, nowMs());
      });
      for (const each of ending) disconnect(each.id);
      const failed = await workspaces.discard(id);
      if (!isRefusal(failed)) return { message: `Destroyed ${name}.` };
      return { ...failed, message: `Destroyed ${name}, but ${cwd} is left until a later try. ${failed.message}` };
    },
  };
}
