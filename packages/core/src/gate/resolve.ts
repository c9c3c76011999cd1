import { FLOWPAWL_HOST, isRefusal, type Refusal, refuse } from '@flowpawl/api';
import { didYouMean } from '@flowpawl/config-file';
import { withLineJudged } from '@flowpawl/flow-fsm';
import {
  type ApprovalMode,
  type CallOutcome,
  type ExposedTool,
  type Ruling,
  ruleOn,
  type Upstreams,
} from '@flowpawl/mcp-consumer';
import type { JsonText } from '@flowpawl/mcp-wire';
import type { MemoryShare } from '@flowpawl/mcp-wire/memory';
import * as v from 'valibot';
import type { FlowpawlTool, ServerAddress } from '../calls/flowpawl-tool.js';
import type { CallRefusal, GateOutcome } from '../calls/outcome.js';
import type { Why } from '../calls/record.js';
import { byAgent, type GateRequest, type HarnessTool } from '../calls/request.js';
import type { Target } from '../calls/target.js';
import type { Identity } from '../identity/identity.js';
import type { WithTraceparent } from '../telemetry/trace-ids.js';
import { type Arguments, parsedArguments, readArguments, stringArgument } from './arguments.js';

/** A call that is refused before it has a target, with the name and arguments to record it under. */
export interface Unresolved extends CallRefusal, Why {
  name: string;
  arguments: JsonText;
}

export type Resolver = (request: GateRequest, share: MemoryShare) => Promise<Target | Unresolved>;

interface ResolverParts {
  identity: Identity;
  upstreams: Upstreams;
  /** By listed name. */
  flowpawlTools: ReadonlyMap<string, FlowpawlTool>;
  mode: ApprovalMode;
  /** Set while traces are exported. */
  withTraceparent?: WithTraceparent | undefined;
}

const FLOWPAWL_TOOL: Ruling = {
  kind: 'allow',
  rule: 'own-tool',
  reason: "Flowpawl's own tools act only on the caller's thread, and have no tier.",
  remedy: '',
};
const NO_REPLY = { 'not-run': 'Unavailable', unknown: 'OutcomeUnknown', 'too-large': 'TooLarge' } as const;

function nameOf(address: string | ServerAddress): string {
  if (typeof address === 'string') return address;
  return address.server === undefined ? address.tool : `${address.server}__${address.tool}`;
}

/** A refusal that names a rule of its own keeps it. */
export function unresolved(request: GateRequest, refusal: Refusal, rule: string, remedy = ''): Unresolved {
  return {
    rule,
    ...refusal,
    reason: refusal.message,
    remedy,
    name: nameOf(request.address),
    arguments: request.arguments,
  };
}

function outcomeOf(called: CallOutcome): GateOutcome {
  return called.kind === 'replied' ? called : refuse(NO_REPLY[called.kind], called.message);
}

function harnessTarget(
  { address, approvalId, continues }: GateRequest,
  { ref: named, tier, hasRun = false, run }: HarnessTool,
  read: Arguments,
): Target {
  const ref = withLineJudged({ ...named, command: stringArgument(read.arguments, 'command') });
  return {
    ...read,
    name: nameOf(address),
    ofFlowpawl: false,
    upstream: undefined,
    ref,
    tier,
    ask: undefined,
    approvalId,
    definitionDigest: '',
    // A call that continues has been admitted by the flow, and counted, already.
    anyPhase: continues !== undefined || hasRun,
    writesOutward: !ref.reads && !hasRun,
    run: (_, entry) => run(entry),
  };
}

function describeIssue(issue: v.BaseIssue<unknown>): string {
  const path = v.getDotPath(issue) ?? 'arguments';
  return issue.type === 'object' && issue.input === undefined
    ? `${path} is required`
    : `${path}: ${issue.message.slice(0, 200)}`;
}

