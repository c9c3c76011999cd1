import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { until } from './until.js';

export interface Finished {
  /** Null when a signal ended it. */
  code: number | null;
  stdout: string;
  stderr: string;
}

/** False for a process that has exited, even if no parent has collected it yet. */
export function isAlive(pid: number): boolean {
  if (process.platform !== 'linux')
    return /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'state=', '-p', `${pid}`]).stdout.toString());
  try {
    return !readFileSync(`/proc/${pid}/status`, 'utf8').includes('State:\tZ');
  } catch {
    return false;
  }
}

/** Linux shows a killed process as exited while its other threads still hold its sockets and locks. */
export function hasLetGo(pid: number): boolean {
  if (isAlive(pid)) return false;
  try {
    return readdirSync(`/proc/${pid}/task`).length <= 1;
  } catch {
    return true;
  }
}

export function shellWords(argv: readonly string[]): string {
  return argv.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ');
}

/** The argv that runs a shell line on a new pseudo-terminal and exits as the line does. */
export function onTerminal(line: string): string[] {
  return process.platform === 'linux'
    ? ['script', '--quiet', '--return', '--flush', '--command', line, '/dev/null']
    : ['script', '-qF', '/dev/null', 'sh', '-c', line];
}

/** A program in a session of its own, so that it never sees the terminal of whoever runs the tests. */
export class Running {
  readonly child: ChildProcessWithoutNullStreams;
  readonly finished: Promise<Finished>;
  stdout = '';
  stderr = '';
  #closed = false;
  #seen = { stdout: 0, stderr: 0 };

  constructor([program = '', ...args]: readonly string[], options: { cwd: string; env: NodeJS.ProcessEnv }) {
    this.child = spawn(program, args, { ...options, detached: true });
    this.child.stdin.on('error', () => {});
    for (const stream of ['stdout', 'stderr'] as const) {
      this.child[stream].setEncoding('utf8').on('data', (chunk) => {
        this[stream] += chunk;
      });
    }
    this.finished = new Promise((resolve, reject) => {
      this.child.on('error', reject).on('close', (code) => {
        this.#closed = true;
        resolve({ code, stdout: this.stdout, stderr: this.stderr });
      });
    });
  }

  /** Waits for the text to appear after whatever was last waited for, and returns the output from there to its end. */
  async sees(text: string, stream: 'stdout' | 'stderr' = 'stdout'): Promise<string> {
    const from = this.#seen[stream];
    const what = (): string => `${JSON.stringify(text)} in:\n${this.stdout}${this.stderr}`;
    await until(what, () => this.#closed || this[stream].includes(text, from));
    const at = this[stream].indexOf(text, from);
    if (at < 0) throw new Error(`The program ended without ${what()}`);
    this.#seen[stream] = at + text.length;
    return this[stream].slice(from, at + text.length);
  }

  type(keys: string): void {
    this.child.stdin.write(keys);
  }

  /** Waits for the next `[y/N]`, answers it, and returns what was shown up to it. */
  async answer(reply: string): Promise<string> {
    const shown = await this.sees('[y/N]');
    this.type(`${reply}\r`);
    return shown;
  }

  async kill(): Promise<void> {
    if (this.#closed) return;
    this.child.kill('SIGKILL');
    this.child.stdout.destroy();
    this.child.stderr.destroy();
    await this.finished;
  }
}
