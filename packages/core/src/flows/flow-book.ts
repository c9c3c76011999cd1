import type { Flow, ResultView, SceneParts, Template } from '@flowpawl/flow-fsm';
import { type FlowsTable, lookup, type Session, statement, type Transaction } from '@flowpawl/store';
import { type Selectable, sql } from 'kysely';
import type { Runtime } from '../base/runtime.js';
import { noteForgotten } from '../queries/forgetting.js';
import { withoutSpentSecrets } from './spent-secrets.js';

/** Work as it was at some moment: a snapshot of the folder, what a template's save tool answered, or a scene's parts. */
export type SavePoint =
  | { kind: 'workspace'; id: string; folder?: string }
  | { kind: 'tools'; id: string; pair: number; saved: ResultView }
  /** `replaced` names the parts that a restore then changed, with a digest of what it changed them to. */
  | { kind: 'scene'; id: string; parts: SceneParts; replaced?: { parts: string[]; digest: string } };

/** The move at which work is saved: the flow's start, or entering or leaving the state to roll back to. */
export type Moment = 'start' | 'enter' | 'leave';

export interface RollbackState {
  /** What an abort restores. It is `late` if a crash cut the snapshot off, and it was taken at the next start. */
  point?: { why: Moment; late?: true | undefined; saved: SavePoint } | undefined;
  /** In a scene, what the agent's calls have touched since the point. */
  touched?: string[] | undefined;
  /** Set until the snapshot for that move has been taken. */
  due?: Moment | undefined;
  /** Why it cannot be rolled back, or why a rollback failed. */
  problem?: string | undefined;
  /** The plan that a human is asked about, and the id of that approval. */
  asked?: { detail: string; seenId?: string | undefined } | undefined;
  request?: string | undefined;
  done?: 'rolled-back' | 'unchanged' | 'undone' | undefined;
  /** A sentence on what the last restore did not put back. For a scene it also says what was. */
  left?: string | undefined;
}

export interface StoredFlow {
  id: string;
  threadId: string;
  startedBy: FlowsTable['started_by'];
  template: Template;
  flow: Flow;
}

/** The stored flows. Write only under the thread's lock, to a flow that was read under it. */
export interface FlowBook {
  active(session: Session, threadId: string): Promise<StoredFlow | undefined>;
  /** The active flow, or else the last. */
  latest(session: Session, threadId: string): Promise<StoredFlow | undefined>;
  byId(session: Session, id: string): Promise<StoredFlow | undefined>;
  /** Newest first. */
  recent(session: Session, threadId: string, limit?: number): Promise<StoredFlow[]>;
  insert(tx: Transaction, stored: StoredFlow): Promise<void>;
  save(tx: Transaction, stored: StoredFlow): Promise<void>;
}

const selectActive = lookup<{ id: string; revision: string }>((db, threadId) =>
  db
    .selectFrom('flows')
    .select(['id', 'revision'])
    .where('thread_id', '=', threadId)
    .where((eb) => eb('status', '=', sql.lit('active' as const))),
);
const updateProgress = statement<{
  id: string;
  status: Flow['status'];
  state: string;
  progress: string;
  revision: string;
  at: number;
}>((db, p) =>
  db
    .updateTable('flows')
    .set({ status: p.status, state: p.state, progress: p.progress, revision: p.revision, updated_at: p.at })
    .where('id', '=', p.id),
);

function parse(row: Selectable<FlowsTable> | undefined): StoredFlow | undefined {
  return (
    row && {
      id: row.id,
      threadId: row.thread_id,
      startedBy: row.started_by,
      template: JSON.parse(row.template),
      flow: JSON.parse(row.progress),
    }
  );
}

function progressOf(tx: Transaction, template: Template, flow: Flow): string {
  const kept = withoutSpentSecrets(template, flow, tx.redactor);
  if (kept !== flow) noteForgotten(tx);
  return JSON.stringify(kept);
}

export async function readRollback({ db }: Session, flowId: string): Promise<RollbackState> {
  const row = await db.selectFrom('flows').select('rollback').where('id', '=', flowId).executeTakeFirst();
  return JSON.parse(row?.rollback ?? '{}');
}

export async function amendRollback(tx: Transaction, flowId: string, change: RollbackState): Promise<void> {
  const rollback = JSON.stringify({ ...(await readRollback(tx, flowId)), ...change });
  await tx.db.updateTable('flows').set({ rollback }).where('id', '=', flowId).execute();
}

export function createFlowBook({ nowMs, newId }: Runtime): FlowBook {
  /** Each thread's active flow, parsed. A revision is never reused, so one from a failed transaction matches nothing. */
  const parsed = new Map<string, { revision: string; stored: StoredFlow }>();
  const byId = async ({ db }: Session, id: string): Promise<StoredFlow | undefined> =>
    parse(await db.selectFrom('flows').selectAll().where('id', '=', id).executeTakeFirst());

  return {
    byId,
    async recent({ db }, threadId, limit) {
      const flows = db.selectFrom('flows').selectAll().where('thread_id', '=', threadId).orderBy('seq', 'desc');
      return (await (limit === undefined ? flows : flows.limit(limit)).execute()).flatMap((row) => parse(row) ?? []);
    },
    async active(session, threadId) {
      const [row] = await session.run(selectActive, { key: threadId });
      const known = parsed.get(threadId);
      if (row && known?.revision === row.revision) return known.stored;
      const stored = row && (await byId(session, row.id));
      if (row && stored) parsed.set(threadId, { revision: row.revision, stored });
      else parsed.delete(threadId);
      return stored;
    },
    async latest({ db }, threadId) {
      const flows = db.selectFrom('flows').selectAll().where('thread_id', '=', threadId);
      return parse(await flows.orderBy('seq', 'desc').limit(1).executeTakeFirst());
    },
    async insert(tx, { id, threadId, startedBy, template, flow }) {
      const at = nowMs();
      await tx.db
        .insertInto('flows')
        .values({
          id,
          thread_id: threadId,
          status: flow.status,
          name: template.name,
          state: flow.state,
          started_by: startedBy,
          template: JSON.stringify(template),
          progress: progressOf(tx, template, flow),
          revision: newId('rev'),
          rollback: '{}',
          started_at: at,
          updated_at: at,
        })
        .execute();
    },
    async save(tx, stored) {
      const revision = newId('rev');
      await tx.run(updateProgress, {
        id: stored.id,
        status: stored.flow.status,
        state: stored.flow.state,
        progress: progressOf(tx, stored.template, stored.flow),
        revision,
        at: nowMs(),
      });
      parsed.set(stored.threadId, { revision, stored });
    },
  };
}
