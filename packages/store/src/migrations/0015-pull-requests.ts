import { type Kysely, sql } from 'kysely';
import { create, keyedTable } from './dialect-schema.js';

/** A thread that works in place has a pull request too, and no workspace to keep it in. */
export async function movePullRequests(db: Kysely<unknown>): Promise<void> {
  await create(keyedTable(db, 'pull_requests', ['thread_id']), { thread_id: 'text', place: 'text', state: 'text' });
  await sql`insert into pull_requests (thread_id, place, state)
    select thread_id, pull_request, pull_request_state from workspaces
    where pull_request is not null and pull_request_state is not null`.execute(db);
  for (const column of ['pull_request', 'pull_request_state'])
    await db.schema.alterTable('workspaces').dropColumn(column).execute();
}
