import { type IncomingMessage, request } from 'node:http';
import { text as readAll } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { createParser } from 'eventsource-parser';

/** A unix socket, or a port on 127.0.0.1. */
export type Address = { socketPath: string } | { port: number };

/** One life of the daemon, as the bridge knows it. */
export type Route = Address & { credential: string; sessionId?: string | undefined };

export interface Outgoing {
  verb?: 'GET' | 'DELETE';
  body?: string;
  /** For a 2026 message, which belongs to no session. */
  statelessHeaders?: Record<string, string> | undefined;
  signal?: AbortSignal | undefined;
}

export type Sent =
  | { kind: 'answered'; response: IncomingMessage }
  /** Certain not to have run: nothing was listening, the session was unknown, or the endpoint turned everyone away. */
  | { kind: 'not-run'; cause: string }
  | { kind: 'cut-off' };

const BUSY_PAUSE_MS = 50;

/** Uses a connection of its own. On a reused one, a failure could not tell a stale socket from a crash in mid-call. */
function sendOnce(route: Route, { verb, body, statelessHeaders, signal }: Outgoing): Promise<Sent | 'busy'> {
  const sessionId = statelessHeaders ? undefined : route.sessionId;
  const headers = {
    host: 'localhost',
    // This side closes. Node follows a large body with an empty write, which loses the answer if the daemon has closed.
    connection: 'keep-alive',
    authorization: `Bearer ${route.credential}`,
    accept: 'application/json, text/event-stream',
    'content-type': 'application/json',
    ...(sessionId && { 'mcp-session-id': sessionId }),
    ...statelessHeaders,
  };
  const address = 'port' in route ? { host: '127.0.0.1', port: route.port } : { socketPath: route.socketPath };
  const options = { ...address, path: '/mcp', method: verb ?? 'POST', headers, agent: false, signal };
  return new Promise((resolve) => {
    const outgoing = request(options, (response) => {
      const isUnknownSession = response.statusCode === 404 && sessionId !== undefined;
      if (response.statusCode !== 503 && !isUnknownSession) return resolve({ kind: 'answered', response });
      response.resume();
      resolve({
        kind: 'not-run',
        cause: isUnknownSession ? 'it lost the session' : 'it is starting or stopping, or cannot reach its database',
      });
    });
    outgoing.on('error', (error: NodeJS.ErrnoException) => {
      if (error.syscall !== 'connect') resolve({ kind: 'cut-off' });
      else resolve(error.code === 'EAGAIN' ? 'busy' : { kind: 'not-run', cause: error.message });
    });
    // Node stops listening for errors once the answer is whole, when the rest of a refused body can still fail.
    outgoing.on('socket', (socket) => socket.on('error', () => {}));
    outgoing.end(body);
  });
}

/** Waits out a full backlog of connections, which a burst of requests causes and which does not mean a lost daemon. */
export async function send(route: Route, outgoing: Outgoing): Promise<Sent> {
  while (!outgoing.signal?.aborted) {
    const sent = await sendOnce(route, outgoing);
    if (sent !== 'busy') return sent;
    await sleep(BUSY_PAUSE_MS);
  }
  return { kind: 'cut-off' };
}

/** The JSON-RPC messages of a response, read no faster than they are taken. It just ends if the response is cut off. */
export async function* messagesOf(response: IncomingMessage): AsyncGenerator<string> {
  const events: string[] = [];
  const parser = createParser({ onEvent: ({ data }) => events.push(data) });
  try {
    if (!response.headers['content-type']?.startsWith('text/event-stream')) {
      const body = await readAll(response);
      if (body) yield body;
      return;
    }
    for await (const chunk of response.setEncoding('utf8')) {
      parser.feed(chunk);
      yield* events.splice(0);
    }
  } catch (error) {
    if (!response.destroyed) throw error;
  }
}
