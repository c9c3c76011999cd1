import { type Refusal, refuse, type ThreadView } from '@flowpawl/api';
import { didYouMean } from '@flowpawl/config-file';
import type { Tables } from '@flowpawl/store';
import {
  lookup,
  type Session,
  statement,
  type ThreadsTable,
  type Transaction,
  type TransactOptions,
} from '@flowpawl/store';
import type { Workspace } from '@flowpawl/vcs';
import type { UpdateObject } from 'kysely';
import { isoTime } from '../base/runtime.js';

export type Thread = ThreadsTable;

/** Woken when it may have changed which agents should be running. */
export const RUNNABLE = 'runnable';

/** Woken when a turn has ended, a flow has moved, a request has been made, or a person has acted. */
export const PROGRESS = 'progress';

/** The `role` of a thread that reviews its parent's work. */
export const REVIEWER = '@review';

/** What the gate reads of a thread, on every call. */
const BRIEF = [
  'id',
  'name',
  'machine',
  'project',
  'project_dir',
  'cwd',
  'credential_generation',
  'human_messages',
  'writes_ask',
  'paused',
  'inherited_limits',
  'chain_id',
  'role',
] as const;
export type BriefThread = Pick<Thread, (typeof BRIEF)[number]>;

const selectBrief = lookup<BriefThread>((db, id) => db.selectFrom('threads').select(BRIEF).where('id', '=', id));

export async function findBriefThread(session: Session, id: string): Promise<BriefThread | undefined> {
  return (await session.run(selectBrief, { key: id }))[0];
}

/** For a transaction that decides by one thread's rows alone. It holds `lockThread` from the start. */
export function inThread(id: string): TransactOptions {
  return { scope: `thread:${id}` };
}

/** The same for the record of what has already happened, which therefore waits for a database that is away. */
export function recordInThread(id: string): TransactOptions {
  return { scope: `thread:${id}`, patient: true };
}

/** Taken by every rule that reads a thread's state, flow or approvals and then writes. */
export function lockThread(tx: Transaction, id: string): Promise<void> {
  return tx.lock(`thread:${id}`);
}

const selectThread = statement<{ key: string }, Thread>((db, p) =>
  db
    .selectFrom('threads')
    .selectAll()
    .where((eb) => eb.or([eb('id', '=', p.key), eb('name', '=', p.key)])),
);

export async function findThread(session: Session, nameOrId: string): Promise<Thread | undefined> {
  const found = await session.run(selectThread, { key: nameOrId.normalize() });
  return found.find((thread) => thread.id === nameOrId) ?? found[0];
}

/** For a human, who sees every project. */
export async function requireThread(session: Session, nameOrId: string): Promise<Thread | Refusal> {
  const thread = await findThread(session, nameOrId);
  if (thread) return thread;
  const names = (await session.db.selectFrom('threads').select('name').execute()).map((row) => row.name);
  return refuse(
    'NotFound',
    `There is no thread "${nameOrId}"${didYouMean(nameOrId, names) || '.'} \`flowpawl thread list\` shows them all.`,
  );
}

/** The thread, and the one that reviews its work or whose work it reviews. They are paused and counted together. */
export async function withReviewer(
  { db }: Session,
  thread: Pick<Thread, 'id' | 'role' | 'parent_id'>,
): Promise<string[]> {
  if (thread.role === REVIEWER) return [thread.id, thread.parent_id ?? ''];
  const reviewers = await db
    .selectFrom('threads')
    .select('id')
    .where('parent_id', '=', thread.id)
    .where('role', '=', REVIEWER)
    .execute();
  return [thread.id, ...reviewers.map(({ id }) => id)];
}

export async function updateThread(
  { db }: Session,
  id: string,
  change: UpdateObject<Tables, 'threads'>,
): Promise<void> {
  await db.updateTable('threads').set(change).where('id', '=', id).execute();
}

function workspaceView({ vcs, branch }: Workspace): ThreadView['workspace'] {
  return { vcs, branch };
}

/** For a thread that is known to exist. */
export async function threadView(session: Session, id: string): Promise<ThreadView> {
  const [view] = await threadViews(session, { id });
  if (!view) throw new Error(`Thread ${id} is gone.`);
  return view;
}

/** Oldest first. */
export async function threadViews(
  { db }: Session,
  only: { id?: string; project?: string } = {},
): Promise<ThreadView[]> {
  const rows = await db
    .selectFrom('threads')
    .leftJoin('threads as parent', 'parent.id', 'threads.parent_id')
    .leftJoin('workspaces', 'workspaces.thread_id', 'threads.id')
    .leftJoin('pull_requests', 'pull_requests.thread_id', 'threads.id')
    .leftJoin('machines', 'machines.id', 'threads.machine')
    .leftJoin('causal_chains', 'causal_chains.id', 'threads.chain_id')
    .leftJoin('harness_sessions', 'harness_sessions.thread_id', 'threads.id')
    .leftJoin('flows', (join) =>
      join.on('flows.seq', '=', (eb) =>
        eb
          .selectFrom('flows as all')
          .select(({ fn }) => fn.max('all.seq').as('seq'))
          .whereRef('all.thread_id', '=', 'threads.id'),
      ),
    )
    .selectAll('threads')
    .select(['interactive', 'flows.name as flow_name', 'flows.state as flow_state', 'flows.status as flow_status'])
    .select([
      'record',
      'pull_requests.place as pull_request',
      'pull_requests.state as pull_request_state',
      'machines.name as machine_name',
      'causal_chains.status as chain_status',
    ])
    .select((eb) => [
      'parent.name as parent',
      eb
        .selectFrom('calls')
        .select('at')
        .whereRef('calls.thread_id', '=', 'threads.id')
        .orderBy('calls.id', 'desc')
        .limit(1)
        .as('called_at'),
    ])
    .$if(only.id !== undefined, (query) => query.where('threads.id', '=', only.id ?? ''))
    .$if(only.project !== undefined, (query) => query.where('threads.project', '=', only.project ?? ''))
    .orderBy('threads.created_at')
    .orderBy('threads.name')
    .execute();
  return rows.map(
    ({ id, name, parent, lifecycle, status, status_message, attention, harness, project, cwd, ...row }) => ({
      id,
      name,
      parent,
      lifecycle,
      status,
      status_message,
      attention: [attention, row.pause_reason].filter(Boolean).join('\n') || null,
      harness,
      machine: row.machine_name ?? row.machine,
      project,
      cwd,
      paused: row.paused === 1,
      quarantined: row.chain_status === 'quarantined',
      in_terminal: Boolean(row.interactive),
      flow: row.flow_status && { template: row.flow_name ?? '', state: row.flow_state ?? '', status: row.flow_status },
      workspace: row.record === null ? null : workspaceView(JSON.parse(row.record)),
      pull_request:
        row.pull_request && row.pull_request_state
          ? { url: JSON.parse(row.pull_request).url, state: row.pull_request_state }
          : null,
      last_activity: isoTime(Math.max(row.updated_at, row.called_at ?? 0)),
    }),
  );
}
