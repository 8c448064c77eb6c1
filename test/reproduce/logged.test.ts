import { describe, expect, it } from 'vitest';
import { eventually, NODE } from '../capture/support.js';
import { BROKEN, project, serverSource, stranger } from './support.js';

async function failing({ command = [NODE, '--watch', 'server.js'], reloads = false, inGit = true } = {}) {
  const box = await project({ 'server.js': serverSource({ reloads }), 'handle.js': BROKEN }, { inGit });
  const origin = await box.serve('api', ...command);
  await fetch(`${origin}/orders/7?full=1`);
  const { fingerprint } = await box.error('TypeError');
  await eventually(async () => expect((await box.lines()).join()).toContain(' 500 '));
  return { ...box, origin, fingerprint, again: (input) => box.reproduce({ error: fingerprint, ...input }) };
}
const silently = { command: [NODE, 'server.js'], reloads: true };

describe('a GET in an access log', () => {
  it.each([true, false])(
    'recurs after an idle edit, and is checked after a fix (in git: %s)',
    async (inGit) => {
      const box = await failing({ inGit });
      box.edit('handle.js', 'const order', '// Look.\n  const order');
      const recurred = await box.again();
      expect(recurred).toMatch(
        /^GET \/orders\/7\?full=1 \(no cookies\) gave 500 .*\n {2}\| Internal Server Error\n\nRECURRING ×2 /,
      );
      expect(recurred).not.toContain('checked');

      box.edit('handle.js', 'order.cart.total', 'order.cart?.total ?? 0');
      const fixed = await box.again();
      expect(fixed).toMatch(
        /^GET \/orders\/7\?full=1 \(no cookies\) gave 200 .*\n {2}\| \{"total":0\}\n\nNOT SEEN ×2 /,
      );
      expect(fixed).toMatch(
        /\n {2}checked: GET \/orders\/7\?full=1 \(no cookies\) was repeated and gave 200$/,
      );
      expect(await box.errors()).toMatchObject([{ status: 'not_seen', checked: true }]);
    },
  );

  it('is repeated though its line comes after the error, and after the call', async () => {
    const slowToLog = serverSource().replace(
      "'finish', () => console.log(",
      "'finish', () => setTimeout(console.log, 500, ",
    );
    const box = await project({ 'server.js': slowToLog, 'handle.js': BROKEN });
    await fetch(`${await box.serve('api', NODE, 'server.js')}/orders`);
    const { fingerprint } = await box.error('TypeError');
    expect(await box.reproduce({ error: fingerprint })).toMatch(/^GET \/orders .*gave 500/);
  });

  it('is named by "not checked", except where the tool is off', async () => {
    const box = await failing();
    const { cursor } = await box.server.json('get_recent_errors', {});
    box.edit('handle.js', 'order.cart.total', '0');
    const call = `reproduce {error: "${box.fingerprint}"}`;
    expect(await box.server.text('wait_for_log', { cursor })).toContain(call);
    expect(await box.server.text('get_recent_errors', {})).toContain(call);
    expect((await box.cli(['errors'])).stdout).toContain(`console-mcp reproduce ${box.fingerprint}`);

    const readOnly = await box.connect(['--read-only']);
    expect(await readOnly.text('get_recent_errors', {})).toMatch(/not checked: repeat GET \S+$/);
    expect((await readOnly.client.listTools()).tools.map(({ name }) => name)).not.toContain('reproduce');
    expect(await box.cli(['reproduce', box.fingerprint])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('  checked: '),
    });
  });

  it('proves nothing by a refusal, a redirect, a broken response or another error', async () => {
    const box = await failing(silently);
    const elsewhere = await stranger();
    const answers = {
      'response.statusCode = 401;': 'gave 401',
      'response.statusCode = 404;': 'gave 404',
      [`response.writeHead(302, { location: '${elsewhere.origin}/in' });`]: `Location: ${elsewhere.origin}/in`,
      'response.write("a", () => response.destroy()); return new Promise(() => {});':
        'its response broke off',
      'console.error(new RangeError("no such cart"));': 'another error came',
    };
    for (const [code, words] of Object.entries(answers)) {
      box.write('handle.js', `module.exports = (request, response) => { ${code} };`);
      expect(await box.again()).toContain(words);
      expect(await box.error('TypeError')).toMatchObject({ checked: false });
    }
    expect(elsewhere.requests).toEqual([]);
  });

  it('is checked where the server reloads without a word', async () => {
    const box = await failing(silently);
    box.edit('handle.js', 'order.cart.total', '0');
    expect(await box.again()).toMatch(/\n {2}checked: /);
    expect(await box.errors()).toMatchObject([{ status: 'not_seen', checked: true }]);
    box.write('handle.js', BROKEN);
    expect(await box.errors()).toMatchObject([{ checked: false }]);
  });

  it.each([true, false])('is not checked if it comes and goes with no edit (in git: %s)', async (inGit) => {
    const once = BROKEN.replace('{};', 'globalThis.seen ? { cart: {} } : (globalThis.seen = {});');
    const box = await project({ 'server.js': serverSource(), 'handle.js': once }, { inGit });
    await fetch(`${await box.serve('api', NODE, 'server.js')}/orders`);
    const { fingerprint } = await box.error('TypeError');
    expect(await box.reproduce({ error: fingerprint })).toMatch(
      /not checked: .*no file is known to have changed/,
    );
  });

  it.each([[[]], [['--trace']]])('repeats each route that had the error %s', async (flags) => {
    const handle = `const total = (order) => order.cart.total;
      const cart = () => total({});
      const invoice = () => total({ id: 1 });
      module.exports = (request) => String(request.url === '/cart' ? cart() : invoice());`;
    const box = await project({ 'server.js': serverSource({ reloads: true }), 'handle.js': handle });
    const origin = await box.serve(...flags, 'api', NODE, 'server.js');
    for (const path of ['/cart', '/invoice']) {
      await fetch(origin + path);
      await eventually(async () => expect((await box.lines()).join()).toContain(`${path} 500`));
    }
    const { fingerprint: error } = await box.error('TypeError');
    box.edit('handle.js', 'id: 1', 'cart: {}');
    expect(await box.reproduce({ error })).toMatch(/^GET \/cart .*gave 500[^]*RECURRING/);
    box.edit('handle.js', 'total({})', 'total({ cart: {} })');
    expect(await box.reproduce({ error })).toMatch(/\n {2}checked: GET \/cart/);
  });

  it('says that a server with no watcher may have run the old code', async () => {
    const box = await failing({ command: [NODE, 'server.js'] });
    box.edit('handle.js', 'order.cart.total', '0');
    expect(await box.again()).toMatch(/no reload was seen.*restart_process[^]*RECURRING/);
  });

  it('sends nothing to a server that the edit has brought down, and shows why', async () => {
    const box = await failing();
    box.edit('handle.js', 'const order', 'const const');
    expect(await box.again()).toMatch(/^nothing was repeated: the program is down[^]*SyntaxError/);
  });

  it('gives up on an answer at the timeout', async () => {
    const box = await failing(silently);
    box.write('handle.js', 'module.exports = () => new Promise(() => {});');
    expect(await box.again({ timeout_seconds: 4 })).toMatch(/not answered in time/);
    expect(await box.errors()).toMatchObject([{ checked: false }]);
  });
});

