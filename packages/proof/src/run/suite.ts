import { existsSync } from 'node:fs';
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Env, runCommand, withoutPlace } from '@flowpawl/processes';
import picomatch from 'picomatch';
import { type Copy, makeCopy, type Original } from '../copy/copy.js';
import { redirected } from '../copy/places.js';
import { CannotTell, type Overlay } from '../files/tree.js';
import { looksLikeTap, readTap } from '../reports/tap.js';
import type { Run, Selection } from '../results.js';
import { remove, withScratch } from '../scratch.js';
import { collect } from './collect.js';
import { hookedEnvironment, withBuildFlags } from './environment.js';
import { endOf } from './messages.js';
import { readReports, TOO_LARGE } from './report-files.js';

const DEFAULT_TIMEOUT_MS = 1_800_000;
const MAX_OUTPUT_BYTES = 16 * 2 ** 20;
const BUILD_FILE = /(^|\/)(pom\.xml|build\.gradle(\.kts)?)$/;
const BUILD_REPORTS = ['**/target/{surefire,failsafe}-reports/TEST-*.xml', '**/build/test-results/**/TEST-*.xml'];

/** How a project's tests are run. */
export interface TestCommand {
  command: readonly string[];
  /** Where it runs, relative to the project; by default at its root. */
  cwd?: string | undefined;
  /** By default this process's. `CI=true` is added. */
  env?: Env | undefined;
  /** Globs of the JUnit XML that the command writes, relative to the project. Maven's and Gradle's are known. */
  junit?: readonly string[] | undefined;
  /** Other checkouts of the project, to which an editable install may lead. */
  checkouts?: readonly string[] | undefined;
  /** For one run; half an hour unless given. */
  timeoutMs?: number | undefined;
  signal?: AbortSignal | undefined;
}

/** A project's tests, ready to run in a scratch copy. One run at a time. */
export interface Suite {
  run(overlay: Overlay, only?: Selection): Promise<Run>;
  outputs: Copy['outputs'];
}

/** Follows no link, so it finds nothing in the person's folder. */
async function filesMatching(top: string, isWanted: (path: string) => boolean, folder = ''): Promise<string[]> {
  const found: string[] = [];
  for (const entry of await readdir(join(top, folder), { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isFile() && isWanted(path)) found.push(join(top, path));
    if (entry.isDirectory() && !/^(?:node_modules|\.git)$/.test(entry.name))
      found.push(...(await filesMatching(top, isWanted, path)));
  }
  return found.sort();
}

/** `began` is when the work did, in milliseconds. What Python had compiled in the folder by then is used again. */
export function withSuite<T>(
  original: Original & { began?: number | undefined },
  how: TestCommand,
  use: (suite: Suite) => Promise<T>,
): Promise<T> {
  const { command, cwd = '', junit = [], checkouts = [], timeoutMs = DEFAULT_TIMEOUT_MS, signal } = how;
  const given = withoutPlace(how.env ?? process.env);
  const hasBuildFile = [...original.now.keys()].some((path) => BUILD_FILE.test(path));
  const globs = junit.length > 0 ? junit.map((glob) => glob.replace(/^\.\//, '')) : hasBuildFile ? BUILD_REPORTS : [];

  return withScratch(async (scratch) => {
    const copy = await makeCopy(original, scratch, given, checkouts);
    const [hooks, reports] = [join(scratch, 'hooks'), join(scratch, 'reports')];
    const env = await hookedEnvironment({ command, cwd, env: given }, copy, hooks);
    const junitFiles = async (): Promise<string[]> =>
      globs.length > 0 ? filesMatching(copy.copy, picomatch(globs, { dot: true })) : [];

    async function run(overlay: Overlay, only?: Selection): Promise<Run> {
      signal?.throwIfAborted();
      await copy.layOut(overlay);
      for (const earlier of [reports, ...(await junitFiles())]) await remove(earlier);
      await mkdir(reports);
      const order = {
        copy: copy.copy,
        originals: [original.folder, ...checkouts],
        reports,
        only,
        compiledBefore: original.began,
      };
      await writeFile(join(hooks, 'order.json'), JSON.stringify(order));
      const argv = withBuildFlags(
        command.map((word) => redirected(word, copy)),
        only,
      );
      const folder = join(copy.copy, cwd);
      const ran = await runCommand(argv, { cwd: folder, env, timeoutMs, maxOutputBytes: MAX_OUTPUT_BYTES, signal });
      signal?.throwIfAborted();
      if (ran.kind === 'not-run') {
        // The script or the folder may be missing only from this version.
        const isOwn = !existsSync(folder) || original.now.has(join(cwd, command[0] ?? ''));
        if (!isOwn) throw new CannotTell(ran.error.replaceAll(copy.copy, original.folder));
        return { ...collect([], { exitCode: 127, output: ran.error }, copy.copy), only };
      }
      if (ran.kind !== 'exited') return { results: new Map(), only, problem: `the process ended early: ${ran.error}` };

      const written = await junitFiles();
      const starts = await readReports(reports, written, copy.copy);
      if (starts.length === 0 && looksLikeTap(ran.stdout)) {
        if (ran.truncated) throw new CannotTell(TOO_LARGE);
        starts.push({ report: readTap(ran.stdout, ran.stderr), cwd: folder, output: ran.stderr });
      }
      const output = `${ran.stdout}\n${ran.stderr}`;
      if (junit.length > 0 && written.length === 0) {
        const lack = `Error: no report was written to ${junit.join(' or ')}.\n${endOf(output, 300)}`;
        starts.push({ report: { tests: [], fault: 'unloaded' }, cwd: copy.copy, output: lack });
      }
      return { ...collect(starts, { exitCode: ran.exitCode, output }, copy.copy), only };
    }

    return use({ run, outputs: copy.outputs });
  });
}
