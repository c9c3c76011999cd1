import { request } from 'node:http';
import { Readable } from 'node:stream';

/** A `fetch` that goes to a unix socket whatever the URL's host, for the SDK's HTTP transports. */
export function socketFetch(socketPath: string): (url: string | URL, init?: RequestInit) => Promise<Response> {
  return (url, { method, headers, body, signal } = {}) =>
    new Promise((resolve, reject) => {
      const options = {
        socketPath,
        method,
        headers: { connection: 'keep-alive', ...Object.fromEntries(new Headers(headers)) },
        signal: signal ?? undefined,
      };
      request(url, { ...options, agent: false }, (reply) => {
        const init = { status: reply.statusCode, headers: reply.headers as Record<string, string> };
        resolve(new Response(reply.statusCode === 204 ? null : (Readable.toWeb(reply) as ReadableStream), init));
      })
        .on('error', reject)
        .end(body ?? undefined);
    });
}
