import type { Generated } from 'kysely';
import type { MachineTables } from './machine-tables.js';
import type { PageTables } from './page-tables.js';

// Times are milliseconds since the epoch and flags are 0 or 1, so that every SQL dialect reads them alike.

export interface ThreadsTable {
  id: string;
  name: string;
  /** The id of the machine that has its folder and runs its calls. */
  machine: string;
  /** Threads see each other when this is equal: a name that a human chose, else `project_dir`. */
  project: string;
  project_dir: string;
  cwd: string;
  harness: string;
  parent_id: string | null;
  lifecycle: 'active' | 'closed';
  status: 'idle' | 'working' | 'blocked' | 'done';
  status_message: string | null;
  /** What the agent wants a human for, until one writes to it. */
  attention: string | null;
  /** Credentials of an earlier generation are revoked. */
  credential_generation: number;
  human_messages: number;
  /** Set when the agent aborts a strict flow that a human started, until a human speaks. */
  writes_ask: number;
  paused: number;
  /** The budget that paused it, in words for the human, until it is resumed. */
  pause_reason: string | null;
  /** JSON: the strict limits that it was spawned under. */
  inherited_limits: string | null;
  /** The role that a flow has handed it to, or `@review` for a thread that reviews its parent's work. */
  role: string | null;
  /** Its current causal chain. */
  chain_id: string;
  /** The process of the stdio bridge that last took this thread. */
  bridge_pid: number | null;
  created_at: number;
  updated_at: number;
}

export interface MessagesTable {
  id: Generated<number>;
  thread_id: string;
  at: number;
  author: 'human' | 'agent' | 'thread' | 'flowpawl';
  text: string;
}

export interface NoticesTable {
  id: Generated<number>;
  thread_id: string;
  /** A newer notice replaces an unread one of the same topic. */
  topic: string;
  text: string;
}

export interface CallsTable {
  id: Generated<number>;
  at: number;
  thread_id: string | null;
  method: string;
  tool: string | null;
  source: string;
  /** Redacted, and cut short when large. */
  arguments: string | null;
  arguments_digest: string | null;
  /** `running` from the commit that lets the call run until its outcome is known. */
  outcome: string;
  rule: string;
  reason: string;
  remedy: string;
  approval_id: string | null;
  flow_id: string | null;
  flow_state: string | null;
  /** The id of the machine that runs the call. */
  daemon: string;
  duration_ms: number | null;
  result_digest: string | null;
  result_preview: string | null;
  result_length: number | null;
  /** How many identical calls with this result came just before. */
  repeats: number;
}

export interface CallRollupsTable {
  /** Whole days since the epoch, in UTC. */
  day: number;
  thread_id: string;
  tool: string;
  outcome: string;
  calls: number;
  duration_ms: number;
}

export interface EventsTable {
  /** Rises in commit order. */
  seq: Generated<number>;
  at: number;
  type: string;
  thread_id: string | null;
  /** The call that the event is a view of. */
  call_id: number | null;
  /** The id or name of anything else that it is about. */
  subject: string | null;
  summary: string | null;
}

export interface ApprovalsTable {
  id: string;
  thread_id: string;
  /** The daemon carries out an intent when it is granted; a call waits for its caller. */
  kind: 'call' | 'intent';
  /** A digest of all that the approval is bound to. */
  binding: string;
  tool: string;
  server: string | null;
  server_tool: string | null;
  /** Whole and exact while the call may still run, then emptied. */
  arguments: string;
  /** Who made the call that asked: the agent, or the daemon for a flow. */
  source: string;
  rule: string;
  reason: string;
  detail: string | null;
  status: 'open' | 'granted' | 'denied' | 'claimed' | 'expired';
  note: string | null;
  call_id: number | null;
  created_at: number;
  expires_at: number;
}

export interface FlowsTable {
  seq: Generated<number>;
  id: string;
  thread_id: string;
  status: 'active' | 'completed' | 'aborted';
  started_by: 'human' | 'agent';
  /** The template's, and the state that it is in. */
  name: Generated<string>;
  state: Generated<string>;
  /** JSON: the template as it was when the flow started. */
  template: string;
  /** JSON: where the flow is, and how it got there. */
  progress: string;
  /** Changes with every write of `progress`, so that a parsed copy can be reused. */
  revision: string;
  /** JSON: the snapshot to roll back to, and how the rollback went. */
  rollback: string;
  /** JSON: the folder that it works in, the files that its proofs compare with, and what a person has agreed to. */
  work: Generated<string>;
  started_at: number;
  updated_at: number;
}

export interface SavedWorkTable {
  seq: Generated<number>;
  id: string;
  thread_id: string;
  thread_name: string;
  flow_id: string;
  replaced_by: 'rollback' | 'undo';
  /** JSON: the work as it was before the restore. */
  point: string;
  /** How many the restore was to change, where that is known. */
  files: number | null;
  detail: string;
  /** Of the restore. */
  status: 'begun' | 'finished' | 'undone';
  at: number;
}

