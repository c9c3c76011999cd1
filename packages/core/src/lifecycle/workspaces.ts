import { join } from 'node:path';
import { isRefusal, type Refusal } from '@flowpawl/api';
import type { Workspace } from '@flowpawl/vcs';
import type { Runtime } from '../base/runtime.js';
import type { InTurn } from '../base/turns.js';
import { changeThread } from '../queries/for-thread.js';
import { findThread, type Thread, updateThread } from '../queries/threads.js';
import { appendMessage } from '../queries/transcript.js';
import { findWorkspace, orRefusal, updateWorkspace, workspaceRow } from '../queries/workspaces.js';
import type { LifecycleSources } from './lifecycle-sources.js';
import type { Setups } from './setup.js';

/** Longer than any thread takes to follow its reservation. */
const UNCLAIMED_MS = 600_000;

/** The id and the folder that a thread with a reserved workspace must be made with. */
export type Place = Pick<Thread, 'id' | 'cwd'>;

/**
 * A workspace is reserved before its thread is made and removed after its thread is gone, and no transaction waits
 * for git. So a crash at any point leaves a row that `prepareDue` or `discardUnclaimed` finishes.
 */
export interface Workspaces {
  reserve(from: string | Workspace, name: string, withChanges?: boolean): Promise<Place | Refusal>;
  /** Makes the folder if it is not there, and runs `setup` unless that is done. Does nothing without a workspace. */
  prepare(thread: Thread): Promise<{ setUp: Promise<void> } | Refusal>;
  /** Prepares those that a crash or a quarantine has left waiting. It does not wait for their `setup`. */
  prepareDue(): Promise<void>;
  /** Removes the workspace unless a thread, or a spawn that is held, has it. */
  discard(threadId: string): Promise<Refusal | undefined>;
  discardUnclaimed(): Promise<void>;
}

export function createWorkspaces(
  runtime: Runtime,
  { vcs, workspacesDir }: LifecycleSources,
  setups: Setups,
  inTurn: InTurn,
): Workspaces {
  const { store, machine, nowMs } = runtime;

  function tellHuman(threadId: string, text: string): Promise<void> {
    return changeThread(store, threadId, async (tx) => {
      await updateThread(tx, threadId, { attention: text });
      await appendMessage(tx, { threadId, at: nowMs(), author: 'flowpawl', text });
    });
  }

  async function open(threadId: string): Promise<{ needsSetup: boolean } | Refusal> {
    const row = await workspaceRow(store, threadId);
    if (!row) return { needsSetup: false };
    const workspace: Workspace = JSON.parse(row.record);
    // git can stumble over another worktree of the same repository that is half made.
    const opened = orRefusal(await inTurn(workspace.gitDir, () => vcs.open(workspace)));
    if (isRefusal(opened)) return opened;
    const { made, movedAside } = opened;
    if (made) await store.transact((tx) => updateWorkspace(tx, threadId, { setup: 'due' }));
    if (movedAside) await tellHuman(threadId, `What was in the workspace's place is now in ${movedAside}.`);
    return { needsSetup: made || row.setup !== 'done' };
  }

  async function prepare(thread: Thread): ReturnType<Workspaces['prepare']> {
    const opened = await inTurn(thread.id, () => open(thread.id));
    if (isRefusal(opened)) return opened;
    return { setUp: opened.needsSetup ? setups.run(thread) : Promise.resolve() };
  }

  async function discard(threadId: string): Promise<Refusal | undefined> {
    const workspace = await findWorkspace(store, threadId);
    // A release turns the held spawn into the thread, so they are looked for in that order.
    const held = store.db.selectFrom('mail').select('id').where('to_id', '=', threadId).where('status', '=', 'held');
    if (!workspace || (await held.executeTakeFirst()) || (await findThread(store, threadId))) return undefined;
    await setups.cancel(threadId);
    const destroyed = orRefusal(await inTurn(workspace.gitDir, () => vcs.destroy(workspace)));
    if (isRefusal(destroyed)) return destroyed;
    await store.transact((tx) => tx.db.deleteFrom('workspaces').where('thread_id', '=', threadId).execute());
    return undefined;
  }

  return {
    prepare,
    discard,

    async reserve(from, name, withChanges) {
      const id = runtime.newId('th');
      const folder = join(workspacesDir, [...(name.match(/\w+/g) ?? []), id].join('-'));
      const workspace = orRefusal(await vcs.reserve({ from, name: name.normalize(), folder, withChanges }));
      if (isRefusal(workspace)) return workspace;
      await store.transact(async (tx) => {
        const row = { thread_id: id, record: JSON.stringify(workspace), setup: 'due', created_at: nowMs() } as const;
        await tx.db
          .insertInto('workspaces')
          .values({ ...row, machine })
          .execute();
        tx.durable();
      });
      return { id, cwd: workspace.folder };
    },

    async prepareDue() {
      const due = await store.db
        .selectFrom('workspaces')
        .innerJoin('threads', 'id', 'thread_id')
        .selectAll('threads')
        .where('workspaces.machine', '=', machine)
        .where('setup', '=', 'due')
        .where('lifecycle', '=', 'active')
        .where('id', 'not in', store.db.selectFrom('tasks').select('tasks.thread_id').where('state', '=', 'queued'))
        .execute();
      for (const thread of due) {
        const prepared = await prepare(thread);
        if (isRefusal(prepared)) await tellHuman(thread.id, `The workspace could not be made. ${prepared.message}`);
      }
    },

    async discardUnclaimed() {
      const rows = await store.db
        .selectFrom('workspaces')
        .select('thread_id')
        .where('machine', '=', machine)
        .where('thread_id', 'not in', store.db.selectFrom('threads').select('id'))
        .where('created_at', '<', nowMs() - UNCLAIMED_MS)
        .execute();
      for (const { thread_id: id } of rows) {
        const failed = await discard(id);
        if (failed) runtime.onError(new Error(failed.message));
      }
    },
  };
}
