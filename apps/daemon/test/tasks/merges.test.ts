import { join } from 'node:path';
import { writeFiles } from '@flowpawl/testkit';
import { describe, expect, it, test } from 'vitest';
import { code, FIX, NODE_TEST, RED, sums, testOf } from '../proof-project.js';
import { accept, taskStage } from './task-stage.js';

async function ready(context, kind = 'git') {
  const stage = await taskStage(context, { kind });
  const { repo, author, reviewer, edit } = stage;
  author.push(edit({ 'a.txt': 'herons\n' }));
  reviewer.push(accept, accept);
  await stage.start();
  const { cwd } = await stage.reaches('ready');
  return {
    ...stage,
    cwd,
    onMain: (path) =>
      kind === 'git' ? repo.git(repo.dir, 'show', `main:${path}`) : repo.jj(repo.dir, 'file', 'show', '-rmain', path),
    moveMain(files) {
      writeFiles(repo.dir, files);
      repo.commit(repo.dir, 'Meanwhile');
      if (kind !== 'git') repo.jj(repo.dir, 'bookmark', 'set', 'main', '-r@-');
    },
  };
}

describe.each(['git', 'jj', 'jj without .git'])('in %s', (kind) => {
  it('work is brought up to date, reviewed again and merged, beside uncommitted work', async (context) => {
    const { rig, repo, onMain, moveMain, reviews } = await ready(context, kind);
    moveMain({ 'b.txt': 'theirs\n' });
    writeFiles(repo.dir, { 'mine.txt': 'mine' });
    await rig.confirm(['thread', 'merge', 't']);
    expect([onMain('a.txt'), onMain('b.txt'), rig.read(join(repo.dir, 'mine.txt'))]).toEqual([
      'herons',
      'theirs',
      'mine',
    ]);
    expect(reviews().map(({ text }) => text.includes('+herons') && !text.includes('theirs'))).toEqual([true, true]);
    if (kind !== 'git')
      expect(repo.jj(repo.dir, 'log', '--no-graph', '-rmain', '-Tdescription')).toBe('Count the birds');
  });

  it('a conflict goes back to the author, and nothing is merged until it is resolved', async (context) => {
    const { rig, author, edit, onMain, moveMain, reaches, heard } = await ready(context, kind);
    moveMain({ 'a.txt': 'egrets\n' });
    author.push(edit({ 'a.txt': 'egrets and herons\n' }));
    const refused = await rig.terminal(['thread', 'merge', 't']).finished;
    expect([refused.code, refused.stdout, onMain('a.txt')]).toEqual([
      1,
      expect.stringContaining('back to its author'),
      'egrets',
    ]);
    await reaches('ready');
    expect(heard()).toContain('conflicts to resolve: a.txt');
    await rig.confirm(['thread', 'merge', 't']);
    expect(onMain('a.txt')).toBe('egrets and herons');
  });
});

test('nothing changes without a terminal, over uncommitted work, or after the plan has changed', async (context) => {
  const { rig, repo, cwd, confirmToFail } = await ready(context);
  expect(await rig.fails(['thread', 'merge', 't'])).toContain('terminal');
  writeFiles(repo.dir, { 'a.txt': 'mine' });
  expect((await rig.terminal(['thread', 'merge', 't']).finished).stdout).toContain('uncommitted work in a.txt');
  repo.git(repo.dir, 'checkout', 'a.txt');
  await confirmToFail(['thread', 'merge', 't'], () => writeFiles(cwd, { 'a.txt': 'unreviewed' }));
  expect([repo.git(repo.dir, 'log', '--format=%s'), repo.git(repo.dir, 'status', '--short')]).toEqual(['Start', '']);
});

test('its own commits can be kept, on a branch that is not checked out', async (context) => {
  const { rig, repo, cwd } = await ready(context);
  repo.commit(cwd, 'Count herons');
  repo.git(repo.dir, 'switch', '-c', 'other');
  await rig.confirm(['thread', 'merge', 't', '--keep-commits']);
  expect([repo.git(repo.dir, 'log', '--format=%s', 'main'), rig.read(join(repo.dir, 'a.txt'))]).toEqual([
    'Count herons\nStart',
    'one\n',
  ]);
});

test("a fix is proven again beside the branch's new tests, and goes back if it breaks one", async (context) => {
  const { rig, repo, author, reviewer, edit, start, reaches, heard } = await taskStage(context, {
    files: { ...code(), ...testOf('halves', 'half(8)', 4) },
  });
  rig.configure({
    ...JSON.parse(rig.read('home/config.yaml')),
    projects: { [repo.dir]: { commands: { test: NODE_TEST } } },
  });
  author.push(edit(RED, 'fix'), edit(FIX));
  reviewer.push(accept, accept);
  expect((await start('t', { text: 'Fix the bug: twice returns the wrong result', flow: undefined })).flow).toBe(
    'fix_bug',
  );
  await reaches('ready');
  writeFiles(repo.dir, testOf('adds', 'twice(1)', 3));
  repo.commit(repo.dir, 'Meanwhile');
  author.push(edit(code('(n === 1 ? 3 : n * 2)')));
  expect((await rig.terminal(['thread', 'merge', 't']).finished).stdout).toMatch(/back to its author.*adds/s);
  await reaches('ready');
  expect(heard()).toContain('main has moved');
  expect(await rig.confirm(['thread', 'merge', 't'])).toMatch(/Receipt: Proven.*doubles.*Merged t/s);
});

test('publish_requires judges all that a merge would bring, also what was done before the flow', async (context) => {
  const { rig, thread } = await sums(context, { rules: { publish_requires: 'fix_bug' } });
  const { write, fix } = await thread('a', '--repo');
  const refusal = async () => (await rig.terminal(['thread', 'merge', 'a']).finished).stdout;
  write({ ...code('n + 2', 'n / 4'), ...testOf('halves', 'half(8)', 2) });
  expect(await refusal()).toContain('has not run it');
  await fix(code('n * 2', 'n / 4'));
  expect(await refusal()).toContain('is not proven (publish_requires)');
});
