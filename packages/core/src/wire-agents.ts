import type { Backend } from '@flowpawl/mcp-endpoint';
import type { Caller } from './calls/caller.js';
import type { CoreOptions } from './core-options.js';
import { createHarnessService, type HarnessService } from './harnesses/harness-service.js';
import { createHiddenNotices } from './harnesses/hidden-notices.js';
import { createBackend } from './mcp/backend.js';
import { createTaskService, type TaskService } from './tasks/task-service.js';
import type { WiredFlows } from './wire-flows.js';
import type { WiredGate } from './wire-gate.js';

interface WiredAgents {
  backend: Backend<Caller>;
  agents: HarnessService;
  tasks: TaskService;
}

/** The ways in for agents: over MCP, through a harness, and on a task. */
export function wireAgents(
  options: CoreOptions,
  { callers, gate, tools, book, disconnected }: WiredGate,
  { parts, roles, listeners, turnStopped }: WiredFlows,
): WiredAgents {
  const { settings, servers, skills, flows, suggestions, lifecycle, hearPrompt } = parts;
  const hiddenNotices = createHiddenNotices(gate.pass);
  const backend = createBackend({
    ...callers,
    flowpawlTools: tools.byName,
    gate: hiddenNotices.gate,
    introductions: servers.introductions,
    listTools: settings.list_tools,
  });
  const agents = createHarnessService({
    ...callers,
    backend,
    hiddenNotices,
    hearPrompt,
    flowpawlToolNames: tools.names,
    flows: book,
    worktrees: flows.worktrees,
    loadedSkills: skills.loaded,
    budgets: settings.budgets,
    suggestions: suggestions.routes,
    createThread: lifecycle.create,
  });

  const tasks = createTaskService({
    ...callers,
    flows,
    roles,
    lifecycle,
    hearPrompt,
    runner: agents.runner,
    sources: options.lifecycleSources,
    maxRunning: settings.tasks?.max_running ?? 2,
    bestFlow: suggestions.bestOf,
  });

  tools.add(tasks.tools);
  listeners.unshift(tasks.driver.hear);
  turnStopped.on(agents.stopTurn);
  for (const release of [
    options.disconnect,
    servers.upstreams.release,
    servers.introductions.forget,
    agents.runner.release,
  ])
    disconnected.on(release);
  return { backend, agents, tasks };
}
