import { basename, extname } from 'node:path';
import { CannotTell, type Overlay, type Tree, textOf } from './files/tree.js';
import type { ProofRequest } from './proof.js';
import { isFailing, isTest, type Run, reportedFile, type Selection, type TestResult } from './results.js';
import type { Split } from './sides/split.js';
import { selectFiles, type Trial } from './trial.js';
import { type Kind, outcomeSince, passedAtBaseline, type Runs, showsChange } from './verdict/judge.js';
import { entriesOf, failsThenPasses, outcomeIn, overall } from './verdict/outcomes.js';

const SOURCE = /^\.(?:[cm]?[jt]sx?|vue|svelte|py|go|rs|java|kt|scala|rb|php|cs|c|cc|cpp|h|hpp|swift|exs?|dart|sh)$/;
const PATCHES =
  /\b(?:stub|spy|mock|patch|setattr|setenv|putenv|assign|defineProperty)|(?<!\b(?:self|this))(?:\.\w+|\]) *= *[^=>]/i;

/** What the steps of one proof share. */
export interface Bench {
  request: ProofRequest;
  now: Tree;
  split: Split;
  /** What puts the tests back as they were at the step before, if there was one. */
  testsOfStepBefore: Overlay;
  baseline: Trial;
  /** The trial of today's files with this overlay. Equal overlays share one. */
  trial(overlay: Overlay, title: string): Trial;
}

export function failingIn(run: Run): TestResult[] {
  return [...run.results.values()].filter(({ status }) => isFailing(status));
}

/** Whether a runner has found tests in a path, in any of these runs. */
export function testFinder(runs: readonly Run[]): (path: string) => boolean {
  const files = new Set(
    entriesOf(runs).flatMap((test) => (test.standsFor && test.standsFor !== 'file' ? [] : test.file)),
  );
  return (path) => files.has(reportedFile(path));
}

/** With no change to the tests, those on the old code are the baseline's. */
export function newTestsOnOldCode({ split, baseline, trial }: Bench): Trial {
  return split.earlierTests.size === 0 && split.earlier.size === split.earlierCode.size
    ? baseline
    : trial(split.earlierCode, 'the new tests on the old code');
}

/** Runs the new tests on the new code, and repeats what fails. */
export async function runResult({ baseline, trial }: Bench): Promise<Trial> {
  const result = trial(new Map(), 'the new tests on the new code');
  const failing = failingIn(await result.run());
  // A crash at the baseline keeps the tests after it from running.
  const unseen = failing.filter((test) => !test.standsFor && overall(baseline.runs, test) === 'absent');
  if (baseline.runs.some((run) => failingIn(run).length > 0)) await baseline.repeat(unseen);
  await result.repeat(
    failing.filter((test) => passedAtBaseline(baseline.runs, test) || !isFailing(overall(baseline.runs, test))),
    2,
  );
  return result;
}

/** Whether another file of the test side names one of these, and so may import it. */
async function areImported({ now, split }: Bench, paths: readonly string[]): Promise<boolean> {
  const stems = paths.map((path) => ({ path, stem: basename(path, extname(path)) }));
  for (const [path, file] of stems.length > 0 ? now : []) {
    if (!SOURCE.test(extname(path)) || split.sideOf(path) === 'code' || split.sideOf(path) === 'dependency') continue;
    const imports = (await textOf(file)).match(/^.*\b(?:import|from|require)\b.*$/gm)?.join('\n') ?? '';
    if (stems.some((each) => each.path !== path && imports.includes(each.stem))) return true;
  }
  return false;
}

/** Most runners have one process for many files, so a stub that a new line puts in place can stay for the rest. */
async function mayPatchOthers({ now, split }: Bench): Promise<boolean> {
  for (const [path, old] of split.earlierTests) {
    if (!SOURCE.test(extname(path))) continue;
    const before = new Set((await textOf(old)).split('\n'));
    if ((await textOf(now.get(path))).split('\n').some((line) => !before.has(line) && PATCHES.test(line))) return true;
  }
  return false;
}

