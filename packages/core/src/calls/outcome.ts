import { type CallOutcome, isRefusal, type Refusal } from '@flowpawl/api';
import { resultView } from '@flowpawl/mcp-consumer';
import { membersOf, objectOf, type Reply } from '@flowpawl/mcp-wire';
import { digestOf } from '../base/runtime.js';
import type { Ending } from './record.js';

export interface CallRefusal extends Refusal {
  approvalId?: string | undefined;
}

/** How a call ended: refused, answered by an upstream, or answered by one of Flowpawl's own tools. */
export type GateOutcome = CallRefusal | { reply: Reply; failed: boolean } | { value: object };

/** An outcome, and what Flowpawl has to tell the agent with it. */
export interface Answer {
  outcome: GateOutcome;
  notices: string[];
  /** The third identical call with an identical result, or a later one. */
  cycle?: boolean;
}

export function codeOf(outcome: GateOutcome): CallOutcome {
  if (isRefusal(outcome)) return outcome.refused;
  return 'reply' in outcome && outcome.failed ? 'error' : 'ok';
}

/** The outcome as it is recorded and compared. */
export function textOf(outcome: GateOutcome): string {
  if (isRefusal(outcome)) return outcome.message;
  if ('value' in outcome) return JSON.stringify(outcome.value);
  return 'result' in outcome.reply ? outcome.reply.result : outcome.reply.error;
}

/** How a record ends with this outcome, unless the call is a repeat. */
export function endingOf(outcome: GateOutcome): Ending {
  const result = textOf(outcome);
  return { outcome: codeOf(outcome), result, resultDigest: digestOf(result), repeats: 0 };
}

/** The outcome as a flow's checks see it. */
export function viewOf(outcome: GateOutcome): { text: string; json?: unknown } {
  if ('value' in outcome) return { text: textOf(outcome), json: outcome.value };
  return 'reply' in outcome && 'result' in outcome.reply ? resultView(outcome.reply.result) : { text: textOf(outcome) };
}

/** Whether the reply has room for a notice. A JSON-RPC error has none. */
export function takesNotices(outcome: GateOutcome): boolean {
  return !('reply' in outcome && 'error' in outcome.reply);
}

export function isStructured(outcome: GateOutcome): boolean {
  return 'reply' in outcome && 'result' in outcome.reply && membersOf(outcome.reply.result).has('structuredContent');
}

function textBlock(text: string): { type: 'text'; text: string } {
  return { type: 'text', text };
}

/** Adds one last block, and leaves the text of everything else as it is. */
function appendBlock(result: string, block: object): string {
  const members = membersOf(result);
  const content = members.get('content') ?? '';
  const blocks = content.startsWith('[') ? content.slice(1, -1).trim() : '';
  return objectOf(members.set('content', `[${blocks}${blocks && ','}${JSON.stringify(block)}]`));
}

/** With `asResource`, a notice beside structured content goes as an embedded resource. */
export function replyOf({ outcome, notices }: Answer, asResource = false): Reply {
  const notice = notices.length > 0 ? notices.join('\n\n') : undefined;
  if ('value' in outcome) {
    const structuredContent = { ...outcome.value, notice };
    return { result: JSON.stringify({ content: [textBlock(JSON.stringify(structuredContent))], structuredContent }) };
  }
  const reply = isRefusal(outcome)
    ? {
        result: JSON.stringify({
          content: [textBlock(`${outcome.refused}: ${outcome.message}`)],
          isError: true,
          _meta: { 'flowpawl/refusal': { code: outcome.refused, approval_id: outcome.approvalId } },
        }),
      }
    : outcome.reply;
  if (notice === undefined || !('result' in reply)) return reply;
  const text = `[Flowpawl] ${notice}`;
  const resource = { type: 'resource', resource: { uri: 'flowpawl://notice', mimeType: 'text/plain', text } };
  return { result: appendBlock(reply.result, asResource && isStructured(outcome) ? resource : textBlock(text)) };
}
