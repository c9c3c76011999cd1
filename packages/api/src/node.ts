import { request } from 'node:http';
import type { Transport } from './client.js';

export { type ApiClient, ApiError, createClient } from './client.js';
export { isExactField } from './exact-fields.js';

function transportTo(address: { socketPath: string } | { host: string; port: number }): Transport {
  return ({ body, headers: given, ...options }) =>
    new Promise((resolve, reject) => {
      // This side closes. Node follows a large body with an empty write, which loses the answer if the daemon has closed.
      const headers = { ...given, connection: 'keep-alive' };
      request({ ...options, ...address, headers, agent: false }, (response) =>
        resolve({ status: response.statusCode ?? 0, body: response.setEncoding('utf8') }),
      )
        // Node stops listening for errors once the answer is whole, when the rest of a refused body can still fail.
        .on('socket', (socket) => socket.on('error', reject))
        .on('error', reject)
        .end(body);
    });
}

/** Speaks to the daemon over its control socket. */
export function socketTransport(socketPath: string): Transport {
  return transportTo({ socketPath });
}

/** Speaks to a daemon on another machine, through a port of this one's loopback that is forwarded there. */
export function forwardedTransport(port: number): Transport {
  return transportTo({ host: '127.0.0.1', port });
}
