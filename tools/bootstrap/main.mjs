// The root's npm scripts. Each first brings the checkout up to date, writing only to stderr.
import { basename, delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { checkNodeVersion } from '../../bin/node-version.js';
import { repairGlobalGitInstall } from './git-install.mjs';
import { root } from './root.mjs';
import { CommandFailed, run } from './run.mjs';
import { addon, apps, appsToPack, dependencies, dependenciesToPack, libraries, pnpm, update } from './steps.mjs';

const TSX = ['--conditions=flowpawl-source', '--import', 'tsx'];

/** @type {Record<string, (args: string[]) => Promise<void>>} */
const TASKS = {
  async start(args) {
    await update([pnpm, dependencies, addon, apps]);
    await becomeCli(args.length > 0 ? args : ['up']);
  },
  async build() {
    await update([pnpm, dependencies, addon, apps, libraries]);
  },
  async test(args) {
    await update([pnpm, dependencies, addon, apps, libraries]);
    const chosen = args.length === 0 ? ['--project', 'quick'] : args.filter((arg) => arg !== '--all');
    await run(['vitest', 'run', ...chosen], { output: 'inherit' });
  },
  async bench(args) {
    await update([pnpm, dependencies, addon, apps]);
    await run([process.execPath, ...TSX, 'tools/bench/src/main.ts', ...args], { output: 'inherit' });
  },
  async screenshots(args) {
    await update([pnpm, dependencies, addon, apps]);
    await run([process.execPath, ...TSX, 'tools/screenshots/src/main.ts', ...args], { output: 'inherit' });
  },
  async lint(args) {
    await update([pnpm, dependencies]);
    await run(['biome', 'check', '--error-on-warnings', ...args], { output: 'inherit' });
  },
  async typecheck(args) {
    await update([pnpm, dependencies]);
    // The page has the browser's globals, which nothing else may see.
    for (const project of ['.', 'apps/chat-ui']) await run(['tsc', '-p', project, ...args], { output: 'inherit' });
  },
  async check(args) {
    await update([pnpm, dependencies, libraries]);
    await run([process.execPath, ...TSX, 'tools/checks/main.ts', ...args], { output: 'inherit' });
  },
  async surface() {
    await update([pnpm, dependencies, addon, apps, libraries]);
    await run([process.execPath, ...TSX, 'tools/surface/src/main.ts'], { output: 'inherit' });
  },
  async release(args) {
    await update([pnpm, dependencies, addon]);
    await run([process.execPath, ...TSX, 'tools/release/src/main.ts', ...args], { output: 'inherit' });
  },
  async pnpm(args) {
    await update([pnpm]);
    await run(['pnpm', ...args], { output: 'inherit' });
  },
  // npm runs this to pack, to install from git, and after `npm install`. So does pnpm, in the middle of our install.
  async prepare() {
    if (process.env.npm_config_user_agent?.startsWith('pnpm/')) return;
    const packing =
      ['pack', 'publish'].includes(process.env.npm_command ?? '') || basename(root).startsWith('git-clone');
    await repairGlobalGitInstall();
    await update(packing ? [pnpm, dependenciesToPack, appsToPack] : [pnpm, dependencies, addon, apps]);
  },
};

/**
 * Runs the CLI in this very process, so that the terminal, signals and exit code need no passing on.
 * @param {string[]} args
 */
async function becomeCli(args) {
  const bin = join(root, 'bin/flowpawl.js');
  process.chdir(process.env.INIT_CWD ?? '.');
  process.env.PWD = process.cwd();
  // npm puts this checkout's tools first on PATH, ending with node-gyp. A user's servers and commands must not get them.
  const path = (process.env.PATH ?? '').split(delimiter);
  process.env.PATH = path.slice(path.findIndex((folder) => folder.endsWith('node-gyp-bin')) + 1).join(delimiter);
  process.argv = [process.execPath, bin, ...args];
  await import(pathToFileURL(bin).href);
}

const [name = '', ...args] = process.argv.slice(2);
try {
  const task = Object.hasOwn(TASKS, name) ? TASKS[name] : undefined;
  if (!task) throw new CommandFailed(`name one of these tasks: ${Object.keys(TASKS).join(', ')}.`);
  if (checkNodeVersion()) await task(args);
} catch (error) {
  if (!(error instanceof CommandFailed)) throw error;
  console.error(`flowpawl: ${error.message}`);
  process.exitCode = error.exitCode;
}
