import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { eventually, NODE, wrapper } from '../capture/support.js';
import { LOGGER } from '../support/apps.js';
import { decodeStore } from '../support/store-checks.js';

const FRAGMENT_LENGTH = 6;
const base64 = (text) => Buffer.from(text).toString('base64');

/** Each is given one secret, and gives how it is printed. */
const NAMED = [
  (secret) => `db:\n  password: |\n    ${secret}\n  host: db`,
  (secret) => `[\n  '--password',\n  '${secret}'\n]`,
  (secret) => `- name: API_TOKEN\n  value: ${secret}`,
  (secret) => JSON.stringify({ name: 'DB_PASSWORD', value: secret }, null, 2),
  (secret) => `connecting with password=two ${secret}`,
  (secret) => `Authorization: Bearer ${secret}`,
  (secret) => `Error: cannot reach postgres://app:${secret}@db/shop`,
];
const KNOWN = [(secret) => secret, base64, (secret) => base64(`user:${secret}`), encodeURIComponent];

it.each([1, 2])('stores no part of planted secrets, wherever the output is cut (seed %i)', async (seed) => {
  const secrets = fc.sample(fc.uint8Array({ minLength: 9, maxLength: 9 }), {
    seed,
    numRuns: 11,
    unbiased: true,
  });
  const [variable, argument, inFile, inUrl, ...named] = secrets.map(
    (bytes) => `Z9${Buffer.from(bytes).toString('hex')}`,
  );
  const known = [`${variable}/+ x`, argument, inFile, inUrl];
  const printed = known.flatMap((secret) => KNOWN.map((spell) => spell(secret)));
  const text = [
    ...NAMED.map((print, at) => print(named[at])),
    ...printed.map((it) => `got ${it} back`),
    'postgres\n',
  ].join('\n');
  const cuts = fc.sample(fc.nat(text.length), { seed, numRuns: 40, unbiased: true }).sort((a, b) => a - b);

  const box = wrapper({ API_KEY: known[0], DB_URL: `mysql://ann:${inUrl}@db`, PGPASSWORD: 'postgres' });
  box.write('.env.local', `\ufeff# local\r\nnot a setting\r\nexport SESSION_SECRET = "${inFile}" # new\r\n`);
  const { child, output, done } = box.start(LOGGER, ['app', 'sh', '-c', 'cat', '--token', argument]);
  await eventually(async () => expect(await box.run()).toBeDefined());
  for (const [at, end] of [...cuts, text.length].entries()) {
    child.stdin.write(text.slice(cuts[at - 1] ?? 0, end));
    await sleep(70);
  }
  await eventually(async () => expect((await box.lines()).at(-1)).toBe('postgres'));
  // The WAL still holds each unfinished line that was shown.
  const stored = decodeStore(box.logDir);
  child.stdin.end();
  await done;

  expect(output.stdout).toBe(text);
  const fragments = [...named, ...printed.map((it) => it.replace(/^dXNlcjp/, ''))].flatMap((secret) =>
    [...secret.slice(FRAGMENT_LENGTH - 1)].map((_, at) =>
      secret.slice(at, at + FRAGMENT_LENGTH).toLowerCase(),
    ),
  );
  expect(fragments.filter((fragment) => stored.includes(fragment))).toEqual([]);
  expect(stored).toContain('got [redacted] back');
});

it('keeps a known value out of traces, and learns one that is added to .env', async () => {
  const box = wrapper({ API_KEY: 'swordfish' });
  box.write(
    'app.cjs',
    `const show = (text) => console.log(text); show(process.env.API_KEY);
    process.stdin.on('data', () => console.log(require('fs').readFileSync('.env', 'utf8').slice(6)))`,
  );
  const { child, done } = box.start(LOGGER, ['--trace', 'app', NODE, 'app.cjs']);
  await eventually(async () => expect(await box.lines()).toHaveLength(1));
  box.write('.env', 'TOKEN=tunafish');
  await sleep(150);
  child.stdin.end('\n');
  await done;
  expect(await box.lines()).toEqual(['[REDACTED]', '[REDACTED]']);
  expect(decodeStore(box.logDir)).toContain('functioncall');
  expect(decodeStore(box.logDir)).not.toMatch(/swordfish|tunafish/);
});
