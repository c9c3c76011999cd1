import { isRefusal, type Refusal } from '@flowpawl/api';
import type { Backchannel, JsonText } from '@flowpawl/mcp-wire';
import type { MemoryShare } from '@flowpawl/mcp-wire/memory';
import type { Transaction } from '@flowpawl/store';
import * as v from 'valibot';
import type { Caller } from './caller.js';
import type { GateOutcome } from './outcome.js';
import type { Why } from './record.js';

export interface ToolContext {
  caller: Caller;
  back: Backchannel;
  /** The id of this call's audit entry. */
  callId: number;
  /** The plan that a human approved, for a tool that asks. */
  plan: string | undefined;
}

/** The question of a tool that needs a human. Nothing lifts it. */
export interface Ask extends Why {
  /** What the human is shown beside the call. */
  detail: string;
  /** Exactly what would be done. The approval is bound to it. */
  plan: string;
  /** The daemon carries an intent out when it is granted, whether or not its caller is still there. */
  intent: boolean;
  /** It waits for a person who has walked away, and so does not expire like others. */
  lasting?: boolean;
}

/** A tool named by its server and the server's own name for it, or on any server. */
export interface ServerAddress {
  server: string | undefined;
  tool: string;
}

/** The call that a tool such as `mcp_invoke` stands for, and is judged as. */
export interface Forward {
  address: string | ServerAddress;
  arguments: JsonText;
  approvalId?: string;
}

interface Declaration<Args, Result> {
  /** Without the configured prefix. */
  name: string;
  description: string;
  reads: boolean;
  /** A strict flow never refuses or counts it. */
  anyPhase?: true;
  /** It acts beyond the caller's own thread, so it asks whenever the thread's writes do. */
  outward?: true;
  /** Only the daemon calls it, on an agent's behalf. */
  unlisted?: true;
  /** Only a reviewer has it in its list. */
  forReviewers?: true;
  /** Runs before the verdict, and again before an approved call runs. It must change nothing. */
  ask?(args: Args, caller: Caller): Promise<Ask | Refusal | undefined>;
  /**
   * Runs before the verdict. When it gives a call, that call takes this one's place and `run` is not used.
   * Arguments that are no part of `text` must first be counted in `share`, which lasts as long as the call.
   */
  forward?(args: Args, caller: Caller, text: JsonText, share: MemoryShare): Promise<Forward | Refusal | undefined>;
  /** Runs once the call's record is committed. If it throws, the call's outcome is unknown. */
  run(args: Args, context: ToolContext): Promise<Result>;
  /** Runs in the transaction that records a successful run. */
  recorded?(tx: Transaction, value: object): Promise<void>;
}

/** One of Flowpawl's own tools. The listing, the validation and the reference all come from this. */
export interface FlowpawlTool extends Declaration<unknown, GateOutcome> {
  input: v.GenericSchema;
}

type ArgsOf<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>;

/** For a tool whose answer is another call's. */
export function defineRelay<const Entries extends v.ObjectEntries>(
  tool: Declaration<ArgsOf<Entries>, GateOutcome> & { input: Entries },
): FlowpawlTool {
  return { ...tool, input: v.object(tool.input) };
}

export function defineTool<const Entries extends v.ObjectEntries>(
  tool: Declaration<ArgsOf<Entries>, object | Refusal> & { input: Entries },
): FlowpawlTool {
  return defineRelay({
    ...tool,
    async run(args, context) {
      const value = await tool.run(args, context);
      return isRefusal(value) ? value : { value };
    },
  });
}

export function textArgument(description: string, maxLength = 16_384): v.GenericSchema<string> {
  return v.pipe(v.string(), v.minLength(1), v.maxLength(maxLength), v.description(description));
}

export function limitArgument(fallback: number): v.OptionalSchema<v.GenericSchema<number>, number> {
  return v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(1000)), fallback);
}
