import { type Kysely, Migrator } from 'kysely';
import { createGateTables } from './0001-gate.js';
import { createChainTables } from './0002-chains.js';
import { createHarnessTables } from './0003-harnesses.js';
import { createWorkspaceTables } from './0004-workspaces.js';
import { createPageTables } from './0005-page.js';
import { createSkillTables } from './0006-skills.js';
import { createMachineTables } from './0007-machines.js';
import { addPauseReasons } from './0008-pause-reasons.js';
import { addFlowWork } from './0009-flow-work.js';
import { createSavedWork } from './0010-saved-work.js';
import { redactSecrets } from './0011-secrets.js';
import { saveScenesByCode } from './0012-scenes.js';
import { createTasks } from './0013-tasks.js';
import { createCallSearch } from './0014-call-search.js';
import { movePullRequests } from './0015-pull-requests.js';
import type { DialectSchema, MigrationStep } from './dialect-schema.js';

/** A released step never changes: add the next number. */
export const migrations: Readonly<Record<string, MigrationStep>> = {
  '0001-gate': createGateTables,
  '0002-chains': createChainTables,
  '0003-harnesses': createHarnessTables,
  '0004-workspaces': createWorkspaceTables,
  '0005-page': createPageTables,
  '0006-skills': createSkillTables,
  '0007-machines': createMachineTables,
  '0008-pause-reasons': addPauseReasons,
  '0009-flow-work': addFlowWork,
  '0010-saved-work': createSavedWork,
  '0011-secrets': redactSecrets,
  '0012-scenes': saveScenesByCode,
  '0013-tasks': createTasks,
  '0014-call-search': createCallSearch,
  '0015-pull-requests': movePullRequests,
};

/** The name of the last step. Two versions that share it can share a store. */
export const schemaVersion: string = Object.keys(migrations).sort().at(-1) ?? '';

const HISTORY_TABLE = 'kysely_migration';

/** The migrations that a newer version applied. Only reads. */
export async function unknownMigrations(db: Kysely<unknown>, known: readonly string[]): Promise<string[]> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some((table) => table.name === HISTORY_TABLE)) return [];
  const history = db.withTables<Record<typeof HISTORY_TABLE, { name: string }>>();
  const applied = await history.selectFrom(HISTORY_TABLE).select('name').execute();
  return applied.map((row) => row.name).filter((name) => !known.includes(name));
}

/** Applies all that is pending in one transaction, and returns why if that failed. */
export async function migrate(
  db: Kysely<unknown>,
  dialect: DialectSchema,
  steps: Readonly<Record<string, MigrationStep>>,
): Promise<string | undefined> {
  const bound = Object.entries(steps).map(([name, step]) => [name, { up: (tx: Kysely<unknown>) => step(tx, dialect) }]);
  const provider = { getMigrations: async () => Object.fromEntries(bound) };
  const { error } = await new Migrator({ db, provider, migrationTableName: HISTORY_TABLE }).migrateToLatest();
  return error === undefined ? undefined : String(error);
}
