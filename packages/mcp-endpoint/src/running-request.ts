import {
  type Backchannel,
  errorReply,
  type JsonText,
  type Message,
  membersOf,
  type Reply,
  withMembers,
} from '@flowpawl/mcp-wire';
import { type MemoryBudget, weightOf } from '@flowpawl/mcp-wire/memory';
import { type Capabilities, unanswerable, wantsLog } from './client-needs.js';
import type { Request } from './incoming.js';
import { NO_ROOM_FOR_REPLY } from './no-room.js';
import { INTERNAL_ERROR, type LogLevel, messageText, refusalReply } from './protocol.js';
import type { Responder } from './responder.js';

/** What a client has said about itself: once for a session, or with each request. */
export interface Client {
  capabilities: Capabilities;
  logLevel: LogLevel | undefined;
}

export const UNANSWERED = errorReply(INTERNAL_ERROR, 'The request ended before the client answered.');

export function weightOfReply(reply: Reply): number {
  return weightOf('result' in reply ? reply.result : reply.error);
}

/** A request while the backend works on it. A subclass puts questions to the client as its generation does. */
export abstract class RunningRequest implements Backchannel {
  readonly progress: ((params: JsonText) => void) | undefined;
  /** The HTTP response that the client is reading now, if any. */
  protected responder: Responder | undefined;
  protected request: Request;
  protected client: Client;
  protected isOver = false;
  protected readonly memory: MemoryBudget;
  isAborted = false;
  readonly #controller = new AbortController();
  #lastProgress = Number.NEGATIVE_INFINITY;
  /** Progress must rise, and a 2026 server that is called again with the answers starts counting anew. */
  #progressWhenAsked = Number.NEGATIVE_INFINITY;

  constructor(request: Request, client: Client, responder: Responder) {
    this.request = request;
    this.client = client;
    this.memory = responder.memory;
    this.progress = request.meta.has('progressToken') ? (params) => this.#sendProgress(params) : undefined;
    this.attach(responder);
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  get capabilities(): Capabilities {
    return this.client.capabilities;
  }

  get id(): JsonText {
    return this.request.id;
  }

  get method(): string {
    return this.request.method;
  }

  readonly log = (params: JsonText): void => {
    if (this.isOver || !wantsLog(this.client.logLevel, params)) return;
    this.responder?.send(messageText({ method: 'notifications/message', params }));
  };

  readonly ask = async (requests: ReadonlyMap<string, Message>): Promise<Map<string, Reply>> => {
    this.#progressWhenAsked = this.#lastProgress;
    const answers = [...requests].map(async ([key, question]): Promise<[string, Reply]> => {
      if (this.isOver) return [key, UNANSWERED];
      return [key, unanswerable(question, this.capabilities) ?? (await this.put(key, question))];
    });
    return new Map(await Promise.all(answers));
  };

  /** Passes on the backend's reply, unless the request was cancelled. One that there is no memory to hold is given up. */
  complete(reply: Reply): void {
    if (this.isOver) return;
    if (!this.memory.fits(weightOfReply(reply), 'begun'))
      return void this.cancel(refusalReply(this.method, 'TooLarge', NO_ROOM_FOR_REPLY));
    this.isOver = true;
    this.conclude(reply);
  }

  /** Aborts the signal. A client that did not ask for this is owed a reply. */
  cancel(reply?: Reply): void {
    if (this.isOver) return;
    this.isOver = true;
    this.#abort();
    this.conclude(reply);
  }

  /** Cancels for a reason of the server's own, and tells the client so. */
  interrupt(cause: string): void {
    const message = `${cause} before this request was answered. It may have taken effect: check before repeating it.`;
    this.cancel(refusalReply(this.method, 'OutcomeUnknown', message));
  }

  protected attach(responder: Responder): void {
    this.responder = responder;
    responder.keepAlive();
    responder.onClose(() => {
      if (this.responder !== responder) return;
      this.cancel();
      // The request may be over already, and the backend may want to take back a reply that never arrived.
      if (responder.wasCut) this.#abort();
    });
  }

  /** Resolves with the client's answer, or with `UNANSWERED` when the request ends first. */
  protected abstract put(key: string, question: Message): Promise<Reply>;

  /** Runs once: settles the open questions and sends the reply, if there is one. */
  protected abstract conclude(reply: Reply | undefined): void;

  #abort(): void {
    this.isAborted = true;
    this.#controller.abort();
  }

  #sendProgress(params: JsonText): void {
    const progressToken = this.request.meta.get('progressToken');
    if (this.isOver || progressToken === undefined) return;
    const progress = Number(membersOf(params).get('progress'));
    if (progress <= this.#progressWhenAsked) return;
    this.#lastProgress = progress;
    this.responder?.send(
      messageText({ method: 'notifications/progress', params: withMembers(params, { progressToken }) }),
    );
  }
}
