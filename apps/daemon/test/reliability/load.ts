import { readdirSync, readFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { isDeepStrictEqual } from 'node:util';
import { FLOWPAWL, refusalOf, requestAlone, until } from '@flowpawl/testkit';
import { writeChain } from '@flowpawl/testkit/flows';
import { LEDGER, type LedgerRig } from '@flowpawl/testkit/ledger';

const THREADS = ['caller', 'asker', 'poster', 'reader', 'editor'];
const MAX_UNDOS = 20;

/** The daemon died, or said that it had failed. Any other error is a fault of the product or of the test. */
export class Interrupted extends Error {}

/** One JSON-RPC request, with no client in between to retry it. */
export function postMcp(rig: LedgerRig, credential: string, body: string) {
  return new Promise<IncomingMessage>((resolve, reject) => {
    const headers = { authorization: `Bearer ${credential}`, accept: 'application/json' };
    const options = { socketPath: join(rig.home, 'mcp.sock'), path: '/mcp', method: 'POST', headers };
    requestAlone(options).on('response', resolve).on('error', reject).end(body);
  });
}

/** Agents and a person at work on a real daemon, with notes of all that it acknowledged to them. */
export class Load {
  /** `kind mark`, such as `ran m12`. */
  readonly acknowledged = new Set<string>();
  /** What went wrong in a way that only showed at the time. */
  readonly faults: string[] = [];
  readonly #credentials = new Map<string, string>();
  readonly #asked = new Map<string, string>();
  #marks = 0;
  #edit: { mark: string; due: 'rollback' | 'undo' } | undefined;

  constructor(
    readonly rig: LedgerRig,
    readonly files: number,
  ) {
    rig.configure({ approvals: { wait_seconds: 0, expire_seconds: 86_400 }, chains: { posts_per_minute: 100_000 } });
    // The server leaves a child that no closed pipe would end.
    const command = ['sh', '-c', 'sleep 600 & exec "$@"', 'sh', ...LEDGER];
    rig.setServers({ ledger: rig.ledger({ command, tier: 'full' }) });
    writeChain(rig, 't', { edit: {}, risk: {}, keep: {} }, { on_abort: { rollback_to: 'keep' } });
    this.#write('none');
  }

  /** Starts the daemon as a child, so that it can be killed at any moment. `argv` stands in for Node's. */
  start(argv = [process.execPath]) {
    return this.rig.start([...argv, ...FLOWPAWL.slice(1), 'up']);
  }

  async ready(daemon) {
    await daemon.sees('is running');
    await this.rig.serversSettled();
    for (const name of THREADS.filter((each) => !this.#credentials.has(each))) {
      await this.rig.api.call('threads.create', {
        name,
        cwd: join(this.rig.root, 'edited'),
        project_dir: this.rig.root,
      });
      this.#credentials.set(name, (await this.rig.api.call('threads.token', { thread: name })).credential);
    }
  }

  /** Each does one piece of work, after finishing the one in which it was interrupted. */
  readonly workers = {
    call: async () => {
      const mark = this.#mark();
      const { code } = await this.#call('caller', 'ledger__put', { mark });
      this.#expect(code === 'ok', `the call ${mark} answered ${code}`);
      this.acknowledged.add(`ran ${mark}`);
    },
    approval: async (denies = this.#marks % 5 === 0) => {
      await this.#resumeAll();
      const mark = this.#mark();
      const { id } = await this.#call('asker', 'ledger__wipe', { mark });
      this.acknowledged.add(`asked ${id}`);
      if (denies) {
        await this.#human('approvals.deny', { id });
        this.acknowledged.add(`denied ${id}`).add(`refused ${mark}`);
      } else this.#asked.set(id, mark);
      await this.#resumeAll();
    },
    post: async () => {
      const [order, mark] = [this.#mark(), this.#mark()];
      await this.#human('threads.send', { thread: 'poster', text: order });
      this.acknowledged.add(`sent ${order}`);
      await this.#call('poster', 'thread_inbox');
      const { code } = await this.#call('poster', 'thread_post', { target: 'reader', text: mark });
      this.#expect(code === 'ok', `the post ${mark} answered ${code}`);
      this.acknowledged.add(`sent ${mark}`);
      await this.#readPosts();
    },
    flow: async (byAgent = this.#marks % 2 === 0) => {
      await this.#finishEdit();
      await this.#human('flows.abort', { thread: 'editor' });
      const mark = this.#mark();
      this.#write(`before ${mark}`);
      const { flow_id: id } = (await this.#call('editor', 'flow_start', { template: 't' })).data;
      this.acknowledged.add(`started ${id}`);
      this.#write(`after ${mark}`);
      this.#edit = { mark, due: 'rollback' };
      await this.#call('editor', 'flow_transition', { to_state: 'risk', reason: 'ready' });
      this.acknowledged.add(`moved ${id}`);
      if (byAgent) {
        await this.#call('editor', 'flow_abort', { reason: 'stuck' });
        this.acknowledged.add(`aborted ${id}`);
        const intent = (await this.#human('approvals.list', {})).find(({ kind }) => kind === 'intent');
        if (intent) await this.#human('approvals.grant', { id: intent.id });
      }
      await this.#finishEdit();
    },
  };

  /** Keeps every worker busy until it is interrupted, or `enough` holds. */
  async run(enough = () => false) {
    const loop = async (work) => {
      while (!enough()) await work();
    };
    await Promise.all(Object.values(this.workers).map((work) => tolerating(loop(work))));
  }

  /** With the daemon well again, finishes what was interrupted. */
  async finish() {
    await this.#resumeAll();
    await this.#call('poster', 'thread_inbox');
    await this.#readPosts();
    await this.#finishEdit();
  }

  async settle() {
    await until(
      'no call to be running',
      async () => (await this.#human('audit.list', { outcome: 'running' })).length === 0,
    );
    await this.finish();
  }

  async #readPosts() {
    for (const { text } of (await this.#call('reader', 'thread_inbox')).data.messages) {
      this.#expect(!this.acknowledged.has(`read ${text}`), `the post ${text} was delivered twice`);
      this.acknowledged.add(`read ${text}`);
    }
  }

  async #resumeAll() {
    for (const [id, mark] of this.#asked) {
      const granted = await this.#human('approvals.grant', { id });
      this.#expect(!(granted && this.acknowledged.has(`granted ${id}`)), `the grant of ${id} was forgotten`);
      this.acknowledged.add(`granted ${id}`);
      const { code } = await this.#call('asker', 'approval_resume', { approval_id: id });
      if (code === 'ok') this.acknowledged.add(`ran ${mark}`);
      else this.#expect(code === 'OutcomeUnknown', `resuming ${id} answered ${code}`);
      this.#asked.delete(id);
    }
  }

  async #finishEdit() {
    const edit = this.#edit;
    if (edit?.due === 'rollback') {
      await this.#human('flows.abort', { thread: 'editor' });
      await this.#human('rollbacks.apply', { thread: 'editor' });
      const { rollback } = await this.#human('flows.status', { thread: 'editor' });
      // A full disk may have left no snapshot, which the flow has then said.
      if (rollback.includes('no snapshot could be taken')) this.#edit = undefined;
      else this.#expect(this.#holds(`before ${edit.mark}`), `the rollback of ${edit.mark} is incomplete: ${rollback}`);
      edit.due = 'undo';
    }
    if (!this.#edit) return;
    for (let undos = 0; undos < MAX_UNDOS && !this.#holds(`after ${edit.mark}`); undos++)
      await this.#human('flows.undo', { thread: 'editor', yes: true });
    this.#expect(this.#holds(`after ${edit.mark}`), `no undo brings back the work ${edit.mark}`);
    this.acknowledged.add(`undone ${edit.mark}`);
    this.#edit = undefined;
  }

  #mark() {
    return `m${++this.#marks}`;
  }

  #expect(holds, fault) {
    if (!holds) this.faults.push(fault);
  }

  #names() {
    return Array.from({ length: this.files }, (_, at) => `${at}.txt`).sort();
  }

  #write(text) {
    for (const name of this.#names()) this.rig.write(`edited/${name}`, `${name} ${text}`);
  }

  #holds(text) {
    const folder = join(this.rig.root, 'edited');
    const names = readdirSync(folder).sort();
    const isRight = (name) => readFileSync(join(folder, name), 'utf8') === `${name} ${text}`;
    return isDeepStrictEqual(names, this.#names()) && names.every(isRight);
  }

  async #call(thread, name, args: { mark?: string; [name: string]: unknown } = {}) {
    const body = JSON.stringify({
      jsonrpc: '2.0',
      id: this.#mark(),
      method: 'tools/call',
      params: { name, arguments: args },
    });
    const { result } = await postMcp(this.rig, this.#credentials.get(thread), body)
      .then(json)
      .catch((error) => Promise.reject(new Interrupted(error.message)));
    const { code = 'ok', approval_id: id } = refusalOf(result) ?? {};
    if (code === 'Unavailable') this.acknowledged.add(`refused ${args.mark ?? args.text ?? name}`);
    // That is the last word on an approved call, and the first on any other.
    if (code === 'Unavailable' || (code === 'OutcomeUnknown' && name !== 'approval_resume'))
      throw new Interrupted(code);
    return { code, id, data: result.structuredContent };
  }

  /** Gives nothing if there was nothing to do. */
  async #human(route, input) {
    try {
      return await this.rig.person.call(route, input);
    } catch (error) {
      if (error.code === 'FailedPrecondition' && !/ENOSPC|EFBIG|no space/i.test(error.message)) return undefined;
      if (/^(NotFound|InvalidArgument|PermissionDenied|Unauthenticated)$/.test(error.code)) throw error;
      throw new Interrupted(error.message);
    }
  }
}

/** Whether the work was interrupted. */
export function tolerating(work: Promise<unknown>) {
  return work.then(
    () => false,
    (error) => error instanceof Interrupted || Promise.reject(error),
  );
}
