import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createRig, FIRST_FILES, readFiles, refusalOf, textOf, until, writeFiles } from '@flowpawl/testkit';
import { describe, expect, test } from 'vitest';
import { project } from './project.js';

const SETUP = ['sh', '-c', 'echo "$FLOWPAWL_PROJECT_DIR" >>setup.log'];
const inbox = async (agent) => (await agent.data('thread_inbox')).messages.map(({ text }) => text);

describe.for(['git', 'jj'])('%s', (kind) => {
  test("a thread and its child each work in a set-up folder of their own, and the user's checkout stays as it is", async (t) => {
    const { rig, repo, view, make, configure } = project(kind, t);
    writeFiles(repo.dir, { 'a.txt': 'mine\n' });
    const before = repo.checkout();
    configure({ setup: SETUP });
    await rig.up();
    const folder = await make('fix');
    expect(await view('fix')).toMatchObject({ project: repo.dir, workspace: { vcs: kind, branch: 'flowpawl/fix' } });
    expect(readFiles(folder)).toEqual({ ...FIRST_FILES, 'setup.log': `${repo.dir}\n` });

    writeFiles(folder, { 'c.txt': 'committed\n' });
    repo.commit(folder, 'Add c');
    writeFiles(folder, { 'b.txt': 'loose\n' });
    const agent = await rig.agent('fix');
    expect(await agent.outcome('thread_spawn', { instruction: 'x', name: 'no good' })).toBe('InvalidArgument');
    await agent.data('thread_spawn', { instruction: 'go on', name: 'child' });
    expect(await agent.outcome('thread_spawn', { instruction: 'too soon', name: 'second' })).toBe('RateLimited');
    const child = await view('child');
    expect(child).toMatchObject({ parent: 'fix', project: repo.dir, workspace: { branch: 'flowpawl/child' } });
    expect(readFiles(child.cwd)).toEqual(readFiles(folder));
    expect(readdirSync(join(rig.home, 'workspaces'))).toHaveLength(2);

    writeFiles(child.cwd, { 'own.txt': 'by the child\n' });
    expect(await rig.ok(['thread', 'diff', 'child'])).toMatch(/\+loose.*\+committed.*\+by the child/s);
    expect(await rig.ok(['thread', 'diff', 'fix'])).not.toContain('own.txt');
    expect(repo.checkout()).toEqual(before);
  });

  test('closing keeps the work and the mail but nothing that could act, and reopening restores even a deleted folder', async (t) => {
    const { rig, repo, view, make, configure } = project(kind, t);
    configure({ setup: SETUP });
    await rig.up();
    const folder = await make('fix');
    if (kind === 'git') repo.git(folder, 'switch', '--detach');
    writeFiles(folder, { 'c.txt': 'on no branch\n' });
    repo.commit(folder, 'Add c');
    writeFiles(folder, { 'a.txt': 'changed\n', 'new.txt': 'untracked\n' });
    const work = readFiles(folder);
    const agent = await rig.agent('fix');
    await agent.held('request_publish');
    await rig.ok(['thread', 'send', 'fix', 'unread']);

    expect(await rig.confirm(['thread', 'close', 'fix'])).toContain('Closed fix');
    await expect(agent.call('thread_list')).rejects.toMatchObject({ code: 401 });
    expect(await rig.api.call('approvals.list', {})).toEqual([]);
    expect(await rig.fails(['thread', 'send', 'fix', 'hello'])).toContain('closed');
    expect(readFiles(folder)).toEqual(work);

    rmSync(folder, { recursive: true });
    expect(await rig.fails(['thread', 'diff', 'fix'])).toContain('flowpawl thread reopen fix');
    await rig.ok(['thread', 'reopen', 'fix']);
    expect([(await view('fix')).lifecycle, readFiles(folder)]).toEqual(['active', work]);
    await expect(agent.call('thread_list')).rejects.toMatchObject({ code: 401 });
    expect(await inbox(await rig.agent('fix'))).toEqual(['unread']);
  });

  test('destroying shows what would be lost, and goes ahead only if that is still all', async (t) => {
    const { rig, repo, view, make, confirmToFail } = project(kind, t);
    await rig.up();
    const folder = await make('fix');
    writeFiles(folder, { 'c.txt': 'committed\n' });
    repo.commit(folder, 'Add c');
    writeFiles(folder, { 'loose.txt': 'x\n', 'notes.log': 'x' });
    await rig.ok(['thread', 'send', 'fix', 'unread']);
    expect(await rig.fails(['thread', 'destroy', 'fix'], { input: 'y\n' })).toContain('terminal');
    const shown = await confirmToFail(['thread', 'destroy', 'fix'], () => writeFiles(folder, { 'late.txt': 'x\n' }));
    expect(shown).toMatch(/unread messages \(1\).*Add c.*loose\.txt.*notes\.log.*plan has changed/s);
    expect(existsSync(join(folder, 'late.txt'))).toBe(true);

    await rig.confirm(['thread', 'destroy', 'fix']);
    expect([await view('fix'), existsSync(folder)]).toEqual([undefined, false]);
    await make('fix');
    expect((await view('fix')).workspace.branch).toBe('flowpawl/fix');
    expect(await inbox(await rig.agent('fix'))).toEqual([]);
  });
});

