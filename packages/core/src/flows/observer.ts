import { type ResultView, type ToolRef, transition } from '@flowpawl/flow-fsm';
import { argumentsView } from '@flowpawl/mcp-consumer';
import type { JsonText } from '@flowpawl/mcp-wire';
import type { Transaction } from '@flowpawl/store';
import type { Runtime } from '../base/runtime.js';
import type { Caller } from '../calls/caller.js';
import { type GateOutcome, viewOf } from '../calls/outcome.js';
import type { Target } from '../calls/target.js';
import { changeThread } from '../queries/for-thread.js';
import type { Checks } from './checks.js';
import { amendRollback, type FlowBook, readRollback, type StoredFlow } from './flow-book.js';
import type { Phase } from './phase.js';
import type { Scenes } from './scenes.js';
import type { FollowUp, Stepper } from './stepper.js';

export interface Observer {
  /** Notes what a call that may have written has touched of its flow's scene, whether or not it succeeded. */
  noteWrite(caller: Caller, call: { target: Target; phase: Phase }, outcome: GateOutcome): Promise<void>;
  /** Shows a call that succeeded to the flow that admitted it, in the transaction that records its outcome. */
  observe(
    tx: Transaction,
    caller: Caller,
    call: { target: Target; phase: Phase },
    outcome: GateOutcome,
  ): Promise<FollowUp | undefined>;
}

/** An agent decides what Flowpawl's own tools answer, so they are evidence only for an exit that names them. */
function counts({ template, flow }: StoredFlow, { ofFlowpawl, ref }: Target): boolean {
  const exit = template.states[flow.state]?.exit_when;
  if (!exit) return false;
  return !ofFlowpawl || (exit.kind === 'tool_called' && exit.tool.some((name) => ref.names.includes(name)));
}

/** A class, since V8 keeps an object literal that has a getter, and with it the whole call, until a full collection. */
class Succeeded {
  readonly type = 'tool_succeeded';

  constructor(
    readonly entry: number,
    readonly tool: ToolRef,
    private readonly argumentsText: JsonText,
    readonly at: number,
    private readonly outcome: GateOutcome,
  ) {}

  /** This and the result are parsed only for an exit that looks at them. */
  get args(): unknown {
    return argumentsView(this.argumentsText);
  }

  get result(): ResultView {
    return viewOf(this.outcome);
  }
}

export function createObserver(
  { store, nowMs }: Runtime,
  flows: FlowBook,
  checks: Checks,
  step: Stepper,
  scenes: Scenes,
): Observer {
  async function probe(caller: Caller, stored: StoredFlow, name: string): Promise<void> {
    const check = await checks.probe(caller, stored, name);
    const followUp = await changeThread(store, caller.id, async (tx) => {
      const active = await flows.active(tx, caller.id);
      if (active?.id !== stored.id) return undefined;
      const stepped = transition(active.template, active.flow, { type: 'checked', check, at: nowMs() });
      return stepped.ok ? step(tx, caller, { ...active, flow: stepped.flow }, active.flow, stepped.note) : undefined;
    });
    await followUp?.();
  }

  return {
    async noteWrite(caller, { target, phase }, outcome) {
      const active = phase.flow && (await flows.active(store, caller.id));
      const touched = active ? await scenes.touches(active, target, outcome) : [];
      if (!active || touched.length === 0) return;
      await changeThread(store, caller.id, async (tx) => {
        const { touched: earlier = [] } = await readRollback(tx, active.id);
        await amendRollback(tx, active.id, { touched: [...new Set([...earlier, ...touched])] });
      });
    },
    async observe(tx, caller, { target, phase }, outcome) {
      if (!phase.flow) return undefined;
      if (!target.ofFlowpawl && !target.ref.reads) checks.forget(phase.flow.id);
      const active = await flows.active(tx, caller.id);
      if (active?.id !== phase.flow.id || !counts(active, target)) return undefined;
      const event = new Succeeded(phase.flow.entry, target.ref, target.arguments, nowMs(), outcome);
      const stepped = transition(active.template, active.flow, event);
      if (!stepped.ok) return undefined;
      const after = { ...active, flow: stepped.flow };
      const followUp = await step(tx, caller, after, active.flow, stepped.note);
      const { effect } = stepped;
      return effect ? () => probe(caller, after, effect.name) : followUp;
    },
  };
}
