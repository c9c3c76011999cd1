import { newStorePlace, openTestStore, type StorePlace } from '@flowpawl/testkit/store';
import fc from 'fast-check';
import { sql } from 'kysely';
import { beforeEach, describe, expect, it } from 'vitest';
import { lookup, type Store, statement } from './index.js';
import { migrations } from './migrations/migrate.js';

const setFact = statement((db, p) =>
  db
    .insertInto('facts')
    .values({ name: p.name, value: p.value })
    .onConflict((clash) => clash.column('name').doUpdateSet({ value: p.value })),
);
const getFact = statement((db, p) => db.selectFrom('facts').select('value').where('name', '=', p.name));

const makeTable = (name) => (db) => db.schema.createTable(name).addColumn('id', 'text').execute();

describe('a store', () => {
  let place: StorePlace;
  let store: Store;
  beforeEach(async () => {
    place = newStorePlace();
    store = await openTestStore(place);
  });

  it('never answers a lookup from before a write, or with one that was undone', async () => {
    const fact = lookup((db, name) => db.selectFrom('facts').select('value').where('name', '=', name));
    const look = async (session) => (await session.run(fact, { key: 'a' }))[0]?.value;
    const undone = () =>
      store
        .transact(async (tx) => {
          await tx.run(setFact, { name: 'a', value: 'undone' });
          throw new Error(await look(tx));
        })
        .catch(({ message }) => message);
    expect(await look(store)).toBeUndefined();
    await store.run(setFact, { name: 'a', value: 'first' });
    expect(await look(store)).toBe('first');
    expect([await undone(), await look(store)]).toEqual(['undone', 'first']);
    expect(await Promise.all([undone(), store.transact(look)])).toEqual(['undone', 'first']);
    await sql`update facts set value = 'second' where name = 'a'`.execute(store.db);
    expect(await look(store)).toBe('second');
    await store.db.deleteFrom('facts').where('name', '=', 'a').returning('name').execute();
    expect(await look(store)).toBeUndefined();
    await (await openTestStore(place)).run(setFact, { name: 'a', value: 'from elsewhere' });
    expect(await store.transact(look)).toBe('from elsewhere');
  });

  describe('that is opened again', () => {
    const tableNames = async ({ db }) => (await db.introspection.getTables()).map(({ name }) => name);

    it('keeps what was written across an upgrade', async () => {
      await store.run(setFact, { name: 'a', value: 'kept' });
      await store.close();
      const { store: upgraded } = await place.open({ ...migrations, '9998-more': makeTable('more') });
      expect(await upgraded.run(getFact, { name: 'a' })).toEqual([{ value: 'kept' }]);
      expect(await tableNames(upgraded)).toContain('more');
    });

    it('applies no pending migration when one of them fails', async () => {
      const before = await tableNames(store);
      await store.close();
      const failing = (db) => makeTable('half')(db).then(() => makeTable('facts')(db));
      expect(await place.open({ ...migrations, '9998-sound': makeTable('sound'), '9999-failing': failing })).toEqual({
        ok: false,
        code: 'migration-failed',
        message: expect.stringContaining('already exists'),
      });
      expect(await tableNames(await openTestStore(place))).toEqual(before);
    });

    it('is refused by a version that is too old for it', async () => {
      await store.close();
      await (await place.open({ ...migrations, '9999-future': makeTable('future') })).store.close();
      expect(await place.open()).toMatchObject({
        code: 'newer-schema',
        message: expect.stringContaining('9999-future'),
      });
    });
  });

  describe('values', () => {
    it('come back as they went in, a NUL included', async () => {
      const unit = fc.constantFrom('\0', '\ufdd0', '\ufdd1', 'a', '\\', "'", '😀');
      const property = fc.asyncProperty(fc.string({ unit }), async (value) => {
        await store.run(setFact, { name: value, value });
        expect(await store.run(getFact, { name: value })).toEqual([{ value }]);
      });
      await fc.assert(property, { seed: 1 });
    });

    it('keep the rest of a text that holds half a character', async () => {
      await store.run(setFact, { name: 'a', value: 'cut \ud83d here' });
      expect(await store.run(getFact, { name: 'a' })).toEqual([{ value: expect.stringMatching(/^cut \ufffd+ here$/) }]);
    });

    it('are numbers, whether they are counted, summed or true', async () => {
      const at = Number.MAX_SAFE_INTEGER;
      await store.db.insertInto('events').values({ at, type: '' }).execute();
      const { rows } =
        await sql`select count(*) as n, sum(at) as at, 1 = 1 as yes from events where at > ${0.5}`.execute(store.db);
      expect(rows).toEqual([{ n: 1, at, yes: 1 }]);
    });

    it.each([1e300, Infinity, 2 ** 63])('may be compared with %d', async (far) => {
      await store.db.insertInto('events').values({ at: 1, type: '' }).execute();
      const between = store.db.selectFrom('events').select('at').where('at', '>', -far).where('at', '<', far);
      expect(await between.execute()).toEqual([{ at: 1 }]);
    });

    it("include the database's time", async () => {
      const { rows } = await sql`select ${store.clockMs} as ms`.execute(store.db);
      expect(Math.abs(rows[0].ms - Date.now())).toBeLessThan(60_000);
    });
  });

  describe('a transaction', () => {
    it('that throws writes nothing, wakes no one, and is never seen from outside', async () => {
      let wakes = 0;
      store.watch('topic', () => wakes++);
      const failing = store.transact(async (tx) => {
        await tx.run(setFact, { name: 'a', value: '1' });
        tx.wake('topic');
        await new Promise(setImmediate);
        throw new Error('no');
      });
      const meanwhile = store.db.selectFrom('facts').selectAll().execute();
      await expect(failing).rejects.toThrow('no');
      expect([await meanwhile, wakes]).toEqual([[], 0]);
    });

    it("wakes its topic's watchers after the commit, until they stop", async () => {
      const seen = [];
      const stop = store.watch('topic', () => seen.push(store.run(getFact, { name: 'a' })));
      const write = (topic, value) =>
        store.transact(async (tx) => {
          tx.wake(topic);
          tx.durable();
          await tx.run(setFact, { name: 'a', value });
        });
      await write('other', '1');
      await write('topic', '2');
      await Promise.all(seen);
      stop();
      await write('topic', '3');
      expect(await Promise.all(seen)).toEqual([[{ value: '2' }]]);
    });

    it('that throws is undone alone among those that started with it', async () => {
      const write = (name) =>
        store.transact(async (tx) => {
          await tx.run(setFact, { name, value: '1' });
          if (name === 'b') throw new Error('no');
        });
      const ends = await Promise.allSettled([...'abc'].map(write));
      expect(ends.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
      expect(await store.db.selectFrom('facts').select('name').orderBy('name').execute()).toEqual([
        { name: 'a' },
        { name: 'c' },
      ]);
    });

    it('that is durable may be the last thing before a close', async () => {
      const writing = store.transact(async (tx) => {
        tx.durable();
        await tx.run(setFact, { name: 'a', value: '1' });
      });
      await Promise.all([writing, store.close()]);
      expect(await (await openTestStore(place)).run(getFact, { name: 'a' })).toEqual([{ value: '1' }]);
    });

    it('loses no update among many that read and then write', async () => {
      const addOne = () =>
        store.transact(async (tx) => {
          await tx.lock('count');
          const [row] = await tx.run(getFact, { name: 'count' });
          await tx.run(setFact, { name: 'count', value: String(Number(row?.value ?? 0) + 1) });
        });
      await Promise.all(Array.from({ length: 200 }, addOne));
      expect(await store.run(getFact, { name: 'count' })).toEqual([{ value: '200' }]);
    });
  });

  describe('search', () => {
    const texts = [
      'The parser failed on nested lists',
      'Café NEAR the station, and not far',
      'col:value in foo_bar.ts',
      '東京の天気は晴れ',
      'Привет, мир',
      "it's 100% done",
    ];

    async function searchable() {
      const rows = ['ada', 'bob'].flatMap((thread_id) =>
        texts.map((text) => ({ thread_id, at: 0, author: 'human', text })),
      );
      await store.db.insertInto('messages').values(rows).execute();
    }

    it.each([
      ['failing PARSERS', 0],
      ['cafe', 1],
      ['cafe\u0301', 1],
      ['NEAR AND NOT', 1],
      ['"col:value', 2],
      ['foo_bar.ts*', 2],
      ['天気', 3],
      ['привет', 4],
      ["it's 100%", 5],
      ['parser station', -1],
      ['parser OR station', -1],
      ['* % _ ""', -1],
    ])('takes %j as words that must all be there', async (query, at) => {
      await searchable();
      const found = await store.searchMessages('ada', query, 10);
      expect(found.map(({ text }) => text)).toEqual(at < 0 ? [] : [texts[at]]);
    });

    it("never fails, passes its limit or gives another thread's message", async () => {
      await searchable();
      const piece = fc.oneof(
        fc.constantFrom(...'"\'*^:(){}-+\0\u0301 ', 'the', 'OR', 'NEAR', '天'),
        fc.string({ unit: 'binary', maxLength: 2 }),
      );
      const property = fc.asyncProperty(fc.array(piece), async (pieces) => {
        const found = await store.searchMessages('ada', pieces.join(''), 1);
        expect([[], ['ada']]).toContainEqual(found.map(({ thread_id }) => thread_id));
      });
      await fc.assert(property, { seed: 1, numRuns: 500 });
      expect(await store.searchMessages('ada', 'the '.repeat(5000), 10)).toHaveLength(2);
    });

    it.each([
      ['Latin', 0x61, 26],
      ['Gothic, of four bytes a letter', 0x10330, 17],
      ['Han', 0x4e00, 20_000],
    ])('takes 25,000 words that never repeat, in %s', async (_, first, letters) => {
      let state = 1;
      const letter = () => {
        state = (state * 48_271) % 0x7fffffff;
        return String.fromCodePoint(first + (state % letters));
      };
      const words = Array.from({ length: 25_000 }, () => Array.from({ length: 9 }, letter).join(''));
      const text = `needle ${words.join(' ')}`;
      await store.db.insertInto('messages').values({ thread_id: 'ada', at: 0, author: 'human', text }).execute();
      expect(await store.searchMessages('ada', 'needle', 1)).toHaveLength(1);
    });

    it('forgets a message that was deleted', async () => {
      await searchable();
      await store.db.deleteFrom('messages').execute();
      expect(await store.searchMessages('ada', 'parser', 10)).toEqual([]);
    });
  });
});
