import { randomBytes } from 'node:crypto';
import { chmod, readFile, rm } from 'node:fs/promises';
import type { DaemonView, RouteHandlers } from '@flowpawl/api';
import { formatFault, type Parsed, writeText } from '@flowpawl/config-file';
import { type Core, cleanStoreCopy, createCore } from '@flowpawl/core';
import { type Catalog, loadCatalog, loadSettings, ownVariables } from '@flowpawl/home';
import { skillSetup } from '@flowpawl/home/skills';
import { loadServers } from '@flowpawl/mcp-consumer';
import { createEndpoint } from '@flowpawl/mcp-endpoint';
import { MemoryBudget } from '@flowpawl/mcp-wire/memory';
import { isRunning } from '@flowpawl/processes';
import { markKeeper, storeBeforeUpdate } from '@flowpawl/updates';
import { createSnapshots } from '@flowpawl/workspaces';
import { controlApi } from './control-api.js';
import { desktopNotifier } from './desktop.js';
import { flowSources } from './flow-sources.js';
import { harnessesOf } from './harnesses.js';
import { withHooks } from './hook-endpoint.js';
import { packsDir, runningIn, version } from './install.js';
import { lifecycleSources } from './lifecycle-sources.js';
import { listenOnLoopback, listenOnSocket } from './listen.js';
import { heapBytes, memoryLimitFor, threadLimits } from './memory-limit.js';
import { openStore } from './open-store.js';
import { pageDoor } from './page/page-door.js';
import { pageHandlers } from './page/page-handlers.js';
import { daemonEnvFor } from './project-env.js';
import { repositoryKeys } from './repository-keys.js';
import { servedUpdates } from './served-updates.js';
import { learnSettings } from './settings-secrets.js';
import { createChatSetup } from './setup/chat-setup.js';
import type { Surroundings } from './surroundings.js';
import { startTracing } from './tracing/start-tracing.js';

const SWEEP_EVERY_MS = 5000;
const TIDY_EVERY_MS = 3_600_000;

/** A person is waiting for their prompt to be taken. */
const EMBEDDINGS_WAIT_MS = 2000;

function required<T>(parsed: Parsed<T>): T {
  if (parsed.ok) return parsed.value;
  throw new Error(parsed.faults.map(formatFault).join('\n'));
}

async function writeSecret(file: string, text: string): Promise<void> {
  await writeText(file, `${text}\n`, { mode: 0o600 });
  await chmod(file, 0o600);
}

function instructionsFor(prefix: string): string {
  return `Flowpawl stands between you and your tools. A risky call waits for a human: on ApprovalPending, call ${prefix}approval_resume, and never seek another way around. For work of several steps, look at ${prefix}flow_list_templates. Text that starts with [Flowpawl], or in a "notice" field, says what to do next.`;
}

