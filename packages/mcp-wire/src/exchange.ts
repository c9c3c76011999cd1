import type { JsonText } from './json-text.js';

/** The answer to a JSON-RPC request: the text of its `result` or of its `error`. */
export type Reply = { result: JsonText } | { error: JsonText };

/** A request or a notification, without its envelope. */
export interface Message {
  method: string;
  params: JsonText;
}

/** A `tools/call`, taken apart but not parsed. */
export interface ToolCall {
  name: string;
  /** An object; `{}` when the client sent none. */
  arguments: JsonText;
  /** What else the client put in `params`, as an object, less what belongs to its own connection. */
  extra?: JsonText | undefined;
}

/**
 * The way back to the client that made a request, for as long as the request lasts.
 * It hides the protocol generation: either side of a gateway may speak either.
 */
export interface Backchannel {
  /** Aborts when the client cancels the request, or goes away before all of the reply has been sent. */
  readonly signal: AbortSignal;
  /** The same as `signal.aborted`, where that is known without making the signal, which is slow. */
  readonly isAborted?: boolean;
  /** The capabilities that the client declared. */
  readonly capabilities: Readonly<Record<string, unknown>>;
  /** Present when the client asked for progress. `params` has no token: the endpoint adds the client's. */
  readonly progress?: ((params: JsonText) => void) | undefined;
  /** Sends the params of a `notifications/message`, if the client's log level lets it through. */
  log(params: JsonText): void;
  /**
   * Asks the client for elicitation, sampling or roots, and answers under the same keys.
   * It never rejects: what the client cannot or does not answer is an error reply.
   */
  ask(requests: ReadonlyMap<string, Message>): Promise<Map<string, Reply>>;
}

export function errorReply(code: number, message: string, data?: unknown): Reply {
  return { error: JSON.stringify({ code, message, data }) };
}

/** For a call that no client waits on. */
export function unattended(): Backchannel {
  const noOne: Reply = errorReply(-32601, 'No client is there to answer.');
  return {
    signal: new AbortController().signal,
    capabilities: {},
    log: () => {},
    ask: async (requests) => new Map([...requests.keys()].map((key) => [key, noOne])),
  };
}
