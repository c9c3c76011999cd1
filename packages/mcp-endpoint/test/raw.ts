import { type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { createParser } from 'eventsource-parser';
import type { Host } from './host.js';

interface Options {
  method?: string;
  path?: string;
  headers?: Record<string, string | undefined>;
}

export const rpc = (method: string, params?: unknown, id: unknown = 1) =>
  JSON.stringify({ jsonrpc: '2.0', id, method, params });

export const notification = (method: string, params?: unknown) => JSON.stringify({ jsonrpc: '2.0', method, params });

export const refusalOf = (message) => message.result?._meta?.['flowpawl/refusal']?.code ?? message.error?.data?.code;

/** The `_meta` that revision 2026-07-28 wants on every request. */
export const envelope = (capabilities = {}) => ({
  'io.modelcontextprotocol/protocolVersion': '2026-07-28',
  'io.modelcontextprotocol/clientCapabilities': capabilities,
});

/** A request that has yet to be ended, from the caller `a` unless the headers say otherwise. */
export function begin({ url, socketPath }: Host, { method = 'POST', path = '/mcp', headers }: Options = {}) {
  const all = {
    connection: 'keep-alive',
    authorization: 'Bearer key-a',
    accept: 'application/json, text/event-stream',
    ...headers,
  };
  const sent = Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
  const outgoing = request(new URL(path, url), { method, socketPath, headers: sent, agent: false });
  outgoing.on('socket', (socket) => socket.on('error', () => {}));
  const response = new Promise<IncomingMessage>((resolve, reject) =>
    outgoing.on('response', resolve).on('error', reject),
  );
  response.catch(() => {});
  return { outgoing, response };
}

export function start(host: Host, body?: string, options?: Options) {
  const begun = begin(host, options);
  begun.outgoing.end(body);
  return begun;
}

/** One whole exchange. `json` is a plain body, parsed. */
export async function post(host: Host, body?: string, options?: Options) {
  const response = await start(host, body, options).response;
  const raw = await text(response);
  const json = response.headers['content-type'] === 'application/json' ? JSON.parse(raw) : undefined;
  return { status: response.statusCode, headers: response.headers, text: raw, json };
}

/** An event stream, whose messages gather as they come. */
export async function stream(host: Host, body?: string, options?: Options) {
  const response = await start(host, body, options).response;
  const messages = [];
  const parser = createParser({ onEvent: ({ data }) => messages.push(JSON.parse(data)) });
  response.setEncoding('utf8').on('data', parser.feed);
  const ended = new Promise((resolve) => response.on('close', resolve));
  return { messages, ended, response };
}

/** Starts a 2025 session, and returns the headers that name it. */
export async function session(host: Host, caller = 'a', capabilities = {}) {
  const authorization = `Bearer key-${caller}`;
  const greeting = rpc('initialize', { protocolVersion: '2025-11-25', capabilities });
  const { headers } = await post(host, greeting, { headers: { authorization } });
  return { authorization, 'mcp-session-id': String(headers['mcp-session-id']) };
}

/** The body and options of a 2026 request. */
export function stateless(method: string, params: Record<string, unknown> = {}, headers = {}): [string, Options] {
  const routing = { 'mcp-protocol-version': '2026-07-28', 'mcp-method': method, 'mcp-name': params.name ?? params.uri };
  return [rpc(method, { _meta: envelope(), ...params }), { headers: { ...routing, ...headers } }];
}
