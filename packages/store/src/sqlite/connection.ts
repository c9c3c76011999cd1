import type { Database, Statement } from 'better-sqlite3';
import { type QueryResult, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import type { Spelling } from '../kysely-over.js';

const MAX_PREPARED = 500;
const RECORDS_A_CALL = /^(?:begin |(?:insert into|update) "(?:calls|call_rollups|call_totals|events)" )/;
/** SQLite builds a temporary table for `returning`, which costs as much as the insert. */
const NEW_CALL = /^(insert into "calls" \([^)]*\) values \([^)]*\)) returning "id"$/;

interface Prepared {
  statement: Statement<unknown[], unknown[]>;
  /** Absent for one that gives no rows. */
  columns: string[] | undefined;
  givesRowId: boolean;
  changesState: boolean;
}

/** Runs SQL on the one connection, preparing each text once. */
export type Execute = <Row>(sql: string, parameters?: readonly unknown[]) => QueryResult<Row>;

/** The addon is several times slower at naming a row's values than JavaScript is, so it hands over arrays. */
function named(columns: readonly string[], values: readonly unknown[]): Record<string, unknown> {
  const row: Record<string, unknown> = {};
  columns.forEach((column, at) => {
    row[column] = values[at];
  });
  return row;
}

/** `onChange` is called before any write but those that record a call. */
export function preparedExecutor(database: Database, onChange?: () => void): Execute {
  const prepared = new Map<string, Prepared>();

  function prepare(sql: string): Prepared {
    const plain = NEW_CALL.exec(sql)?.[1];
    const statement = database.prepare<unknown[], unknown[]>(plain ?? sql);
    const entry = {
      statement,
      givesRowId: plain !== undefined,
      changesState: !statement.readonly && !RECORDS_A_CALL.test(sql),
      columns: statement.reader
        ? statement
            .raw()
            .columns()
            .map(({ name }) => name)
        : undefined,
    };
    if (prepared.size >= MAX_PREPARED) prepared.clear();
    prepared.set(sql, entry);
    return entry;
  }

  return <Row>(sql: string, parameters: readonly unknown[] = []): QueryResult<Row> => {
    const { statement, columns, givesRowId, changesState } = prepared.get(sql) ?? prepare(sql);
    if (changesState) onChange?.();
    if (givesRowId) return { rows: [{ id: statement.run(parameters).lastInsertRowid } as Row] };
    if (columns) return { rows: statement.all(parameters).map((values) => named(columns, values) as Row) };
    return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
  };
}

/** SQLite can roll back a schema change; Kysely's adapter says otherwise, and would leave a migration half applied. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export const sqliteSpelling: Spelling = {
  begin: 'begin immediate',
  createAdapter: () => new TransactionalAdapter(),
  createQueryCompiler: () => new SqliteQueryCompiler(),
  createIntrospector: (db) => new SqliteIntrospector(db),
};
