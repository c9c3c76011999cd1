import { allRoutes } from './all-routes.js';
import type { Core } from './core-api.js';
import type { CoreOptions } from './core-options.js';
import { createSignIn } from './identity/sign-in.js';
import { createEvents } from './queries/events.js';
import { redactingRoutes } from './secrets/answers.js';
import { announceUpdate } from './updates/update-news.js';
import { createUpkeep } from './upkeep.js';
import { wireAgents } from './wire-agents.js';
import { wireFlows } from './wire-flows.js';
import { wireGate } from './wire-gate.js';

/** Each part is made from those before it. The earlier hear from the later through two signals and the gate's tables. */
export async function createCore(options: CoreOptions): Promise<Core> {
  const stop = new AbortController();
  const withGate = await wireGate(options, stop.signal);
  const withFlows = wireFlows(options, withGate);
  const { backend, agents, tasks } = wireAgents(options, withGate, withFlows);
  const { parts } = withFlows;
  const { runtime, identity, remotes, machines } = parts;

  return {
    ...createUpkeep(parts, agents, tasks.driver, options, stop),
    identity,
    remotes,
    backend,
    serveHook: agents.serveHook,
    routes: { ...allRoutes(parts, agents, options), ...tasks.routes },
    carry: (handlers) => machines.carry(redactingRoutes(handlers, runtime.store.redactor)),
    signIn: createSignIn(runtime),
    events: createEvents(runtime),
    finishRunning: withGate.gate.finishRunning,
    announceUpdate: (news) => announceUpdate(runtime, news),
  };
}
