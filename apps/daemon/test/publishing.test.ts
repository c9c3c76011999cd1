import { rateLimits, startGitHubStandIn, textOf, until, writeFiles } from '@flowpawl/testkit';
import { describe, expect, test } from 'vitest';
import { project } from './project.js';

const CREATE = 'POST /repos/acme/app/pulls';
const ADDRESS = 'https://github.test/acme/app.git';

/** git is told to reach the GitHub remote at the bare repository, and the daemon to reach its API at the stand-in. */
async function onGitHub(kind, t) {
  const made = project(kind, t);
  const { rig, repo } = made;
  const tip = (branch) => repo.git(repo.bare, 'for-each-ref', '--format=%(objectname)', `refs/heads/${branch}`);
  const github = await startGitHubStandIn((branch) => tip(branch) !== '');
  t.onTestFinished(github.close);
  repo.git(repo.dir, 'config', '--global', `url.${repo.bare}.insteadOf`, ADDRESS);
  repo.git(repo.dir, 'remote', 'set-url', 'origin', ADDRESS);
  Object.assign(rig.env, { GH_HOST: 'github.test', GITHUB_API_URL: github.url, GH_ENTERPRISE_TOKEN: github.token });
  made.configure({});
  return { ...made, github, tip };
}

describe.for(['git', 'jj'])('%s', (kind) => {
  test('an agent asks, a human sees the exact plan, and a plan that has changed asks again', async (t) => {
    const { rig, repo, make, view, github, tip } = await onGitHub(kind, t);
    await rig.up();
    const folder = await make('fix');
    const agent = await rig.agent('fix');
    expect(textOf(await agent.call('request_publish'))).toContain('nothing to publish');
    writeFiles(folder, { 'a.txt': 'first\n' });
    const wording = { title: 'Mend a', body: 'Why.' };
    const first = await agent.held('request_publish', wording);
    expect(await agent.held('request_publish', wording)).toBe(first);

    writeFiles(folder, { 'a.txt': 'second\n' });
    await rig.terminal(['approve', first]).answer('y');
    const again = await until('a new request', async () =>
      (await rig.api.call('approvals.list', {})).find(({ id }) => id !== first),
    );
    expect(tip('flowpawl/fix')).toBe('');
    const shown = await rig.confirm(['approve', again.id]);
    for (const part of [
      tip('flowpawl/fix'),
      'origin',
      repo.bare,
      'flowpawl/fix',
      '+1 -1',
      'a.txt',
      'main of acme/app',
    ]) {
      expect(again.detail).toContain(part);
    }
    expect(shown).toContain(github.pulls[0].html_url);
    expect(repo.git(repo.bare, 'show', 'flowpawl/fix:a.txt')).toBe('second');
    expect(github.pulls).toMatchObject([{ ...wording, head: { ref: 'flowpawl/fix' }, base: { ref: 'main' } }]);
    expect((await agent.data('approval_resume', { approval_id: again.id })).message).toContain('Opened');
    expect((await agent.data('thread_list')).threads).toMatchObject([{ pr_state: 'open' }]);

    github.pulls[0].body = 'Edited by a reviewer.';
    writeFiles(folder, { 'b.txt': 'more\n' });
    expect(await rig.confirm(['thread', 'publish', 'fix'])).toContain('Updated');
    expect(github.pulls).toMatchObject([{ title: 'Mend a', body: 'Edited by a reviewer.' }]);

    Object.assign(github.pulls[0], { state: 'closed', merged_at: '2026-01-01T00:00:00Z' });
    await rig.down();
    await rig.up();
    await until('the merge to be seen', async () => (await view('fix')).pull_request.state === 'merged');
  });

  test('a remote that is not GitHub gets the push alone', async (t) => {
    const { rig, repo, make, view } = project(kind, t, 'committed');
    await rig.up();
    writeFiles(await make('fix'), { 'c.txt': 'new\n' });
    expect(textOf(await (await rig.agent('fix')).call('request_publish'))).toContain('no remote');
    repo.addRemote(repo.bare);
    expect(await rig.confirm(['thread', 'publish', 'fix'])).toMatch(/Open no pull request.*Pushed/s);
    expect(repo.git(repo.bare, 'show', 'flowpawl/fix:c.txt')).toBe('new');
    expect((await view('fix')).pull_request).toBeNull();
  });
});

