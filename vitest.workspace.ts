import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const packages = fileURLToPath(new URL('packages', import.meta.url));

/** What `npm run test:slow` runs. */
const SLOW = [
  // Floods, and stores that are locked, full or killed.
  'faults/*',
  'capture/store-trouble',
  'cli/transfer',
  // Replays of every recording.
  'errors/{score,verdicts}',
  // Clusters and database servers.
  'team/*',
  'trace-queries/{mongodb,operators}',
  'tracing/databases',
  // Real clients, browsers, frameworks and linters.
  '{clients,browser,dashboard,docs,inspect,lint,python,reproduce}/*',
  'errors/full-stack',
  'tracing/test-runners',
].map((files) => `test/${files}.test.ts`);

/** Packages are tested against each other's source; `test/` drives the built apps. */
function project(name: string, include: string[], { exclude = [] as string[], inProcess = false } = {}) {
  return {
    resolve: { alias: [{ find: /^@console-mcp\/([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` }] },
    test: {
      name,
      include,
      exclude: ['**/node_modules/**', '**/fixtures/**', ...exclude],
      provide: { inProcess },
      setupFiles: 'test/support/setup.ts',
      server: { deps: { external: [/\/apps\/[\w-]+\/dist\//] } },
      testTimeout: 60_000,
      hookTimeout: 60_000,
    },
  };
}

export default [
  ...readdirSync(packages).map((name) => project(name, [`packages/${name}/**/*.test.ts`])),
  project('apps', ['test/**/*.test.ts'], { exclude: SLOW, inProcess: true }),
  project('slow', SLOW),
];
