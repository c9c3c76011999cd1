import { describe, expect, it } from 'vitest';
import { runBaseline } from '../src/index.js';
import { BUGGY, FIXED, halves, KITS, neverPassed, rustCases, twiceFive, twiceTwo } from './kits.js';
import { project } from './project.js';

const naming = (...titles) => titles.map((title) => expect.stringContaining(title));
const { Gradle, Maven, ...quick } = KITS;

function start(kit, cases) {
  const { fixed, code, tests, ...how } = kit;
  return project({ ...fixed, ...code(BUGGY), ...tests('old', cases) }, how);
}

describe.each(Object.entries({ ...quick, Maven }))('%s', { timeout: 180_000 }, (name, kitFor) => {
  it('proves a fix beside an old failure, and asks about a test that was edited to hide a break', async (test) => {
    const kit = kitFor(test);
    const sums = start(kit, [neverPassed, halves, twiceTwo]);
    sums.write({
      ...kit.code({ ...FIXED, half: 'n / 4' }),
      ...kit.tests('old', [neverPassed, ['halves', 'half(8)', 2], twiceTwo]),
      ...kit.tests('added', [twiceFive]),
    });
    const { verdict, summary, proof, question } = await sums.prove();
    expect(verdict, summary).toBe('ask');
    expect(proof).toMatchObject({
      per_test: true,
      passed: 3,
      fixed: expect.arrayContaining(naming('twice_five')),
      changed: naming('halves'),
      known_failures: naming('never_passed'),
      broken: [],
      removed: [],
      flaky: [],
    });
    expect(question.text).toMatch(/^-.*half\(8\)[\s\S]*^\+.*half\(8\)/m);
  });

  if (name === 'Maven') return;
  it('takes a test file that does not load for no failing test', async (test) => {
    const kit = kitFor(test);
    const sums = start(kit, [halves]);
    const step = await sums.startFlow();
    sums.write(kit.tests('added', [twiceFive], true));
    const refused = await step('reproduce');
    expect(refused.verdict, refused.summary).toBe('refused');
    expect(refused.summary).toMatch(/no failing tests[\s\S]*(did not load|whole suite).*: .*(error|expected|failed)/i);

    sums.write(kit.tests('added', [twiceFive]));
    expect((await step('reproduce')).proof.failing).toEqual(naming('twice_five'));
  });
});

it("reads Gradle's reports", { timeout: 180_000 }, async (test) => {
  const sums = start(Gradle(test), [neverPassed, halves]);
  const { results } = await runBaseline(await sums.record(), sums.settings);
  expect(results.get('oldTest > halves')?.status, JSON.stringify([...results])).toBe('passed');
  expect(results.get('oldTest > never_passed')).toMatchObject({
    status: 'failed',
    message: expect.stringContaining('expected:<7>'),
  });
});

it('takes the tests in a Rust file apart from its code', async (test) => {
  const { fixed, code, tests: _, ...how } = KITS.cargo(test);
  const lib = (sums, cases) => ({
    'src/lib.rs': `/// \`\`\`\n/// assert_eq!(sums::twice(2), 4);\n/// \`\`\`\n${code(sums)['src/lib.rs']}\n#[cfg(test)]\nmod tests {\nuse super::*;\n${rustCases(cases)}}\n`,
  });
  const sums = project({ ...fixed, ...lib(BUGGY, [halves]) }, how);
  sums.write(lib(FIXED, [halves, twiceFive]));
  expect(await sums.prove()).toMatchObject({
    verdict: 'proven',
    proof: { passed: 3, fixed: ['sums (src/lib.rs) > tests::twice_five'] },
  });
  sums.write(lib({ ...FIXED, half: 'n' }, [twiceFive]));
  expect(await sums.prove()).toMatchObject({
    verdict: 'ask',
    proof: { changed: ['sums (src/lib.rs) > tests::halves'] },
  });
});
