import { allTools } from './all-tools.js';
import { createIntents } from './approvals/intents.js';
import { createSignal, type Signal } from './base/signal.js';
import type { CoreOptions } from './core-options.js';
import type { CoreParts } from './core-parts.js';
import { createFlowService } from './flows/flow-service.js';
import { createRoles, type Roles } from './flows/roles.js';
import { createLifecycle } from './lifecycle/lifecycle.js';
import { createSkillService } from './skills/skill-service.js';
import { createSuggestions } from './skills/suggestions.js';
import { createPrompts, type PromptListener } from './threads/prompts.js';
import type { WiredGate } from './wire-gate.js';

export interface WiredFlows {
  parts: CoreParts;
  roles: Roles;
  /** Those who hear a person's prompt, in order. */
  listeners: PromptListener[];
  turnStopped: Signal;
}

/** Flows, skills and threads' lives, whose tools it gives to the gate. */
export function wireFlows(options: CoreOptions, wired: WiredGate): WiredFlows {
  const { given, callers, machines, remotes, harnessChoice, servers, approvals, gate, tools, book, disconnected } =
    wired;
  const { runtime, settings, harnesses, skillSources } = given;
  const turnStopped = createSignal();
  const roles = createRoles(settings.agents, harnesses, runtime.nowMs);
  const intents = createIntents(runtime, gate.pass);
  const skills = createSkillService({ ...given, sources: skillSources, settings: settings.skills });
  const flows = createFlowService({
    ...callers,
    book,
    sources: options.flowSources,
    loadSkills: (caller, names) => skills.enter(caller, names).catch(runtime.onError),
    stopTurn: turnStopped.send,
    release: disconnected.send,
    roles,
  });
  const lifecycle = createLifecycle({ ...given, sources: options.lifecycleSources, flows });
  const suggestions = createSuggestions(runtime, flows, skillSources.rankers, settings.suggest_flows);
  const listeners = [skills.hear, suggestions.hear];
  const hearPrompt = createPrompts(runtime, listeners);
  const parts: CoreParts = {
    ...given,
    machines,
    remotes,
    harnessChoice,
    hearPrompt,
    servers,
    approvals,
    intents,
    skills,
    flows,
    suggestions,
    lifecycle,
  };
  tools.add(allTools(parts, options));
  gate.observeWith(flows.observer);
  return { parts, roles, listeners, turnStopped };
}
