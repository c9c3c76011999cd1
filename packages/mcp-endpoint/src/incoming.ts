import {
  errorReply,
  itemsOf,
  type JsonText,
  MAX_JSON_DEPTH,
  membersOf,
  nestsTooDeep,
  objectOf,
  type Reply,
  skimJson,
} from '@flowpawl/mcp-wire';
import * as v from 'valibot';
import type { MessageSummary } from './backend.js';
import { INVALID_REQUEST, PARSE_ERROR, refusalReply, stringOf } from './protocol.js';

type Members = ReadonlyMap<string, JsonText>;

interface Sent {
  method: string;
  params: Members;
  /** The members of `params._meta`. */
  meta: Members;
}
export interface Request extends Sent {
  kind: 'request';
  id: JsonText;
  /** What nests past the limit has been cut out of `params`: the request is fit only to be refused. */
  tooDeep: boolean;
}
export interface Notification extends Sent {
  kind: 'notification';
}
export type Incoming =
  | Request
  | Notification
  | { kind: 'response'; id: JsonText; reply: Reply }
  | { kind: 'malformed'; id: JsonText; reply: Reply };

export const TOO_DEEP = `The message nests deeper than ${MAX_JSON_DEPTH} levels. Flatten it and send it again.`;
const TOO_WIDE = 'The message has more than 250,000 members in its outer objects. Put long data in a list.';
const NONE: Members = new Map();

export const jsonObject = v.custom<Record<string, unknown>>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
  'Expected an object',
);
const envelope = v.object({
  jsonrpc: v.literal('2.0'),
  id: v.nullish(v.union([v.number(), v.string()])),
  method: v.optional(v.string()),
  params: v.nullish(jsonObject),
  result: v.optional(jsonObject),
  error: v.optional(v.object({ code: v.number(), message: v.string() })),
});

/** The first thing wrong with a value, and where. */
export function describeIssue([issue]: [v.BaseIssue<unknown>, ...v.BaseIssue<unknown>[]]): string {
  const path = v.getDotPath(issue);
  return `${path ? `${path}: ` : ''}${issue.message}`.slice(0, 300);
}

function malformed(id: JsonText | undefined, code: number, message: string): Incoming {
  return {
    kind: 'malformed',
    id: id !== undefined && /^["\d-]/.test(id) ? id : 'null',
    reply: errorReply(code, message),
  };
}

function classify(json: JsonText, value: unknown, tooDeep: boolean): Incoming {
  const members = membersOf(json);
  const id = members.get('id');
  const parsed = v.safeParse(envelope, value);
  if (!parsed.success) return malformed(id, INVALID_REQUEST, `Not JSON-RPC 2.0. ${describeIssue(parsed.issues)}`);

  const { method } = parsed.output;
  if (method === undefined) {
    const [result, error] = [members.get('result'), members.get('error')];
    if (id && tooDeep) return { kind: 'response', id, reply: refusalReply(undefined, 'TooLarge', TOO_DEEP) };
    if (id && result && !error) return { kind: 'response', id, reply: { result } };
    if (error && !result) return { kind: 'response', id: id ?? 'null', reply: { error } };
    return malformed(id, INVALID_REQUEST, 'A message needs a method, or an id with either a result or an error.');
  }
  if (id === 'null') return malformed(id, INVALID_REQUEST, "A request's id is a string or a number, never null.");
  const params = membersOf(members.get('params') ?? '');
  const metaText = params.get('_meta');
  const meta = metaText === undefined ? NONE : membersOf(metaText);
  if (id !== undefined) return { kind: 'request', id, method, params, meta, tooDeep };
  if (tooDeep) return { kind: 'malformed', id: 'null', reply: refusalReply(undefined, 'TooLarge', TOO_DEEP) };
  return { kind: 'notification', method, params, meta };
}

/** The message without the parts that nest too deep, which leaves enough to say what is being refused. */
function shallow(json: string, depth: number): JsonText {
  const kept = [...membersOf(json)].map(([key, value]): [string, JsonText | undefined] => {
    if (!nestsTooDeep(value, MAX_JSON_DEPTH - depth)) return [key, value];
    return [key, depth === 1 && key === 'params' ? shallow(value, 2) : undefined];
  });
  return objectOf(kept);
}

function shallowOrNothing(body: string): string {
  try {
    return shallow(body, 1);
  } catch {
    return '';
  }
}

/** Takes a body apart: one message, or a batch of them. Values keep their text. */
export function parseIncoming(body: string, maxBatch: number): Incoming | Incoming[] {
  const tooDeep = nestsTooDeep(body);
  if (tooDeep && !body.trimStart().startsWith('{')) {
    return { kind: 'malformed', id: 'null', reply: refusalReply(undefined, 'TooLarge', TOO_DEEP) };
  }
  const json = tooDeep ? shallowOrNothing(body) : body;
  const skimmed = skimJson(json);
  if (!skimmed.ok) {
    if (skimmed.reason === 'malformed') return malformed(undefined, PARSE_ERROR, 'The message is not valid JSON.');
    return { kind: 'malformed', id: 'null', reply: refusalReply(undefined, 'TooLarge', TOO_WIDE) };
  }
  const { value } = skimmed;
  if (!Array.isArray(value)) return classify(json, value, tooDeep);
  const values: unknown[] = value;
  if (values.length === 0 || values.length > maxBatch) {
    return malformed(undefined, INVALID_REQUEST, `A batch holds 1 to ${maxBatch} messages.`);
  }
  return itemsOf(json).map((item, at) => classify(item, values[at], false));
}

export function summaryOf(message: Incoming): MessageSummary | undefined {
  if (message.kind === 'malformed') return undefined;
  if (message.kind === 'response') return {};
  const { method, params } = message;
  return method === 'tools/call' ? { method, tool: stringOf(params.get('name')) } : { method };
}
