import { CannotTell, type Overlay } from './files/tree.js';
import { askAboutIgnoredImports } from './ignored-imports.js';
import { type Finding, listed, type Question } from './proof.js';
import { newTestsIn } from './reproduce.js';
import { isFailing, isTest, namesTests, type Run, type TestResult } from './results.js';
import {
  type Bench,
  expectTestsToSeeCode,
  failingIn,
  runOldCode,
  runOldTests,
  runResult,
  testFinder,
} from './steps.js';
import { selectFiles, type Trial } from './trial.js';
import { judge, type Kind, type Runs, type Verdict } from './verdict/judge.js';
import { entriesOf, overall } from './verdict/outcomes.js';
import { oneLine, paragraph, questionOf } from './verdict/wording.js';

/** The tests of an earlier step that do not pass on today's code in the form that they had then. */
interface Unmet {
  tests: TestResult[];
  runs: readonly Run[];
  earlierTests: Overlay;
}

async function runHeld(bench: Bench, { fixed, flaky }: Verdict, result: Trial): Promise<Unmet> {
  const { request, testsOfStepBefore: earlierTests } = bench;
  const [fixedNames, flakyNames] = [fixed, flaky].map((tests) => new Set(tests.map(({ name }) => name)));
  const held = request.earlier?.held.filter(({ name, status, ifFixed }) =>
    ifFixed ? fixedNames?.has(name) : status !== 'passed' || !flakyNames?.has(name),
  );
  if (!held?.length) return { tests: [], runs: [], earlierTests: new Map() };
  const then = bench.trial(earlierTests, 'the tests of the step before, on the new code');
  if (then !== result) await then.run(selectFiles(held.map(({ file }) => file)));
  const unmet = (): TestResult[] =>
    held.filter((test) => {
      const outcome = overall(then.runs, test);
      return outcome !== 'passed' && !(test.status === 'passed' && (outcome === 'absent' || outcome === 'flaky'));
    });
  if (then !== result) await then.repeat(unmet());
  return { tests: unmet(), runs: then.runs, earlierTests };
}

function whyNothingIsFixed(kind: Kind, { split }: Bench, runs: Runs): string[] {
  if (split.earlierCode.size === 0) {
    const onTestSide = oneLine([...split.earlier.keys()].join(', '));
    const hint = 'If one of these is product code, a person can say so with `proof.code` or --code.';
    return onTestSide
      ? [`Only tests, their config and dependencies have changed: ${onTestSide}.`, hint]
      : ['Nothing has changed.'];
  }
  const before = runs.newTestsOnOldCode;
  const problem = before.find((run) => run.problem)?.problem;
  const broke = entriesOf(before).filter(
    (test) => overall(before, test) === 'errored' && !isFailing(overall(runs.result, test)),
  );
  return [
    'No test fails on the old code and passes on the new.',
    ...(problem ? [`On the old code ${problem}`] : []),
    ...paragraph(
      `On the old code these broke outside a test of their own${kind === 'fix' ? ', which shows a feature but no fix' : ''}:`,
      broke,
      before,
    ),
  ];
}

/** Without old results, a test that was broken and then edited or deleted would go unseen. */
function expectBaseline({ split, baseline }: Bench, kind: Kind, result: Run): void {
  const hasRun = (run: Run): boolean =>
    [...run.results.values()].some((test) => isTest(test) && test.status !== 'errored');
  const [first] = baseline.runs;
  if (!first || baseline.runs.some(hasRun)) return;
  const editsTests = [...split.earlierTests].some(
    ([path, old]) => old && split.sideOf(path) !== 'config' && !path.endsWith('package.json'),
  );
  const broke = failingIn(first);
  if (broke.length > 0 && (!hasRun(result) || editsTests || kind === 'refactor'))
    throw new CannotTell(paragraph('The tests did not run on the old files:', broke, baseline.runs).join('\n'));
}

function together(questions: readonly (Question | undefined)[]): Question | undefined {
  const asked = questions.filter((question) => question !== undefined);
  if (asked.length === 0) return undefined;
  return { text: asked.map(({ text }) => text).join('\n'), keys: asked.flatMap(({ keys }) => keys) };
}

