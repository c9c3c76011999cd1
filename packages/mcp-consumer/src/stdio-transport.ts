import type { Writable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { singleLine } from '@flowpawl/mcp-wire';
import { type MemoryBudget, SMALL_BYTES } from '@flowpawl/mcp-wire/memory';
import type { Supervised } from '@flowpawl/processes';
import { lineReader, MAX_MESSAGE_BYTES } from './message-reader.js';
import type { ServerLog } from './server-log.js';
import { DROPPED, type Transport, type TransportEvents } from './transport.js';

/** How long the exit and the end of the output wait for each other. A descendant may hold the pipes open. */
const SETTLE_MS = 500;
const DROPPED_LINE = {
  'too-large': '[dropped a line past 64 MiB]\n',
  'no-room': '[dropped a line for which there was no memory left]\n',
};

/** Of calls that were let through together, all but the first reach the server in one write, and wake it once. */
function writeSoon(stream: Writable, text: string): void {
  // Node holds unwritten text twice, once on the heap. It holds bytes once.
  stream.write(text.length > SMALL_BYTES ? Buffer.from(text) : text);
  if (stream.writableCorked > 0) return;
  stream.cork();
  process.nextTick(() => stream.uncork());
}

export function stdioTransport(
  child: Supervised,
  log: ServerLog,
  memory: MemoryBudget,
  events: TransportEvents,
): Transport {
  const logStart = log.written;
  const { read, close } = lineReader(
    {
      text: (line) => events.message(line),
      dropped: (id, reason) =>
        id === undefined ? log.write(DROPPED_LINE[reason]) : events.failed(id, DROPPED[reason]),
    },
    memory,
  );
  child.stdout.on('data', read).on('close', close);
  // What a server has not read stays here even after its call has ended.
  const unwritten = memory.share(MAX_MESSAGE_BYTES);
  const countUnwritten = (): void => unwritten.hold(child.stdin.destroyed ? 0 : child.stdin.writableLength);
  child.stdin.on('drain', countUnwritten).on('close', countUnwritten);
  child.stderr.setEncoding('utf8').on('data', (text: string) => log.write(text));

  async function reportEnd(): Promise<void> {
    const [stdout, stderr] = [child.stdout, child.stderr].map((stream) => finished(stream).catch(() => {}));
    let reason = 'closed its output';
    const exited = child.exited.then(({ code, signal }) => {
      reason = signal ? `was ended by ${signal}` : `exited with code ${code}`;
    });
    await Promise.race([exited, stdout]);
    await Promise.race([Promise.all([exited, stdout, stderr]), sleep(SETTLE_MS, undefined, { ref: false })]);
    const said = log.since(logStart);
    events.lost(said ? `${reason} (its last output: ${said})` : reason);
  }
  void reportEnd();

  return {
    send(text, id) {
      const { stdin } = child;
      if (stdin.writable && stdin.writableLength < MAX_MESSAGE_BYTES) {
        writeSoon(stdin, `${singleLine(text)}\n`);
        if (stdin.writableNeedDrain) countUnwritten();
      } else if (id !== undefined) events.failed(id, { kind: 'not-run', message: 'is not reading its input.' });
      return undefined;
    },
    close: () => child.stop(),
  };
}
