import { defaultExclude, defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { skipReporter } from './tools/checks/skip-reporter.js';
import { ON_POSTGRES, ON_POSTGRES_IF_ASKED, SLOW } from './tools/testkit/src/suites.js';

function project(test: TestProjectInlineConfiguration['test']): TestProjectInlineConfiguration {
  return {
    // Libraries import each other's source, so a unit test needs no build.
    ssr: { resolve: { conditions: ['flowpawl-source', 'node'] } },
    test: { testTimeout: 120_000, hookTimeout: 120_000, ...test },
  };
}

export default defineConfig({
  test: {
    reporters: ['default', skipReporter(process.env.FLOWPAWL_TEST_TALLY)],
    maxWorkers: 2,
    projects: [
      project({
        name: 'quick',
        include: ['{packages,apps,tools,templates}/**/*.test.ts'],
        exclude: [...defaultExclude, ...SLOW],
      }),
      // These mock no module, so a worker loads the libraries once for all of them.
      project({ name: 'slow', include: [...SLOW], isolate: false }),
      project({
        name: 'postgres',
        include: [...ON_POSTGRES, ...(process.env.FLOWPAWL_POSTGRES_SUITES === 'all' ? ON_POSTGRES_IF_ASKED : [])],
        globalSetup: 'tools/testkit/src/postgres-run.ts',
        setupFiles: 'tools/testkit/src/postgres-suite.ts',
      }),
    ],
  },
});
