import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runOnce } from '@flowpawl/proof';
import { findProgram, Rig, textOf, writeFiles } from '@flowpawl/testkit';
import { median, type Row, timeMs } from './row.js';

const [FILES, TESTS_A_FILE, ROUNDS] = [100, 20, 5];

interface Suite {
  name: string;
  command: string[];
  code(twice: string): Record<string, string>;
  tests(file: number, cases: [number, number][]): Record<string, string>;
}

const upTo = (count: number): number[] => Array.from({ length: count }, (_, at) => at);

const NODE: Suite = {
  name: 'node:test',
  command: ['npm', 'test'],
  code: (twice) => ({
    'package.json': JSON.stringify({ scripts: { test: 'node --test' } }),
    'sums.js': `exports.twice = (n) => ${twice};\n`,
  }),
  tests: (file, cases) => ({
    [`test/${file}.test.js`]: [
      "const assert = require('node:assert'), test = require('node:test'), { twice } = require('../sums.js');",
      ...cases.map(([n, want], at) => `test('case ${at}', () => assert.equal(twice(${n}), ${want}));`),
    ].join('\n'),
  }),
};

/** The hardest case: the tests do nothing, so the suite is not much more than pytest's start. */
function pytest(program: string): Suite {
  return {
    name: 'pytest',
    command: [join(program, '../python'), '-m', 'pytest'],
    code: (twice) => ({ '.gitignore': '__pycache__\n', 'sums.py': `def twice(n):\n    return ${twice}\n` }),
    tests: (file, cases) => ({
      [`tests/test_${file}.py`]: [
        'from sums import twice',
        ...cases.map(([n, want], at) => `def test_${at}():\n    assert twice(${n}) == ${want}`),
      ].join('\n'),
    }),
  };
}

async function withRig<T>(use: (rig: Rig) => Promise<T>): Promise<T> {
  const rig = new Rig();
  return use(rig).finally(() => rig.close());
}

/** The agent takes no time, so the baseline is waited for in full. Its test goes into a file that has others. */
async function timeFix(rig: Rig, { command, code, tests }: Suite): Promise<[number, number]> {
  const passing = upTo(TESTS_A_FILE).map((): [number, number] => [2, 4]);
  writeFiles(rig.work, Object.assign(code('n + 2'), ...upTo(FILES).map((file) => tests(file, passing))));
  await rig.up({ config: { commands: { test: command } } });
  const agent = await rig.thread('a');
  async function move(to: string): Promise<void> {
    const answer = await agent.call('flow_transition', { to_state: to, reason: 'Ready' });
    if (answer.isError && /still running/.test(textOf(answer))) return move(to);
    if (answer.isError) throw new Error(textOf(answer));
  }
  await rig.run(command);
  const suiteMs = await timeMs(() => rig.run(command));
  const fixMs = await timeMs(async () => {
    await agent.call('flow_start', { template: 'fix_bug' });
    writeFiles(rig.work, tests(0, [...passing, [5, 10]]));
    await move('fix');
    writeFiles(rig.work, code('n * 2'));
    await move('done');
  });
  // This compiles the two files that changed.
  await rig.run(command);
  return [fixMs, (suiteMs + (await timeMs(() => rig.run(command)))) / 2];
}

/** With a command that does nothing, a run is the making and removing of the copy. */
async function timeCopy(rig: Rig): Promise<[number, number][]> {
  writeFiles(rig.work, { '.gitignore': 'node_modules\n', 'a.js': '' });
  execFileSync('git', ['init', '--quiet'], { cwd: rig.work, env: rig.env });
  for (const name of upTo(1000)) {
    const folder = join(rig.work, 'node_modules', `package-${name}`);
    mkdirSync(folder, { recursive: true });
    for (const file of upTo(100)) writeFileSync(join(folder, `${file}.js`), 'x'.repeat(2000));
  }
  return rounds(async () => {
    const copyMs = await timeMs(() => runOnce(rig.work, { command: ['true'], env: rig.env }));
    const cpMs = await timeMs(() => rig.run(['cp', '-a', rig.work, join(rig.root, 'copy')]));
    rmSync(join(rig.root, 'copy'), { recursive: true });
    return [copyMs, cpMs];
  });
}

/** A command that only puts a report in place, less the same with a report of one result. */
async function timeReading(rig: Rig, format: 'JUnit XML' | 'TAP'): Promise<[number, number][]> {
  async function readMs(count: number): Promise<number> {
    const cases = upTo(count).map((at) => `<testcase classname="c${at % 500}" name="case ${at}" time="0.001"/>`);
    const points = upTo(count).map((at) => `ok ${at + 1} case ${at}`);
    const isTap = format === 'TAP';
    const report = rig.write(
      'report',
      isTap ? `1..${count}\n${points.join('\n')}\n` : `<testsuite>${cases.join('\n')}</testsuite>`,
    );
    const how = isTap ? { command: ['cat', report] } : { command: ['cp', report, 'out.xml'], junit: ['out.xml'] };
    return timeMs(async () => {
      const { results, problem } = await runOnce(rig.work, { ...how, env: rig.env });
      if (results.size <= count) throw new Error(`Only ${results.size} results were read. ${problem}`);
    });
  }
  await readMs(50_000);
  return rounds(async () => {
    const emptyMs = await readMs(1);
    return [(await readMs(50_000)) - emptyMs, (await readMs(5000)) - emptyMs];
  }, 9);
}

async function rounds(round: () => Promise<[number, number]>, count = ROUNDS): Promise<[number, number][]> {
  const pairs: [number, number][] = [];
  while (pairs.length < count) pairs.push(await round());
  return pairs;
}

function rowOf(label: string, pairs: [number, number][], target: string): Row {
  const [own, peer] = [median(pairs.map(([ms]) => ms)), median(pairs.map(([, ms]) => ms))];
  return { label, value: `${own.toFixed(0)} ms against ${peer.toFixed(0)} ms`, ratio: own / peer, target };
}

export async function benchProof(): Promise<Row[]> {
  const python = findProgram('pytest');
  const rows: Row[] = [];
  for (const suite of python ? [NODE, pytest(python)] : [NODE]) {
    const label = `an honest fix among ${FILES * TESTS_A_FILE} tests of ${suite.name}, against one run of them`;
    rows.push(rowOf(label, await rounds(() => withRig((rig) => timeFix(rig, suite))), 'at most 3.5'));
  }
  rows.push(rowOf('a scratch copy with 100,000 ignored files, against cp -a', await withRig(timeCopy), 'at most 0.1'));
  for (const format of ['JUnit XML', 'TAP'] as const) {
    const pairs = await withRig((rig) => timeReading(rig, format));
    rows.push(rowOf(`reading 50,000 results of ${format}, against 5,000`, pairs, 'at most 12'));
  }
  return rows;
}
