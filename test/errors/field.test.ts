import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import { ROOT, sandbox } from '../support/apps.js';

const field = (name) => join(ROOT, 'fixtures/field', name);

async function setUp() {
  const box = sandbox();
  const server = await box.connect();
  const node = (...args) => box.log(['app', process.execPath, ...args]);
  return {
    box,
    node,
    print: (output, code = 0) =>
      node(box.write('print.js', `console.log(${JSON.stringify(output)}); process.exitCode = ${code};`)),
    data: () => server.json('get_recent_errors', {}),
    reply: async () => (await box.cli(['errors'])).stdout + (await server.text('get_recent_errors', {})),
  };
}

describe('groups', () => {
  it('shows each message that a group has joined, with its count', async () => {
    const { node, reply } = await setUp();
    await node(field('one-factory.js'));
    for (const why of ['Card expired', 'Card stolen', 'unreachable', 'misconfigured'])
      expect(await reply()).toMatch(new RegExp(`×1 +Error: .*${why}`));
  });

  it('makes one group of a connection error against three hosts, and names them', async () => {
    const { print, data, reply } = await setUp();
    const hosts = ['alpha.internal', 'beta.internal', 'cache'];
    await print([...hosts, 'cache'].map((host) => `ERROR connect ECONNREFUSED ${host}:5432`).join('\n'));
    const { errors } = await data();
    expect(errors).toMatchObject([{ count: 4, messages: [{ count: 1 }, { count: 1 }, { count: 2 }] }]);
    for (const host of hosts) expect(await reply()).toContain(`${host}:5432`);
  });

  it("takes a build's hash for no part of a name", async () => {
    const { box, node, print, data } = await setUp();
    for (const hash of ['Bq7xKp2M', 'Zr4mTn9W']) await node(box.write(`dist/cart-${hash}.js`, 'null.total;'));
    expect((await data()).errors).toMatchObject([{ status: 'recurring', count: 2 }]);
    await print(readFileSync(field('hashed-addresses.log'), 'utf8'));
    expect((await data()).errors.filter(({ status }) => status === 'new')).toMatchObject([{ count: 3 }]);
  });
});

describe('places', () => {
  const TYPE_ERROR = "src/index.ts(1,7): error TS2322: Type 'number' is wrong.";

  it.each([
    ['pnpm', (name) => `packages/${name} build: ${TYPE_ERROR}\npackages/${name} build: Failed`],
    ['turbo', (name) => `@shop/${name}:build: ${TYPE_ERROR}`],
    ['npm workspaces', (name) => `> @shop/${name}@1.0.0 build\n${TYPE_ERROR}`],
    [
      'make',
      (name) =>
        `make[1]: Entering directory 'packages/${name}'\n${TYPE_ERROR}\nmake[1]: Leaving directory '.'`,
    ],
  ])('gives paths that open from the root under %s', async (_, output) => {
    const { box, print, data } = await setUp();
    for (const name of ['api', 'web']) box.write(`packages/${name}/src/index.ts`, '');
    const lastWords = ' ERR_PNPM_RECURSIVE_FAIL  \n\n ERROR  @shop/api@1.0.0 build: `tsc`\nExit status 2';
    await print([output('api'), output('web'), lastWords].join('\n'), 1);
    const files = (await data()).errors.map(({ file }) => file);
    expect(files.sort()).toEqual(['packages/api/src/index.ts', 'packages/web/src/index.ts']);
  });

  it.each([{ sourceMap: true }, { inlineSourceMap: true }])(
    'follows a source map made with %j',
    async (options) => {
      const { box, node, data } = await setUp();
      const source =
        'interface Cart {\n  total: number;\n}\n\nconst total = (cart?: Cart) => cart!.total;\ntotal();\n';
      const compilerOptions = { ...options, sourceRoot: '../src' };
      const built = ts.transpileModule(source, { fileName: 'cart.ts', compilerOptions });
      box.write('dist/cart.js.map', built.sourceMapText ?? 'damaged');
      await node(box.write('dist/cart.js', built.outputText));
      expect((await data()).errors).toMatchObject([{ file: 'src/cart.ts', line: 5 }]);
    },
  );

  it('keeps the printed place where the map is damaged', async () => {
    const { box, node, data } = await setUp();
    box.write('dist/cart.js.map', '{"version":3,');
    await node(box.write('dist/cart.js', 'null.total;'));
    expect((await data()).errors).toMatchObject([{ file: 'dist/cart.js', line: 1 }]);
  });
});

describe('where nothing is recognised', () => {
  it('counts the lines that look like failures, and gives the first', async () => {
    const { print, data, reply } = await setUp();
    await print('0 errors, compiling error.ts\nINFO a request failed\nready');
    expect(await data()).not.toHaveProperty('unrecognised');
    await print('ready\nthe ledger job crashed\n~~ at post (ledger.xq:3)');
    const { total, unrecognised } = await data();
    expect([total, unrecognised.lines]).toEqual([0, 2]);
    expect(await reply()).toContain(`2 lines look like failures, from log ${unrecognised.first_id}`);
  });

  it('explains a failed run by a line far above its last', async () => {
    const { print, data } = await setUp();
    const cleanUp = Array.from({ length: 200 }, (_, n) => `removing layer ${n}`);
    await print(['start', 'the signing key has expired', ...cleanUp, 'Deploy failed.'].join('\n'), 3);
    expect((await data()).errors).toMatchObject([
      { message: 'Exited with code 3: the signing key has expired' },
    ]);
  });
});
