import { isMap } from '@flowpawl/config-file';
import {
  type Backchannel,
  itemsOf,
  type JsonText,
  MAX_JSON_DEPTH,
  type Message,
  membersOf,
  nestsTooDeep,
  type Reply,
  skimJson,
  withMembers,
} from '@flowpawl/mcp-wire';
import { Outline } from '@flowpawl/mcp-wire/memory';
import type { Transport, TransportEvents, TransportFailure } from './transport.js';

/** The caller that a request is made for. */
export interface Origin {
  callerId: string;
  back: Backchannel;
}

/** `value` is the result or the error, skimmed. It is for deciding by; what is passed on is the text. */
export type Answer = { kind: 'replied'; reply: Reply; value: Record<string, unknown> } | TransportFailure;

export interface RequestOptions {
  /** Of silence: progress, and waiting for the caller's input, start it again. None means no limit. */
  timeoutMs?: number | undefined;
  origin?: Origin | undefined;
  signal?: AbortSignal | undefined;
  headers?: Record<string, string> | undefined;
}

/** A request in flight. */
export interface Pending {
  readonly origin: Origin | undefined;
  /** How many of the server's questions its caller has yet to answer. */
  asking: number;
  timer: NodeJS.Timeout | undefined;
  /** From then on, progress no longer starts the timer again. */
  patientUntil: number;
  settle(answer: Answer): void;
}

/** What a server sends unasked. `during` is the request that it came in the course of, if the transport can tell. */
export interface PeerHandlers {
  request(message: Message, during: number | undefined): Promise<Reply>;
  notification(message: Message, during: number | undefined): void;
  /** Output that is not JSON-RPC, such as a banner. */
  noise(text: string): void;
  lost(reason: string): void;
}

/** Progress can stretch a request to this many times its timeout, so that an endless one still ends. */
export const MAX_TIMEOUTS = 100;

const TOO_DEEP: TransportFailure = {
  kind: 'too-large',
  message: 'sent a result nested deeper than 200 levels, which was dropped. The call did run.',
};

const TOO_WIDE: TransportFailure = {
  kind: 'too-large',
  message: 'sent a result with more than 250,000 members in its outer objects, which was dropped. The call did run.',
};
const MALFORMED: TransportFailure = { kind: 'unknown', message: 'sent a reply that is not valid JSON.' };

/** JSON-RPC over one transport, with every payload kept as text. */
export class RpcPeer implements TransportEvents {
  readonly pending = new Map<number, Pending>();
  readonly transport: Transport;
  /** Whether a cancellation is a notification. Stateless HTTP cancels by closing the request's stream alone. */
  notifiesCancel = true;
  /** Called when the server acknowledges a `subscriptions/listen`. */
  onSubscribed: (params: JsonText) => void = () => {};
  /** The ids of the server's requests that are still to be answered. */
  readonly #asked = new Set<JsonText>();
  #lastId = 0;
  #lost: string | undefined;
  #closing: Promise<void> | undefined;
  #closed: () => void = () => {};
  /** Resolves when the transport has been closed. */
  readonly ended = new Promise<void>((resolve) => {
    this.#closed = resolve;
  });

  constructor(
    connect: (events: TransportEvents) => Transport,
    readonly handlers: PeerHandlers,
  ) {
    this.transport = connect(this);
  }

  /** The id that the next request will get. It is also that request's progress token. */
  get nextId(): number {
    return this.#lastId + 1;
  }

