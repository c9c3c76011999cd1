import { readFiles, writeFiles } from '@flowpawl/testkit';
import { drive, writeChain } from '@flowpawl/testkit/flows';
import { describe, expect, it, test } from 'vitest';
import { project } from './project.js';

describe.each(['git', 'jj', 'jj without .git'])('in %s', (kind) => {
  it('work in place has a diff and is published, and the checkout stays as it is', async (context) => {
    const { rig, repo } = project(kind, context);
    await rig.up();
    await rig.ok(['thread', 'new', 'here', '--cwd', repo.dir]);
    writeFiles(repo.dir, { 'a.txt': 'changed\n', 'new.txt': 'new\n', 'own.log': 'ignored' });
    const before = repo.checkout();
    const { stdout, stderr } = await rig.cli(['thread', 'diff'], { cwd: repo.dir });
    expect(stderr).toContain('Thread here');
    expect(stdout.match(/^\+\w+/gm)).toEqual(['+changed', '+new']);
    await rig.confirm(['thread', 'publish', 'here']);
    const [branch] = repo.git(repo.bare, 'branch', '--list', '--format=%(refname)', 'flowpawl/*').split('\n');
    expect(repo.git(repo.bare, 'diff', '--name-only', 'main', branch)).toBe('a.txt\nnew.txt');
    expect(repo.checkout()).toEqual(before);
  });

  it('a workspace says what it left behind, or takes it along', async (context) => {
    const { rig, repo } = project(kind, context);
    await rig.up();
    writeFiles(repo.dir, { 'a.txt': 'changed\n', 'new.txt': 'new\n' });
    const files = readFiles(repo.dir);
    expect(await rig.ok(['thread', 'new', 'bare', '--repo', repo.dir])).toMatch(/a.txt, new.txt.*--with-changes/);
    const { cwd, left_behind } = await rig.json(['thread', 'new', 'full', '--repo', repo.dir, '--with-changes']);
    expect([readFiles(cwd), readFiles(repo.dir), left_behind]).toEqual([files, files, undefined]);
    expect(await rig.ok(['thread', 'diff', 'full'])).toContain('+changed');
  });
});

test('the list shows each flow, and only finished threads are closed together', async (context) => {
  const { rig, repo } = project('git', context);
  writeChain(rig, 'short', { work: {} });
  await rig.up();
  for (const thread of ['over', 'busy', 'unused']) await rig.ok(['thread', 'new', thread, '--cwd', repo.dir]);
  const [over, busy] = [await drive(rig, { thread: 'over' }), await drive(rig, { thread: 'busy' })];
  for (const flow of [over, busy]) await flow.start('short');
  await over.move('done');
  expect(await rig.ok(['thread', 'list'])).toMatch(/^(?=.*over[^\n]+short: completed)(?=.*busy[^\n]+short: work)/s);
  await rig.confirm(['thread', 'close', '--finished']);
  const open = (await rig.api.call('threads.list', {})).filter(({ lifecycle }) => lifecycle === 'active');
  expect(open.map(({ name }) => name).sort()).toEqual(['busy', 'unused']);
});
