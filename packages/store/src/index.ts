export { FROM_EARLIER_COPY } from './earlier-copy.js';
export { schemaVersion } from './migrations/migrate.js';
export { type Cleaning, HELD_SECRETS } from './redaction/clean-rows.js';
export { verbatim } from './redaction/redacting-writes.js';
export { cleanCopy } from './sqlite/clean-copy.js';
export { lockFile } from './sqlite/file-lock.js';
export { copySqlite, DAMAGE_REMEDY, expireApprovals, findDamage } from './sqlite/inspect.js';
export { openSqlite } from './sqlite/open-sqlite.js';
export { lookup, type Statement, statement } from './statement.js';
export type { Opened, Session, Store, Transaction, TransactOptions } from './store.js';
export type {
  ApprovalsTable,
  CallsTable,
  CausalChainsTable,
  FlowsTable,
  HarnessSessionsTable,
  MailTable,
  MessagesTable,
  SavedWorkTable,
  Tables,
  ThreadSkillsTable,
  ThreadsTable,
} from './tables.js';
