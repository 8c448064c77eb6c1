import { describe, expect, it } from 'vitest';
import { onPath, project } from './project.js';

const proto = (name, body, imports = '') => `syntax = "proto3";\npackage ${name}.v1;${imports}\n${body}\n`;
const CLEAN = proto('user', 'message User {\n  string name = 1;\n}');
const BAD = proto('order', 'message Order { user.v1.User Buyer = 1; }', ' import "user/v1/user.proto";');
const BROKEN = proto('cart', 'message Cart { string id = 1 }');
const FILES = { 'proto/user/v1/user.proto': CLEAN, 'proto/order/v1/order.proto': BAD };
const FINDING = 'proto/order/v1/order.proto:3 FIELD_LOWER_SNAKE_CASE';

describe('buf', () => {
  function withBuf(files) {
    const app = project({ ...FILES, ...files });
    app.install('@bufbuild/buf');
    return app;
  }

  it.each([
    ['no buf.yaml', {}],
    ['a buf.yaml of version 2', { 'buf.yaml': 'version: v2\nmodules:\n  - path: proto\n' }],
    [
      'a workspace of version 1',
      { 'buf.work.yaml': 'version: v1\ndirectories: [proto]\n', 'proto/buf.yaml': 'version: v1\n' },
    ],
  ])('follows imports with %s', async (_, config) => {
    const app = withBuf(config);
    expect(await app.lint({ files: ['proto/user/v1/user.proto'] })).toMatchObject({
      exit_code: 0,
      results: [],
    });
    expect(await app.lint({ files: ['proto/order'] })).toMatchObject({
      exit_code: 1,
      isError: false,
      found: [FINDING],
    });
  });

  it('reports a syntax error, and still checks the files that do not depend on it', async () => {
    const app = withBuf({
      'proto/cart/v1/cart.proto': BROKEN,
      'proto/shop/v1/shop.proto': proto(
        'shop',
        'message Shop { cart.v1.Cart cart = 1; }',
        ' import "cart/v1/cart.proto";',
      ),
    });
    const reply = await app.lint({ files: ['proto'] });
    expect(reply.exit_code).toBe(1);
    expect(reply.found).toEqual(expect.arrayContaining(['proto/cart/v1/cart.proto:3 COMPILE', FINDING]));
  });

  it('compares files at the two ends of a list that no command line holds', async () => {
    const file = (index) => `p/v1/f${String(index).padStart(3, '0')}_${'x'.repeat(200)}.proto`;
    const source = (index) =>
      `syntax = "proto3";\npackage p.v1;\noption go_package = "${index < 500 ? 'a' : 'b'}";\n`;
    const app = withBuf(
      Object.fromEntries(Array.from({ length: 501 }, (_, index) => [file(index), source(index)])),
    );
    expect((await app.lint({ files: ['p'] })).totals).toMatchObject({
      files_checked: 501,
      files_with_failures: 501,
    });
  });

  it('takes odd file names', async () => {
    const app = withBuf({ '-a,b.proto': 'syntax = "proto3";\n' });
    expect((await app.lint({ files: ['-a,b.proto'] })).found).toContain('-a,b.proto:1 PACKAGE_DEFINED');
  });

  it('says that it cannot fix', async () => {
    const app = withBuf();
    const reply = await app.lint({ files: ['proto'], fix: true });
    expect(reply).toMatchObject({
      found: [FINDING],
      fixed_files: [],
      notes: [expect.stringContaining('buf cannot fix')],
    });
    expect(app.read('proto/order/v1/order.proto')).toBe(BAD);
  });

  it('takes config_path, and could not run with a broken one', async () => {
    const app = withBuf({
      'ci/lax.yaml': 'version: v2\nlint:\n  use: [MINIMAL]\n',
      'ci/bad.yaml': 'version: v9\n',
    });
    expect((await app.lint({ files: ['proto'], config_path: 'ci/lax.yaml' })).exit_code).toBe(0);
    const reply = await app.lint({ files: ['proto'], config_path: 'ci/bad.yaml' });
    expect(reply).toMatchObject({ isError: true, text: expect.stringMatching(/buf could not run.*v9/) });
  });

  it('names a file outside its modules', async () => {
    const app = withBuf({ 'buf.yaml': 'version: v2\nmodules:\n  - path: proto\n', 'stray.proto': BROKEN });
    const reply = await app.lint({ files: ['stray.proto', 'proto'] });
    expect(reply).toMatchObject({ found: [FINDING], skipped: [{ file_path: 'stray.proto' }] });
  });
});

it.runIf(onPath('protolint'))('protolint finds, fixes and reports syntax errors', async () => {
  const app = project({
    'user.proto': CLEAN,
    'bad.proto': CLEAN.replace('name', 'Name'),
    'cart.proto': BROKEN,
    'protolint-bad.yaml': 'lint: [',
  });
  app.installProgram('protolint');
  expect((await app.lint({ files: ['user.proto'] })).exit_code).toBe(0);
  expect((await app.lint({ files: ['bad.proto', 'cart.proto'] })).found).toEqual([
    'bad.proto:4 FIELD_NAMES_LOWER_SNAKE_CASE',
    expect.stringMatching(/^cart.proto:\d+ syntax-error/),
  ]);
  expect(await app.lint({ files: ['bad.proto'], fix: true })).toMatchObject({
    exit_code: 0,
    fixed_files: ['bad.proto'],
  });
  expect((await app.lint({ files: ['user.proto'], config_path: 'protolint-bad.yaml' })).isError).toBe(true);
});
