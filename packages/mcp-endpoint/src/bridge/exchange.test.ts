import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { send } from './exchange.js';

const SERVER = `require('node:http')
  .createServer((req, res) => req.resume().on('end', () => res.end('{}')))
  .listen(process.argv[1], () => console.log('ready'))`;

it('loses no answer that another process gives at once to a large request', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'large-'));
  const [socketPath, body, ends] = [join(folder, 's.sock'), 'z'.repeat(400_000), new Set()];
  const server = spawn(process.execPath, ['-e', SERVER, socketPath]);
  onTestFinished(() => {
    server.kill();
    rmSync(folder, { recursive: true });
  });
  await once(server.stdout, 'data');
  async function post() {
    const sent = await send({ socketPath, credential: 'key' }, { body });
    ends.add(sent.kind === 'answered' ? await text(sent.response) : sent.kind);
  }
  for (let round = 0; round < 60; round++) await Promise.all(Array.from({ length: 30 }, post));
  expect([...ends]).toEqual(['{}']);
});
