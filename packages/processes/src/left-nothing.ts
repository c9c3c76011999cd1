import { readdirSync, readFileSync } from 'node:fs';

/** Too short for the system to hand out all its process ids and begin again. */
const SHORT_MS = 2000;

function isOfTree(pid: string, leader: number, mark: string): boolean {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
    const session = stat.slice(stat.lastIndexOf(') ')).split(' ')[4];
    return Number(session) === leader || readFileSync(`/proc/${pid}/environ`).includes(`${mark}=1`);
  } catch (error) {
    // It has ended, or is another user's and so has no mark that the guard could read.
    return !/^(?:ENOENT|ESRCH|EACCES)$/.test((error as NodeJS.ErrnoException).code ?? '');
  }
}

/**
 * Whether a leader is known to have exited and left no process behind. It looks only at the processes that started
 * after it, which on Linux costs a fraction of the guard's search. False if it cannot tell.
 */
export function leftNothing(leader: number, mark: string, ranMs: number): boolean {
  if (process.platform !== 'linux' || ranMs > SHORT_MS) return false;
  try {
    const pids = readdirSync('/proc');
    const newest = Number(readFileSync('/proc/loadavg', 'latin1').split(' ')[4]);
    return newest >= leader && !pids.some((pid) => Number(pid) >= leader && isOfTree(pid, leader, mark));
  } catch {
    return false;
  }
}
