import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { DaemonView } from '@flowpawl/api';
import { type ApiClient, createClient, socketTransport } from '@flowpawl/api/node';
import { onTestFinished } from 'vitest';
import { type Agent, type ClientOptions, connectAgent, type Way } from './agent.js';
import { type Finished, hasLetGo, isAlive, onTerminal, Running, shellWords } from './running.js';
import { until } from './until.js';

/** The argv of the built CLI. */
export const FLOWPAWL: readonly string[] = [
  process.execPath,
  fileURLToPath(new URL('../../../bin/flowpawl.js', import.meta.url)),
];

/** The argv of one of the protocol's reference servers. */
export function referenceServer(name: 'filesystem' | 'everything' | 'memory', ...args: string[]): string[] {
  const manifest = createRequire(import.meta.url).resolve(`@modelcontextprotocol/server-${name}/package.json`);
  return [process.execPath, join(dirname(manifest), 'dist/index.js'), ...args];
}

export interface RunOptions {
  /** By default `work`. */
  cwd?: string;
  /** Added to the rig's environment. */
  env?: Record<string, string | undefined>;
  input?: string;
}

export interface AgentOptions extends ClientOptions {
  /** By default `loopback`. */
  via?: 'loopback' | 'socket' | 'bridge';
}

type Settings = Record<string, unknown> & { approvals?: object };

/** A scratch user with a Flowpawl home and a folder to work in, driving the built product as that user would. */
export class Rig {
  /** While this is set, each new rig gets a PostgreSQL database of its own from it. */
  static newDatabase: (() => string | undefined) | undefined;
  static readonly #open = new Set<Rig>();
  /** The URL that `configure` names. Without one the store is state.db. */
  database: string | undefined = Rig.newDatabase?.();
  /** Serves as HOME. Relative paths given to `write` and `read` start here. */
  readonly root: string = realpathSync(mkdtempSync(join(tmpdir(), 'fp-')));
  readonly home: string = join(this.root, 'home');
  readonly work: string = join(this.root, 'work');
  /** All that programs get. Change it before starting them. */
  readonly env: Record<string, string> = {
    PATH: [fileURLToPath(new URL('../no-agents', import.meta.url)), process.env.PATH].join(delimiter),
    HOME: this.root,
    FLOWPAWL_HOME: this.home,
    FLOWPAWL_SYSTEM_ROOT: this.root,
    TZ: 'UTC',
  };
  readonly #programs: Running[] = [];
  readonly #agents: Agent[] = [];

