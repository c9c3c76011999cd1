import { createHash } from 'node:crypto';
import { type Scene, type SceneIo, type SceneParts, type ScenePlan, snapshotPlan } from '@flowpawl/flow-fsm';
import { argumentsView } from '@flowpawl/mcp-consumer';
import { messageOf } from '@flowpawl/processes';
import type { Runtime } from '../base/runtime.js';
import type { Caller } from '../calls/caller.js';
import { type GateOutcome, viewOf } from '../calls/outcome.js';
import type { Gate } from '../calls/request.js';
import type { Target } from '../calls/target.js';
import { readRollback, type SavePoint, type StoredFlow } from './flow-book.js';
import { callForFlow } from './flow-call.js';
import type { FlowSources } from './flow-sources.js';
import { sceneLeftText, scenePlanText } from './restore-text.js';
import type { SavePoints } from './save-points.js';

const MAX_SCENE_CHARS = 16 * 2 ** 20;

export type ScenePoint = SavePoint & { kind: 'scene' };

/** Saves and restores work that a pack's code reads part by part. */
export interface Scenes extends SavePoints<ScenePoint> {
  /** What a call has touched, if the flow saves a scene. */
  touches(stored: StoredFlow, target: Target, outcome: GateOutcome): Promise<string[]>;
}

const digestOf = (value: unknown): string => createHash('sha256').update(JSON.stringify(value)).digest('hex');
const valuesOf = (parts: SceneParts, names: readonly string[]): string => digestOf(names.map((name) => parts[name]));
const namesIn = ({ changes }: ScenePlan): string[] => changes.map(({ part }) => part);

export function createScenes({ store, newId }: Runtime, gate: Gate, sources: FlowSources): Scenes {
  async function codeOf({ template }: StoredFlow): Promise<Scene> {
    const plan = snapshotPlan(template);
    const scene = plan?.kind === 'scene' && (await sources.scene(plan.pack, plan.code));
    if (!scene) throw new Error('the pack that saves its work is not enabled.');
    return scene;
  }

  function ioOf(caller: Caller, { flow }: StoredFlow, may: 'read' | 'write'): SceneIo {
    const request = may === 'read' ? { source: 'probe' as const } : { source: 'snapshot' as const, partOfIntent: true };
    return {
      params: flow.params,
      async call(tool, args) {
        const called = await callForFlow(gate, { caller, ...request }, tool, args);
        if (!called.ok) throw new Error(`${tool}: ${called.error}`);
        return called.result;
      },
    };
  }

  async function read(caller: Caller, stored: StoredFlow): Promise<SceneParts> {
    const parts = await (await codeOf(stored)).read(ioOf(caller, stored, 'read'));
    if (JSON.stringify(parts).length > MAX_SCENE_CHARS)
      throw new Error('the scene is larger than the limit of 16 MiB.');
    return parts;
  }

  async function compare(
    caller: Caller,
    stored: StoredFlow,
    { parts: saved, replaced }: ScenePoint,
  ): Promise<ScenePlan & { now: SceneParts; seenId: string }> {
    const now = await read(caller, stored);
    const touched = replaced?.parts ?? (await readRollback(store, stored.id)).touched ?? [];
    const plan = (await codeOf(stored)).plan({ saved, now, touched });
    return { ...plan, now, seenId: digestOf([plan.changes, valuesOf(now, namesIn(plan))]) };
  }

  const failed = (error: unknown): { ok: false; error: string } => ({ ok: false, error: messageOf(error) });

  return {
    async touches(stored, { upstream, arguments: args }, outcome) {
      if (!upstream || snapshotPlan(stored.template)?.kind !== 'scene') return [];
      return (await codeOf(stored)).touches({
        tool: upstream.tool,
        args: argumentsView(args),
        result: viewOf(outcome),
      });
    },

    save: (caller, stored) =>
      read(caller, stored).then((parts) => ({ ok: true, saved: { kind: 'scene', id: newId('snap'), parts } }), failed),

    plan: (caller, stored, point) =>
      compare(caller, stored, point).then((plan) => {
        const { replaced } = point;
        const hasChanged = !replaced || replaced.digest !== valuesOf(plan.now, replaced.parts);
        return { ok: true, detail: scenePlanText(plan), changes: plan.changes.length, seenId: plan.seenId, hasChanged };
      }, failed),

    async restore(caller, stored, point, { seenId, onSaved }) {
      let hasBegun = false;
      try {
        const plan = await compare(caller, stored, point);
        const { changes, now } = plan;
        if (changes.length === 0) return { ok: true, changed: 0, left: sceneLeftText([], plan.left) };
        if (seenId !== undefined && seenId !== plan.seenId)
          throw new Error('the scene has changed since the list was made, so nothing was restored.');
        const replaced = { parts: namesIn(plan), digest: valuesOf(point.parts, namesIn(plan)) };
        const detail = scenePlanText({ changes, left: [] });
        await onSaved({ kind: 'scene', id: newId('snap'), parts: now, replaced }, { files: null, detail });
        hasBegun = true;
        await (await codeOf(stored)).write(ioOf(caller, stored, 'write'), { saved: point.parts, changes });
        const after = await compare(caller, stored, point);
        const undone = new Set(namesIn(after));
        const done = changes.filter(({ part }) => !undone.has(part));
        const refused = [...undone].map((part) => ({ part, why: 'the program did not take the change' }));
        return { ok: true, changed: done.length, left: sceneLeftText(done, [...refused, ...after.left]) };
      } catch (error) {
        return { ...failed(error), hasBegun };
      }
    },
  };
}
