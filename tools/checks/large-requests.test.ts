import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { socketTransport } from '../../packages/api/src/node.js';
import { send } from '../../packages/mcp-endpoint/src/bridge/exchange.js';
import { createRig } from '../testkit/src/rig.js';

const SERVER = `require('node:http')
  .createServer((req, res) => req.resume().on('end', () => res.end('{}')))
  .listen(process.argv[1], () => console.log('ready'))`;

async function byApiClient(socketPath, body) {
  return text((await socketTransport(socketPath)({ method: 'POST', path: '/', headers: {}, body })).body);
}

async function byBridge(socketPath, body) {
  const sent = await send({ socketPath, credential: 'key' }, { body });
  return sent.kind === 'answered' ? text(sent.response) : sent.kind;
}

/** Settles when the next connection has closed, and does not listen for its errors. */
function nextConnectionClosed() {
  return new Promise((resolve) => {
    const watch = ({ socket }) => socket.on('close', resolve);
    subscribe('net.client.socket', watch);
    onTestFinished(() => void unsubscribe('net.client.socket', watch));
  });
}

describe.each([
  ["the API's client", byApiClient],
  ['the bridge', byBridge],
])('%s', (_, post) => {
  it('loses no answer that another process gives at once to a large request', async () => {
    const rig = createRig();
    const [socketPath, body, ends] = [join(rig.root, 's.sock'), 'z'.repeat(400_000), new Set()];
    await rig.start([process.execPath, '-e', SERVER, socketPath]).sees('ready');
    for (let round = 0; round < 60; round++)
      await Promise.all(Array.from({ length: 30 }, async () => ends.add(await post(socketPath, body))));
    expect([...ends]).toEqual(['{}']);
  });

  it('outlives a daemon that refuses a request unread, and stops while the rest is being sent', async () => {
    const [socketPath, crashes, connections] = [join(createRig().root, 's.sock'), [], []];
    const server = createServer((connection) => {
      connections.push(connection);
      connection.once('data', () => connection.write('HTTP/1.1 413 Too Large\r\ncontent-length: 2\r\n\r\n{}'));
    });
    const note = (error) => crashes.push(error.message);
    process.on('uncaughtExceptionMonitor', note);
    onTestFinished(() => {
      process.off('uncaughtExceptionMonitor', note);
      server.close();
    });
    await once(server.listen(socketPath), 'listening');
    const closed = nextConnectionClosed();
    expect(await post(socketPath, 'z'.repeat(4_000_000))).toBe('{}');
    connections[0].destroy();
    await closed;
    expect(crashes).toEqual([]);
  });
});
