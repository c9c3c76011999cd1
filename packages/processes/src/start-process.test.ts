import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { startGuard } from './guard.js';
import { minimalEnv, runCommand, startProcess } from './index.js';

const env = minimalEnv(process.env);
const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 50 });
const alive = (pid) => /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', `${pid}`]).stdout.toString());
const guardsOf = (parent) =>
  execFileSync('ps', ['axww', '-o', 'pid=', '-o', 'ppid=', '-o', 'command='], { encoding: 'utf8' })
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter((words) => Number(words[1]) === parent && words.includes('process-guard'))
    .map((words) => Number(words[0]));

/** Five processes that ignore SIGTERM, behind `sh -c`, each of which only one of the guard's rules can find. */
function stubbornTree() {
  const dir = mkdtempSync(join(tmpdir(), 'processes-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const log = join(dir, 'pids');
  writeFileSync(log, '');
  writeFileSync(
    join(dir, 'tree.cjs'),
    `const { spawn } = require('node:child_process');
    const stay = 'trap "" TERM INT HUP; echo $$ >> "$0"; exec sleep 90';
    const orphan = 'sh -c "$1" "$0" &';
    const log = ${JSON.stringify(log)};
    const bare = { PATH: process.env.PATH };
    spawn('sh', ['-c', orphan, log, stay], { env: bare });
    spawn('sh', ['-c', stay, log], { env: bare, detached: true });
    spawn('sh', ['-c', orphan, log, stay], { detached: true });
    spawn('sh', ['-c', stay, log]);
    process.on('SIGTERM', () => {});
    require('node:fs').appendFileSync(log, process.pid + '\\n');
    setTimeout(() => {}, 90000);`,
  );
  const pids = () => readFileSync(log, 'utf8').split('\n').filter(Boolean);
  return {
    argv: ['sh', '-c', '"$0" "$1"; true', process.execPath, join(dir, 'tree.cjs')],
    grown: () => until(() => expect(pids().filter(alive)).toHaveLength(5)),
    survivors: () => pids().filter(alive),
  };
}

function parentOf(body) {
  const index = JSON.stringify(new URL('./index.ts', import.meta.url).href);
  const source = `import { startProcess } from ${index}; const env = process.env; ${body}`;
  const parent = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', source], {
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void parent.kill('SIGKILL'));
  return parent;
}

describe('no descendant survives', () => {
  test('stop, and a bystander does', async () => {
    const tree = stubbornTree();
    const child = (await startProcess(tree.argv, { env })).process;
    const bystander = (await startProcess(['sleep', '90'], { env })).process;
    await tree.grown();
    await Promise.all([child.stop(100), child.stop()]);
    expect(tree.survivors()).toEqual([]);
    expect(alive(bystander.pid)).toBe(true);
    await bystander.stop();
    expect(await bystander.exited).toEqual({ code: null, signal: 'SIGTERM' });
    expect(guardsOf(process.pid)).toEqual([]);
  });

  test("the child's own death", async () => {
    const tree = stubbornTree();
    const child = (await startProcess(tree.argv, { env })).process;
    await tree.grown();
    process.kill(child.pid, 'SIGKILL');
    await until(() => expect(tree.survivors()).toEqual([]));
  });

  test.each([
    ['in its session, with no environment', 'env -i sleep 90 >/dev/null 2>&1 & echo $!'],
    ['in a session of its own', `perl -MPOSIX -e 'setsid; print $$; close STDOUT; close STDERR; sleep 90' & sleep 0.2`],
  ])('a quick child that leaves one %s', async (_, script) => {
    const { stdout } = await runCommand(['sh', '-c', script], { env, timeoutMs: 30_000, maxOutputBytes: 100 });
    expect(Number(stdout)).toBeGreaterThan(1);
    expect(alive(Number(stdout))).toBe(false);
  });

  test.each(['SIGKILL', 'SIGINT'])("%s to the parent's whole group", async (signal) => {
    const tree = stubbornTree();
    const parent = parentOf(`await startProcess(${JSON.stringify(tree.argv)}, { env });`);
    await tree.grown();
    const guards = guardsOf(parent.pid);
    expect(guards).toHaveLength(1);
    process.kill(-parent.pid, signal);
    await until(() => expect([...tree.survivors(), ...guards.filter(alive)]).toEqual([]));
  });

  test('the death of the guard and then of the parent', async () => {
    const tree = stubbornTree();
    const parent = parentOf(`await startProcess(${JSON.stringify(tree.argv)}, { env });`);
    await tree.grown();
    const [first] = guardsOf(parent.pid);
    process.kill(first, 'SIGKILL');
    await until(() => expect(guardsOf(parent.pid).filter((pid) => pid !== first)).toHaveLength(1));
    parent.kill('SIGKILL');
    await until(() => expect(tree.survivors()).toEqual([]));
  });

  test('a guard that lists processes with ps, as on macOS', async () => {
    const tree = stubbornTree();
    const guard = startGuard('ps');
    const child = spawn(tree.argv[0], tree.argv.slice(1), { env: { ...env, [guard.mark]: '1' }, detached: true });
    guard.watch(child.pid);
    await tree.grown();
    await guard.end(100);
    expect(tree.survivors()).toEqual([]);
  });
});

test('a child may clean up within the grace', async () => {
  const script = 'trap "exit 7" TERM; echo ready; while :; do sleep 1; done';
  const child = (await startProcess(['sh', '-c', script], { env })).process;
  await once(child.stdout, 'data');
  await child.stop(5000);
  expect(await child.exited).toEqual({ code: 7, signal: null });
});

test('a guard does not keep the parent alive', async () => {
  const guard = JSON.stringify(new URL('./guard.ts', import.meta.url).href);
  const parent = parentOf(`(await import(${guard})).startGuard(); await startProcess(['true'], { env });`);
  expect(await once(parent, 'exit')).toEqual([0, null]);
});

test('a failed start names its cause and leaves no guard', async () => {
  const error = async (argv, options) => (await startProcess(argv, { env, ...options })).error;
  expect(await error(['no-such-program'])).toMatch(/"no-such-program".*not found on PATH/);
  expect(await error(['true'], { cwd: '/no/such/folder' })).toMatch(/folder \/no\/such\/folder does not exist/);
  expect(await error(['true'], { cwd: process.execPath })).toMatch(/not a folder/);
  expect(await error([tmpdir()])).toMatch(/permission denied/);
  expect(await error([])).toMatch(/empty/);
  expect(await error(['true'], { env: { KEY: 'secret\0' } })).toBe(
    'Cannot run "true": an argument or variable holds a NUL character.',
  );
  expect(guardsOf(process.pid)).toEqual([]);
});

test('a minimal environment has paths and locale, and no secrets', () => {
  const kept = { PATH: '/bin', HOME: '/home/a', LC_ALL: 'C' };
  expect(minimalEnv({ ...kept, TZ: undefined, API_KEY: 'k', NODE_OPTIONS: '--inspect' })).toStrictEqual(kept);
});
