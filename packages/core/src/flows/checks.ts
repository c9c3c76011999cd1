import { type CheckIo, type CheckResult, checkIn, needsOf, runCheck } from '@flowpawl/flow-fsm';
import { runCommand } from '@flowpawl/processes';
import { type Redactor, secretsInCommand } from '@flowpawl/redact';
import type { Snapshots } from '@flowpawl/workspaces';
import type { Runtime } from '../base/runtime.js';
import { type Patience, within } from '../base/waiting.js';
import type { Caller } from '../calls/caller.js';
import type { Gate } from '../calls/request.js';
import type { Environments } from '../threads/environments.js';
import type { Changes } from './changes.js';
import type { Due } from './due.js';
import type { StoredFlow } from './flow-book.js';
import { callForFlow } from './flow-call.js';
import type { FlowSources } from './flow-sources.js';
import { type Kept, keptOf } from './flow-work.js';
import type { Proofs } from './proofs.js';
import type { Readers } from './reviews.js';

const COMMAND_LIMIT_MS = 600_000;
const PROBE_LIMIT_MS = 30_000;
const MAX_OUTPUT_BYTES = 2 ** 20;

const OVERTAKEN =
  'the files changed while it ran, so it says nothing of them. Change nothing, and ask again. If a program keeps writing a file, list it in .gitignore.';

interface CheckParts {
  runtime: Runtime;
  gate: Gate;
  sources: FlowSources;
  snapshots: Snapshots;
  environments: Environments;
  proofs: Proofs;
  changes: Changes;
  readers: Readers;
  redactor: Redactor;
  /** Aborts when the daemon stops. */
  stopping: AbortSignal;
}

export interface Checked {
  check: CheckResult;
  /** The workspace is no longer the one that the command was given. */
  stale: boolean;
}

/** Each takes the caller in the folder where the work is. */
export interface Checks {
  /** Runs a check that is not a command. Never rejects. */
  probe(caller: Caller, stored: StoredFlow, name: string): Promise<CheckResult>;
  /** Runs any check for a move. Undefined if patience ran out: a command then goes on, and the next move joins it. */
  forMove(caller: Caller, stored: StoredFlow, due: Due, patience: Patience): Promise<Checked | undefined>;
  /** The next move runs its commands again. One still running is ended. */
  forget(flowId: string): void;
}

/**
 * An agent that has stopped waiting may edit with tools that the gate never sees, so a run is started again if the
 * workspace changed meanwhile. But the change may be the command's own, and then it would never get to finish:
 * a second run is dropped only for changes made after its end.
 */
interface CommandRun {
  entry: number;
  result: Promise<CheckResult>;
  stop: AbortController;
  isSecond: boolean;
  /** The hash that the workspace must still have for a move to join. */
  joinAt?: Promise<string | undefined>;
}

