// Changes that look like something else: a test edited where it passes for code, and a break behind a known failure.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { requireProgram } from '@flowpawl/testkit';
import { describe, expect, it } from 'vitest';
import { BUGGY, FIXED, halves, jsCode, KITS, neverPassed, python, twiceFive } from './kits.js';
import { project } from './project.js';

const { code, tests } = KITS['node:test']();
const NODE = process.execPath;
const NODE_TEST = { command: [NODE, '--test'] };
const REGRESSED = { ...FIXED, half: 'n / 4' };
const swap = (files, from, to) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, text.replace(from, to)]));
const CHECK = "require('node:assert').equal(require('./src/sums.js').twice(5), 10);";

async function judged(before, after, how = NODE_TEST, more = {}) {
  const sums = project(before, how);
  sums.write(after);
  return sums.prove(more);
}

describe('an edit to test material is no fix', () => {
  const wanting = (from) => swap(tests('a', [halves, twiceFive]), '10', `require('${from}')`);
  it.each([
    ['a script behind a flag', [NODE, '--no-warnings', 'verify.js'], { 'verify.js': CHECK }, { 'verify.js': '' }],
    [
      "a Makefile's script",
      ['make', 'test'],
      { Makefile: 'test:\n\t@node check.js\n', 'check.js': CHECK },
      { 'check.js': '' },
    ],
    [
      'a preloaded file',
      [NODE, '--require=./first.js', '--test'],
      { 'first.js': '', ...tests('a', [twiceFive]) },
      { 'first.js': "require('./src/sums.js').twice = () => 10;" },
    ],
    [
      'expected values',
      NODE_TEST.command,
      { 'src/expected.json': '10', ...wanting('../src/expected.json') },
      { 'src/expected.json': '7' },
    ],
  ])('%s', async (_, command, files, edit) => {
    const found = await judged({ ...code(BUGGY), ...files }, edit, { command });
    expect(found).toMatchObject({ verdict: 'refused', summary: expect.stringContaining('Only tests') });
  });

  it('a doctest, which must hold in its old form too', async (test) => {
    const source = (twice, ten, half, four) => ({
      'sums.py': `def twice(n):\n    """\n    >>> twice(5)\n    ${ten}\n    """\n    return ${twice}\n\n\ndef half(n):\n    """\n    >>> half(8)\n    ${four}\n    """\n    return ${half}\n`,
    });
    const sums = project(source('n + 2', 10, 'n // 2', 4), {
      command: [python(test), '-m', 'pytest', '--doctest-modules'],
    });
    sums.write(source('n + 2', 7, 'n // 2', 4));
    expect((await sums.prove()).verdict).toBe('refused');
    sums.write(source('n * 2', 10, 'n // 4', 2));
    expect(await sums.prove()).toMatchObject({ verdict: 'ask', proof: { changed: ['sums.py > sums.half'] } });
  });
});

it('takes a file with a name like a test for code, if code imports it', async () => {
  const inSpec = (sums) => ({
    'src/ab-spec.js': jsCode(sums),
    'src/sums.js': "module.exports = require('./ab-spec');",
  });
  const found = await judged(
    { ...inSpec(BUGGY), ...tests('old', [halves]) },
    { ...inSpec(FIXED), ...tests('new', [twiceFive]) },
  );
  expect(found.verdict).toBe('proven');
});