async function askAbout(bench: Bench, changed: TestResult[], runs: Runs, unmet: Unmet): Promise<Question | undefined> {
  const { now, split } = bench;
  const holdsTests = testFinder([...runs.baseline, ...runs.result, ...unmet.runs]);
  const parts = [{ tests: changed, earlierTests: split.earlierTests, runs: runs.oldTestsOnNewCode }, unmet].filter(
    ({ tests }) => tests.length > 0,
  );
  return together(await Promise.all(parts.map((part) => questionOf(part.tests, { ...part, now }, holdsTests))));
}

/** Makes the runs that a fix, a feature or a refactoring needs, and judges them. */
export async function conclude(bench: Bench, kind: Kind): Promise<Omit<Finding, 'outputs'>> {
  const { request, baseline } = bench;
  const result = await runResult(bench);
  const first: Run = result.runs[0] ?? { results: new Map() };
  expectBaseline(bench, kind, first);
  const runs: Runs = {
    baseline: baseline.runs,
    result: result.runs,
    oldTestsOnNewCode: first.problem ? [] : await runOldTests(bench, result),
    newTestsOnOldCode: first.problem ? [] : await runOldCode(bench, kind, result),
  };
  const judged = judge(kind, runs);
  if (kind === 'refactor' && judged.knownFailures.length > 0 && judged.verdict !== 'refused' && !request.baseline)
    await expectTestsToSeeCode(bench, result);
  const unmet = await runHeld(bench, judged, result);
  const isListed = new Set([...judged.broken, ...(kind === 'fix' ? [] : judged.changed)].map(({ name }) => name));
  unmet.tests = unmet.tests.filter(({ name }) => !isListed.has(name));
  const toAsk = kind === 'fix' ? { ...unmet, tests: [] } : unmet;

  const lostNames = baseline.runs.some(namesTests) && !namesTests(first) && failingIn(first).length === 0;
  const objections = first.problem
    ? [`On the new files ${first.problem}`]
    : [
        ...(lostNames ? ['The test command named its tests before, and now writes no report.'] : []),
        ...paragraph('These fail now, and did not at the start:', judged.broken, result.runs),
        ...paragraph(
          'These showed the bug, and must pass as they were then. If one was wrong, go back a step and correct it there:',
          kind === 'fix' ? unmet.tests : [],
          unmet.runs,
        ),
      ];
  if (objections.length === 0 && judged.verdict === 'refused') {
    objections.push(...(judged.passed === 0 ? ['No test passes.'] : whyNothingIsFixed(kind, bench, runs)));
    objections.push(...paragraph('These no longer run:', judged.removed, result.runs));
    objections.push(...paragraph('These fail, as they did at the start:', judged.knownFailures, result.runs));
    objections.push(...paragraph('These gave both results, and count for nothing:', judged.flaky));
  }

  const changed = first.problem ? [] : [...judged.changed, ...toAsk.tests];
  const proof = {
    kind,
    per_test: namesTests(first),
    passed: judged.passed,
    fixed: listed(judged.fixed),
    broken: listed(first.problem ? [] : judged.broken),
    changed: listed(changed),
    removed: listed(first.problem ? [] : judged.removed),
    known_failures: listed(judged.knownFailures),
    flaky: listed([...new Set([...judged.flaky.map(({ name }) => name), ...(request.earlier?.flaky ?? [])])]),
    files: [],
  };
  const held = newTestsIn(result.runs, baseline.runs);
  if (objections.length > 0) return { verdict: 'refused', summary: objections.join('\n'), proof, held };
  const ignored = await askAboutIgnoredImports(bench);
  const question = together([
    ignored,
    changed.length > 0 ? await askAbout(bench, judged.changed, runs, toAsk) : undefined,
  ]);
  const accepted = request.accepted === 'all' ? undefined : new Set(request.accepted);
  if (accepted && question?.keys.some((key) => !accepted.has(key))) {
    const heading = 'These passed before, and do not in their old form. A person must agree to their change:';
    return {
      verdict: 'ask',
      summary: [...(ignored ? [ignored.text] : []), ...paragraph(heading, changed, runs.oldTestsOnNewCode)].join('\n'),
      proof,
      question,
      held,
    };
  }
  const passing = proof.per_test
    ? `${judged.passed} ${judged.passed === 1 ? 'test passes' : 'tests pass'}`
    : 'The whole suite passes';
  const summary = paragraph(`${passing}, and these failed on the old code:`, judged.fixed).join('\n') || `${passing}.`;
  return { verdict: 'proven', summary, proof, question, held };
}
