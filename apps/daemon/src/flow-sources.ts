import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { formatFault } from '@flowpawl/config-file';
import type { FlowSources } from '@flowpawl/core';
import { parseTemplate } from '@flowpawl/flow-fsm';
import {
  type Catalog,
  commandsFor,
  type HomePaths,
  loadSettings,
  projectFor,
  projectRules,
  rulesNews,
  type Settings,
  withParams,
} from '@flowpawl/home';
import { checkoutOf, inWorktreeOf } from '@flowpawl/home/place';
import { gitIn, minimalEnv } from '@flowpawl/processes';

export function flowSources(
  paths: HomePaths,
  catalog: (folder?: string) => Promise<Catalog>,
  env: NodeJS.ProcessEnv,
): FlowSources {
  const git = (cwd: string, ...args: string[]): Promise<string | undefined> =>
    gitIn(cwd, minimalEnv(env))
      .maybe(args)
      .catch(() => undefined);

  /** A home that is itself a repository, for dotfiles, is no project of the folders in it. Nor is one that ignores them. */
  async function rootOf(cwd: string, settings: Settings | undefined): Promise<string> {
    const top = checkoutOf(cwd)?.top;
    if (top === cwd) return top;
    const project = settings && projectFor(settings, cwd);
    if (top === undefined || top === paths.userHome || (await git(cwd, 'check-ignore', '--quiet', '.')) !== undefined)
      return project && project.root !== top && project.root !== paths.userHome ? project.root : cwd;
    return top;
  }

  async function exportOf<Code>(pack: string, file: string, name: string): Promise<Code | undefined> {
    const folder = (await catalog()).packDirs.get(pack);
    return folder && (await import(pathToFileURL(join(folder, file)).href))[name];
  }

  return {
    parse: async (text, file) => parseTemplate(text, file, { packs: (await catalog()).enabledPacks }),
    news: async ({ cwd }) => rulesNews(await projectRules(paths, cwd, (await catalog()).enabledPacks)),
    async templates(folders) {
      const { templates, faults } = await catalog(folders?.cwd);
      return {
        templates: new Map([...templates].map(([name, { template }]) => [name, template])),
        problems: faults.map(formatFault),
      };
    },
    async command(name, { cwd, projectDir }, params) {
      const settings = await loadSettings(paths);
      if (!settings.ok) return { ok: false, error: settings.faults.map(formatFault).join('\n'), unreadable: true };
      const here = projectFor(settings.value, cwd);
      // A workspace lies outside a project that is a folder of several repositories.
      const project = here ?? projectFor(settings.value, projectDir);
      const argv = commandsFor(settings.value, here ? cwd : projectDir)[name];
      const remedy = `Ask the human to run \`flowpawl init\` in the project, or to add it under commands in ${paths.config}.`;
      if (!argv) return { ok: false, error: `no command "${name}" is defined. ${remedy}` };
      const filled = params ? withParams(argv, params) : { ok: true as const, argv };
      if (!filled.ok)
        return { ok: false, error: `the command "${name}" was not run: ${filled.error}`, unreadable: true };
      const isOwn =
        here &&
        Object.hasOwn(here.commands, name) &&
        !`${relative(await rootOf(cwd, settings.value), here.root)}/`.startsWith('../');
      return {
        ok: true,
        argv: filled.argv,
        cwd: isOwn ? here.root : cwd,
        proof: project?.proof ?? { tests: [], code: [], junit: [] },
      };
    },
    code: (pack, name) => exportOf(pack, 'checks.mjs', name),
    scene: (pack, name) => exportOf(pack, 'snapshots.mjs', name),
    async rootOf({ cwd }) {
      if (checkoutOf(cwd)?.top === cwd) return cwd;
      const settings = await loadSettings(paths);
      return rootOf(cwd, settings.ok ? settings.value : undefined);
    },
    inWorktreeOf,
    commitAt: (folder, other) =>
      other === undefined
        ? git(folder, 'rev-parse', '--quiet', '--verify', 'HEAD')
        : git(folder, 'merge-base', 'HEAD', other),
  };
}
