import type { Database } from 'better-sqlite3';
import type { Lookup } from '../statement.js';

const MAX_KEYS = 1000;

/** What each lookup last gave. */
export interface Lookups {
  rowsOf<Row>(lookup: Lookup<Row>, key: string, read: () => Row[]): Row[];
  forget(): void;
  /** Forgets if another connection has written since the last time. */
  catchUp(): void;
}

export function rememberLookups(database: Database): Lookups {
  const dataVersion = database.prepare('pragma data_version').pluck();
  let seen: unknown;
  const remembered = new Map<Lookup<unknown>, Map<string, unknown[]>>();
  return {
    rowsOf<Row>(lookup: Lookup<Row>, key: string, read: () => Row[]): Row[] {
      let byKey = remembered.get(lookup);
      const known = byKey?.get(key);
      if (known) return known as Row[];
      if (!byKey || byKey.size >= MAX_KEYS) byKey = new Map();
      const rows = read();
      for (const each of [rows, ...rows]) Object.freeze(each);
      remembered.set(lookup, byKey.set(key, rows));
      return rows;
    },
    forget: () => remembered.clear(),
    catchUp() {
      const now = dataVersion.get();
      if (now !== seen) remembered.clear();
      seen = now;
    },
  };
}