  /** For a program that is interrupted: a detached daemon gets no signal from the terminal. */
  static async closeAll(): Promise<void> {
    await Promise.allSettled([...Rig.#open].map((rig) => rig.close()));
  }

  constructor() {
    Rig.#open.add(this);
    mkdirSync(this.home, { mode: 0o700 });
    mkdirSync(this.work);
    this.configure({});
  }

  /** Writes text as it is, and anything else as JSON, which is also YAML. Returns the full path. */
  write(path: string, content: unknown): string {
    const file = resolve(this.root, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content, null, 2));
    return file;
  }

  read(path: string): string | undefined {
    const file = resolve(this.root, path);
    return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
  }

  /** Replaces config.yaml. The port stays a free one and desktop notifications stay off, unless these say otherwise. */
  configure(settings: Settings): void {
    this.write('home/config.yaml', {
      port: 0,
      database: this.database,
      ...settings,
      approvals: { notify: false, ...settings.approvals },
    });
  }

  /** Replaces mcp_config.json. */
  setServers(servers: Record<string, object>): void {
    this.write('home/mcp_config.json', { servers });
  }

  /** Starts any program, with its stdin left open. */
  start(argv: readonly string[], { cwd = this.work, env }: RunOptions = {}): Running {
    const running = new Running(argv, { cwd, env: { ...this.env, ...env } });
    this.#programs.push(running);
    return running;
  }

  run(argv: readonly string[], options: RunOptions = {}): Promise<Finished> {
    const { child, finished } = this.start(argv, options);
    child.stdin.end(options.input);
    return finished;
  }

  cli(args: string[], options?: RunOptions): Promise<Finished> {
    return this.run([...FLOWPAWL, ...args], options);
  }

  /** The trimmed stdout of a command that must succeed. */
  async ok(args: string[], options?: RunOptions): Promise<string> {
    const { code, stdout, stderr } = await this.cli(args, options);
    if (code !== 0) throw new Error(`flowpawl ${args.join(' ')} exited with ${code}:\n${stdout}${stderr}`);
    return stdout.trim();
  }

  /** The stderr of a command that must fail with exit code 1 and no stack trace. */
  async fails(args: string[], options?: RunOptions): Promise<string> {
    const { code, stdout, stderr } = await this.cli(args, options);
    if (code === 1 && !/^\s+at .*:\d+:\d+/m.test(stderr)) return stderr;
    throw new Error(`flowpawl ${args.join(' ')} did not fail cleanly, exiting with ${code}:\n${stdout}${stderr}`);
  }

  async json<T = unknown>(args: string[], options?: RunOptions): Promise<T> {
    return JSON.parse(await this.ok(['--json', ...args], options));
  }

  /** Starts the CLI on a pseudo-terminal, where its stderr arrives as `stdout` too. A string is a whole shell line. */
  terminal(args: string[] | string, options?: RunOptions): Running {
    return this.start(
      onTerminal(typeof args === 'string' ? args : `exec ${shellWords([...FLOWPAWL, ...args])}`),
      options,
    );
  }

  /** Runs a command that must ask `[y/N]` and then succeed. Returns all that the terminal showed. */
  async confirm(args: string[], reply = 'y'): Promise<string> {
    const terminal = this.terminal(args);
    await terminal.answer(reply);
    const { code, stdout } = await terminal.finished;
    if (code !== 0) throw new Error(`flowpawl ${args.join(' ')} exited with ${code}:\n${stdout}`);
    return stdout;
  }

  /** The daemon that started last in this home, whoever started it. */
  get daemon(): DaemonView {
    const text = this.read('home/daemon.json');
    if (text === undefined) throw new Error('No daemon runs in this home.');
    return JSON.parse(text);
  }

  /** The control API with the admin credential, which is quicker to poll than the CLI. */
  get api(): ApiClient {
    return createClient(socketTransport(this.daemon.control_socket), this.read('home/admin.token')?.trim() ?? '');
  }

  /** Writes what is given, starts the daemon, and waits until each server is ready or has failed, unless told not to. */
  async up(
    given: { config?: Settings; servers?: Record<string, object>; waitForServers?: boolean } = {},
  ): Promise<void> {
    if (given.config) this.configure(given.config);
    if (given.servers) this.setServers(given.servers);
    await this.ok(['up', '--detach']);
    if (given.waitForServers !== false) await this.serversSettled();
  }

  async serversSettled(): Promise<void> {
    await until('the servers to start', async () =>
      (await this.api.call('servers.list', {})).every(({ state }) => state !== 'starting'),
    );
  }

  async down(): Promise<void> {
    await this.ok(['down']);
  }

  /** Ends the daemon as a crash would. */
  async kill(): Promise<void> {
    const { pid } = this.daemon;
    process.kill(pid, 'SIGKILL');
    await until('the daemon to die', () => hasLetGo(pid));
  }

  /** Makes a thread in `work` and connects to it. */
  async thread(name: string, options?: AgentOptions): Promise<Agent> {
    await this.api.call('threads.create', { name, cwd: this.work, project_dir: this.work });
    return this.agent(name, options);
  }

  /** Connects to a thread that exists. A bridge makes its thread, and starts the daemon, if need be. */
  async agent(thread: string, { via = 'loopback', ...options }: AgentOptions = {}): Promise<Agent> {
    if (via === 'bridge') return this.connect(this.bridge('--thread', thread), options);
    const { credential } = await this.api.call('threads.token', { thread });
    const { url, mcp_socket: socketPath } = this.daemon;
    return this.connect(
      via === 'socket' ? { url: 'http://localhost/mcp', socketPath, credential } : { url: `${url}/mcp`, credential },
      options,
    );
  }

  /** The way through `flowpawl mcp` with these arguments. */
  bridge(...args: string[]): Way {
    return { command: process.execPath, args: [...FLOWPAWL.slice(1), 'mcp', ...args], cwd: this.work, env: this.env };
  }

  async connect(way: Way, options?: ClientOptions): Promise<Agent> {
    const agent = await connectAgent(way, options);
    this.#agents.push(agent);
    return agent;
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.#agents.map(({ client }) => client.close()));
    await Promise.allSettled(this.#programs.map((program) => program.kill()));
    // The pid comes from the daemon's own answer: one left in a file by a crash may be another process's by now.
    const daemon = this.read('home/daemon.json') && (await this.api.call('daemon.status', {}).catch(() => undefined));
    if (daemon) {
      process.kill(daemon.pid, 'SIGTERM');
      await until('the daemon to stop', () => !isAlive(daemon.pid)).catch((error) => {
        process.kill(daemon.pid, 'SIGKILL');
        throw error;
      });
    }
    rmSync(this.root, { recursive: true, force: true, maxRetries: 5 });
    Rig.#open.delete(this);
  }
}

/** A rig that is closed when the running test ends. Call it in a test or in `beforeEach`. */
export function createRig(): Rig {
  const rig = new Rig();
  onTestFinished(() => rig.close());
  return rig;
}