/** The gate's first steps: identify, resolve the tool, and find its tier. Nothing is written. */
export function createResolver({ identity, upstreams, flowpawlTools, mode, withTraceparent }: ResolverParts): Resolver {
  function upstreamTarget({ extra, approvalId }: GateRequest, tool: ExposedTool, read: Arguments): Target {
    return {
      name: tool.name,
      ofFlowpawl: false,
      upstream: { server: tool.server, tool: tool.tool },
      ref: { names: [tool.tool, `${tool.server}__${tool.tool}`, tool.name], reads: tool.reads, ofServer: true },
      anyPhase: false,
      writesOutward: !tool.reads,
      definitionDigest: tool.digest,
      tier: ruleOn(tool, { mode, args: read.arguments, host: FLOWPAWL_HOST }),
      ask: undefined,
      approvalId,
      async run({ caller, back }, entry) {
        const call = {
          arguments: read.arguments,
          extra: withTraceparent ? await withTraceparent(extra, entry) : extra,
        };
        return outcomeOf(await upstreams.callTool(caller, tool, call, back));
      },
      arguments: read.arguments,
      argumentsDigest: read.argumentsDigest,
    };
  }

  async function resolveUpstream(request: GateRequest, read: Arguments): Promise<Target | Unresolved> {
    const { caller, address } = request;
    const found = await (typeof address === 'string'
      ? upstreams.resolve(caller, address)
      : upstreams.resolveOn(caller, address.server, address.tool));
    if (found.kind === 'found') return upstreamTarget(request, found.tool, read);
    if (found.kind === 'unavailable') {
      return unresolved(
        request,
        refuse('Unavailable', found.message),
        'server.unavailable',
        '`flowpawl server list` and `flowpawl server logs` say why.',
      );
    }
    const name = nameOf(address).slice(0, 200);
    const listed = [...flowpawlTools].flatMap(([listedName, tool]) => (tool.unlisted ? [] : listedName));
    const message = `There is no tool "${name}"${didYouMean(name, [...found.known, ...listed]) || '.'}`;
    return unresolved(request, refuse('NotFound', message), 'tool.unknown', 'Add or enable the server that has it.');
  }

  async function resolveFlowpawl(
    request: GateRequest,
    name: string,
    tool: FlowpawlTool,
    read: Arguments,
    share: MemoryShare,
  ): Promise<Target | Unresolved> {
    const { caller, approvalId } = request;
    const args = parsedArguments(tool, read.arguments);
    if (isRefusal(args)) return unresolved(request, args, 'tool.arguments');
    const parsed = v.safeParse(tool.input, args.value);
    if (!parsed.success) {
      const message = `${parsed.issues.slice(0, 5).map(describeIssue).join('; ')}. Correct the arguments and call again.`;
      return unresolved(
        request,
        refuse(
          parsed.issues.some((issue) => issue.type.startsWith('max_') && issue.type !== 'max_value')
            ? 'TooLarge'
            : 'InvalidArgument',
          message,
        ),
        'tool.arguments',
      );
    }
    const forward = await tool.forward?.(parsed.output, caller, read.arguments, share);
    if (isRefusal(forward)) return unresolved(request, forward, 'tool.precondition');
    if (forward) return resolve({ ...request, ...forward }, share);
    const ask = await tool.ask?.(parsed.output, caller);
    if (isRefusal(ask)) return unresolved(request, ask, 'tool.precondition');
    return {
      name,
      ofFlowpawl: true,
      upstream: undefined,
      ref: { names: [tool.name, name], reads: tool.reads },
      anyPhase: tool.anyPhase === true,
      writesOutward: tool.outward === true,
      definitionDigest: '',
      tier: ask ? { kind: 'ask', rule: ask.rule, reason: ask.reason, remedy: ask.remedy } : FLOWPAWL_TOOL,
      ask,
      approvalId,
      run: (context) => tool.run(parsed.output, context),
      recorded: tool.recorded,
      ...read,
    };
  }

  async function resolve(request: GateRequest, share: MemoryShare): Promise<Target | Unresolved> {
    const { address, source } = request;
    const read = readArguments(request.arguments);
    const declared = typeof address === 'string' && !request.harnessTool ? flowpawlTools.get(address) : undefined;
    const tool = declared?.unlisted && byAgent(source) && request.approvalId === undefined ? undefined : declared;
    // An upstream's `thread` argument is its own business: a chat server has threads too.
    const named = tool && !isRefusal(read) ? stringArgument(read.arguments, 'thread') : undefined;
    const denied = await identity.checkScope(request.caller, named);
    if (denied) return unresolved(request, refuse(denied.code, denied.message), denied.rule);
    if (isRefusal(read)) return unresolved(request, read, 'tool.arguments');
    if (request.harnessTool) return harnessTarget(request, request.harnessTool, read);
    return tool ? resolveFlowpawl(request, nameOf(address), tool, read, share) : resolveUpstream(request, read);
  }

  return resolve;
}