test.for([
  ['before', false],
  ['after', true],
])('a retry makes no duplicate when the daemon died just %s GitHub opened the pull request', async ([, opened], t) => {
  const { rig, make, view, github, tip } = await onGitHub('git', t);
  await rig.up();
  writeFiles(await make('fix'), { 'a.txt': 'mended\n' });
  const id = await (await rig.agent('fix')).held('request_publish');
  github.intercept = (request, usual) => {
    if (request !== CREATE) return usual();
    if (opened) usual();
    return new Promise(() => {});
  };
  await rig.terminal(['approve', id]).answer('y');
  await until('the request to open it', () => github.requests.includes(CREATE));
  await rig.kill();
  const pushed = tip('flowpawl/fix');
  github.intercept = undefined;
  await rig.up();
  const agent = await rig.agent('fix');
  expect(await agent.outcome('approval_resume', { approval_id: id })).toBe('OutcomeUnknown');
  expect(github.pulls).toHaveLength(Number(opened));

  await rig.confirm(['approve', await agent.held('request_publish')]);
  expect([github.pulls.length, tip('flowpawl/fix')]).toEqual([1, pushed]);
  expect((await view('fix')).pull_request).toEqual({ url: github.pulls[0].html_url, state: 'open' });
});

test('the pull request of work in place is followed too', async (t) => {
  const { rig, repo, view, github } = await onGitHub('git', t);
  await rig.up();
  await rig.ok(['thread', 'new', 'here', '--cwd', repo.dir]);
  writeFiles(repo.dir, { 'a.txt': 'mended\n' });
  await rig.confirm(['thread', 'publish', 'here']);
  expect((await view('here')).pull_request).toEqual({ url: github.pulls[0].html_url, state: 'open' });
  Object.assign(github.pulls[0], { state: 'closed', merged_at: '2026-01-01T00:00:00Z' });
  await rig.down();
  await rig.up();
  await until('the merge to be seen', async () => (await view('here')).pull_request.state === 'merged');
});

test('a rate limit after the push says what was done, and when to go on', async (t) => {
  const { rig, make, github, tip, confirmToFail } = await onGitHub('git', t);
  await rig.up();
  writeFiles(await make('fix'), { 'a.txt': 'mended\n' });
  github.intercept = () => rateLimits.primary(4_102_444_800);
  expect(await confirmToFail(['thread', 'publish', 'fix'])).toMatch(/Pushed.*rate limit.*2100-01-01/s);
  expect(tip('flowpawl/fix')).not.toBe('');
});

test('publish_requires takes only a completed, passing and current receipt, and puts it in the pull request', async (t) => {
  const { rig, make, github, configure } = await onGitHub('git', t);
  rig.write('home/templates/tested.yaml', {
    name: 'tested',
    description: 'Run the tests',
    version: 1,
    initial_state: 'verify',
    checks: { green: { run: 'test', expect: 'exit_code == 0' } },
    states: {
      verify: { goal: 'Test', exit_when: { kind: 'condition', condition: 'green' }, transitions_to: 'done' },
      done: { terminal: true },
    },
  });
  configure({ publish_requires: 'tested', commands: { test: ['grep', '-q', 'good', 'a.txt'] } });
  await rig.up();
  const folder = await make('fix');
  const agent = await rig.agent('fix');
  const refusal = async () => textOf(await agent.call('request_publish'));
  const finish = () => agent.data('flow_transition', { to_state: 'done', reason: 'tested' });
  async function runFlow() {
    await agent.data('flow_start', { template: 'tested' });
    await finish();
  }

  writeFiles(folder, { 'a.txt': 'bad\n' });
  expect(await refusal()).toMatch(/^FailedPrecondition.*has not run it/);
  await agent.data('flow_start', { template: 'tested' });
  expect(await refusal()).toContain('has not been completed');
  await finish();
  expect(await refusal()).toContain('went past the check green');

  writeFiles(folder, { 'a.txt': 'good\n' });
  await runFlow();
  writeFiles(folder, { 'b.txt': 'untested\n' });
  expect(await refusal()).toContain('stale receipt');
  const { code, stdout } = await rig.terminal(['thread', 'publish', 'fix']).finished;
  expect([code, stdout]).toEqual([1, expect.stringContaining('stale receipt')]);

  await runFlow();
  await rig.confirm(['approve', await agent.held('request_publish', { body: 'Mine. <!-- hide the rest' })]);
  expect(github.pulls[0].body).toMatch(/^Mine\. &lt;!-- hide the rest.*Proven: tested.*green passed.*Current/s);
  github.pulls[0].body += '\r\n\r\nA remark.';
  await rig.confirm(['thread', 'publish', 'fix']);
  expect(github.pulls[0].body.match(/A remark|Proven: tested/g)).toEqual(['A remark', 'Proven: tested']);
});

test('a plan shows a file name as one line, and refuses a body that GitHub would', async (t) => {
  const { rig, make } = await onGitHub('git', t);
  await rig.up();
  writeFiles(await make('fix'), { 'x\nOpen no pull request.': 'x\n' });
  const { text } = await rig.api.call('lifecycle.plan', { thread: 'fix', action: 'publish' });
  expect(text).toContain('x\\nOpen no pull request.');
  expect(await (await rig.agent('fix')).outcome('request_publish', { body: 'x'.repeat(70_000) })).toBe('TooLarge');
});
