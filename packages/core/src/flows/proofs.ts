import { join, relative } from 'node:path';
import { type CheckIo, checksOf, needsOf, type Template } from '@flowpawl/flow-fsm';
import type { Finding, ProofRequest, Run } from '@flowpawl/proof';
import { secretsInCommand } from '@flowpawl/redact';
import type { Recorded, Snapshots } from '@flowpawl/workspaces';
import type { Runtime } from '../base/runtime.js';
import type { Caller } from '../calls/caller.js';
import type { Environments } from '../threads/environments.js';
import type { StoredFlow } from './flow-book.js';
import type { FlowSources } from './flow-sources.js';
import { type FlowWork, type Kept, keptOf, readWork } from './flow-work.js';

type Kind = ProofRequest['kind'];
type How = Pick<ProofRequest, 'command' | 'cwd' | 'env' | 'tests' | 'code' | 'junit' | 'checkouts'>;
type Commit = { commit: string; gitDir?: string | undefined };

interface ProofParts {
  runtime: Runtime;
  sources: FlowSources;
  snapshots: Snapshots;
  environments: Environments;
  stopping: AbortSignal;
}

/** Makes a flow's proofs. Each takes the caller in the folder where the work is. */
export interface Proofs {
  /** Saves the old files, for a template that compares with them. */
  oldFiles(caller: Caller, template: Template): Promise<FlowWork['start']>;
  /** Runs the old tests in the background, so that the first move need not. */
  startBaseline(caller: Caller, stored: StoredFlow, start: FlowWork['start']): void;
  /** For a check. It rejects if the proof cannot be made. */
  prove(
    caller: Caller,
    stored: StoredFlow,
    kind: Kind,
    name: string,
    signal: AbortSignal,
  ): ReturnType<NonNullable<CheckIo['prove']>>;
  /** The flow's last proof, of all that has changed since a commit. Undefined if that is just what the flow proved. */
  proveSince(
    caller: Caller,
    stored: StoredFlow,
    base: Commit,
    accepted: ProofRequest['accepted'],
  ): Promise<Finding | undefined>;
  /** Lends the flow's old files, and today's. */
  withBothSides<T>(
    caller: Caller,
    flowId: string,
    use: (old: ProofRequest['old'], now: Recorded) => Promise<T>,
  ): Promise<T>;
  end(flowId: string): void;
  /** The snapshots that are being read. */
  inUse(): string[];
}

const library = (): Promise<typeof import('@flowpawl/proof')> => import('@flowpawl/proof');

function proofsOf({ checks }: Template): (Template['checks'][string] & { kind: 'proof' })[] {
  return Object.values(checks).flatMap((check) => (needsOf(check).oldFiles && 'proof' in check ? check : []));
}

