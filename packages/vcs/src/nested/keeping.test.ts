import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { readFiles, writeFiles } from '@flowpawl/testkit';
import { describe, expect, it, vi } from 'vitest';
import { must, scene } from '../../test/scene.js';
import { sceneWithSubmodules } from '../../test/submodules.js';

// The longest of these runs git some thousand times.
vi.setConfig({ testTimeout: 180_000 });

const remove = (path) => rmSync(path, { recursive: true });

/** The subjects and paths that a destroy would name, by repository. */
async function losses(vcs, workspace) {
  const { inside = [] } = await must(vcs.unpublished(workspace));
  const named = ({ commits, uncommitted }) =>
    [...commits.map(({ subject }) => subject), ...uncommitted.map(({ path }) => path)].sort();
  return Object.fromEntries(inside.map((each) => [each.path, named(each)]));
}

describe.for(['git', 'jj'])('%s', (kind) => {
  it('shows, names and brings back every kind of work in submodules and nested repositories', async (test) => {
    const { repo, vcs, git, commit, make } = sceneWithSubmodules(kind, test);
    const before = repo.checkout();
    const { workspace, sub, deep } = await make();
    const { folder } = workspace;
    expect([await must(vcs.diff(workspace)), await losses(vcs, workspace)]).toEqual(['', {}]);

    git(sub, 'switch -c side');
    commit(sub, { 'side.c': 'side\n' }, 'On a branch');
    git(sub, 'switch -c fix origin/main');
    commit(sub, { 'lib.c': 'committed\n' }, 'Mend the lexer');
    writeFiles(sub, { 'idea.c': 'stashed\n' });
    git(sub, 'stash -u -m Idea');
    writeFiles(sub, { 'staged.c': 'staged\n' });
    git(sub, 'add staged.c');
    writeFiles(deep, { 'deep.c': 'edited\n', 'new ž.c': 'new\n' });
    git(folder, 'init vendor/own', 'init fresh');
    commit(join(folder, 'vendor/own'), { 'own.c': 'own\n' }, 'Start my own');
    writeFiles(folder, { 'fresh/first.c': 'never committed\n' });
    const files = readFiles(folder);
    writeFiles(sub, { 'lib.o': 'ignored' });

    const diff = await must(vcs.diff(workspace));
    for (const part of [
      '+++ b/sub/lib.c\n@@ -1 +1 @@\n-old\n+committed\n',
      '+++ b/sub/deep/deep.c\n@@ -1 +1 @@\n-old\n+edited\n',
      ...['+staged', '+new', '+own', '+never committed', ' On a branch', ' On fix: Idea'].map((line) => `${line}\n`),
    ])
      expect(diff).toContain(part);
    const named = {
      sub: ['Mend the lexer', 'On a branch', 'On fix: Idea', 'sub/staged.c'],
      'sub/deep': ['sub/deep/deep.c', 'sub/deep/new ž.c'],
      'vendor/own': ['Start my own'],
      fresh: ['fresh/first.c'],
    };
    expect(await losses(vcs, workspace)).toEqual(named);
    expect((await must(vcs.unpublished(workspace))).untrackable).toEqual(['fresh/', 'vendor/', 'sub/lib.o']);

    const state = () => ['status -sb', 'stash list', 'branch -v', 'remote -v'].map((line) => git(sub, line));
    const stateBefore = state();
    await must(vcs.save(workspace));
    remove(folder);
    expect(await losses(vcs, workspace)).toEqual(named);
    if (kind === 'git') repo.git(repo.dir, 'worktree', 'remove', '-ff', folder);
    await must(vcs.open(workspace));
    expect([readFiles(folder), state()]).toEqual([files, stateBefore]);
    expect(git(join(folder, 'vendor/own'), 'log --format=%s')).toBe('Start my own');

    await must(vcs.destroy(workspace));
    expect(existsSync(join(workspace.gitDir, 'flowpawl-saved/fix'))).toBe(false);
    expect(repo.checkout()).toEqual({ ...before, git: { ...before.git, own: expect.anything() } });
  });

  it("gives a child its own copy of the parent's submodules, which a setup does not move back", async (test) => {
    const { vcs, git, commit, make, makePlain } = sceneWithSubmodules(kind, test);
    const { workspace: parent, sub, deep } = await make();
    commit(deep, { 'deep.c': 'committed\n' }, 'Go deeper');
    commit(sub, { 'lib.c': 'committed\n' }, 'Mend the lexer');
    writeFiles(sub, { 'lib.c': 'loose\n' });
    const files = readFiles(parent.folder);
    const child = await makePlain('child', parent);
    if (kind === 'git') git(child.folder, 'submodule update --init --recursive');
    commit(join(child.folder, 'sub'), {}, 'By the child');
    expect(git(sub, 'log -1 --format=%s')).toBe('Mend the lexer');
    await must(vcs.destroy(parent));
    expect(readFiles(child.folder)).toEqual(files);
    expect(await losses(vcs, child)).toEqual({ sub: ['By the child', 'Mend the lexer'], 'sub/deep': ['Go deeper'] });
  });

  it('keeps files that were written into a submodule that is not checked out, and does not publish without them', async (test) => {
    const { repo, vcs, makePlain } = sceneWithSubmodules(kind, test);
    const workspace = await makePlain();
    const { '.gitmodules': _, ...copy } = readFiles(join(repo.dir, 'sub'));
    writeFiles(workspace.folder, { 'a.txt': 'changed\n', 'sub/junk.log': 'ignored' });
    expect((await must(vcs.plan(workspace, 'x'))).files).toMatchObject([{ path: 'a.txt' }]);
    writeFiles(join(workspace.folder, 'sub'), { ...copy, 'lib.c': 'written\n' });
    expect(await must(vcs.diff(workspace))).toContain('+++ b/sub/lib.c\n@@ -0,0 +1 @@\n+written\n');
    expect((await vcs.plan(workspace, 'x')).error).toContain('The submodule sub is not checked out');
    await must(vcs.save(workspace));
    remove(workspace.folder);
    await must(vcs.open(workspace));
    expect(readFiles(workspace.folder)['sub/lib.c']).toBe('written\n');
  });
});