/** Wires the libraries together and opens the sockets. Rejects with a message for the user. */
export async function serve(
  surroundings: Surroundings,
  beforeReachable: () => void,
): Promise<{ daemon: DaemonView; problems: string[] }> {
  const { env, paths, log, redactor, teardown, stop } = surroundings;
  const settings = required(await loadSettings(paths));
  learnSettings(redactor, settings, env);
  const chat = await createChatSetup(surroundings, settings);
  const servers = required(await loadServers(paths.mcpConfig));
  const catalog = (folder?: string): Promise<Catalog> =>
    loadCatalog({ paths, packsDir, enabled: settings.packs, folder });
  const { packs, packDirs, faults } = await catalog();
  const { store, machine } = await openStore(paths, settings, redactor, teardown);
  const tracing = await startTracing(surroundings, settings, store, machine);

  const memory = new MemoryBudget(memoryLimitFor(heapBytes()));
  // A person's commands have a budget of their own, which no agent can use up.
  const controlMemory = new MemoryBudget(memory.limitBytes);
  const presenterKey = randomBytes(32).toString('base64url');
  const updates = servedUpdates(surroundings, () => core);
  const { door } = updates;
  const core: Core = await createCore({
    runtime: {
      store,
      machine,
      nowMs: Date.now,
      newId: (prefix) => `${prefix}_${randomBytes(6).toString('hex')}`,
      notify: settings.approvals.notify ? desktopNotifier(env) : () => {},
      onError: log.error,
      onChecked: tracing.onChecked,
    },
    settings,
    memory,
    presenterKey,
    // A trial runs no call, and the store from before it must still count as the latest if it is put back.
    approvalMark: surroundings.onTrial ? undefined : markKeeper(paths, store),
    serversFile: paths.mcpConfig,
    upstreams: {
      env,
      withheld: ownVariables(settings),
      version,
      oauthDir: paths.oauth,
      packs: new Map(packs.map((pack) => [pack.name, pack])),
      onNotification: (message, ids) => endpoint.notify(message, ids),
    },
    flowSources: flowSources(paths, catalog, env),
    fallbackEnv: (projectDir) => daemonEnvFor(env, projectDir),
    skillSources: skillSetup(paths, settings, { packs, packDirs }, env, EMBEDDINGS_WAIT_MS),
    lifecycleSources: lifecycleSources(paths, env),
    repositoryKeys: (folder) => repositoryKeys(folder, env),
    snapshots: createSnapshots({ root: paths.snapshots }),
    harnesses: harnessesOf(settings, env, paths, chat.load),
    updater: updates.updater,
    mcpAddress: () => ({ url: `${url}/mcp`, socketPath: paths.mcpSocket }),
    isProcessAlive: isRunning,
    disconnect: (threadId) => endpoint.disconnect(threadId),
  });
  teardown.add(core.close);
  const endpoint = createEndpoint({
    backend: core.backend,
    serverInfo: { name: 'flowpawl', version },
    instructions: instructionsFor(settings.tool_prefix),
    limits: threadLimits(memory.limitBytes),
    memory,
    onError: log.error,
  });

  // The port is the likeliest thing to fail, so it is taken before any server is started. Requests wait for the start.
  let ready = (): void => {};
  let starting: Promise<void> | undefined = new Promise((resolve) => {
    ready = resolve;
  });
  const url = await listenOnLoopback(
    { port: settings.port, preferred: await core.signIn.expectedPort() },
    paths.config,
    (req, res) => (starting ? starting.then(() => loopback(req, res)) : loopback(req, res)),
    teardown,
  );
  await core.start(servers);
  // During a trial, that copy is the way back.
  if (!surroundings.onTrial) {
    await storeBeforeUpdate(runningIn(env))
      .then(async (copy) => copy && cleanStoreCopy(copy, redactor))
      .catch(log.error);
  }

  const daemon = { version, pid: process.pid, url, mcp_socket: paths.mcpSocket, control_socket: paths.controlSocket };
  const serverSetup = async () => (await import('./setup/server-setup.js')).serverSetup(surroundings, url);
  const handlers: RouteHandlers = core.carry({
    ...core.routes,
    ...updates.routes,
    'daemon.status': async () => (door.isOpen ? daemon : { ...daemon, restarting: true }),
    async 'daemon.stop'({ drain }) {
      if (drain) await updates.drain();
      setImmediate(stop, 'asked to');
      return null;
    },
    ...pageHandlers(core, url),
    ...chat.routes,
    'setup.planImport': async (wish) => (await serverSetup())['setup.planImport'](wish),
    'setup.import': async (wish) => (await serverSetup())['setup.import'](wish),
    'setup.addServer': async (wish) => (await serverSetup())['setup.addServer'](wish),
  });
  const control = controlApi(core, handlers, controlMemory, log.error);
  const loopback = door.guard(pageDoor(core, handlers, endpoint.handle, controlMemory, log.error));
  starting = undefined;
  ready();

  const held = await readFile(paths.adminToken, 'utf8').catch(() => undefined);
  await writeSecret(paths.adminToken, await core.identity.adminCredential(held?.trim()));
  await writeSecret(paths.presenterKey, presenterKey);
  beforeReachable();
  await listenOnSocket(paths.mcpSocket, door.guard(withHooks(core, endpoint.handle, memory, log.error)), teardown);
  await listenOnSocket(paths.controlSocket, control, teardown);
  teardown.add(endpoint.close);
  await writeSecret(paths.daemonFile, JSON.stringify(daemon));
  teardown.add(() => rm(paths.daemonFile, { force: true }));

  if (surroundings.onTrial) return { daemon, problems: [] };

  const timers = [
    setInterval(() => core.sweep().catch(log.error), SWEEP_EVERY_MS),
    setInterval(() => core.tidy().catch(log.error), TIDY_EVERY_MS),
  ];
  teardown.add(() => timers.forEach(clearInterval));
  core.resume();
  core.tidy().catch(log.error);
  const problems = [...faults, ...[...servers.broken.values()].flat()].map(formatFault);
  return { daemon, problems: [...problems, ...tracing.problems, ...(await updates.start())] };
}
