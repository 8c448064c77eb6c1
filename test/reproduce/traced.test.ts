import { expect, it } from 'vitest';
import { eventually, NODE } from '../capture/support.js';
import { project, serverSource } from './support.js';

const SECRETS = ['Zk81hQp02LmXv7Rt', 'c00kieM0nster77x', 'hunter2hunter2'];
const HANDLE = `module.exports = function order(request, response, body) {
  require('node:fs').appendFileSync('../seen', JSON.stringify([request.url, request.headers.authorization, request.headers.cookie, body]) + '\\n');
  const total = JSON.parse(body).cart.total;
  return 'welcome ' + [request.headers.authorization.slice(7), request.headers.cookie.slice(4), JSON.parse(body).password].join(' and ');
};
`;
const post = (origin, body = { password: SECRETS[2], sku: 'ink' }) =>
  fetch(`${origin}/orders?draft=1`, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      authorization: `Bearer ${SECRETS[0]}`,
      cookie: `sid=${SECRETS[1]}`,
    },
    body: JSON.stringify(body),
  }).catch(() => {});

async function failing({ args = [], server = serverSource(), body } = {}) {
  const box = await project({ 'server.js': server, 'handle.js': HANDLE });
  await post(await box.serve('--trace', ...args, 'api', NODE, 'server.js'), body);
  const { fingerprint: error } = await box.error('TypeError');
  await eventually(async () =>
    expect(await box.error('TypeError')).toMatchObject({ request: 'POST /orders' }),
  );
  return { ...box, fingerprint: error, seen: () => box.read('../seen').trim().split('\n') };
}

it('shows a POST before it sends it, keeps it across a restart, and lets none of its secrets out', async () => {
  const box = await failing();
  const error = box.fingerprint;
  const preview = await box.reproduce({ error });
  expect(preview).toMatch(/^nothing was sent.*confirm: true.*POST \/orders[^]*authorization[^]*"sku":"ink"/);
  expect(box.seen()).toHaveLength(1);

  box.edit('handle.js', 'cart.total', 'cart?.total');
  const restarted = await box.server.text('restart_process', { process: 'api' });
  expect(restarted).toContain(`call reproduce {error: "${error}", confirm: true}`);
  const reply = await box.reproduce({ error, confirm: true });
  expect(reply).toMatch(/gave 200[^]*\| welcome [^]*\n {2}checked: POST \/orders\?draft=1 was repeated/);
  expect(box.seen()).toEqual([box.seen()[0], box.seen()[0]]);
  for (const secret of SECRETS) expect(preview + restarted + reply).not.toContain(secret);
  const stored = await box.stored();
  expect(SECRETS.filter((secret) => stored.includes(secret))).toEqual([]);
});

it('starts a server that the request has crashed, and then sends it', async () => {
  const server = serverSource().replace('console.error(error);', 'throw error;');
  const box = await failing({ args: ['--stay'], server });
  const error = box.fingerprint;
  await eventually(async () => expect(await box.run()).toMatchObject({ status: 'failed' }));
  expect(await box.reproduce({ error })).toMatch(/^nothing was sent.*server\.js, then POST \/orders/);
  expect(await box.reproduce({ error, confirm: true })).toMatch(/broke off[^]*RECURRING ×2/);
  await eventually(async () => expect(await box.run()).toMatchObject({ status: 'failed' }));
  box.edit('handle.js', 'cart.total', 'cart?.total');
  expect(await box.reproduce({ error, confirm: true })).toMatch(/gave 200[^]*\n {2}checked: /);
});

it('does not send a part of a body', async () => {
  const box = await failing({ body: { notes: 'x'.repeat(3e6) } });
  expect(await box.reproduce({ error: box.fingerprint, confirm: true })).toMatch(
    /^nothing was repeated: its body/,
  );
  expect(box.seen()).toHaveLength(1);
});

it('waits for an error that comes after the response', async () => {
  const handle = `module.exports = () => { setTimeout(function mail() { console.error(new TypeError('no address')); }, 700); return 'queued'; };`;
  const box = await project({ 'server.js': serverSource(), 'handle.js': handle });
  await post(await box.serve('--trace', 'api', NODE, '--watch', 'server.js'));
  const { fingerprint: error } = await box.error('no address');
  await eventually(async () => expect(await box.reproduce({ error })).toMatch(/^nothing was sent/));
  box.edit('handle.js', 'queued', 'sent');
  expect(await box.reproduce({ error, confirm: true })).toMatch(/gave 200[^]*RECURRING ×2/);
});

it("ties a queue's error to the request whose job failed, and not to the one that started the worker", async () => {
  const handle = `const jobs = [];
    let worker;
    module.exports = (request, response) => new Promise((done) => {
      jobs.push({ done, response, work() { if (request.url === '/bad') throw new TypeError('no such job'); } });
      worker ??= (async () => {
        for (;; await new Promise((resolve) => setTimeout(resolve, 20)))
          for (const job of jobs.splice(0))
            try { job.work(); } catch (error) { console.error(error); job.response.statusCode = 500; } finally { job.done(''); }
      })();
    });`;
  const box = await project({ 'server.js': serverSource(), 'handle.js': handle });
  const origin = await box.serve('--trace', 'api', NODE, 'server.js');
  await fetch(`${origin}/good`);
  await eventually(async () => expect((await box.lines()).join()).toContain('/good 200'));
  await fetch(`${origin}/bad`);
  await eventually(async () => expect((await box.lines()).join()).toContain('/bad 500'));
  const { fingerprint: error } = await box.error('no such job');
  expect(await box.reproduce({ error })).toMatch(/^GET \/bad .*gave 500/);
});

it('sends no POST to a port that it can only guess', async () => {
  const web = `require('node:http').createServer((_, response) => response.end(require('node:fs').writeFileSync('../astray', '')))
    .listen(0, '127.0.0.1', function () { console.log('Local: http://localhost:' + this.address().port); ${serverSource()} });`;
  const box = await failing({ server: web });
  await box.server.text('restart_process', { process: 'api' });
  expect(await box.reproduce({ error: box.fingerprint, confirm: true })).toMatch(
    /^nothing was repeated: its server has a new port/,
  );
  expect(() => box.read('../astray')).toThrow('ENOENT');
});