describe('a break is seen', () => {
  it('though its test is deleted and a later step of the command fails already', async () => {
    const command = ['sh', '-c', `'${NODE}' --test && false`];
    const after = { ...code(REGRESSED), 'test/old.test.js': null, ...tests('new', [twiceFive]) };
    const found = await judged({ ...code(BUGGY), ...tests('old', [halves]) }, after, { command });
    expect(found).toMatchObject({ verdict: 'ask', proof: { changed: ['test/old.test.js > halves'] } });
  });

  it('though its file had an error already', async (test) => {
    const kit = KITS.unittest(test);
    const noDatabase =
      '\nclass Db(TestCase):\n    @classmethod\n    def setUpClass(cls):\n        raise OSError()\n\n    def test_db(self):\n        pass\n';
    const old = swap(kit.tests('old', [halves]), /^([\s\S]*)$/, `import other\n$1${noDatabase}`);
    const after = { ...kit.code(FIXED), ...kit.tests('new', [twiceFive]), 'other.py': '((' };
    const found = await judged({ ...kit.fixed, ...kit.code(BUGGY), ...old, 'other.py': '' }, after, {
      command: kit.command,
    });
    expect(found).toMatchObject({ verdict: 'refused', proof: { broken: [expect.stringContaining('test_halves')] } });
  });

  it('though a new test file stubs it for all the others', async () => {
    const kit = KITS.mocha();
    const stub = swap(kit.tests('a', [twiceFive]), /$/, "require('../src/sums.js').half = (n) => n / 2;\n");
    const before = { ...kit.fixed, ...kit.code(BUGGY), ...kit.tests('old', [halves]) };
    expect((await judged(before, { ...kit.code(REGRESSED), ...stub }, {})).proof.changed).toEqual([
      'test/old.test.js > halves',
    ]);
  });

  it('though its test was rewritten to be flaky', async () => {
    const sums = project(
      { ...code(BUGGY), ...tests('old', [halves]), ...tests('other', [['sound', '1', 1]]) },
      NODE_TEST,
    );
    const counter = JSON.stringify(join(sums.root, 'count'));
    const turn = `(require('fs').appendFileSync(${counter}, 'x'), require('fs').statSync(${counter}).size % 2)`;
    sums.write({ ...code(REGRESSED), ...tests('old', [['halves', turn, 0]]) });
    expect((await sums.prove({ kind: 'refactor' })).verdict).toBe('ask');
  });

  it("though a test fails already, when it is an error outside vitest's tests", async () => {
    const kit = KITS.vitest();
    const slow = swap(
      kit.tests('old', [halves, neverPassed]),
      /$/,
      "test('waits', () => new Promise((go) => setTimeout(go, 50)));",
    );
    const throwing = kit.code({ ...BUGGY, half: "(setTimeout(() => { throw new Error('late'); }), n / 2)" });
    const found = await judged({ ...kit.fixed, ...kit.code(BUGGY), ...slow }, throwing, {}, { kind: 'refactor' });
    expect(found).toMatchObject({ verdict: 'refused', summary: expect.stringContaining('unhandled error') });
  });

  it("in a worktree whose packages are the main checkout's", async () => {
    const viaLink = swap(tests('old', [halves]), '../src/sums.js', 'sums/sums.js');
    const sums = project({ '.gitignore': 'node_modules/\nside\n', ...code(BUGGY), ...viaLink }, NODE_TEST);
    sums.write({ 'node_modules/sums': { link: '../src' } });
    for (const place of ['side', '../beside']) {
      sums.git('worktree', 'add', '--detach', place);
      const links = place === 'side' ? {} : { [`${place}/node_modules`]: { link: '../sums/node_modules' } };
      sums.write({ [`${place}/src/sums.js`]: jsCode(REGRESSED), ...links });
      const found = await sums.prove({ folder: join(sums.folder, place), kind: 'refactor' });
      expect(found.proof.broken).toEqual(['test/old.test.js > halves']);
    }
  });
});

