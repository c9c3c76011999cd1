import { watch } from 'node:fs';
import { createRig, FLOWPAWL } from '@flowpawl/testkit';
import { expect, it, onTestFinished } from 'vitest';

it.each(['SIGINT', 'SIGTERM'])('stops in order on a %s that comes as soon as it can be reached', async (signal) => {
  const rig = createRig();
  const daemon = rig.start([...FLOWPAWL, 'up']);
  const watcher = watch(rig.home, (_, name) => {
    if (name !== 'control.sock') return;
    watcher.close();
    daemon.child.kill(signal);
  });
  onTestFinished(() => watcher.close());
  expect([(await daemon.finished).code, rig.read('home/daemon.json')]).toEqual([0, undefined]);
});
