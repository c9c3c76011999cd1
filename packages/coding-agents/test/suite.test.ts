import { dirname, join } from 'node:path';
import { HARNESS_SUITE } from '@flowpawl/harness/suite';
import { agentHarnesses, CuedModel, createRig, FLOWPAWL, referenceServer, requireProgram } from '@flowpawl/testkit';
import { describe, expect, it, onTestFinished } from 'vitest';
import { agentNamed } from '../src/index.js';

describe.each([
  ['claude-code', 'claude'],
  ['codex', 'codex'],
  ['gemini', 'gemini'],
  ['opencode', 'opencode'],
  ['qwen', 'qwen'],
] as const)('%s', (name, program) => {
  async function start(test, hook = join(dirname(FLOWPAWL[1]), '../apps/cli/dist/hook.cjs')) {
    requireProgram(program, test);
    const [rig, model] = [createRig(), new CuedModel()];
    onTestFinished(() => model.close());
    const { command, env } = agentHarnesses(rig, await model.listen())[name];
    const harness = agentNamed(name, {
      command,
      env: { ...rig.env, ...env },
      hookCommand: [process.execPath, hook],
      // The suite's host serves no MCP, and Codex does not start without a server.
      bridgeCommand: referenceServer('memory'),
      launchesDir: join(rig.home, 'launches'),
      servers: async () => new Map(),
    });
    return { rig, model, harness };
  }

  it.for(HARNESS_SUITE)('$title', async ({ run }, test) => {
    const { model, harness } = await start(test);
    await run({
      harness,
      toSay: (say) => model.play({ say }),
      toHang: (reached) => model.play(() => new Promise(() => reached())),
      toWrite: (file) => model.play({ shell: `touch ${file}` }),
      contextOf: (cue) => JSON.stringify(model.asked(cue).entries),
    });
  });

  if (name === 'qwen' || name === 'gemini') return;
  it('is not launched when its hook cannot run', async (test) => {
    const { rig, harness } = await start(test, 'no-such-hook.cjs');
    const thread = { id: 'th_1', name: 'a', cwd: rig.work, projectDir: rig.work };
    const seat = { thread, mcp: { socketPath: join(rig.home, 'mcp.sock'), credential: 'none' }, state: undefined };
    expect(await harness.launch(seat, [])).toEqual({
      code: 'misconfigured',
      message: expect.stringContaining('hooks did not answer'),
    });
  });
});
