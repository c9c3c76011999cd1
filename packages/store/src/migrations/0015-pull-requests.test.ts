import { newStorePlace, openTestStore } from '@flowpawl/testkit/store';
import { expect, it } from 'vitest';
import { migrations } from './migrate.js';

it("keeps each workspace, and its thread's pull request", async () => {
  const place = newStorePlace({ migrated: false });
  const { store } = await place.open(Object.fromEntries(Object.entries(migrations).filter(([name]) => name < '0015')));
  const workspace = (thread_id) => ({ thread_id, machine: 'm', record: '{}', setup: 'done', created_at: 1 });
  const published = { ...workspace('a'), pull_request: '{"number":7}', pull_request_state: 'draft' };
  for (const row of [published, workspace('b')]) await store.db.insertInto('workspaces').values(row).execute();
  await store.close();

  const { db } = await openTestStore(place);
  const all = (table) => db.selectFrom(table).selectAll().orderBy('thread_id').execute();
  expect(await all('pull_requests')).toEqual([{ thread_id: 'a', place: '{"number":7}', state: 'draft' }]);
  expect(await all('workspaces')).toEqual([workspace('a'), workspace('b')]);
});
