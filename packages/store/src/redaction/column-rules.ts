import type { Redactor } from '@flowpawl/redact';
import type { SelectType } from 'kysely';
import type { Tables } from '../tables.js';
import { cutArguments } from './cut-arguments.js';

export type Rule = (text: string, redactor: Redactor) => string;

/** Every column that may hold any text, but for ids and digests. */
type TextColumn = Exclude<
  {
    [T in keyof Tables]: {
      [C in keyof Tables[T] & string]: string extends SelectType<Tables[T][C]> ? `${T}.${C}` : never;
    }[keyof Tables[T] & string];
  }[keyof Tables],
  `${string}.id` | `${string}_id` | `${string}digest`
>;

const prose: Rule = (text, { redact }) => redact(text);
const toApprove: Rule = (text, { forApproval }) => forApproval(text);
const cutAt =
  (maxLength: number): Rule =>
  (text, { preview }) =>
    preview(text, maxLength);

function jsonBut(...spared: string[]): Rule {
  return (text, { redactData }) => {
    const data: unknown = JSON.parse(text);
    const shown = redactData(data, (path) => spared.includes(path.at(-1) ?? ''));
    return shown === data ? text : JSON.stringify(shown);
  };
}

const REDACTED = {
  'approvals.detail': toApprove,
  'approvals.note': prose,
  'approvals.reason': toApprove,
  'calls.arguments': cutArguments,
  'calls.method': cutAt(200),
  'calls.reason': cutAt(2048),
  'calls.remedy': prose,
  'calls.result_preview': cutAt(2048),
  'calls.tool': cutAt(200),
  'causal_chains.reason': prose,
  'events.summary': prose,
  'flows.progress': jsonBut(
    ...['status', 'state', 'from', 'to', 'kind', 'left', 'name', 'tool', 'workspaceHash'],
    // Later checks read these. Whoever ends the flow redacts them.
    ...['params', 'trigger', 'data', 'proof', 'kept'],
  ),
  'flows.rollback': jsonBut('point', 'touched', 'due', 'asked', 'request', 'done'),
  'harness_sessions.prompt': prose,
  'mail.text': prose,
  'messages.text': prose,
  'notices.text': prose,
  'saved_work.detail': prose,
  'tasks.reason': prose,
  'tasks.text': prose,
  'threads.attention': prose,
  'threads.pause_reason': prose,
  'threads.status_message': prose,
} satisfies Partial<Record<TextColumn, Rule>>;

/** The columns that are written as they are, under the reason. */
// biome-ignore format: lists of names
interface Kept {
  'a name, a key or a path, by which something is found':
    | `approvals.${'binding' | 'rule' | 'server' | 'server_tool' | 'source' | 'tool'}`
    | `calls.${'daemon' | 'flow_state' | 'outcome' | 'rule' | 'source'}`
    | `${'call_rollups' | 'call_totals' | 'cost_totals' | 'facts' | 'machines' | 'project_keys' | 'turns'}.${string}`
    | `${'page_secrets' | 'pull_requests' | 'remote_clients' | 'remote_threads' | 'workspaces'}.${string}`
    | `threads.${'cwd' | 'harness' | 'inherited_limits' | 'machine' | 'name' | 'project' | 'project_dir' | 'role'}`
    | `mail.${'child' | 'reply_to' | 'sent_in'}`
    | 'events.subject' | 'events.type' | `flows.${'name' | 'revision' | 'state'}` | `harness_sessions.${'model' | 'transcript'}` | 'notices.topic' | 'saved_work.thread_name';
  'it has yet to be carried out, and is then forgotten': 'approvals.arguments' | `errands.${string}`;
  "the user's own files, their diffs, and what restores them":
    | 'flows.template' | 'tasks.plan' | 'flows.work' | 'flow_suggestions.offer' | 'saved_work.point' | `thread_skills.${string}` | `call_images.${string}`;
  'only its writer knows what in it may be masked': 'harness_sessions.state' | `server_pins.${string}`;
}

/** A new column does not compile until it is in one of the two lists. */
export const RULES: Readonly<Record<Exclude<TextColumn, Kept[keyof Kept]>, Rule>> = REDACTED;

export function ruleFor(table: string, column: string): Rule | undefined {
  return (RULES as Partial<Record<string, Rule>>)[`${table}.${column}`];
}
