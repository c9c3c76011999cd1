import type { IncomingMessage, ServerResponse } from 'node:http';
import { type Gathered, MemoryBudget, type MemoryShare, MessageBuffer } from '@flowpawl/mcp-wire/memory';

export type Body =
  | { ok: true; text: string }
  /** With `no-room`, `outline` is the body with nothing in its objects and arrays. */
  | { ok: false; reason: 'too-large' | 'aborted' | 'unwanted' | 'no-room'; outline?: string };

/** Reading stops once a body has passed `bytes`, and goes on only when `allows` resolves to true. It must not reject. */
interface Checkpoint {
  bytes: number;
  allows(): Promise<boolean>;
}

const DISCARD_MS = 10_000;

function declaredSizeOf(req: IncomingMessage): number {
  return Number(req.headers['content-length'] ?? 0);
}

/** A share for a request's body, which is taken for a large one from its first byte if it says that it is. */
export function shareFor(req: IncomingMessage, memory: MemoryBudget): MemoryShare {
  return memory.share(declaredSizeOf(req));
}

function bodyOf(gathered: Gathered): Body {
  if (!gathered.ok) return { ok: false, reason: gathered.reason, outline: gathered.outline.text };
  return gathered.text.startsWith('\ufeff') ? { ok: true, text: gathered.text.slice(1) } : gathered;
}

/**
 * Reads a request's body as text. A declared length past the limit is refused before any byte is read.
 * `share` grows with the body, and is the caller's to release.
 */
export function readBody(
  req: IncomingMessage,
  maxBytes: number,
  checkpoint?: Checkpoint,
  share: MemoryShare = new MemoryBudget().share(),
): Promise<Body> {
  return new Promise((resolve) => {
    const declaredBytes = declaredSizeOf(req);
    if (declaredBytes > maxBytes) return resolve({ ok: false, reason: 'too-large' });
    if (req.destroyed) return resolve({ ok: false, reason: 'aborted' });
    let buffer: MessageBuffer | undefined = new MessageBuffer(share, { stage: 'new', maxBytes, declaredBytes });
    let bytes = 0;
    let ahead = checkpoint;
    const settle = (body: Body): void => {
      buffer = undefined;
      req.off('data', take).off('end', end);
      resolve(body);
    };
    const end = (): void => buffer && settle(bodyOf(buffer.end()));
    const take = (chunk: Buffer): void => {
      bytes += chunk.length;
      if (bytes > maxBytes) return void settle({ ok: false, reason: 'too-large' });
      buffer?.add(chunk);
      if (!ahead || bytes <= ahead.bytes) return;
      req.pause();
      void ahead.allows().then((isAllowed) => {
        if (!isAllowed) settle({ ok: false, reason: 'unwanted' });
        req.resume();
      });
      ahead = undefined;
    };
    req.on('data', take).on('end', end);
    req.on('close', () => buffer && settle({ ok: false, reason: 'aborted' }));
  });
}

/**
 * Answers at once a request whose body is still arriving. The rest is discarded for a while before the
 * connection may close, because a client whose write fails never reads the answer.
 */
export function replyUnread(res: ServerResponse, status: number, json: string): void {
  const { req } = res;
  res.writeHead(status, { 'content-type': 'application/json', 'content-length': Buffer.byteLength(json) });
  if (req.complete) return void res.end(json);
  res.write(json);
  const timer = setTimeout(() => res.destroy(), DISCARD_MS).unref();
  res.on('close', () => clearTimeout(timer));
  req.on('end', () => res.end()).resume();
}
