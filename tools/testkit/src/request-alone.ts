import { type ClientRequest, type OutgoingHttpHeaders, type RequestOptions, request } from 'node:http';

/**
 * A request on a connection of its own, which this side closes, as the product's clients do.
 * A write that fails once the whole answer has come is no error.
 */
export function requestAlone(options: RequestOptions & { headers?: OutgoingHttpHeaders }): ClientRequest {
  const headers = { connection: 'keep-alive', ...options.headers };
  return request({ ...options, headers, agent: false }).on('socket', (socket) => socket.on('error', () => {}));
}