/** Runs in their old form the tests that an edit to the test side could have let off. */
export async function runOldTests(bench: Bench, result: Trial): Promise<readonly Run[]> {
  const { split, baseline, trial } = bench;
  const passedBefore = entriesOf(baseline.runs).filter((test) => passedAtBaseline(baseline.runs, test));
  const resultOf = (test: TestResult): string | undefined => outcomeSince(baseline.runs, result.runs, test);
  const gone = passedBefore.filter((test) => /^(?:absent|skipped)$/.test(resultOf(test) ?? ''));
  const holdsTests = testFinder([...baseline.runs, ...result.runs]);
  // A new file of tests or of data lets no old test off. A new helper can, if the runner loads it unasked.
  const edited = [...split.earlierTests].flatMap(([path, old]) =>
    old || (!holdsTests(path) && SOURCE.test(extname(path))) ? path : [],
  );
  const old = trial(split.earlierTests, 'the old tests on the new code');
  const reachesAll = split.configChanged || (await mayPatchOthers(bench));
  if (old !== result && (edited.length > 0 || gone.length > 0 || reachesAll)) {
    const isLocal = !reachesAll && edited.every(holdsTests) && !(await areImported(bench, edited));
    await old.run(isLocal ? selectFiles([...edited.map(reportedFile), ...gone.map(({ file }) => file)]) : undefined);
  }
  // Old tests do not cover new lines, so a coverage floor means something only if the config was changed too.
  const counts = (test: TestResult): boolean => test.standsFor !== 'rest' || split.configChanged || old === result;
  const unmet = passedBefore.filter(
    (test) => counts(test) && (overall(old.runs, test) ?? 'passed') !== 'passed' && !isFailing(resultOf(test)),
  );
  await old.repeat(unmet);
  // A test whose name is new at each run is gone for no reason of the change's.
  await baseline.repeat(unmet.filter((test) => overall(old.runs, test) === 'absent'));
  const excused = passedBefore.flatMap((test) =>
    counts(test) ? [] : [[test.name, { ...test, status: 'passed' }] as const],
  );
  return old.runs.map((run) => ({ ...run, results: new Map([...run.results, ...excused]) }));
}

/** The tests that the step before saw fail on the old code, twice. None unless it saw all that could, as they are now. */
function failedAtStepBefore({ request, baseline, testsOfStepBefore }: Bench, passing: TestResult[]): TestResult[] {
  const held = new Map(request.earlier?.held.map(({ name, status }) => [name, status]));
  const sawAll = passing.every((test) => held.has(test.name) || passedAtBaseline(baseline.runs, test));
  return testsOfStepBefore.size === 0 && sawAll ? passing.filter(({ name }) => held.get(name) === 'failed') : [];
}

/** Finds the tests that fail on the old code and pass on the new, and sees each do both again. */
export async function runOldCode(bench: Bench, kind: Kind, result: Trial): Promise<readonly Run[]> {
  const { split, baseline } = bench;
  if (kind === 'refactor' || split.earlierCode.size === 0) return [];
  const old = newTestsOnOldCode(bench);
  const passing = entriesOf(result.runs).filter((test) => isTest(test) && overall(result.runs, test) === 'passed');
  const runs: Runs = {
    baseline: baseline.runs,
    result: result.runs,
    newTestsOnOldCode: old.runs,
    oldTestsOnNewCode: [],
  };
  const candidates = (): TestResult[] => passing.filter((test) => showsChange(kind, runs, test));
  const isAlone = (test: TestResult): boolean => !failsThenPasses(old.runs, result.runs, test);
  if (old !== baseline) {
    const known = failedAtStepBefore(bench, passing);
    await old.repeat(known);
    if (known.length > 0 && candidates().length === known.length) {
      await result.repeat(known);
      if (!known.some(isAlone)) return old.runs;
    }
    const holdsTests = testFinder(result.runs);
    const edited = [...split.earlierTests.keys()];
    const fresh = passing.filter((test) => !passedAtBaseline(baseline.runs, test)).map(({ file }) => file);
    const only: Selection | undefined = selectFiles([...edited.filter(holdsTests).map(reportedFile), ...fresh]);
    const narrowed = only?.files.length === 0 ? undefined : await old.run(only);
    if (candidates().length === 0 && (narrowed === undefined || narrowed.only)) await old.run();
  }
  await old.repeat(candidates());
  await result.repeat(candidates());
  if (candidates().some((test) => overall(result.runs, test) === 'passed' && isAlone(test))) await old.run();
  return old.runs;
}

/**
 * Tests that reach the person's folder or a stale build, and not the copy, fail alike on both sides, and what the
 * change broke would pass for a known failure. So the changed sources are spoilt, and some test must notice.
 */
export async function expectTestsToSeeCode({ split, now, trial }: Bench, result: Trial): Promise<void> {
  const sources = [...split.earlierCode.keys()].filter((path) => SOURCE.test(extname(path)) && now.has(path));
  if (sources.length === 0) return;
  const spoilt = { content: 'spoilt', isLink: false, mode: 0o755, text: ')(\n' };
  const run = await trial(
    new Map(sources.map((path) => [path, spoilt])),
    'the tests, to see that they use the changed files',
  ).run();
  const passing = entriesOf(result.runs).filter((test) => overall(result.runs, test) === 'passed');
  if (passing.some((test) => outcomeIn(run, test) !== 'passed')) return;
  throw new CannotTell(
    'Some tests fail, and none was seen to use the changed files, so they may be running a built or installed copy of the code. Have the test command build it first.',
  );
}