it('does not repeat a POST from a log, nor an address with a secret', async () => {
  const handle = `module.exports = (request) => { throw request.method === 'POST' ? new TypeError('no cart') : new RangeError('no stock'); };`;
  const box = await project({ 'server.js': serverSource(), 'handle.js': handle });
  const origin = await box.serve('api', NODE, 'server.js');
  await fetch(`${origin}/orders`, { method: 'POST', body: '{}' });
  await fetch(`${origin}/stock?token=Zk81hQp02LmXv7Rt`);
  await eventually(async () => expect((await box.lines()).join()).toMatch(/GET \S+ 500/));
  for (const words of ['no cart', 'no stock'])
    expect(await box.reproduce({ error: (await box.error(words)).fingerprint, confirm: true })).toMatch(
      /^nothing was repeated: a log does not hold all of/,
    );
  expect((await box.lines()).filter((line) => line.includes(' 500 '))).toHaveLength(2);
});

it('does not take another server of the command for the one that failed', async () => {
  const web = `require('node:http').createServer((_, response) => response.end('index')).listen(0, '127.0.0.1', function () {
    console.log('Local: http://localhost:' + this.address().port);
    require('./server.js');
  });`;
  const box = await project({
    'web.js': web,
    'server.js': serverSource({ reloads: true }),
    'handle.js': BROKEN,
  });
  await fetch(`${await box.serve('dev', NODE, 'web.js')}/orders`);
  const { fingerprint } = await box.error('TypeError');
  box.edit('handle.js', 'const order', '// Look.\n  const order');
  expect(await box.reproduce({ error: fingerprint })).toMatch(/is a guess/);
  expect(await box.errors()).toMatchObject([{ checked: false }]);
});