export interface CausalChainsTable {
  seq: Generated<number>;
  id: string;
  status: 'active' | 'quarantined' | 'terminated' | 'ended';
  /** Why it is no longer active. */
  reason: string | null;
  hops: number;
  created_at: number;
}

export interface MailTable {
  /** The order of delivery. */
  seq: Generated<number>;
  id: string;
  kind: 'human' | 'post' | 'spawn' | 'reply';
  /** The chain that it travels in. A release moves it from `sent_in` to a fresh one. */
  chain_id: string;
  sent_in: string;
  from_id: string | null;
  /** For a held spawn, the id that the child will have. */
  to_id: string;
  /** JSON: the child that a held spawn asks for, until it is made. */
  child: string | null;
  reply_to: string | null;
  /** Whole until it has been read or discarded, then redacted. */
  text: string;
  status: 'waiting' | 'delivered' | 'held' | 'discarded';
  /** Whether the recipient's transcript has it. */
  transcribed: number;
  /** The call that it was last delivered to, if it was one. */
  read_by: number | null;
  at: number;
}

export interface HarnessSessionsTable {
  thread_id: string;
  /** While a person runs the agent themselves, so that mail does not start it, the id of that process. Otherwise 0. */
  interactive: number;
  /** How often the turn that has not ended was begun. */
  attempts: number;
  /** The newest message when the harness last failed. */
  failed_at_mail: number | null;
  /** The harness's own: a conversation, or the id of one. */
  state: string | null;
  /** JSON: how far the agent's own transcript has been read. */
  transcript: string | null;
  /** What Flowpawl itself has for the agent's next turn, until that has ended. */
  prompt: string | null;
  /** In place of the harness's usual one. */
  model: string | null;
  /** When the usage limit that ended its last turn resets. */
  resume_at: number | null;
  /** How many more usage limits it may wait out. */
  waits_left: number | null;
}

export interface TasksTable {
  seq: Generated<number>;
  thread_id: string;
  state: 'queued' | 'working' | 'reviewing' | 'waiting' | 'stalled' | 'ready' | 'merged' | 'published';
  /** Why it waits or is stalled. */
  reason: string | null;
  /** Whole until the task has begun. */
  text: string;
  /** JSON: its template, parameters and agents, and where its text is from. */
  plan: string;
  flow_id: string | null;
  /** How often its author has been sent on since a person last answered. */
  reminders: number;
  /** The person's messages and denials, as last counted. */
  answers: number;
}

/** When harnesses lately started sub-agents of their own, for the spawn cap. */
export interface SubAgentsTable {
  seq: Generated<number>;
  thread_id: string;
  at: number;
}

export interface TurnsTable {
  seq: Generated<number>;
  thread_id: string;
  chain_id: string;
  /** The harness's name for this usage, so that a second report replaces the first. */
  key: string;
  at: number;
  model: string | null;
  /** Without the cached ones. */
  input_tokens: number;
  cached_tokens: number;
  output_tokens: number;
  /** Millionths of a US dollar, or null when the price is not known. */
  cost_micros: number | null;
}

/** A row is there a little before its thread, and a little after. */
export interface WorkspacesTable {
  thread_id: string;
  machine: string;
  /** JSON: the repository, the folder, the branch and where the work started. */
  record: string;
  /** `due` until the folder is made and the project's setup command has ended in it. */
  setup: 'due' | 'done' | 'failed';
  created_at: number;
}

/** A thread's latest. */
export interface PullRequestsTable {
  thread_id: string;
  /** JSON: its repository, number and address. */
  place: string;
  state: string;
}

export interface ThreadSkillsTable {
  thread_id: string;
  /** 0 is the most recently wanted. */
  position: number;
  name: string;
  loaded_by: 'prompt' | 'flow' | 'agent' | 'human';
  /** Whether it keeps its room against skills that only match a prompt. */
  pinned: number;
  tokens: number;
  /** As it was when loaded. */
  text: string;
}

export interface Tables extends MachineTables, PageTables {
  thread_skills: ThreadSkillsTable;
  /** `offer` is JSON. A thread is `muted` once its human has answered never. */
  flow_suggestions: { thread_id: string; offer: string | null; muted: number };
  workspaces: WorkspacesTable;
  pull_requests: PullRequestsTable;
  tasks: TasksTable;
  harness_sessions: HarnessSessionsTable;
  sub_agents: SubAgentsTable;
  turns: TurnsTable;
  causal_chains: CausalChainsTable;
  causal_chain_visits: { chain_id: string; thread_id: string; position: number };
  mail: MailTable;
  threads: ThreadsTable;
  messages: MessagesTable;
  notices: NoticesTable;
  calls: CallsTable;
  call_rollups: CallRollupsTable;
  events: EventsTable;
  approvals: ApprovalsTable;
  flows: FlowsTable;
  saved_work: SavedWorkTable;
  /** The tool definitions that a human accepted, by machine and server. */
  server_pins: { server: string; definitions: string };
  /** Single values, such as the key that signs credentials. */
  facts: { name: string; value: string };
}
