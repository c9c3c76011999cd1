import type { Lookup } from '../statement.js';

const MAX_KEYS = 1000;

/** What each lookup last gave. The store's connection is the only writer, and has it forget at each change. */
export interface Lookups {
  rowsOf<Row>(lookup: Lookup<Row>, key: string, read: () => Row[]): Row[];
  forget(): void;
}

export function rememberLookups(): Lookups {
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
  };
}
