import { EventEmitter } from 'node:events';
import { closeSync, fdatasyncSync, openSync } from 'node:fs';
import type { Redactor } from '@flowpawl/redact';
import type { Database } from 'better-sqlite3';
import { sql } from 'kysely';
import { kyselyOver } from '../kysely-over.js';
import { redactingWrites } from '../redaction/redacting-writes.js';
import type { Lookup, Statement } from '../statement.js';
import type { Store, Transaction } from '../store.js';
import type { Tables } from '../tables.js';
import { callIndex } from './call-index.js';
import { cleanFile } from './clean-file.js';
import { preparedExecutor, sqliteSpelling } from './connection.js';
import { rememberLookups } from './lookups.js';
import { reclaimSpace } from './reclaim-space.js';
import { commitTogether, type Job } from './shared-commit.js';
import { searchMessages } from './sqlite-schema.js';
import { takeTurns } from './turns.js';

/** What `synchronous = FULL` adds to a commit. SQLite cannot be told so once a transaction has begun. */
function syncLog(database: Database): void {
  const log = openSync(`${database.name}-wal`, 'r+');
  try {
    fdatasyncSync(log);
  } finally {
    closeSync(log);
  }
}

/** One connection, used by one transaction or lone query at a time. That makes every lock a given. */
export function sqliteStore(database: Database, redactor: Redactor): Store {
  const lookups = rememberLookups(database);
  const execute = preparedExecutor(database, lookups.forget);
  const { alone: inTurn, together } = takeTurns<Job>((jobs) => commitTogether(database, execute, jobs));
  const watchers = new EventEmitter().setMaxListeners(0);
  const redacting = redactingWrites(redactor);
  const direct = kyselyOver<Tables>(sqliteSpelling, execute, redacting);

  function rowsOf<Params, Row>(statement: Statement<Params, Row>, params: Params): Row[] {
    if (!('isLookup' in statement)) return read(statement, params);
    return lookups.rowsOf(statement as Lookup<Row>, (params as { key: string }).key, () => read(statement, params));
  }

  function read<Params, Row>(statement: Statement<Params, Row>, params: Params): Row[] {
    const { sql, parameters } = statement.bind(direct, params);
    return execute<Row>(sql, parameters).rows;
  }

  async function transact<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
    const topics: string[] = [];
    let durable = false;
    const tx: Transaction = {
      db: direct,
      redactor,
      run: async (statement, params) => rowsOf(statement, params),
      lock: async () => {},
      wake: (topic) => void topics.push(topic),
      durable: () => {
        durable = true;
      },
    };
    const value = await new Promise<T>((resolve, failed) => {
      let made: T;
      together({
        async work() {
          lookups.catchUp();
          made = await work(tx);
        },
        committed: () => resolve(made),
        failed(error) {
          // What it wrote and then looked up has been rolled back.
          lookups.forget();
          failed(error);
        },
      });
    });
    for (const topic of topics) watchers.emit(`topic:${topic}`);
    if (durable) syncLog(database);
    return value;
  }

  const db = kyselyOver<Tables>(sqliteSpelling, (sql, parameters) => inTurn(() => execute(sql, parameters)), redacting);
  const store: Store = {
    shared: false,
    redactor,
    clockMs: sql<number>`cast(unixepoch('subsec') * 1000 as integer)`,
    db,
    callIndex: callIndex({ db }),
    run: (statement, params) => inTurn(() => rowsOf(statement, params)),
    transact,
    watch(topic, listener) {
      watchers.on(`topic:${topic}`, listener);
      return () => watchers.off(`topic:${topic}`, listener);
    },
    searchMessages: (threadId, query, limit) => searchMessages(store, threadId, query, limit),
    reclaimSpace: (atLeastBytes = 0) => reclaimSpace(database, inTurn, atLeastBytes),
    clean: (more = []) =>
      inTurn(() => {
        database.exec("insert into calls_text (calls_text) values ('delete-all')");
        return cleanFile(database, redactor, more).finally(lookups.forget);
      }),
    close: () => inTurn(() => void database.close()),
  };
  return store;
}