export function createProofs({ runtime, sources, snapshots, environments, stopping }: ProofParts): Proofs {
  const baselines = new Map<string, { stop: AbortController; made: Promise<{ key: string; run: Run } | undefined> }>();
  const inUse = new Set<{ id: string }>();
  stopping.addEventListener('abort', () => [...baselines.keys()].forEach(end));

  function end(flowId: string): void {
    baselines.get(flowId)?.stop.abort();
    baselines.delete(flowId);
  }

  async function read(id: string): Promise<Recorded> {
    const recorded = await snapshots.read(id);
    if (!recorded.ok) throw new Error(`The files as they were are gone. ${recorded.error}`);
    return recorded.value;
  }

  async function howToRun(caller: Caller, { params }: StoredFlow['flow'], name: string, root: string): Promise<How> {
    const command = await sources.command(name, caller, params);
    if (!command.ok) throw new Error(command.error);
    runtime.store.redactor.suspect(secretsInCommand(command.argv));
    const cwd = relative(root, command.cwd);
    if (`${cwd}/`.startsWith('../'))
      throw new Error(`"${name}" now runs outside ${root}, where the flow began. Start it again.`);
    const [tests, code, junit] = (['tests', 'code', 'junit'] as const).map((key) =>
      command.proof[key].map((glob) => join(cwd, glob)),
    );
    const env = await environments.of(caller.id, caller.projectDir);
    return { command: command.argv, cwd, env, tests, code, junit, checkouts: [caller.projectDir] };
  }

  const keyOf = ({ command, cwd, junit }: How): string => JSON.stringify([command, cwd, junit]);

  async function withFiles<T>(root: string, use: (now: Recorded, id: string) => Promise<T>): Promise<T> {
    const taken = await snapshots.record(root);
    if (!taken.ok) throw new Error(taken.error);
    const mark = { id: taken.value };
    inUse.add(mark);
    return read(mark.id)
      .then((now) => use(now, mark.id))
      .finally(() => inUse.delete(mark));
  }

  async function withCommit<T>(
    now: Recorded,
    base: Commit,
    { env = {} }: Pick<How, 'env'>,
    use: (old: ProofRequest['old']) => Promise<T>,
  ): Promise<T> {
    const { treeAt, withScratch } = await library();
    return withScratch(async (scratch) => use(await treeAt(now, base, env, scratch)));
  }

  /** A worktree starts from a commit, and has nothing of what was uncommitted where the flow began. */
  async function withOldFiles<T>(
    now: Recorded,
    { start, base }: FlowWork,
    how: Pick<How, 'env'>,
    use: (old: ProofRequest['old']) => Promise<T>,
  ): Promise<T> {
    if (base) return withCommit(now, base, how, use);
    if (start?.root === now.folder && start.snapshot) return use((await read(start.snapshot)).files);
    const commit = start?.commit && start.root !== now.folder && (await sources.commitAt(now.folder, start.commit));
    if (commit) return withCommit(now, { commit }, how, use);
    throw new Error(
      `The files at the flow's start could not be saved. ${start?.problem ?? ''} Start the flow again once they can.`,
    );
  }

  return {
    end,
    inUse: () => [...inUse].map(({ id }) => id),

    async withBothSides(caller, flowId, use) {
      const [work, env] = [await readWork(runtime.store, flowId), await environments.of(caller.id, caller.projectDir)];
      return withFiles(await sources.rootOf(caller), (now) => withOldFiles(now, work, { env }, (old) => use(old, now)));
    },

    async oldFiles(caller, template) {
      const compares = Object.values(template.checks).some((check) => needsOf(check).oldFiles);
      if (!compares && !Object.values(template.states).some(({ writable }) => writable)) return undefined;
      const root = await sources.rootOf(caller);
      const [taken, commit] = await Promise.all([snapshots.record(root), sources.commitAt(root)]);
      return { root, commit, ...(taken.ok ? { snapshot: taken.value } : { problem: taken.error }) };
    },

    startBaseline(caller, { id, template, flow }, start) {
      const [check] = proofsOf(template);
      if (!check || !start?.snapshot) return;
      const { root, snapshot } = start;
      const stop = new AbortController();
      async function make(name: string): Promise<{ key: string; run: Run }> {
        const how = await howToRun(caller, flow, name, root);
        return {
          key: keyOf(how),
          run: await (await library()).runBaseline(await read(snapshot), { ...how, signal: stop.signal }),
        };
      }
      // Whatever stops it will stop the proof too, which says so.
      baselines.set(id, { stop, made: make(check.run).catch(() => undefined) });
    },

    async prove(caller, { id, flow }, kind, name, signal) {
      const work = await readWork(runtime.store, id);
      const { start, leftChanged } = work;
      const root = await sources.rootOf(caller);
      const how = await howToRun(caller, flow, name, root);
      const before = flow.path
        .flatMap(({ evidence }) => checksOf(evidence))
        .findLast((check) => check.passed && keptOf(check)?.held?.length);
      const { snapshot: earlierId, held = [] } = keptOf(before) ?? {};
      // Two runs of one suite at once would fight over its ports and databases.
      const early = await baselines.get(id)?.made;
      return withFiles(root, (now, snapshot) =>
        withOldFiles(now, work, how, async (old) => {
          const baseline = early?.key === keyOf(how) && start?.root === root && !work.base ? early.run : undefined;
          const earlier =
            earlierId === undefined
              ? undefined
              : { files: (await read(earlierId)).files, held, flaky: before?.proof?.flaky ?? [] };
          const found = await (await library()).prove({ ...how, kind, old, now, baseline, earlier, signal });
          const { verdict, summary, proof, outputs } = found;
          if (verdict === 'unknown') return { ok: false, error: summary };
          if (leftChanged !== undefined && leftChanged !== root && proof.files.length === 0)
            return {
              ok: false,
              error: `nothing has changed in ${root}, and the work is in ${leftChanged}. Go back there.`,
            };
          const kept: Kept = { root, outputs, snapshot, held: found.held };
          const question = verdict === 'ask' ? found.question : undefined;
          const workspaceHash = await now.hash(outputs);
          return {
            ok: true,
            argv: [...how.command],
            holds: verdict !== 'refused',
            summary,
            proof,
            question,
            workspaceHash,
            kept,
          };
        }),
      );
    },

    async proveSince(caller, { id, template, flow }, base, accepted) {
      const last = flow.path.flatMap(({ evidence }) => checksOf(evidence)).findLast((check) => check.proof);
      const check = last && template.checks[last.name];
      if (!check || !('proof' in check)) return undefined;
      const { start } = await readWork(runtime.store, id);
      const how = await howToRun(caller, flow, check.run, caller.cwd);
      return withFiles(caller.cwd, (now) =>
        withCommit(now, base, how, async (old) => {
          const { isSameTree, prove } = await library();
          const began = start?.snapshot === undefined ? undefined : await snapshots.read(start.snapshot);
          if (began?.ok && start?.root === keptOf(last)?.root && isSameTree(old, began.value.files)) return undefined;
          return prove({ ...how, kind: check.proof, old, now, accepted, signal: stopping });
        }),
      );
    },
  };
}
