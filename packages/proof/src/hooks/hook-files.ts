import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';

/** These run inside the project's own Node and Python. A build puts them beside whatever this module becomes. */
const HOOKS = [
  ...['node', 'launch', 'runners', 'embedded', 'tools', 'node-reporter', 'mocha-reporter'].map(
    (name) => `proof-${name}.cjs`,
  ),
  ...['startup', 'report', 'compiled', 'pytest', 'unittest'].map((name) => `proof_${name}.py`),
];

export async function copyHooks(into: string): Promise<void> {
  const placeOf = (name: string): string => join(into, name.replace('proof_startup', 'sitecustomize'));
  await Promise.all(HOOKS.map((name) => copyFile(new URL(name, import.meta.url), placeOf(name))));
}
