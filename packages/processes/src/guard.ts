import { type ChildProcess, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { Socket } from 'node:net';
import { guardScript, type ProcessTable } from './guard-script.js';
import { leftNothing } from './left-nothing.js';

export const DEFAULT_GRACE_MS = 2000;
/** A guard that is counting down cannot notice the parent's death, so the count stays well under 10 s. */
const MAX_GRACE_MS = 5000;

/** A shell that ends one tree of processes when it is asked to, or when this process dies. */
export interface Guard {
  /** The variable to set to `1` in the tree's environment. It finds descendants that left the group and the session. */
  mark: string;
  /** Names the tree's root, which must lead its own session. */
  watch(pid: number): void;
  /** Resolves when the tree is gone. Only the first call's grace counts. */
  end(graceMs: number): Promise<void>;
}

export const NO_GUARD: Guard = { mark: 'UNSUPERVISED', watch() {}, async end() {} };

/** Start it before the tree, so that no instant is unguarded. Undefined when no shell can be started. */
export function startGuard(table: ProcessTable = process.platform === 'linux' ? 'proc' : 'ps'): Guard | undefined {
  const mark = `SUPERVISED_${randomBytes(12).toString('hex').toUpperCase()}`;
  const { promise: ended, resolve } = deferred();
  let leader: number | undefined;
  let graceSeconds: number | 'gone' | undefined;
  const startedMs = performance.now();
  let shell = post();

  function post(): ChildProcess | undefined {
    const started = spawnShell(mark, table);
    // A guard that somebody killed is replaced.
    started?.once('exit', (_code, signal) => {
      shell = signal ? post() : undefined;
      if (leader !== undefined) shell?.stdin?.write(`${leader}\n`);
      if (graceSeconds !== undefined) dismiss();
    });
    return started;
  }

  function dismiss(): void {
    if (!shell) resolve();
    shell?.ref();
    shell?.stdin?.end(leader === undefined ? '' : `${graceSeconds}\n`);
  }

  if (!shell) return undefined;
  return {
    mark,
    watch(pid) {
      leader = pid;
      shell?.stdin?.write(`${pid}\n`);
    },
    end(graceMs) {
      if (graceSeconds === undefined) {
        const isGone = leader !== undefined && leftNothing(leader, mark, performance.now() - startedMs);
        graceSeconds = isGone ? 'gone' : Math.round(Math.min(Math.max(graceMs, 0), MAX_GRACE_MS)) / 1000;
        dismiss();
      }
      return ended;
    },
  };
}

function spawnShell(mark: string, table: ProcessTable): ChildProcess | undefined {
  // Its own session keeps it from the terminal's signals. The script travels in the environment to keep `ps` readable.
  const shell = spawn('/bin/sh', ['-c', 'eval "$GUARD"', 'process-guard', mark], {
    cwd: '/',
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
    env: {
      GUARD: guardScript(table, DEFAULT_GRACE_MS / 1000),
      PATH: ['/usr/bin', '/bin', process.env.PATH].filter(Boolean).join(':'),
      LC_ALL: 'C',
    },
  });
  shell.on('error', () => {});
  if (shell.pid === undefined) return undefined;
  shell.stdin.on('error', () => {});
  shell.unref();
  if (shell.stdin instanceof Socket) shell.stdin.unref();
  return shell;
}

function deferred(): { promise: Promise<void>; resolve: () => void } {
  let resolve = (): void => {};
  const promise = new Promise<void>((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}
