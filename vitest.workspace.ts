import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const packages = fileURLToPath(new URL('packages', import.meta.url));

/** Packages are tested against each other's source; `test/` drives the built apps. */
function project(name: string, folder: string) {
  return {
    resolve: { alias: [{ find: /^@console-mcp\/([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` }] },
    test: {
      name,
      include: [`${folder}/**/*.test.ts`],
      exclude: ['**/node_modules/**', '**/fixtures/**'],
      testTimeout: 60_000,
      hookTimeout: 60_000,
    },
  };
}

export default [
  ...readdirSync(packages).map((name) => project(name, `packages/${name}`)),
  project('apps', 'test'),
];
