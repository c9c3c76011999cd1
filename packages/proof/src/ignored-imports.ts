import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { parentOf, textOf } from './files/tree.js';
import type { Question } from './proof.js';
import { canImport, importedBy } from './sides/imports.js';
import type { Bench } from './steps.js';
import { oneLine } from './verdict/wording.js';

/**
 * The tests pass with files that git ignores, and a commit would lack them. It asks about those that the changed code
 * imports, unless the old code already imported something from the same ignored folder, as it does from a generated one.
 */
export async function askAboutIgnoredImports({ request, now, split }: Bench): Promise<Question | undefined> {
  const ignored = new Set(request.now.others);
  const rootOf = (path: string): string | undefined =>
    path === '' || path.startsWith('../') ? undefined : ignored.has(path) ? path : rootOf(parentOf(path));
  const isThere = (path: string): boolean =>
    !now.has(path) && statSync(join(request.now.folder, path), { throwIfNoEntry: false })?.isFile() === true;
  const ignoredIn = (path: string, text: string): string[] =>
    importedBy(path, text).filter((each) => rootOf(each) && !each.includes('node_modules/') && isThere(each));

  const used = new Set<string>();
  for (const path of [...split.earlierCode.keys()].filter(canImport))
    for (const each of ignoredIn(path, await textOf(now.get(path)))) used.add(each);
  for (const [path, file] of request.old) {
    if (used.size === 0) return undefined;
    const roots = new Set(canImport(path) ? ignoredIn(path, await textOf(file)).map(rootOf) : []);
    for (const each of used) if (roots.has(rootOf(each))) used.delete(each);
  }
  if (used.size === 0) return undefined;
  const heading =
    'The new code imports files that git ignores, so a commit would lack them. Stop ignoring them, unless a person agrees that they are generated:';
  return {
    text: [heading, ...[...used].slice(0, 40).map((path) => `  ${oneLine(path)}`)].join('\n'),
    keys: [...used].map((path) => createHash('sha256').update(path).digest('base64url').slice(0, 22)),
  };
}
