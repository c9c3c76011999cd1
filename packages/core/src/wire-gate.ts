import { MemoryBudget } from '@flowpawl/mcp-wire/memory';
import { createApprovalService } from './approvals/approval-service.js';
import type { Common } from './base/common.js';
import type { Runtime } from './base/runtime.js';
import { createSignal, type Signal } from './base/signal.js';
import type { Gate } from './calls/request.js';
import type { CoreOptions } from './core-options.js';
import type { CoreParts } from './core-parts.js';
import { createFlowBook, type FlowBook } from './flows/flow-book.js';
import { createGateService, type GateService } from './gate/gate-service.js';
import { createToolTable, type ToolTable } from './gate/tool-table.js';
import { createIdentity } from './identity/identity.js';
import { createMachines } from './machines/machines.js';
import { createRemoteClients } from './machines/remote-clients.js';
import { type CapsIn, rulesInForce, rulesOf } from './machines/shared-rules.js';
import { createRecords } from './records/records.js';
import { createServerService } from './servers/server-service.js';
import { createAttendance } from './threads/attendance.js';
import { createEnvironments } from './threads/environments.js';
import { createHarnessChoice } from './threads/harness-choice.js';

type Given = CoreOptions & Common & Pick<CoreParts, 'identity' | 'records' | 'environments' | 'attendance' | 'capsIn'>;

export interface WiredGate extends Pick<CoreParts, 'machines' | 'remotes' | 'harnessChoice' | 'servers' | 'approvals'> {
  /** For every later part. */
  given: Given;
  /** For the parts that make calls. */
  callers: Given & { gate: Gate; upstreams: CoreParts['servers']['upstreams'] };
  gate: GateService;
  tools: ToolTable;
  book: FlowBook;
  disconnected: Signal;
}

/** The gate, and all that it asks about a call. */
export async function wireGate(options: CoreOptions, stopping: AbortSignal): Promise<WiredGate> {
  const { settings, harnesses, memory = new MemoryBudget() } = options;
  const { store, onError } = options.runtime;
  const { redactor } = store;
  const disconnected = createSignal();
  const disconnect = (threadId: string): void => void disconnected.send(threadId).catch(onError);

  const rules = rulesOf(settings);
  const machines = createMachines({ ...options, rules, disconnect });
  const notify: Runtime['notify'] = (title, body) => machines.notify(redactor.redact(title), redactor.redact(body));
  const runtime = { ...options.runtime, notify };
  const common: Common = { runtime, settings, memory, toolPrefix: settings.tool_prefix, stopping };
  const capsIn: CapsIn = async (session) => (await rulesInForce(runtime, rules, session)).caps;
  const remotes = createRemoteClients(runtime, machines.disconnect);
  const identity = await createIdentity(runtime, options.presenterKey);
  const records = createRecords(runtime);
  const environments = createEnvironments(store, options.fallbackEnv ?? (() => ({})));
  const attendance = createAttendance(options.isProcessAlive);
  const harnessChoice = createHarnessChoice(store, harnesses.keys(), settings.chains.spawn_harnesses);
  const tools = createToolTable(common.toolPrefix, redactor);
  const servers = createServerService(common, options, { environments, attendance, reservedNames: tools.names });
  const approvals = createApprovalService(common, records, options.approvalMark);
  const book = createFlowBook(runtime);
  const gate = createGateService(common, { identity, records, tools, servers, approvals, flowBook: book });

  const given = { ...options, ...common, identity, records, environments, attendance, capsIn, disconnect };
  const callers = { ...given, gate: gate.pass, upstreams: servers.upstreams };
  return { given, callers, machines, remotes, harnessChoice, servers, approvals, gate, tools, book, disconnected };
}
