import { builtinModules } from 'node:module';
import js from '@eslint/js';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** From the bottom up. A package imports only from the layers below its own. */
const LAYERS = [
  ['core'],
  ['storage', 'git-context'],
  ['lint', 'traces', 'store-opensearch'],
  ['tools', 'ingest'],
  ['mcp-server'],
  ['capture-cli', 'inspect-cli', 'dashboard'],
];

function layerRule(name, depth) {
  const allowed = LAYERS.slice(0, depth)
    .flat()
    .filter((below) => !(name === 'capture-cli' && ['tools', 'mcp-server'].includes(below)));
  const others = LAYERS.flat().filter((other) => !allowed.includes(other));
  const bans = [
    [`^@console-mcp\\u002F(${others.join('|')})($|\\u002F)`, 'Imports point down the layers only.'],
    [`\\.\\.\\u002F(${LAYERS.flat().join('|')})\\u002F(src|dist)`, 'Import another package by its name.'],
  ];
  if (name === 'core') {
    const builtins = builtinModules.filter((id) => !id.includes('/')).join('|');
    bans.push([`^(node:(?!buffer$|string_decoder$).*|${builtins})$`, 'core is pure: it does no I/O.']);
  }
  const imports =
    ':matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration)';
  return {
    files: [`packages/${name}/src/**/*.{ts,tsx}`],
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...bans.map(([source, message]) => ({ selector: `${imports}[source.value=/${source}/]`, message })),
      ],
    },
  };
}

export default tseslint.config(
  { ignores: ['**/dist/', '**/fixtures/', '.ci/tools/'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    // Terminal output is made of control characters.
    rules: {
      'no-control-regex': 'off',
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['{packages,apps}/*/src/**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts'],
    languageOptions: {
      parserOptions: { project: ['tsconfig.json', 'packages/dashboard/src/page/tsconfig.json'] },
    },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      // A check that is not awaited passes whatever it finds.
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': ['error', { checksVoidReturn: false }],
    },
  },
  { files: ['examples/*/public/**'], languageOptions: { globals: globals.browser } },
  LAYERS.flatMap((names, depth) => names.map((name) => layerRule(name, depth))),
);