describe('url, with no browser', () => {
  it('gets it from the app, with its errors', async () => {
    const box = await project({ 'server.js': serverSource(), 'handle.js': BROKEN });
    const origin = await box.serve('api', NODE, 'server.js');
    await eventually(async () => expect(await box.lines()).toHaveLength(1));
    expect(await box.reproduce({ url: '/cart' })).toMatch(/^GET \/cart gave 500[^]*NEW ×1 {2}TypeError/);
    expect(await box.cli(['reproduce', `${origin}/cart`])).toMatchObject({ code: 3 });
  });

  it('refuses a port on which its run does not listen, however that is spelt', async () => {
    const { origin, port, requests } = await stranger();
    const box = await project({
      'server.js': `console.log('Listening on http://localhost:${port}');${serverSource()}`,
      'handle.js': BROKEN,
    });
    const own = new URL(await box.serve('api', NODE, 'server.js')).host;
    await eventually(async () => expect(await box.lines()).toHaveLength(2));
    const host = origin.slice('http://'.length);
    for (const url of [
      origin,
      `//${host}/`,
      `/\\${host}/`,
      `http://${own}@${host}/`,
      `localhost:${port}`,
      `file://${box.cwd}/handle.js`,
    ])
      expect(await box.server.call('reproduce', { url }), url).toMatchObject({ isError: true });
    expect(await box.reproduce({ url: '/' })).toMatch(/^GET \/ gave 500/);
    expect(requests).toEqual([]);
  });

  it("redacts the response, and says that a page's scripts did not run", async () => {
    const handle = `module.exports = (request, response) => (response.setHeader('content-type', 'text/html'),
      '<head><script>let a;</script></head><h1>Cart</h1>\\n<p>password=Zk81hQp02LmXv7Rt</p>');`;
    const box = await project({ 'server.js': serverSource(), 'handle.js': handle });
    await box.serve('api', NODE, 'server.js');
    await eventually(async () => expect(await box.lines()).toHaveLength(1));
    expect(await box.reproduce({ url: '/' })).toMatch(
      /no script ran.*\n {2}\| Cart\n {2}\| password=\[REDACTED\]$/,
    );
  });
});

it('names what is wrong with a call', async () => {
  const { server } = await project({ 'README.md': 'Shop' });
  for (const [input, words] of [
    [{}, 'Give either error'],
    [{ error: 'a', url: '/' }, 'Give either error'],
    [{ error: 'abc123' }, 'has the fingerprint "abc123"'],
    [{ url: 'cart' }, 'is no address'],
    [{ url: '/cart' }, 'No such app is running'],
  ])
    expect(await server.call('reproduce', input)).toEqual({
      isError: true,
      text: expect.stringContaining(words),
    });
});
