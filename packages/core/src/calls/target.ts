import type { ToolRef } from '@flowpawl/flow-fsm';
import type { Ruling } from '@flowpawl/mcp-consumer';
import type { JsonText } from '@flowpawl/mcp-wire';
import type { Ask, FlowpawlTool, ToolContext } from './flowpawl-tool.js';
import type { GateOutcome } from './outcome.js';
import type { Entry } from './record.js';

/** A call whose caller is in scope, whose tool is known and whose arguments are sound. */
export interface Target {
  /** The listed name. */
  name: string;
  ofFlowpawl: boolean;
  /** Present for a server's tool. */
  upstream: { server: string; tool: string } | undefined;
  ref: ToolRef;
  anyPhase: boolean;
  /** Whether it writes to anything but the caller's own thread. */
  writesOutward: boolean;
  definitionDigest: string;
  arguments: JsonText;
  argumentsDigest: string;
  tier: Ruling;
  ask: Ask | undefined;
  approvalId: string | undefined;
  run(context: ToolContext, entry: Entry): Promise<GateOutcome>;
  recorded?: FlowpawlTool['recorded'];
}