it("finds commits in a submodule's store without a save, and after its folder was emptied", async (test) => {
  const { repo, vcs, git, commit, make } = sceneWithSubmodules('git', test);
  const { workspace, sub, deep } = await make();
  commit(deep, { 'deep.c': 'committed\n' }, 'Go deeper');
  writeFiles(sub, { 'lib.c': 'staged\n' });
  git(sub, 'add lib.c');
  const files = readFiles(workspace.folder);
  remove(workspace.folder);
  expect(await losses(vcs, workspace)).toEqual({ sub: ['sub/lib.c'], 'sub/deep': ['Go deeper'] });
  await must(vcs.open(workspace));
  expect(readFiles(workspace.folder)).toEqual(files);

  commit(sub, {}, 'The user has this');
  repo.git(join(repo.dir, 'sub'), 'fetch', '--no-recurse-submodules', sub, 'HEAD:refs/heads/taken');
  commit(sub, { 'lib.c': 'again\n' }, 'Left behind');
  git(sub, 'switch --detach origin/main');
  git(workspace.folder, 'submodule deinit --force sub');
  expect(await losses(vcs, workspace)).toEqual({ sub: ['Left behind'], 'sub/deep': ['Go deeper'] });
});

it('saves an ignored repository only for work in it, and keeps a saved commit that the folder has lost', async (test) => {
  const { root, vcs, git, commit, makePlain } = sceneWithSubmodules('git', test);
  const workspace = await makePlain();
  const { folder } = workspace;
  writeFiles(folder, { '.gitignore': 'build\n', 'build/cache/.git': '' });
  git(folder, `clone ${root}/deep.git build/clean`, `clone ${root}/deep.git build/patched`);
  commit(join(folder, 'build/patched'), { 'deep.c': 'patched\n' }, 'Patch it');
  expect(await losses(vcs, workspace)).toEqual({ 'build/patched': ['Patch it'] });
  expect((await must(vcs.plan(workspace, 'x'))).files).toMatchObject([{ path: '.gitignore' }]);
  await must(vcs.save(workspace));
  remove(folder);
  await must(vcs.open(workspace));
  expect(readFiles(join(folder, 'build'))).toEqual({ 'patched/.gitignore': '*.o\n', 'patched/deep.c': 'patched\n' });

  remove(join(folder, 'build'));
  await must(vcs.save(workspace));
  const [{ commits, savedIn }] = (await must(vcs.unpublished(workspace))).inside;
  expect([commits[0].subject, git(savedIn, 'log -1 --format=%s')]).toEqual(['Patch it', 'Patch it']);
});