  request(method: string, params: JsonText, options: RequestOptions): Promise<Answer> {
    const { timeoutMs, origin } = options;
    if (this.#lost !== undefined) return Promise.resolve({ kind: 'not-run', message: this.#lost, sessionLost: true });
    if (options.signal?.aborted ?? origin?.back.isAborted ?? origin?.back.signal.aborted)
      return Promise.resolve({ kind: 'not-run', message: 'was not called: the caller cancelled.' });
    const id = ++this.#lastId;
    return new Promise((resolve) => {
      const cancel = (): void => this.#giveUp(id, method, 'was told to stop: the caller cancelled.');
      const expire = (): void => {
        if (pending.asking > 0) pending.timer?.refresh();
        else this.#giveUp(id, method, `did not answer ${method} within ${Math.round(timeoutMs ?? 0) / 1000} s.`);
      };
      let signal: AbortSignal | undefined;
      const pending: Pending = {
        origin,
        asking: 0,
        timer: undefined,
        patientUntil: 0,
        settle: (answer) => {
          this.pending.delete(id);
          clearTimeout(pending.timer);
          signal?.removeEventListener('abort', cancel);
          resolve(answer);
          if (this.#lost !== undefined) this.#closeIfDrained();
        },
      };
      this.pending.set(id, pending);
      this.transport.send(`{"jsonrpc":"2.0","id":${id},"method":"${method}","params":${params}}`, id, options.headers);
      // The rest is done while the server works.
      if (!this.pending.has(id)) return;
      if (timeoutMs !== undefined) pending.timer = setTimeout(expire, timeoutMs);
      pending.patientUntil = performance.now() + MAX_TIMEOUTS * (timeoutMs ?? 0);
      signal = options.signal ?? origin?.back.signal;
      signal?.addEventListener('abort', cancel);
    });
  }

  notify(method: string, params?: JsonText): Promise<void> | undefined {
    return this.transport.send(`{"jsonrpc":"2.0","method":"${method}"${params ? `,"params":${params}` : ''}}`);
  }

  message(text: string, during?: number): void {
    // The envelope is one level more than the result.
    if (nestsTooDeep(text, MAX_JSON_DEPTH + 1)) return void this.#unreadable(text, TOO_DEEP);
    const skimmed = skimJson(text);
    const value = skimmed.ok ? skimmed.value : undefined;
    if (isMap(value)) this.#dispatch(value, text, during);
    else if (Array.isArray(value) && value.every(isMap)) {
      for (const [at, item] of itemsOf(text).entries()) this.#dispatch(value[at] ?? {}, item, during);
    } else if (text.startsWith('\ufeff{')) this.message(text.slice(1), during);
    else if (text.trim()) this.#unreadable(text, !skimmed.ok && skimmed.reason === 'too-many' ? TOO_WIDE : MALFORMED);
  }

  failed(id: number, failure: TransportFailure): void {
    this.pending.get(id)?.settle(failure);
  }

  awaits(id: number): boolean {
    return this.pending.has(id);
  }

  lost(reason: string, draining = false): void {
    const message = reason.endsWith('.') ? reason : `${reason}.`;
    if (this.#lost === undefined) {
      this.#lost = message;
      this.handlers.lost(message);
    }
    if (!draining) for (const pending of this.pending.values()) pending.settle({ kind: 'unknown', message });
    this.#closeIfDrained();
  }

  close(): Promise<void> {
    this.lost('was stopped.');
    return this.ended;
  }

  /** A request with no time limit, such as a subscription, is not waited for. */
  #closeIfDrained(): void {
    for (const pending of this.pending.values()) if (pending.timer) return;
    this.#closing ??= this.transport.close().then(this.#closed);
  }

  #giveUp(id: number, method: string, message: string): void {
    if (this.notifiesCancel && method !== 'initialize' && method !== 'server/discover') {
      this.notify('notifications/cancelled', `{"requestId":${id}}`);
    }
    this.transport.abandon?.(id);
    this.failed(id, { kind: 'unknown', message });
  }

  /** A reply that cannot be read, such as one with a bare NaN, fails its request at once and not at the timeout. */
  #unreadable(text: string, failure: TransportFailure): void {
    const id = text.startsWith('{') ? new Outline().feed(Buffer.from(text)).answers() : undefined;
    if (id === undefined) this.handlers.noise(text);
    else this.failed(id, failure);
  }

  #dispatch(value: Record<string, unknown>, text: JsonText, during: number | undefined): void {
    const members = membersOf(text);
    const id = members.get('id');
    if (typeof value.method === 'string') {
      const message = { method: value.method, params: (isMap(value.params) && members.get('params')) || '{}' };
      if (id !== undefined && value.id !== null) void this.#answer(id, message, during);
      else if (message.method === 'notifications/progress') this.#progress(message.params);
      else if (message.method === 'notifications/subscriptions/acknowledged') this.onSubscribed(message.params);
      else if (message.method === 'notifications/cancelled') this.#cancelled(message.params);
      else this.handlers.notification(message, during);
    } else if (value.jsonrpc === undefined && value.result === undefined && value.error === undefined) {
      this.handlers.noise(text);
    } else this.pending.get(Number(value.id ?? during))?.settle(answerOf(value, members));
  }

  #progress(params: JsonText): void {
    const pending = this.pending.get(Number(membersOf(params).get('progressToken')?.replaceAll('"', '')));
    if (pending && performance.now() < pending.patientUntil) pending.timer?.refresh();
    pending?.origin?.back.progress?.(withMembers(params, { progressToken: undefined }));
  }

  /** A 2025 server takes back a question. A 2026 server ends a subscription, the one request that has no timer. */
  #cancelled(params: JsonText): void {
    const id = membersOf(params).get('requestId') ?? '';
    const pending = this.#asked.delete(id) ? undefined : this.pending.get(Number(id));
    if (pending && !pending.timer) pending.settle({ kind: 'unknown', message: 'cancelled the request.' });
  }

  async #answer(id: JsonText, message: Message, during: number | undefined): Promise<void> {
    this.#asked.add(id);
    const reply = await this.handlers.request(message, during);
    if (!this.#asked.delete(id)) return;
    const body = 'result' in reply ? `"result":${reply.result}` : `"error":${reply.error}`;
    if (!this.#closing) this.transport.send(`{"jsonrpc":"2.0","id":${id},${body}}`);
  }
}

function answerOf({ result, error }: Record<string, unknown>, members: Map<string, JsonText>): Answer {
  if (isMap(error)) return { kind: 'replied', reply: { error: members.get('error') ?? '{}' }, value: error };
  if (isMap(result)) return { kind: 'replied', reply: { result: members.get('result') ?? '{}' }, value: result };
  return { kind: 'unknown', message: 'sent a reply with neither a result object nor an error object.' };
}
