import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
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

it.each([
  ["the API's client", byApiClient],
  ['the bridge', byBridge],
])('%s loses no answer that another process gives at once to a large request', async (_, post) => {
  const rig = createRig();
  const [socketPath, body, ends] = [join(rig.root, 's.sock'), 'z'.repeat(400_000), new Set()];
  await rig.start([process.execPath, '-e', SERVER, socketPath]).sees('ready');
  for (let round = 0; round < 60; round++)
    await Promise.all(Array.from({ length: 30 }, async () => ends.add(await post(socketPath, body))));
  expect([...ends]).toEqual(['{}']);
});
