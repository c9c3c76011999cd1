import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cleanStoreCopy } from '@flowpawl/core';
import { createRedactor } from '@flowpawl/redact';
import { textOf } from '@flowpawl/testkit';
import { drive, when, writeChain } from '@flowpawl/testkit/flows';
import { ownRig } from '@flowpawl/testkit/ledger';
import { expect, it } from 'vitest';
import { filesOf, leaksIn, planted, shaped, tablesOf } from './planted.js';

const WORDS = `${planted('Env')} ${shaped('Pasted')}`;
const HERE = 'HERE';
const PLACES = {
  messages: ['text'],
  mail: ['text'],
  calls: ['arguments', 'result_preview'],
  events: ['summary'],
  threads: ['attention'],
  flows: ['progress'],
};

it('cleans a store from before writes were redacted, and its work goes on', async () => {
  const rig = ownRig();
  const checks = { ok: { run: 'ok' } };
  writeChain(rig, 't', { one: {}, two: { exit_when: when('ok') } }, { checks, params: { note: { default: '' } } });
  rig.write('work/description', WORDS);
  await rig.upWithLedger({ commands: { ok: ['echo', HERE] } }, { env: { KEY: planted('Env') } });
  const { name, agent } = await rig.fresh();
  const before = await drive(rig, { thread: name });
  await rig.api.call('threads.send', { thread: name, text: `The haystack ${HERE}` });
  await agent.call('thread_inbox');
  await agent.call('request_human', { message: HERE });
  await before.start('t', { note: HERE });
  for (const state of ['two', 'done']) await before.move(state);
  await before.start('t');
  await before.call('flow_transition', { to_state: 'two', reason: HERE });
  const id = await agent.held('ledger__wipe', { say: 'password: hunter2' });
  await rig.down();

  // What such a version would have written.
  const whole = (column, mark) => `${column} = replace(${column}, '${mark}', '${WORDS}')`;
  const [{ definitions }] = await rig.sql('select definitions from server_pins');
  const pins = JSON.stringify({ ...JSON.parse(definitions), digests: undefined });
  await rig.sql(`update server_pins set definitions = '${pins.replaceAll('[redacted] [redacted]', WORDS)}'`);
  for (const [table, columns] of Object.entries(PLACES))
    await rig.sql(`update ${table} set ${columns.map((column) => whole(column, HERE))}`);
  if (!rig.database) await rig.sql("insert into messages_text (messages_text) values ('rebuild')");
  for (const table of ['tasks', 'pull_requests']) await rig.sql(`drop table ${table}`);
  for (const column of ['pull_request', 'pull_request_state'])
    await rig.sql(`alter table workspaces add column ${column} text`);
  if (!rig.database)
    for (const later of ['trigger calls_text_delete', 'table calls_text']) await rig.sql(`drop ${later}`);
  const added = {
    flows: ['name', 'state'],
    threads: ['role'],
    harness_sessions: ['prompt', 'model', 'resume_at', 'waits_left'],
  };
  for (const [table, columns] of Object.entries(added))
    for (const column of columns) await rig.sql(`alter table ${table} drop column ${column}`);
  await rig.sql("delete from kysely_migration where name >= '0011'");

  if (!rig.database) {
    const copy = join(rig.root, 'copy/state.db');
    mkdirSync(join(rig.root, 'copy'));
    copyFileSync(join(rig.home, 'state.db'), copy);
    expect(leaksIn(filesOf(join(rig.root, 'copy')))).not.toEqual([]);
    const redactor = createRedactor();
    redactor.declare([planted('Env')]);
    await cleanStoreCopy(copy, redactor);
    expect(leaksIn(filesOf(join(rig.root, 'copy')))).toEqual([]);
    expect(readFileSync(copy, 'latin1')).not.toContain('0011-secrets');
  }

  await rig.up();
  expect(leaksIn({ ...filesOf(rig.home), ...(await tablesOf(rig, 'bytes')) })).toEqual([]);
  expect(await rig.api.call('servers.list', {})).toMatchObject([{ changes: [] }]);
  const after = await drive(rig, { thread: name });
  expect((await after.agent.data('transcript_search', { query: 'haystack' })).messages).toMatchObject([
    { text: 'The haystack [redacted] [redacted]' },
  ]);
  await rig.grant(id);
  expect(textOf(await after.agent.call('approval_resume', { approval_id: id }))).toContain('password: hunter2');
  expect((await after.move('done')).state).toBe('done');
});
