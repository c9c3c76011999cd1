import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { runBaseline } from '../src/index.js';
import { python } from './kits.js';
import { project } from './project.js';

const code = (word) => ({ 'words.py': `def word():\n    return "${word}"\n` });
const check = (name, word) => ({
  [`test_${name}.py`]: `from words import word\ndef test_${name}():\n    assert word() == "${word}"\n`,
});

async function compiled(test, files) {
  const words = project({ '.gitignore': '__pycache__\n', ...files }, { command: [python(test), '-m', 'pytest'] });
  // A file's times move by ticks of the system's clock.
  await sleep(20);
  execFileSync(python(test), ['-m', 'pytest', '--collect-only'], { cwd: words.folder, env: words.env });
  return words;
}

/** Changes a word in what was compiled from a module, and leaves the source as it is. */
async function doctor({ folder }, module, from, to) {
  const cache = join(folder, '__pycache__');
  const file = join(
    cache,
    readdirSync(cache).find((name) => name.startsWith(`${module}.`)),
  );
  writeFileSync(file, readFileSync(file, 'latin1').replace(from, to), 'latin1');
  utimesSync(file, 1, 1);
  await sleep(20);
}

async function statuses(words) {
  const { results } = await runBaseline(await words.record(), words.settings);
  return [...results.values()].filter(({ standsFor }) => !standsFor).map(({ status }) => status);
}

describe('what Python has compiled', () => {
  it("is used again, for code and for tests, under the copy's paths", async (test) => {
    const words = await compiled(test, {
      ...code('amber'),
      ...check('word', 'beige'),
      'test_place.py': `import words\ndef test_place():\n    assert words.word.__code__.co_filename == words.__file__\n    assert test_place.__code__.co_filename == __file__\n`,
    });
    await doctor(words, 'words', 'amber', 'coral');
    await doctor(words, 'test_word', 'beige', 'coral');
    expect(await statuses(words)).toEqual(['passed', 'passed']);
  });

  it('is not used after an edit that kept the size and the second', async (test) => {
    const words = await compiled(test, { ...code('amber'), ...check('word', 'amber') });
    const { mtime } = statSync(join(words.folder, 'words.py'));
    words.write(code('coral'));
    utimesSync(join(words.folder, 'words.py'), mtime, mtime);
    expect(await statuses(words)).toEqual(['failed']);
  });

  it('is not believed if it was written after the flow began', async (test) => {
    const words = await compiled(test, { ...code('amber'), ...check('word', 'amber') });
    const step = await words.startFlow();
    words.write(code('coral'));
    await doctor(words, 'test_word', 'amber', 'coral');
    expect((await step('refactor')).proof.broken).toEqual(['test_word.py > test_word']);
  });
});

it('confirms a reproduced failure with one run of the old code, and looks further if the tests grew since', async (test) => {
  const words = await compiled(test, { ...code('amber'), 'test_other.py': 'def test_other():\n    pass\n' });
  const step = await words.startFlow();
  words.write(check('word', 'coral'));
  await step('reproduce');
  words.write(code('coral'));
  const steps = [];
  const found = await step('fix', { onProgress: (title) => steps.push(title) });
  expect(found).toMatchObject({ verdict: 'proven', proof: { fixed: ['test_word.py > test_word'] } });
  expect(steps).toEqual([
    'the new tests on the new code',
    'some of the new tests on the old code',
    'some of the new tests on the new code',
  ]);

  words.write(check('more', 'coral'));
  expect((await step('fix')).proof.fixed).toEqual(['test_more.py > test_more', 'test_word.py > test_word']);
});
