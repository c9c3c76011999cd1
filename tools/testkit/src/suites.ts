// Which suites run when, as globs from the root of the checkout.

/** These start browsers, coding agents, test runners or many daemons. `npm test -- --all` runs them. */
export const SLOW: readonly string[] = [
  'apps/chat-ui/test/**/*.test.ts',
  'apps/cli/test/**/*.test.ts',
  'apps/daemon/test/{machines,reliability,tasks}/**/*.test.ts',
  'apps/daemon/test/agents-*.test.ts',
  'apps/daemon/test/{check-places,conformance,daemon,flow-commands,packs,proofs,protocol,proxies}.test.ts',
  'apps/daemon/test/{publishing,real-servers,repositories,rollback,rollback-asks}.test.ts',
  'apps/daemon/test/{in-place,team-rules,secrets,touchdesigner,tracing,workspaces}.test.ts',
  'packages/core/test/chain-simulation.test.ts',
  'packages/mcp-consumer/src/run-task.test.ts',
  'packages/{coding-agents,proof}/test/**/*.test.ts',
  'packages/store/src/postgres/**/*.test.ts',
  'packages/vcs/src/{*,filters/*,nested/*}.test.ts',
  'tools/release/test/**/*.test.ts',
];

/** These run a second time, on PostgreSQL. Add a suite that makes queries of its own. */
export const ON_POSTGRES: readonly string[] = [
  'packages/store/src/store.test.ts',
  'packages/store/src/migrations/*.test.ts',
  'packages/core/src/machines/project-keys.test.ts',
  'packages/core/src/records/{call-search,retention}.test.ts',
  'packages/core/test/!(chain-simulation).test.ts',
  'apps/daemon/test/{chains,events,gate}.test.ts',
];

/** These can run there too, but spend their time in git, in commands and in starting the CLI. */
export const ON_POSTGRES_IF_ASKED: readonly string[] = [
  'apps/cli/test/{approvals,chat,flows,import-keeps,prove,servers,skills,threads}.test.ts',
  'apps/daemon/test/{check-places,flow-commands,flows,packs,proofs,publishing,rollback,rollback-asks}.test.ts',
  'apps/daemon/test/{repositories,servers,touchdesigner,tracing,workspaces,machines/remote-clients,tasks/tasks}.test.ts',
  'packages/core/test/chain-simulation.test.ts',
  'apps/daemon/test/{approvals,identity,skills,suggestions}.test.ts',
  'apps/daemon/test/reliability/{crashes,limits,limits-in-all,no-loss}.test.ts',
];
