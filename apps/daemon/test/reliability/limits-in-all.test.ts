// Many threads together send a daemon with a heap of 256 MB more than that. It may hold 69 MiB, and 52 for new work.
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { isAlive, refusalOf, requestAlone, textOf, until } from '@flowpawl/testkit';
import { ownRig, sharedRig } from '@flowpawl/testkit/ledger';
import { describe, expect, it } from 'vitest';
import { caller, MIB, startCapped } from './capped.js';

const SLOW = { timeout: 180_000 };
const large = (mark, mib = 8) => `{"mark":"${mark}","text":"${'z'.repeat(mib * MIB)}"}`;
const count = (list, wanted) => list.filter((each) => each === wanted).length;

async function callers(rig, number) {
  const made = [];
  while (made.length < number) made.push(await caller(rig));
  return made;
}

function send(rig, socket, path, credential, body) {
  const options = { socketPath: join(rig.home, socket), path, method: 'POST' };
  return new Promise((resolve, reject) => {
    requestAlone({ ...options, headers: { authorization: `Bearer ${credential}` } })
      .on('response', resolve)
      .on('error', reject)
      .end(body);
  });
}

async function expectSmallCallsServed(rig) {
  expect(await (await caller(rig)).outcome('ledger__look', '{}')).toBe('ok');
  expect(await rig.json(['status'])).toMatchObject({ running: true });
}

it('lets six of thirty threads wait with 8 MiB, refuses the rest, and lets a person answer', SLOW, async () => {
  const rig = ownRig();
  await startCapped(rig, 170);
  const [threads, ended] = [await callers(rig, 30), []];
  const calls = threads.map(async ({ name, outcome }) => ended.push(await outcome('ledger__put', large(name))));
  const open = await until('each to wait or be refused', async () => {
    const requests = await rig.api.call('approvals.list', {});
    return requests.length + ended.length === 30 && requests;
  });
  expect(ended).toEqual(Array(24).fill('RateLimited'));
  await expectSmallCallsServed(rig);

  const [first, ...others] = open;
  expect((await rig.api.call('approvals.get', { id: first.id })).arguments.text).toHaveLength(8 * MIB);
  await rig.grant(first.id);
  for (const { id } of others) await rig.ok(['deny', id]);
  await Promise.all(calls);
  expect([count(ended, 'ok'), count(ended, 'ApprovalDenied'), rig.runs(first.thread)]).toEqual([1, 5, 1]);
  expect(await threads[0].outcome('ledger__look', large('after', 15))).toBe('ok');
});

it('counts the arguments that `approval_resume` fetches, and still runs a call that is granted', SLOW, async () => {
  const rig = ownRig();
  await startCapped(rig);
  const { name, outcome } = await caller(rig);
  for (const mark of ['waits', 'granted']) await outcome('ledger__put', large(mark));
  const [waits, granted] = (await rig.requests(name)).map(({ id }) => `{"approval_id":"${id}"}`);
  await rig.down();
  await startCapped(rig, 170);

  const ended = [];
  const calls = Array.from({ length: 30 }, async () => ended.push(await outcome('approval_resume', waits)));
  await until('most to be refused', () => ended.length === 24);
  expect(await outcome('approval_resume', granted)).toBe('RateLimited');
  expect((await rig.whyLast(name)).rule).toBe('memory.full');
  await rig.grant(JSON.parse(granted).approval_id);
  expect([await outcome('approval_resume', granted), rig.runs('granted')]).toEqual(['ok', 1]);
  await rig.ok(['deny', JSON.parse(waits).approval_id]);
  await Promise.all(calls);
  expect(ended).toEqual([...Array(24).fill('RateLimited'), ...Array(6).fill('ApprovalDenied')]);
});

describe('the daemon refuses and goes on', SLOW, () => {
  const rig = sharedRig(startCapped);

  it('when fifty threads each leave 10 MiB unread', async () => {
    const threads = await callers(rig, 50);
    const responses = await Promise.all(threads.map(({ post }) => post('flood__get', '{"mib":10}')));
    await expectSmallCallsServed(rig);
    const results = await Promise.all(responses.map(async (response) => (await json(response)).result));
    const refused = results.filter((result) => refusalOf(result));
    expect(refused.map((result) => refusalOf(result).code)).toEqual(Array(44).fill('TooLarge'));
    expect(textOf(refused[0])).toMatch(/no memory left.*did run/);
    expect(await threads[0].outcome('flood__get', '{"mib":60}')).toBe('ok');
  });

  it('when hooks announce more than it can hold, or more values than it can build', async () => {
    const { credential } = await caller(rig);
    async function hook(event, id, input) {
      const body = `{"session_id":"s","hook_event_name":"${event}","tool_name":"Write","tool_use_id":"${id}","tool_input":${input}}`;
      return JSON.stringify(await json(await send(rig, 'mcp.sock', '/hooks/claude-code', credential, body)));
    }
    const replies = [];
    for (let id = 0; id < 6; id++) replies.push(await hook('PreToolUse', id, large(id)));
    expect(replies).toEqual([...Array(4).fill('{}'), ...Array(2).fill(expect.stringContaining('RateLimited'))]);
    for (let id = 0; id < 4; id++) await hook('PostToolUse', id, '{}');
    expect(await hook('PreToolUse', 'many', `{"a":[${'{},'.repeat(5e6)}{}]}`)).toContain('RateLimited');
    expect(await hook('PreToolUse', 'again', large('again'))).toBe('{}');
    await hook('PostToolUse', 'again', '{}');
  });

  it("when the control API's answers are left unread", async () => {
    const { name, outcome } = await caller(rig);
    await outcome('ledger__put', large(name));
    const [{ id }] = await rig.requests(name);
    const admin = rig.read('home/admin.token').trim();
    const get = () => send(rig, 'control.sock', '/api/v1/approvals.get', admin, JSON.stringify({ id }));
    const responses = await Promise.all(Array.from({ length: 8 }, get));
    expect(responses.map(({ statusCode }) => statusCode).sort()).toEqual([200, 200, 200, 200, 413, 413, 413, 413]);
    await expectSmallCallsServed(rig);
    for (const response of responses) response.destroy();
    await until('the room to be free', async () => (await json(await get())).id === id);
  });

  it('keeping only the newest results of approved calls whole', async () => {
    const { name, call, outcome } = await caller(rig);
    const resumes = [];
    for (const n of [1, 2]) {
      await outcome('ledger__put', `{"n":${n},"say":"x","times":${10 * MIB}}`);
      const { id } = await rig.asked(name);
      await rig.grant(id);
      resumes.push(() => call('approval_resume', `{"approval_id":"${id}"}`));
      await resumes.at(-1)();
    }
    expect(textOf(await resumes[0]())).toContain('Only this preview');
    expect(textOf(await resumes[1]())).toHaveLength(10 * MIB);
  });
});

it('leaves a line in its log if its heap fills after all, and another at the next start', async () => {
  const rig = ownRig();
  const filler = "process.on('SIGUSR2', () => { for (const all = []; ; ) all.push(Array(1e6).fill(0)); });";
  const preload = JSON.stringify(rig.write('filler.cjs', filler));
  await rig.ok(['up', '--detach'], { env: { NODE_OPTIONS: `--max-old-space-size=64 --require ${preload}` } });
  const { pid } = rig.daemon;
  process.kill(pid, 'SIGUSR2');
  await until('the daemon to die', () => !isAlive(pid));
  expect(rig.read('home/daemon.log')).toMatch(/FATAL ERROR: .*heap out of memory/);
  await rig.up();
  await until('the second line', () => rig.read('home/daemon.log').includes('did not stop in order'));
});
