import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import type { DaemonRole, DaemonStart } from '@flowpawl/api';
import { addonRebuildCommand, ensureHome, homePaths } from '@flowpawl/home';
import { messageOf } from '@flowpawl/processes';
import { createRedactor, secretsInEnv } from '@flowpawl/redact';
import { lockFile } from '@flowpawl/store';
import { recoverUpdate, trialPaths } from '@flowpawl/updates';
import { keepHeapSmall } from './heap.js';
import { launcher, root, runningIn } from './install.js';
import { logFatalErrors, openLog } from './log.js';
import { serve } from './serve.js';
import { runSuccessor, successorIsDue } from './successor.js';
import { Teardown } from './teardown.js';

/** Long enough for a daemon that was just told to stop, or was killed, to let go. */
const LOCK_WAIT_MS = 1000;
const STOP_LIMIT_MS = 15_000;
const SIGNALS: NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP'];

function addonFault(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  if ('code' in error && error.code === 'ERR_DLOPEN_FAILED')
    return `does not load in Node ${process.versions.node}, as after an upgrade of Node`;
  return error.message.startsWith('Could not locate the bindings file')
    ? 'was not built, as when npm does not run install scripts'
    : undefined;
}

function explain(error: unknown): string {
  const fault = addonFault(error);
  if (!fault) return messageOf(error);
  return `The SQLite addon ${fault}. Run \`${addonRebuildCommand(root)}\` in ${root}, then start Flowpawl again.`;
}

/** Starts the daemon in this process, which it ends when it is stopped. After a failed start nothing is left running. */
export async function startDaemon(env: NodeJS.ProcessEnv, role: DaemonRole = 'foreground'): Promise<DaemonStart> {
  keepHeapSmall();
  // A write past a limit on file size must only fail. Node ignores this signal, but write-file-atomic undoes that.
  process.on('SIGXFSZ', () => {});
  const onTrial = role === 'trial';
  const paths = onTrial ? trialPaths(homePaths(env)) : homePaths(env);
  const teardown = new Teardown();
  const redactor = createRedactor();
  redactor.suspect(secretsInEnv(env));
  try {
    await ensureHome(paths);
    const unlock = lockFile(paths.lock, LOCK_WAIT_MS);
    if (!unlock)
      return {
        ok: false,
        code: 'AlreadyRunning',
        message: `A daemon is already running for ${paths.dir}. \`flowpawl down\` stops it.`,
      };
    teardown.add(unlock);
    const byClient = role === 'detached' && process.connected;
    if (launcher.currentRoot() !== root || (byClient && (await successorIsDue(paths)))) {
      await teardown.run(() => {});
      return { ok: false, code: 'AlreadyRunning', message: 'Flowpawl has just changed its version. Start it again.' };
    }
    const undone = !onTrial && existsSync(paths.updates) ? await recoverUpdate(runningIn(env)) : [];
    const wasCutOff = !onTrial && existsSync(paths.daemonFile);
    await rm(paths.daemonFile, { force: true });
    logFatalErrors(paths.log);
    const log = openLog(paths.log, redactor.redact);
    teardown.add(log.close);
    if (wasCutOff) log.info('the last daemon did not stop in order: it was killed, or ran out of memory');

    const stop = (cause: string, exitCode = 0): void => {
      log.info(`stopping: ${cause}`);
      setTimeout(() => process.exit(1), STOP_LIMIT_MS);
      void teardown.run(log.error).then(() => process.exit(exitCode));
    };
    // An update ends what serves, but keeps the lock and the log until it has switched.
    const serving = new Teardown();
    teardown.add(() => serving.run(log.error));
    const handOver = async (): Promise<void> => {
      await teardown.run(log.error);
      process.exit(await runSuccessor(role, env, SIGNALS).catch(() => 1));
    };
    // Until it can be reached, a signal ends the process at once. From then on it waits for the last steps of the start.
    const catchSignals = (): void => {
      for (const signal of SIGNALS) process.on(signal, () => starting.then(() => stop(signal)).catch(() => {}));
    };
    const starting = serve({ env, paths, log, redactor, teardown: serving, stop, onTrial, handOver }, catchSignals);
    const { daemon, problems } = await starting.catch((error: unknown) => {
      log.info(`could not start: ${messageOf(error)}`);
      throw error;
    });
    process.on('unhandledRejection', log.error);
    process.on('uncaughtException', (error) => {
      log.error(error);
      stop('an error that nothing caught', 1);
    });
    for (const line of [`version ${daemon.version} listens on ${daemon.url}`, ...problems]) log.info(line);
    return { ok: true, daemon, problems: [...undone, ...problems].map(redactor.redact) };
  } catch (error) {
    await teardown.run(() => {});
    return { ok: false, code: 'Failed', message: redactor.redact(explain(error)) };
  }
}
