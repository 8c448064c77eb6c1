import { expect, it, vi } from 'vitest';
import { LOGGER, sandbox } from '../support/apps.js';
import { decodeStore } from '../support/store-checks.js';

/** Each has a beginning of its own, so that a stored part of one is found too. */
const SECRETS = {
  argument: 'Arg7qWz1Lm3x',
  urlArgument: 'Url8rXa2Mn4y',
  token: 'Tok9sYb3No5zTok9sYb3No5zTok9sYb3No5z',
  header: 'Hdr1tZc4Op6a',
  json: 'Jsn2uAd5Pq7b',
  key: 'Pem3vBe6Qr8c'.repeat(5),
  error: 'Err4wCf7Rs9d',
  split: 'Spl5xDg8St1eSpl5xDg8St1eSpl5xDg8St1e',
  splitUrl: 'Spu6yEh9Tu2f',
  unfinished: 'Unf7zFi1Uv3g',
};
const FRAGMENT_LENGTH = 6;

/** It pauses in the middle of two secrets, one on each stream, until stdin ends. */
const PROGRAM = `
const secrets = ${JSON.stringify(SECRETS)};
console.log('using ghp' + '_' + secrets.token);
console.log('\\x1b[1mAuthorization:\\x1b[0m Bearer \\x1b[32m' + secrets.header + '\\x1b[0m');
console.log(JSON.stringify({ level: 50, msg: 'login failed', password: secrets.json }));
console.log(['-----BEGIN ' + 'PRIVATE KEY-----', secrets.key, '-----END ' + 'PRIVATE KEY-----'].join('\\n'));
console.error(new Error('cannot reach postgres://app:' + secrets.error + '@db/shop'));
process.stdout.write('paused at ghp' + '_' + secrets.split.slice(0, 12));
process.stderr.write('paused at redis://app:' + secrets.splitUrl.slice(0, 8));
process.stdin.resume().on('end', () => {
  process.stdout.write(secrets.split.slice(12) + ' resumed\\n');
  process.stderr.write(secrets.splitUrl.slice(8) + '@cache\\n');
  process.stdout.write('last password=' + secrets.unfinished);
  process.exitCode = 1;
});
`;

/** Runs the program, and gives the whole store as it was during the pause and at the end. */
async function record(options) {
  const box = sandbox();
  box.write('program.cjs', PROGRAM);
  const server = await box.connect();
  const secretArguments = ['--password', SECRETS.argument, `https://ann:${SECRETS.urlArgument}@example.test`];
  const { child, done } = box.start(LOGGER, [
    ...options,
    'app',
    process.execPath,
    'program.cjs',
    ...secretArguments,
  ]);

  const bothPaused = async () => {
    const { entries } = await server.json('tail_process_logs', { process: 'app' });
    expect(entries.filter(({ partial, message }) => partial && message.startsWith('paused at'))).toHaveLength(
      2,
    );
  };
  await vi.waitFor(bothPaused, { timeout: 30_000 });
  const paused = decodeStore(box.logDir);
  child.stdin.end();
  const { stdout, stderr } = await done;
  return { server, paused, ended: decodeStore(box.logDir), shown: stdout + stderr };
}

/** The names of the secrets of which the text holds any part. */
function secretsIn(text) {
  const lowered = text.toLowerCase();
  const fragments = (secret) =>
    Array.from({ length: secret.length - FRAGMENT_LENGTH + 1 }, (_, at) =>
      secret.slice(at, at + FRAGMENT_LENGTH),
    );
  return Object.keys(SECRETS).filter((name) =>
    fragments(SECRETS[name].toLowerCase()).some((part) => lowered.includes(part)),
  );
}

it('stores no part of any secret, while the terminal shows them all', async () => {
  const { server, paused, ended, shown } = await record([]);
  expect(secretsIn(paused)).toEqual([]);
  expect(secretsIn(ended)).toEqual([]);
  for (const kept of [
    'paused at [redacted] resumed',
    'redis://app:[redacted]@cache',
    'last password=[redacted]',
  ]) {
    expect(ended).toContain(kept);
  }
  expect(await server.text('get_recent_errors')).toContain('postgres://app:[REDACTED]@db/shop');

  const printed = Object.entries(SECRETS).filter(([name]) => !/argument/i.test(name));
  for (const [, secret] of printed) expect(shown).toContain(secret);
  expect(shown).not.toContain('[REDACTED]');
});

it('stores them all with --no-redact, which shows that the decoding would find them', async () => {
  const { paused, ended } = await record(['--no-redact']);
  expect(secretsIn(paused)).toEqual(expect.arrayContaining(['split', 'splitUrl']));
  expect(secretsIn(ended)).toEqual(Object.keys(SECRETS));
});

it('redacts a shell line, and the error made from the last lines of a failed run', async () => {
  const box = sandbox();
  const { code, stdout } = await box.log([
    'app',
    `API_TOKEN=${SECRETS.argument} env | grep ^API_TOKEN; exit 3`,
  ]);
  expect({ code, stdout }).toEqual({ code: 3, stdout: `API_TOKEN=${SECRETS.argument}\n` });
  const stored = decodeStore(box.logDir);
  expect(stored).toContain('api_token=[redacted] env | grep');
  expect(secretsIn(stored)).toEqual([]);
});
