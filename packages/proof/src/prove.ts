import { messageOf } from '@flowpawl/processes';
import type { Recorded } from '@flowpawl/workspaces';
import { conclude } from './conclude.js';
import { withNewlyIgnored } from './files/live-file.js';
import { CannotTell, isSameTree, type Overlay, overlayOf, type Tree } from './files/tree.js';
import { emptyProof, type Finding, listed, type ProofRequest } from './proof.js';
import { reproduce } from './reproduce.js';
import type { Run, Selection } from './results.js';
import { type Suite, type TestCommand, withSuite } from './run/suite.js';
import { type Split, splitOf } from './sides/split.js';
import { type Bench, failingIn } from './steps.js';
import { type Trial, trialOf } from './trial.js';
import { entriesOf } from './verdict/outcomes.js';

/** Runs the whole suite once, in a scratch copy of these files. It rejects if the command cannot be started. */
export async function runBaseline({ folder, files, others }: Recorded, how: TestCommand): Promise<Run> {
  const began = Date.now();
  const run = await withSuite({ folder, now: files, others, earlier: [], began }, how, (suite) => suite.run(new Map()));
  return { ...run, began };
}

function changedFiles(earlier: Overlay, now: Tree, outputs: readonly string[]): string[] {
  const made = new Set(outputs);
  const changes = [...earlier].filter(
    ([path]) => !made.has(path) && !/(?:^|\/)(?:__pycache__|\.pytest_cache)\//.test(path),
  );
  return listed(changes.map(([path, old]) => `${old ? (now.has(path) ? 'changed' : 'deleted') : 'added'} ${path}`));
}

async function benchFor(request: ProofRequest, now: Tree, suite: Suite): Promise<Bench> {
  const { old, earlier, cwd = '', onProgress } = request;
  const start = (overlay: Overlay, title: string): Trial =>
    trialOf(suite, overlay, (only: Selection | undefined) => onProgress?.(only ? `some of ${title}` : title));
  const baseline = start(overlayOf(old, now), 'the old tests on the old code');
  // An early baseline that broke may have lacked only what has been installed since.
  const isSound = (run: Run): boolean =>
    !run.problem && failingIn(run).every(({ standsFor }) => standsFor !== 'runner' && standsFor !== 'suite');
  if (request.baseline && isSound(request.baseline)) baseline.runs.push(request.baseline);
  const first = baseline.runs[0] ?? (await baseline.run());
  if (first.problem) throw new CannotTell(`On the old files ${first.problem}`);
  await baseline.repeat(failingIn(first));

  const since = (files: Tree): Promise<Split> => splitOf(files, now, { ...request, cwd }, entriesOf(baseline.runs));
  const trials: [Overlay, Trial][] = [];
  return {
    request,
    now,
    baseline,
    split: await since(old),
    testsOfStepBefore: earlier ? (await since(earlier.files)).earlierTests : new Map(),
    trial(overlay, title) {
      const trial = trials.find(([other]) => isSameTree(overlay, other))?.[1] ?? start(overlay, title);
      trials.push([overlay, trial]);
      return trial;
    },
  };
}

/** The finding for a proof that could not be made. */
export function unknown(kind: ProofRequest['kind'], error: unknown): Finding {
  const summary = messageOf(error);
  return { verdict: 'unknown', summary, proof: emptyProof(kind), held: [], outputs: [] };
}

/** Compares single tests on the old files and on today's. Every run is in a scratch copy. It never rejects. */
export async function prove(request: ProofRequest): Promise<Finding> {
  const { kind, old, earlier } = request;
  try {
    const now = await withNewlyIgnored(request.now, old);
    const original = {
      ...request.now,
      now,
      earlier: earlier ? [old, earlier.files] : [old],
      began: request.baseline?.began,
    };
    return await withSuite(original, request, async (suite) => {
      const bench = await benchFor(request, now, suite);
      const found = await (kind === 'reproduce' ? reproduce(bench) : conclude(bench, kind));
      const outputs = await suite.outputs();
      return { ...found, outputs, proof: { ...found.proof, files: changedFiles(bench.split.earlier, now, outputs) } };
    });
  } catch (error) {
    return unknown(kind, error);
  }
}
