import { accessSync, constants, existsSync, readdirSync, statSync } from 'node:fs';
import { delimiter, isAbsolute, join, resolve } from 'node:path';
import { root } from './root.mjs';

/**
 * @typedef {object} Program
 * @property {string} title
 * @property {string} command The executable's name.
 * @property {{ debian: string } | { conda: string } | { npm: string } | { pip: string } | { maven: string }} source
 * @property {(path: string[]) => string[]} [elsewhere] Where else a copy will do, given the folders on PATH.
 *   A program without this is only ever the pinned copy in the project's cache.
 */

/** @type {(...commands: string[]) => (path: string[]) => string[]} */
const onPath =
  (...commands) =>
  (path) =>
    commands.flatMap((command) => path.map((folder) => join(folder, command)));

const DEBIAN_POSTGRES = '/usr/lib/postgresql';
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** The outside programs that tests and CI use. An agent's CLI on PATH is a person's own, so it is never taken. */
export const PROGRAMS = /** @satisfies {Record<string, Program>} */ ({
  ccache: { title: 'ccache', command: 'ccache', source: { debian: 'ccache' }, elsewhere: onPath('ccache') },
  chromium: {
    title: 'Chromium',
    // The page's tests take a third less time in it than in the whole browser.
    command: 'chromium-headless-shell',
    source: { debian: 'chromium-headless-shell' },
    elsewhere: (path) => [
      ...onPath('chromium-headless-shell', 'google-chrome', 'chromium', 'chromium-browser')(path),
      MAC_CHROME,
    ],
  },
  postgres: {
    title: 'PostgreSQL',
    command: 'postgres',
    source: { debian: 'postgresql' },
    elsewhere: (path) => {
      const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES).sort().reverse() : [];
      return onPath('postgres')([...path, ...versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin'))]);
    },
  },
  'systemd-analyze': {
    title: 'systemd-analyze',
    command: 'systemd-analyze',
    source: { debian: 'systemd' },
    elsewhere: onPath('systemd-analyze'),
  },
  jj: { title: 'Jujutsu', command: 'jj', source: { conda: 'jujutsu=0.40' }, elsewhere: onPath('jj') },
  'git-crypt': {
    title: 'git-crypt',
    command: 'git-crypt',
    source: { debian: 'git-crypt' },
    elsewhere: onPath('git-crypt'),
  },
  'git-lfs': { title: 'Git LFS', command: 'git-lfs', source: { debian: 'git-lfs' }, elsewhere: onPath('git-lfs') },
  rsvg: {
    title: 'librsvg',
    command: 'rsvg-convert',
    source: { debian: 'librsvg2-bin' },
    elsewhere: onPath('rsvg-convert'),
  },
  perl: { title: 'Perl', command: 'perl', source: { debian: 'perl-base' }, elsewhere: onPath('perl') },
  zsh: { title: 'zsh', command: 'zsh', source: { debian: 'zsh' }, elsewhere: onPath('zsh') },
  fish: { title: 'fish', command: 'fish', source: { debian: 'fish' }, elsewhere: onPath('fish') },
  go: { title: 'Go', command: 'go', source: { debian: 'golang-go' }, elsewhere: onPath('go') },
  cargo: { title: 'Rust', command: 'cargo', source: { debian: 'cargo' }, elsewhere: onPath('cargo') },
  mvn: { title: 'Maven', command: 'mvn', source: { debian: 'maven' }, elsewhere: onPath('mvn') },
  'mvn-offline': { title: "Maven's plugins", command: 'mvn', source: { maven: 'maven-project' } },
  gradle: { title: 'Gradle', command: 'gradle', source: { conda: 'gradle=9.3.1' } },
  pytest: { title: 'pytest and Django', command: 'pytest', source: { pip: 'pytest==9.2.0 django==5.2.20' } },
  'python-mcp': {
    title: "Python's mcp and the Blender server",
    command: 'python',
    source: { pip: 'mcp==1.28.1 mcp-for-blender==2.2.4' },
  },
  'mcp-server-git': {
    title: 'mcp-server-git',
    command: 'mcp-server-git',
    source: { pip: 'mcp-server-git==2026.10.19' },
  },
  blender: {
    title: 'Blender',
    command: 'blender',
    source: { debian: 'blender python3-requests xvfb libgl1-mesa-dri' },
    elsewhere: onPath('blender'),
  },
  ruff: { title: 'Ruff and mypy', command: 'ruff', source: { pip: 'ruff==0.17.8 mypy==2.5.0' } },
  'otel-tui': { title: 'otel-tui', command: 'otel-tui', source: { conda: 'otel-tui=0.7.1' } },
  node24: { title: 'Node 24', command: 'node', source: { conda: 'nodejs=24' } },
  claude: { title: 'Claude Code', command: 'claude', source: { npm: '@anthropic-ai/claude-code@2.1.358' } },
  opencode: { title: 'opencode', command: 'opencode', source: { npm: 'opencode-ai@1.19.5' } },
  qwen: { title: 'Qwen Code', command: 'qwen', source: { npm: '@qwen-code/qwen-code@0.24.4' } },
  gemini: { title: 'Gemini CLI', command: 'gemini', source: { npm: '@google/gemini-cli@0.72.0' } },
  codex: { title: 'Codex', command: 'codex', source: { npm: '@openai/codex@0.177.3' } },
});

/** @typedef {keyof typeof PROGRAMS} ProgramName */

/** The file that marks an install as finished, so that an interrupted one is not taken for a program. */
export const INSTALLED_MARK = '.installed';

/**
 * The folder of the project's own copy. It is named for the pin, so a new pin means a new install.
 * @param {ProgramName} name
 * @param {NodeJS.ProcessEnv} env
 */
export function programPrefix(name, env) {
  const pin = Object.values(PROGRAMS[name].source).join();
  const folder = pin.replace(/^@[^/]+\//, '').replace(/[@= ]+/g, '-');
  return resolve(root, env.FLOWPAWL_PROGRAMS || '.cache/programs', folder);
}

/**
 * The program's full path, or undefined when it is not installed.
 * @param {ProgramName} name
 * @param {NodeJS.ProcessEnv} [env]
 */
export function findProgram(name, env = process.env) {
  /** @type {Program} */
  const { command, elsewhere } = PROGRAMS[name];
  const prefix = programPrefix(name, env);
  const own = existsSync(join(prefix, INSTALLED_MARK)) ? [join(prefix, 'bin', command)] : [];
  const path = (env.PATH ?? '').split(delimiter).filter(isAbsolute);
  return [...own, ...(elsewhere?.(path) ?? [])].find(isExecutable);
}

/** @param {string} file */
function isExecutable(file) {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