test('bad input makes no thread and leaves nothing in the repository', async (t) => {
  const { rig, repo, make } = project('git', t, 'empty');
  await rig.up();
  const refused = (name, dir = repo.dir) => rig.fails(['thread', 'new', name, '--repo', dir]);
  expect(await refused('fix')).toContain('has no commits');
  expect(await refused('fix', rig.work)).toContain('not in a git or jj repository');
  repo.git(repo.dir, 'commit', '--allow-empty', '-m', 'Start');
  expect(await refused('a..b')).toContain('cannot name a branch');
  expect(await refused('../up')).toContain('looks like a path');
  await make('fix');
  expect(await refused('fix')).toContain('already a thread');
  expect(await rig.api.call('threads.list', {})).toHaveLength(1);
  expect(repo.git(repo.dir, 'for-each-ref', '--format=%(refname)', 'refs/flowpawl')).toBe('refs/flowpawl/fix/saved');
});

test('a setup that fails is told to both sides, and reopening runs it again', async (t) => {
  const { rig, repo, view, configure } = project('git', t);
  configure({ setup: ['sh', '-c', 'echo no network >&2; exit 3'] });
  await rig.up();
  expect(await rig.ok(['thread', 'new', 'fix', '--repo', repo.dir])).toMatch(/exited with 3.*no network.*reopen fix/s);
  expect((await (await rig.agent('fix')).data('thread_list')).notice).toContain('no network');
  configure({ setup: SETUP });
  await rig.ok(['thread', 'reopen', 'fix']);
  await rig.ok(['thread', 'reopen', 'fix']);
  const { cwd, attention } = await view('fix');
  expect([attention, readFiles(cwd)['setup.log']]).toEqual([null, `${repo.dir}\n`]);
});

test('a setup that a crash cut off is run again', async (t) => {
  const { rig, repo, view, configure } = project('git', t);
  configure({ setup: ['sh', '-c', 'touch "$HOME/began"; sleep 90'] });
  await rig.up();
  const making = rig.cli(['thread', 'new', 'fix', '--repo', repo.dir]);
  await until('the setup to begin', () => rig.read('began') === '');
  await rig.kill();
  await making;
  configure({ setup: SETUP });
  await rig.up();
  const { cwd } = await view('fix');
  await until('the setup to run again', () => rig.read(join(cwd, 'setup.log')));
});

test("a spawn that was held starts, once released, from its parent's work at the time", async (t) => {
  const { rig, view, make, configure } = project('git', t);
  configure({}, { chains: { max_threads: 1 } });
  await rig.up();
  const folder = await make('fix');
  writeFiles(folder, { 'c.txt': 'then\n' });
  expect(await (await rig.agent('fix')).outcome('thread_spawn', { instruction: 'x', name: 'child' })).toBe(
    'Quarantined',
  );
  writeFiles(folder, { 'c.txt': 'now\n' });
  const [{ id }] = await rig.api.call('chains.list', {});
  await rig.confirm(['chain', 'release', id]);
  expect(readFiles((await view('child')).cwd)['c.txt']).toBe('then\n');
});

test("an agent's abort rolls its own workspace back without asking", async (t) => {
  const { rig, make } = project('git', t);
  const states = { work: { goal: 'Work', transitions_to: 'done' }, done: { terminal: true } };
  const template = { name: 't', description: 'T', version: 1, initial_state: 'work', states };
  rig.write('home/templates/t.yaml', { ...template, on_abort: { rollback_to: 'work' }, snapshots: 'workspace' });
  await rig.up();
  const folder = await make('fix');
  const agent = await rig.agent('fix');
  await agent.data('flow_start', { template: 't' });
  writeFiles(folder, { 'a.txt': 'broken\n' });
  await agent.data('flow_abort', { reason: 'wrong way' });
  expect(readFiles(folder)).toEqual(FIRST_FILES);
});

test('a thread that works in place can be closed and destroyed, and its folder is never touched', async () => {
  const rig = createRig();
  await rig.up();
  rig.write('work/mine.txt', 'mine');
  const [agent, other] = [await rig.thread('a'), await rig.thread('b')];
  expect(await rig.fails(['thread', 'diff', 'a'])).toContain('repository');
  expect(await agent.outcome('request_publish')).toBe('FailedPrecondition');
  const { causal_chain_id: id } = await other.data('thread_post', { target: 'a', text: 'unread' });

  const waiting = agent.call('request_close', { reason: 'finished' });
  const [request] = await until('the request', async () => {
    const open = await rig.api.call('approvals.list', {});
    return open.length > 0 && open;
  });
  await rig.confirm(['approve', request.id]);
  expect(textOf(await waiting)).toContain('Closed a');
  expect(refusalOf(await other.call('thread_post', { target: 'a', text: 'x' }))).toEqual({
    code: 'FailedPrecondition',
  });

  await rig.confirm(['thread', 'destroy', 'a']);
  expect((await rig.api.call('chains.show', { id })).messages).toMatchObject([{ text: 'unread', status: 'discarded' }]);
  expect(rig.read('work/mine.txt')).toBe('mine');
});

test('a client that is opened in a workspace is its thread, and a second window is another', async (t) => {
  const { rig, make } = project('git', t);
  await rig.up();
  const way = { ...rig.bridge(), cwd: await make('fix') };
  for (const message of ['first', 'second'])
    await (await rig.connect(way)).data('set_status', { status: 'working', message });
  expect(await rig.json(['audit', '--thread', 'fix'])).toMatchObject([{ tool: 'set_status' }]);
  expect(await rig.json(['thread', 'list'])).toHaveLength(2);
});
