import { Readable } from 'node:stream';
import { requestAlone } from './request-alone.js';

/** A `fetch` that goes to a unix socket whatever the URL's host, for the SDK's HTTP transports. */
export function socketFetch(socketPath: string): (url: string | URL, init?: RequestInit) => Promise<Response> {
  return (url, { method, headers, body, signal } = {}) =>
    new Promise((resolve, reject) => {
      const { host, pathname, search } = new URL(url);
      const options = {
        socketPath,
        path: pathname + search,
        method,
        headers: { host, ...Object.fromEntries(new Headers(headers)) },
        signal: signal ?? undefined,
      };
      requestAlone(options)
        .on('response', (reply) => {
          const init = { status: reply.statusCode, headers: reply.headers as Record<string, string> };
          resolve(new Response(reply.statusCode === 204 ? null : (Readable.toWeb(reply) as ReadableStream), init));
        })
        .on('error', reject)
        .end(body ?? undefined);
    });
}