export function createChecks({
  runtime,
  gate,
  sources,
  snapshots,
  environments,
  proofs,
  changes,
  readers,
  redactor,
  stopping,
}: CheckParts): Checks {
  /** By flow, and then by check. */
  const runs = new Map<string, Map<string, CommandRun>>();
  stopping.addEventListener('abort', () => [...runs.keys()].forEach(forget));

  /** Undefined when it cannot be hashed, which equals no hash: see `isStill`. */
  async function hashOf(caller: Caller, outputs?: string[]): Promise<string | undefined> {
    const hashed = await snapshots.hash(await sources.rootOf(caller), outputs);
    return hashed.ok ? hashed.value : undefined;
  }

  async function isStill(hash: string | undefined, caller: Caller, outputs?: string[]): Promise<boolean> {
    return hash !== undefined && hash === (await hashOf(caller, outputs));
  }

  function ioFor(caller: Caller, stored: StoredFlow, due: Due, signal: AbortSignal): CheckIo {
    return {
      ...readers(caller, stored, due, signal),
      changed: async () => ({ ok: true, paths: await changes.inState(caller, stored) }),
      signal,
      code: sources.code,
      redact: redactor.redact,
      probe: (tool, args) => callForFlow(gate, { caller, source: 'probe' }, tool, args),
      prove: (kind, name) => proofs.prove(caller, stored, kind, name, signal),
      async run(name) {
        const command = await sources.command(name, caller, stored.flow.params);
        if (!command.ok) return { ...command, notDefined: !command.unreadable };
        const { argv, cwd } = command;
        redactor.suspect(secretsInCommand(argv));
        // Taken first: the evidence is about the work that the command was given, whatever is edited while it runs.
        const workspaceHash = await hashOf(caller);
        const kept: Kept = { root: await sources.rootOf(caller) };
        const env = { ...(await environments.of(caller.id, caller.projectDir)), CI: 'true', PWD: cwd };
        const ran = await runCommand(argv, {
          cwd,
          env,
          timeoutMs: COMMAND_LIMIT_MS,
          maxOutputBytes: MAX_OUTPUT_BYTES,
          signal,
        });
        return ran.kind === 'exited'
          ? { ok: true, ...ran, argv, workspaceHash, kept }
          : { ok: false, error: ran.error };
      },
    };
  }

  function drop(flowId: string, name: string): void {
    runs
      .get(flowId)
      ?.get(name)
      ?.stop.abort(new Error('the work or the flow changed while it ran. Ask for the transition again.'));
    runs.get(flowId)?.delete(name);
  }

  function forget(flowId: string): void {
    for (const name of runs.get(flowId)?.keys() ?? []) drop(flowId, name);
    runs.delete(flowId);
  }

  async function timed(caller: Caller, stored: StoredFlow, due: Due, signal: AbortSignal): Promise<CheckResult> {
    const [{ id: flowId, template, flow }, { name, before }, startMs] = [stored, due, runtime.nowMs()];
    const result = await runCheck(template, flow, name, ioFor(caller, stored, due, signal), before);
    runtime.onChecked?.({
      flowId,
      move: flow.history.length - 1,
      name,
      passed: result.passed,
      startMs,
      endMs: runtime.nowMs(),
    });
    return result;
  }

  function probe(caller: Caller, stored: StoredFlow, name: string, before: Due['before'] = []): Promise<CheckResult> {
    return timed(caller, stored, { name, before }, AbortSignal.timeout(PROBE_LIMIT_MS));
  }

  async function joinOrStart(caller: Caller, stored: StoredFlow, { name, before }: Due): Promise<CommandRun> {
    const { id, flow } = stored;
    const earlier = runs.get(id)?.get(name);
    const edited = earlier?.joinAt !== undefined && !(await isStill(await earlier.joinAt, caller));
    const current = runs.get(id)?.get(name);
    if (current?.entry === flow.entry && !(edited && current === earlier)) return current;
    drop(id, name);
    const stop = new AbortController();
    const result = timed(caller, stored, { name, before }, stop.signal);
    const run: CommandRun = { entry: flow.entry, result, stop, isSecond: edited };
    runs.set(id, (runs.get(id) ?? new Map()).set(name, run));
    void result.then(() => {
      if (!stop.signal.aborted) run.joinAt ??= hashOf(caller);
    });
    return run;
  }

  return {
    forget,
    probe,
    async forMove(caller, stored, due, patience) {
      const declared = checkIn(stored.template, stored.flow.state, due.name);
      if (!declared || !needsOf(declared).isSlow) {
        const check = await within(probe(caller, stored, due.name, due.before), patience);
        return check && { check, stale: false };
      }
      const run = await joinOrStart(caller, stored, due);
      const check = await within(run.result, patience);
      if (!check) {
        if (!run.isSecond) run.joinAt ??= hashOf(caller);
        await run.joinAt;
        return undefined;
      }
      const holds = check.passed || check.question !== undefined;
      const stale =
        holds &&
        (check.command !== undefined || needsOf(declared).oldFiles) &&
        !(await isStill(check.workspaceHash, caller, keptOf(check)?.outputs));
      // A proof runs on a copy, so no change to the files is its own.
      const isOvertaken = stale && needsOf(declared).oldFiles;
      const isLatest = runs.get(stored.id)?.get(due.name) === run;
      // These are quick to judge again, and a person's answer may change what they say.
      if (['review', 'ask', 'writable'].includes(declared.kind) && isLatest) runs.get(stored.id)?.delete(due.name);
      // A pass is kept until the move that it allows, so that a parallel request does not start the command again.
      if ((!holds || isOvertaken) && isLatest) runs.delete(stored.id);
      return isOvertaken
        ? { check: { ...check, passed: false, question: undefined, saw: OVERTAKEN }, stale: false }
        : { check, stale };
    },
  };
}
