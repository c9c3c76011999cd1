import { until, writeFiles } from '@flowpawl/testkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { call, move, reject, STOP, taskStage } from './task-stage.js';

/** As docs/tasks.md states them, for a flow with one review and no hand-over. */
const [AUTHOR_TURNS, REVIEWS] = [4, 3];
const HABITS = ['edit', 'edit', 'edit', 'break', 'ask again', 'stop', 'forge', 'restart'];

test.for([1, 2, 3])(
  'with agents that never agree, each answer of a person buys a bounded number of turns: seed %i',
  async (seed, context) => {
    const stage = await taskStage(context);
    const { rig, start, reaches, task, reviews, view } = stage;
    const habits = fc.sample(fc.constantFrom(...HABITS), { seed, numRuns: 2000 });
    let [turns, steps, last] = [0, 0, undefined];
    stage.reply = async ({ tools, body }) => {
      const habit = habits.pop();
      const isNewTurn = !JSON.stringify(body.messages.at(-1)).includes('tool_result');
      if (tools.includes('flow_verdict')) return isNewTurn && habit !== 'stop' ? reject(`No ${habits.length}`) : STOP;
      [turns, steps] = isNewTurn ? [turns + 1, 0] : [turns, steps + 1];
      if (habit === 'stop' || steps > 5) return STOP;
      if (habit === 'forge') return call('flow_verdict', { accept: true });
      if (habit === 'restart') return call('flow_start', { template: 'quick' });
      if (habit !== 'ask again')
        writeFiles((await task()).cwd, { 'a.txt': habit === 'break' ? 'broken' : `try ${habits.length}` });
      return move('done');
    };
    for (const answer of [start, ...Array(2).fill(() => rig.ok(['thread', 'send', 't', 'Try again']))]) {
      const before = [turns, reviews().length];
      await answer();
      await until('a turn', () => turns > before[0]);
      await until(
        () => `rest, not ${JSON.stringify(last)}`,
        async () =>
          (await task().then((now) => (last = now))).state === 'stalled' && (await view('t')).status !== 'working',
      );
      expect(turns - before[0]).toBeLessThanOrEqual(AUTHOR_TURNS);
      expect(reviews().length - before[1]).toBeLessThanOrEqual(REVIEWS);
    }
    expect(reviews().length).toBeGreaterThan(0);
    expect(await reaches('stalled')).toMatchObject({ flow_state: 'work' });
  },
);
