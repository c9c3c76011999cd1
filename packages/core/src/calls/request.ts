import type { ToolRef } from '@flowpawl/flow-fsm';
import type { Ruling } from '@flowpawl/mcp-consumer';
import type { Backchannel, JsonText } from '@flowpawl/mcp-wire';
import type { Caller } from './caller.js';
import type { ServerAddress } from './flowpawl-tool.js';
import type { Answer, GateOutcome } from './outcome.js';
import type { Entry } from './record.js';

/**
 * Who makes the call. The agent does over `mcp`, in the built-in `chat`, or with its `harness`'s own tools. The daemon
 * does for a check's read-only `probe`, a `snapshot`'s save or restore tool, and an `intent`.
 */
export type Source = 'mcp' | 'chat' | 'harness' | 'probe' | 'snapshot' | 'intent';

/** Flow and repeat rules, pauses and notices apply only to the agent. */
export function byAgent(source: Source): boolean {
  return source === 'mcp' || source === 'chat' || source === 'harness';
}

/** A tool that the harness runs itself. */
export interface HarnessTool {
  ref: ToolRef;
  tier: Ruling;
  /** It ran without asking, so no flow can refuse it. */
  hasRun?: boolean | undefined;
  /** Lets the harness go ahead, and gives its report. */
  run(entry: Entry): Promise<GateOutcome>;
}

export interface GateRequest {
  caller: Caller;
  source: Source;
  /** A listed name, or a tool on a server. */
  address: string | ServerAddress;
  arguments: JsonText;
  /** The rest of the client's `params`, which goes to the upstream untouched. */
  extra?: JsonText | undefined;
  back: Backchannel;
  /** The client may show its model nothing but the `structuredContent` of a result that has it. */
  mayHideText?: boolean;
  harnessTool?: HarnessTool;
  /** The record of a call that the gate has let through, and that now needs a human after all. */
  continues?: Entry | undefined;
  /** No client times out, so the call waits for as long as its approval is open. */
  patient?: boolean;
  /** The approval that this call waited for or resumes. */
  approvalId?: string | undefined;
  /** Set when the daemon itself carries out the granted intent `approvalId`. */
  carriesOut?: boolean;
  /** Set for a step of an intent that a human granted, which then does not ask again. */
  partOfIntent?: boolean;
}

/** The one way to call a tool. It never rejects: a step that throws refuses the call. */
export type Gate = (request: GateRequest) => Promise<Answer>;