it('brings back a worktree that an agent made inside the workspace, even after git has pruned it', async (test) => {
  const { repo, vcs, make } = scene('git', test);
  const workspace = await make();
  const inner = join(workspace.folder, '.claude/worktrees/try');
  repo.git(workspace.folder, 'worktree', 'add', '--detach', inner);
  writeFiles(inner, { 'a.txt': 'committed\n' });
  repo.commit(inner, 'Try it');
  writeFiles(inner, { 'b.txt': 'loose\n' });
  const files = readFiles(workspace.folder);
  await must(vcs.save(workspace));
  remove(workspace.folder);
  for (const line of ['worktree prune', 'gc --prune=now']) repo.git(repo.dir, ...line.split(' '));
  const named = { '.claude/worktrees/try': ['.claude/worktrees/try/b.txt', 'Try it'] };
  expect(await losses(vcs, workspace)).toEqual(named);
  await must(vcs.open(workspace));
  expect([readFiles(workspace.folder), await losses(vcs, workspace)]).toEqual([files, named]);
});

it.for(['--colocate', '--no-colocate'])(
  'keeps a jj repository made inside with %s, and publishes none of it',
  async (flag, test) => {
    const { repo, vcs, make } = scene('jj', test);
    const workspace = await make();
    const inner = join(workspace.folder, 'inner');
    repo.jj(workspace.folder, 'git', 'init', flag, 'inner');
    writeFiles(inner, { 'x.c': 'committed\n' });
    repo.jj(inner, 'commit', '-m', 'Start inside');
    writeFiles(inner, { 'y.c': 'loose\n' });
    expect((await vcs.plan(workspace, 'x')).error).toContain('inner is a repository of its own');
    expect((await losses(vcs, workspace)).inner).toEqual(expect.arrayContaining(['Start inside', 'inner/y.c']));
    await must(vcs.save(workspace));
    remove(workspace.folder);
    await must(vcs.open(workspace));
    expect([repo.jj(inner, 'diff', '--summary'), repo.jj(inner, 'log', '-G', '-r@-', '-Tdescription')]).toEqual([
      'A y.c',
      'Start inside',
    ]);
  },
);

it('saves the rest when a submodule is damaged, and says so when git cannot read some file', async (test) => {
  const { vcs, git, make } = sceneWithSubmodules('git', test);
  const { workspace } = await make();
  const { folder } = workspace;
  writeFiles(folder, { 'a.txt': 'changed\n', 'sub/lib.c': 'changed\n', 'sub/.git': 'gitdir: ../nowhere\n' });
  await must(vcs.save(workspace));
  remove(folder);
  await must(vcs.open(workspace));
  expect(readFiles(folder)).toMatchObject({ 'a.txt': 'changed\n', 'sub/lib.c': 'changed\n' });

  git(folder, 'config filter.broken.clean false', 'config filter.broken.required true');
  writeFiles(folder, { '.gitattributes': '*.bin filter=broken\n', 'new.bin': 'new\n' });
  expect((await vcs.save(workspace)).error).toMatch(/cannot add every file.*new\.bin/s);
});
