import type { Compilable, CompiledQuery, Kysely } from 'kysely';
import type { Tables } from './tables.js';

/** A query of fixed shape. Building and compiling a query costs more than SQLite takes to run it. */
export interface Statement<Params, Row> {
  /** Compiles for the dialect of `db`, the first time only. */
  bind(db: Kysely<Tables>, params: Params): CompiledQuery<Row>;
}

/** Stands for a parameter while the query is built: each property is a symbol that carries its own name. */
const placeholders: object = new Proxy({}, { get: (_, name) => Symbol(String(name)) });

/** A placeholder whose value is changed on its way in. */
export class FilteredSlot {
  constructor(
    readonly slot: symbol,
    readonly filter: (value: unknown) => unknown,
  ) {}
}

function readerOf<Params>(slot: unknown): (params: Params) => unknown {
  if (slot instanceof FilteredSlot) {
    const read = readerOf<Params>(slot.slot);
    return (params) => slot.filter(read(params));
  }
  if (typeof slot !== 'symbol') return () => slot;
  const name = slot.description as keyof Params;
  return (params) => params[name];
}

/** `build` runs once and gets placeholders, so it may only pass `params.name` on as a value, never inspect it. */
export function statement<Params extends object, Row = unknown>(
  build: (db: Kysely<Tables>, params: Params) => Compilable<Row>,
): Statement<Params, Row> {
  const compiled = new WeakMap<
    Kysely<Tables>,
    { query: CompiledQuery<Row>; readers: ((params: Params) => unknown)[] }
  >();
  return {
    bind(db, params) {
      let known = compiled.get(db);
      if (!known) {
        const query = build(db, placeholders as Params).compile();
        known = { query, readers: query.parameters.map(readerOf<Params>) };
        compiled.set(db, known);
      }
      const { query, readers } = known;
      const parameters = readers.map((read) => read(params));
      return { sql: query.sql, query: query.query, queryId: query.queryId, parameters };
    },
  };
}

/** A query by one key. SQLite's store remembers its rows, frozen, until more than a call's record is written. */
export interface Lookup<Row> extends Statement<{ key: string }, Row> {
  readonly isLookup: true;
}

/** It must not read the clock, or the record: `calls`, their sums and `events`. */
export function lookup<Row>(build: (db: Kysely<Tables>, key: string) => Compilable<Row>): Lookup<Row> {
  return { isLookup: true, ...statement<{ key: string }, Row>((db, { key }) => build(db, key)) };
}
