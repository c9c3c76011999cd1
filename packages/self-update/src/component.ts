import { constants, existsSync } from 'node:fs';
import { copyFile, mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import gte from 'semver/functions/gte.js';
import * as v from 'valibot';
import writeFileAtomic from 'write-file-atomic';
import { download } from './download.js';
import { flush, readRecord, writeRecord } from './durable.js';
import { attempt, failureOf, type Result, Stop } from './failure.js';
import { assetOf, type Release } from './feed.js';
import { versionSchema } from './manifest.js';

/** A file that only another program can build. */
export interface Component {
  name: string;
  file: string;
  /** JSON with `<name>_source_hash`, and `version` if known. By default `.<name>-source-hash.json` beside the file. */
  stamp?: string | undefined;
}

export interface InstalledComponent {
  version: string | undefined;
  sourceHash: string;
}

/** What a release means for a component. `rebuild`: it was built from other sources than the installed one. */
export type ComponentNeed = 'not-in-release' | 'current' | 'swap' | 'rebuild';

const stampSchema = v.looseObject({ version: v.fallback(v.optional(versionSchema), undefined) });

function stampOf({ name, file, stamp }: Component): string {
  return stamp ?? join(dirname(file), `.${name}-source-hash.json`);
}

export function readComponent(component: Component): Promise<Result<InstalledComponent>> {
  return attempt(async () => {
    if (!existsSync(component.file)) throw new Stop('NeedsRebuild', `${component.file} does not exist.`);
    const key = `${component.name}_source_hash`;
    const { version, [key]: sourceHash } = (await readRecord(stampOf(component), stampSchema)) ?? {};
    if (typeof sourceHash === 'string') return { version, sourceHash };
    throw new Stop('NeedsRebuild', `${stampOf(component)} is missing or has no ${key}.`);
  });
}

export function judgeComponent(name: string, installed: InstalledComponent, release: Release): ComponentNeed {
  const offered = Object.hasOwn(release.components ?? {}, name) ? release.components?.[name] : undefined;
  if (!offered) return 'not-in-release';
  if (installed.version && gte(installed.version, release.version)) return 'current';
  return offered.source_hash === installed.sourceHash ? 'swap' : 'rebuild';
}

/**
 * Copies the file to `<file>.pre-update-<time>`, replaces it atomically and calls `reload`. If that rejects, the old
 * file is put back. A release that was built from other sources changes nothing.
 */
export function swapComponent(
  component: Component,
  release: Release,
  reload: () => Promise<void> = async () => {},
): Promise<Result<{ backup: string }>> {
  const { name, file } = component;
  return attempt(async () => {
    const installed = await readComponent(component);
    if (!installed.ok) throw new Stop(installed.code, installed.message);
    const need = judgeComponent(name, installed, release);
    if (need === 'rebuild') throw new Stop('NeedsRebuild', `The release's ${name} was built from other sources.`);
    const offered = need === 'swap' && release.components?.[name];
    if (!offered) throw new Stop('NotNewer', `The release has no newer ${name}.`);

    const scratch = await mkdtemp(join(tmpdir(), 'component-'));
    const bytes = await download(assetOf(release, offered.asset), scratch)
      .then((fetched) => readFile(fetched))
      .finally(() => rm(scratch, { recursive: true }));
    const backup = `${file}.pre-update-${new Date().toISOString().replace(/[-:.]/g, '')}`;
    await copyFile(file, backup, constants.COPYFILE_EXCL);
    await flush(backup);
    await writeFileAtomic(file, bytes);
    await reload().catch(async (error: unknown) => {
      await writeFileAtomic(file, await readFile(backup));
      throw new Stop(
        'Unhealthy',
        `Reloading ${name} failed, so the old file was put back: ${failureOf(error).message}`,
      );
    });
    const stamp = stampOf(component);
    await writeRecord(stamp, { ...(await readRecord(stamp, stampSchema)), version: release.version });
    return { backup };
  });
}
