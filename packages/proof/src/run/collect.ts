import { inside } from '../copy/places.js';
import type { Report, Reported } from '../reports/report.js';
import { isFailing, REST, type Run, SUITE, type TestResult } from '../results.js';
import { gistOf } from './messages.js';

/** One start of a runner, or one report file. */
export interface Start {
  report: Report;
  /** Absolute. */
  cwd: string;
  /** The runner's own, where a hook has kept it from the command. */
  exitCode?: number | undefined;
  output: string;
}

export interface Ended {
  exitCode: number;
  output: string;
}

const RANK = ['skipped', 'passed', 'errored', 'failed'];
/** How a command that names no tests shows that it never got to them. */
const NEVER_RAN =
  /No module named|Cannot find (?:module|package)|(?:command|: ) ?not found$|\bSyntaxError\b(?!.*\n\s+at (?:JSON\.parse|new RegExp|BigInt) )|\b(?:ImportError|LoadError)\b|Missing script|No rule to make target|COMPILATION ERROR|\berror TS\d|\berror(?:\[E\d+\])?: (?:could not compile|expected|cannot find)|undefined reference to|Compilation failed/m;
/** How runners say that they fail for more than their tests, which an exit code cannot once a test fails too. */
const OTHER_FAILURE =
  /^.*(?:coverage threshold for .* not met|Coverage for .* does not meet |Required test coverage of .* not reached|Vitest caught \d+ unhandled error).*$/m;
const MISSING_MODULE =
  /Cannot find (?:module|package) '[^']*'(?: imported)?(?: from |\s+Require stack:\s+- )'?([^\s']+)/;

function wholeSuite({ exitCode, output }: Ended): TestResult {
  // A shell exits with 126 or 127 for a program that it could not start, and above that for one that was killed.
  const neverRan = (exitCode >= 126 && exitCode < 160) || NEVER_RAN.test(output);
  const status = exitCode === 0 ? 'passed' : neverRan ? 'errored' : 'failed';
  const message = exitCode === 0 ? undefined : `it exited with ${exitCode}. ${gistOf(output, 'last')}`.trim();
  return { name: SUITE, file: '', title: '', status, message, standsFor: 'suite' };
}

/** Puts the reports of one run of the command together. Nothing in the result names the copy. */
export function collect(starts: readonly Start[], ended: Ended, copy: string): Omit<Run, 'only'> {
  const local = (text: string): string => text.replaceAll(`${copy}/`, '').replaceAll(copy, '.');
  const results = new Map<string, TestResult>();
  if (starts.length === 0)
    return { results: results.set(SUITE, wholeSuite({ ...ended, output: local(ended.output) })) };

  const files = new Map<string, string>();
  const fileOf = (path: string): string =>
    files.get(path) ?? files.set(path, inside(copy, path) ?? path).get(path) ?? path;

  function resultOf({ file: given, title: said, status, message = '' }: Reported, folder: string): TestResult {
    const file = given.startsWith('/') ? fileOf(given) : given || folder;
    const title = local(said);
    const gist = message && gistOf(local(message));
    if (status === 'unloaded')
      return {
        name: `${file || '.'} (did not load or finish)`,
        file,
        title,
        status: 'errored',
        message: gist,
        standsFor: 'file',
      };
    const importer = status === 'failed' ? MISSING_MODULE.exec(local(message))?.[1] : undefined;
    const lacksModule = importer !== undefined && file.endsWith(importer);
    return {
      name: [file, title].filter(Boolean).join(' > '),
      file,
      title,
      status: lacksModule ? 'errored' : status,
      message: gist,
    };
  }

  /** A command may run a test twice, and then its worse result counts. */
  function add(result: TestResult): void {
    const before = results.get(result.name);
    if (!before || RANK.indexOf(result.status) > RANK.indexOf(before.status)) results.set(result.name, result);
  }

  let problem: string | undefined;
  let unexplained: string | undefined;
  let explainsExit = false;
  for (const { report, cwd, exitCode, output } of starts) {
    const folder = inside(copy, cwd) ?? '';
    const said = (): string => gistOf(local(output || ended.output), 'last');
    const seen = new Map<string, number>();
    for (const reported of report.tests) {
      const result = resultOf(reported, folder);
      const count = result.standsFor ? 1 : (seen.get(result.name) ?? 0) + 1;
      seen.set(result.name, count);
      add(count > 1 ? { ...result, name: `${result.name} (${count})` } : result);
    }
    const hasFailure = report.fault !== undefined || report.tests.some(({ status }) => isFailing(status));
    if (report.fault === 'cut') problem ??= `the process ended early, or its report is cut short. ${said()}`.trim();
    if (report.fault === 'unloaded') {
      const name = `the tests${folder && ` in ${folder}`} (did not load)`;
      add({ name, file: folder, title: '', status: 'errored', message: said(), standsFor: 'runner' });
    }
    const other = exitCode === 0 ? undefined : OTHER_FAILURE.exec(`${output}\n${ended.output}`)?.[0];
    if (other) unexplained ??= gistOf(other);
    if (exitCode === undefined) explainsExit ||= hasFailure;
    else if (exitCode !== 0 && !hasFailure) unexplained ??= `a runner exited with ${exitCode}. ${said()}`;
  }
  if (ended.exitCode !== 0 && !explainsExit)
    unexplained ??= `it exited with ${ended.exitCode}. ${gistOf(local(ended.output), 'last')}`;
  add({
    name: REST,
    file: '',
    title: '',
    status: unexplained ? 'errored' : 'passed',
    message: unexplained,
    standsFor: 'rest',
  });
  return { results, problem };
}
