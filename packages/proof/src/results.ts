/** `failed` is a failure in the test's own body. `errored` is any other: in a hook, in loading, or of the process. */
export type Status = 'passed' | 'failed' | 'errored' | 'skipped';

export interface TestResult {
  /** The same in every run, and different for each test of a run. */
  name: string;
  /** Relative to the project. For Go it is the package's folder, for cargo the target, and in JUnit XML the class. */
  file: string;
  /** Its suites and its own title, with ` > ` between them. */
  title: string;
  status: Status;
  message?: string | undefined;
  /**
   * Set for an entry that is no single test:
   * - `suite`: a whole command that names no tests
   * - `file`: a file that did not load or did not finish, which says nothing of its tests
   * - `runner`: the same for everything under the folder `file`
   * - `rest`: what a command does beside its tests, such as a type check or a coverage floor
   */
  standsFor?: 'suite' | 'file' | 'runner' | 'rest' | undefined;
}

/** A runner may run more than it was asked for. */
export interface Selection {
  files: string[];
  /** Only these, of those files. */
  tests?: TestResult[] | undefined;
}

/** One run of the test command. */
export interface Run {
  results: ReadonlyMap<string, TestResult>;
  /** Absent when the whole suite ran. */
  only?: Selection | undefined;
  /** Why these results are not all that there should be. Such a run is never a pass. */
  problem?: string | undefined;
  /** For a baseline made before the work: when, in milliseconds. */
  began?: number | undefined;
}

export const SUITE = 'the whole suite';
export const REST = 'the test command, apart from its tests';

export function isFailing(status: string | undefined): boolean {
  return status === 'failed' || status === 'errored' || status === 'unloaded';
}

/** Whether passing it shows something about the code. */
export function isTest({ standsFor }: TestResult): boolean {
  return standsFor === undefined || standsFor === 'suite';
}

export function namesTests(run: Run): boolean {
  return !run.results.has(SUITE);
}

/** The `file` that the tests in this path are reported under. */
export function reportedFile(path: string): string {
  return path.endsWith('_test.go') ? path.slice(0, Math.max(path.lastIndexOf('/'), 0)) : path;
}
