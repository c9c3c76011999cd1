import { makeRepository, Relay, requireProgram, ScriptedModel } from '@flowpawl/testkit';
import { launchChromium } from '@flowpawl/testkit/browser';
import { ownRig, personAt, runSql, sharedRig } from '@flowpawl/testkit/ledger';
import { afterAll, expect, onTestFinished, test as plainTest } from 'vitest';

export const WIDE = { width: 1440, height: 900 };
export const NARROW = { width: 360, height: 740 };
const PATIENCE_MS = 30_000;

/** Reads until the matcher holds. */
export const soon = (read) => expect.poll(read, { timeout: PATIENCE_MS });

/** Waits for the element, or for one of several, to hold the text. */
export const shows = (locator, text) => soon(async () => (await locator.allTextContents()).join('\n')).toMatch(text);

export const gone = (locator) => soon(() => locator.count()).toBe(0);

export const button = (within, name) => within.getByRole('button', { name, exact: typeof name === 'string' });

export const press = (within, name) => button(within, name).click();

export const linkOf = async (rig) => (await personAt(rig).call('daemon.link', {})).url;

/** Forwards another port to the rig's daemon until the test ends. */
export async function relayTo(rig) {
  const relay = await Relay.start(Number(new URL(rig.daemon.url).port));
  onTestFinished(() => relay.close());
  return relay;
}

/** Goes to a thread, and to one of its tabs. Gives the tab's panel. */
export async function turnTo(page, thread, tab = 'Chat') {
  await page
    .locator('.thread')
    .filter({ has: page.getByText(thread, { exact: true }) })
    .click();
  await page.getByRole('tab', { name: tab }).click();
  return page.getByRole('tabpanel', { name: tab });
}

/** Moves the times of the page's links and sign-ins into the past. */
export const age = (rig, minutes) =>
  runSql(
    rig,
    `update page_secrets set created_at = created_at - ${minutes * 60_000}, expires_at = expires_at - ${minutes * 60_000}`,
  );

/** A daemon with the ledger server and a built-in chat on a scripted model, for the tests of one file. */
export function sharedChatRig(config = {}, prepare = (_rig) => {}) {
  const model = new ScriptedModel();
  afterAll(() => model.close());
  const rig = sharedRig(async (made) => {
    await model.listen();
    made.env.ANTHROPIC_API_KEY = 'dummy-key';
    const prices = { scripted: { input: 10, cached_input: 1, output: 50 } };
    const chat = { provider: 'anthropic', model: 'scripted', base_url: model.url, prices };
    const servers = { ledger: made.ledger(), ...prepare(made) };
    await made.up({ config: { approvals: { wait_seconds: 0 }, chat, ...config }, servers });
  });
  const chatThread = (name) =>
    rig.api.call('threads.create', { name, harness: 'chat', cwd: rig.work, project_dir: rig.work });
  return { rig, model, chatThread };
}

/** A daemon for one test, beside a git repository that has a remote. */
export async function rigWithRepository(skip) {
  const own = ownRig();
  const repo = makeRepository(own.root, 'git', { skip });
  Object.assign(own.env, repo.env);
  await own.upWithLedger();
  return { own, repo };
}

/** Whatever a test does, the page must throw nothing, break no rule of its policy, and fetch nothing from elsewhere. */
function watchForFaults(page, faults) {
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('dialog', (dialog) => faults.push(`a script opened a dialog: ${dialog.message()}`));
  page.on('console', (line) => line.text().includes('Content Security Policy') && faults.push(line.text()));
  page.on('request', (request) => {
    const url = new URL(request.url());
    const own = request.isNavigationRequest() || url.protocol === 'data:' || url.origin === new URL(page.url()).origin;
    if (!own) faults.push(`fetched ${url}`);
  });
}

/** `profile()` gives a browser profile of its own. `visit(url)` opens the address in a new one, and watches the page. */
export const test = plainTest.extend({
  shared: [
    // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern
    async ({}, use) => {
      const shared = {};
      await use(shared);
      await (await shared.browser)?.close();
    },
    { scope: 'worker' },
  ],
  async profile({ skip, shared }, use) {
    shared.browser ??= launchChromium(requireProgram('chromium', { skip }));
    const contexts = [];
    await use(async (options) => {
      const context = await (await shared.browser).newContext({ viewport: WIDE, timezoneId: 'UTC', ...options });
      context.setDefaultTimeout(PATIENCE_MS);
      contexts.push(context);
      return context;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
  async visit({ profile }, use) {
    const faults = [];
    await use(async (url, options) => {
      const context = await profile(options);
      context.on('page', (page) => watchForFaults(page, faults));
      const page = await context.newPage();
      await page.goto(url);
      return page;
    });
    expect(faults).toEqual([]);
  },
  /** Gives a page that is signed in at the rig's daemon, and has read its threads. */
  async open({ visit }, use) {
    await use(async (rig, options) => {
      const page = await visit(await linkOf(rig), options);
      await page.getByRole('tabpanel').waitFor();
      await gone(page.locator('.loading'));
      return page;
    });
  },
});
