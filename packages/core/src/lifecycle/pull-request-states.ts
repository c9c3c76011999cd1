import type { Transaction } from '@flowpawl/store';
import type { GitHubBackend, GitHubRepository, PullRequest } from '@flowpawl/vcs';
import type { Runtime } from '../base/runtime.js';
import { emit } from '../queries/events.js';

const LOOK_EVERY_MS = 300_000;

export async function recordPullRequest(
  tx: Transaction,
  threadId: string,
  repository: GitHubRepository,
  { number, url, state }: PullRequest,
): Promise<void> {
  const latest = { place: JSON.stringify({ repository, number, url }), state };
  await tx.db
    .insertInto('pull_requests')
    .values({ thread_id: threadId, ...latest })
    .onConflict((clash) => clash.column('thread_id').doUpdateSet(latest))
    .execute();
}

/** Gives a function to call often. Now and then it asks GitHub about the pull requests that are still open. */
export function watchPullRequests(
  { store, machine, nowMs }: Runtime,
  github: GitHubBackend,
  stopping: AbortSignal,
): () => Promise<void> {
  let nextMs = 0;
  return async () => {
    if (nowMs() < nextMs) return;
    nextMs = nowMs() + LOOK_EVERY_MS;
    const rows = await store.db
      .selectFrom('pull_requests')
      .innerJoin('threads', 'threads.id', 'thread_id')
      .selectAll('pull_requests')
      .where('machine', '=', machine)
      .where('state', 'in', ['open', 'draft'])
      .execute();
    for (const { thread_id: threadId, place, state: before } of rows) {
      const { repository, number } = JSON.parse(place);
      const read = await github.read(repository, number);
      if (stopping.aborted) return;
      // Without a network the last known state stands.
      if (!read.ok || read.value.state === before) continue;
      const { state, url } = read.value;
      await store.transact(async (tx) => {
        await tx.db
          .updateTable('pull_requests')
          .set({ state })
          .where('thread_id', '=', threadId)
          .where('place', '=', place)
          .execute();
        await emit(tx, { at: nowMs(), type: 'thread.pull_request', threadId, summary: `${url}: ${state}` });
      });
    }
  };
}