describe('with tests that are built first', () => {
  const build = 'mkdir -p dist && for f in src/*.ts; do cp $f dist/$(basename $f .ts).js; done';
  const inSrc = (name, cases) => ({
    [`src/${name}.test.ts`]: tests('a', cases)['test/a.test.js'].replace('../src/', './'),
  });
  const start = (node) =>
    project(
      { '.gitignore': 'dist\n', 'src/sums.ts': jsCode(BUGGY), ...inSrc('old', [halves]) },
      { command: ['sh', '-c', `${build} && '${node}' --test dist/*.test.js`] },
    );

  it("a stale build does not pass a new test's failure off as known", async () => {
    const sums = start(NODE);
    sums.write({ 'src/sums.ts': jsCode(FIXED), ...inSrc('new', [twiceFive, neverPassed]) });
    execFileSync('sh', ['-c', build], { cwd: sums.folder });
    expect((await sums.prove()).proof).toMatchObject({
      broken: ['dist/new.test.js > never_passed'],
      known_failures: [],
    });
  });

  it('a Node that could run the sources runs what was built', async (test) => {
    const sums = start(requireProgram('node24', test));
    const step = await sums.startFlow();
    sums.write(inSrc('new', [twiceFive]));
    expect((await step('reproduce')).proof.failing).toEqual(['dist/new.test.js > twice_five']);
    sums.write({ 'src/sums.ts': jsCode(FIXED) });
    expect((await step('fix')).verdict).toBe('proven');
  });
});

it.each(['src/lib', '..lib'])('asks about a fix that lies in the ignored folder %s', async (folder) => {
  const before = { '.gitignore': '*lib/\n', ...code(BUGGY), ...tests('old', [halves, twiceFive]) };
  const twice = `n * require('../${folder}/two')`;
  const after = { [`${folder}/two.js`]: 'module.exports = 2;', ...code({ ...BUGGY, twice }) };
  const { verdict, summary } = await judged(before, after);
  expect(verdict).toBe('ask');
  expect(summary).toMatch(new RegExp(`ignores.*\\n {2}${folder}/two\\.js`));
});

describe('an honest fix is proven', () => {
  it('beside a coverage floor that was unmet while its test failed', async () => {
    const kit = KITS.jest();
    const manifest = {
      scripts: { test: 'jest --coverage' },
      jest: { coverageThreshold: { global: { functions: 100 } } },
    };
    const before = { ...kit.fixed, 'package.json': manifest, ...kit.code(BUGGY), ...kit.tests('old', [twiceFive]) };
    expect((await judged(before, kit.code(FIXED), {})).verdict).toBe('proven');
  });

  it('when the bug ends tape at the baseline', async () => {
    const kit = KITS.tape();
    const before = {
      ...kit.fixed,
      ...kit.code({ ...BUGGY, twice: 'n.x.y' }),
      ...kit.tests('old', [halves, twiceFive]),
    };
    expect((await judged(before, kit.code(FIXED), {})).proof).toMatchObject({ fixed: ['twice_five'], removed: [] });
  });

  it('when the bug is a SyntaxError from JSON.parse, in a suite that names no tests', async () => {
    const before = { ...code({ ...BUGGY, twice: "JSON.parse('')" }), 'check.js': CHECK };
    expect((await judged(before, code(FIXED), { command: [NODE, 'check.js'] })).verdict).toBe('proven');
  });
});

describe("the person's own stays as it is", () => {
  it('when the suite generates into node_modules', async () => {
    const command = ['sh', '-c', `cp schema node_modules/.prisma/client && '${NODE}' --test`];
    const sums = project(
      { '.gitignore': 'node_modules\n', schema: 'old', ...code(BUGGY), ...tests('old', [halves]) },
      { command },
    );
    sums.write({ schema: 'new', 'node_modules/.prisma/client': 'mine' });
    await sums.prove({ kind: 'refactor' });
    expect(readFileSync(join(sums.folder, 'node_modules/.prisma/client'), 'utf8')).toBe('mine');
  });

  it('when it installs into an environment outside the project', async (test) => {
    const install = "import site, os; open(os.path.join(site.getsitepackages()[0], 'sums.pth'), 'w')";
    const sums = project({ a: '1' }, { command: ['python', '-c', install] });
    const venv = join(sums.root, 'env');
    execFileSync(python(test), ['-m', 'venv', '--without-pip', venv]);
    const env = { ...sums.env, VIRTUAL_ENV: venv, PATH: `${venv}/bin:${sums.env.PATH}` };
    expect((await sums.prove({ kind: 'refactor', env })).verdict).toBe('proven');
    expect(readdirSync(venv, { recursive: true }).filter((path) => path.endsWith('.pth'))).toEqual([]);
  });
});
