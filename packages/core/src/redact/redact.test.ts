import { describe, expect, it } from 'vitest';
import fc from 'fast-check';
import { redactArguments } from './arguments.js';
import { isSecretName } from './names.js';
import { LineRedactor, redact, RULES } from './redact.js';

const unmarked = (sample) => sample.replace(/[«»]/g, '');
const expected = (sample) => sample.replace(/«.*?»/g, '[REDACTED]');

describe.each(RULES)('$name', (rule) => {
  it.each(rule.samples)('redacts %s', (sample) => {
    expect(rule.apply(unmarked(sample), false)).toBe(expected(sample));
    expect(redact(unmarked(sample))).toBe(expected(sample));
    expect(redact(expected(sample))).toBe(expected(sample));
  });

  it.each(rule.counterSamples)('leaves %s', (sample) => {
    expect(redact(sample)).toBe(sample);
  });
});

const SAMPLES = RULES.flatMap((rule) => rule.samples);
const PIECES = [
  ...[
    'password',
    'token',
    'Cookie',
    'Authorization',
    'key',
    '--secret',
    'Bearer',
    'Digest',
    'curl -u',
    'mysql -p',
  ],
  ...[
    '=',
    '=',
    ':',
    ': ',
    ' ',
    ' ',
    '=>',
    '"',
    '"',
    "'",
    '\\',
    '\n',
    ',',
    ';',
    '&',
    '[',
    ']',
    '{',
    '}',
    '@',
    '/',
  ],
  ...[
    'a=b',
    'x://u:',
    'hunter2',
    '12345678',
    'true',
    'é',
    '\u0001',
    '[REDACTED]',
    'IDENTIFIED BY ',
    '<token>',
    '</token>',
  ],
  ...[
    '-----BEGIN ' + 'PRIVATE KEY-----',
    '-----END ' + 'PRIVATE KEY-----',
    'aB3dE5gH7jK9'.repeat(3),
    'ghp_',
    'npm_',
  ],
];
const texts = fc.array(fc.constantFrom(...PIECES), { maxLength: 10 }).map((pieces) => pieces.join(''));
const runs = { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 3000) };

describe('on any text', () => {
  it('changes nothing the second time', () => {
    fc.assert(
      fc.property(texts, (text) => void expect(redact(redact(text))).toBe(redact(text))),
      runs,
    );
  });

  it('keeps JSON valid', () => {
    const keys = fc.constantFrom('msg', 'password', 'cookie', 'token');
    const values = fc.oneof(texts, fc.integer(), fc.array(texts, { maxLength: 2 }));
    const objects = fc.dictionary(keys, values);
    const nested = fc.dictionary(keys, fc.oneof(values, objects, objects.map(JSON.stringify)));
    fc.assert(
      fc.property(nested, fc.constantFrom(0, 2), (value, indent) => {
        expect(() => JSON.parse(redact(JSON.stringify(value, null, indent)))).not.toThrow();
      }),
      runs,
    );
  });

  it('hides the samples inside a JSON string too', () => {
    for (const sample of SAMPLES.filter((sample) => !/^ |\\/.test(sample))) {
      expect(JSON.parse(redact(JSON.stringify({ msg: unmarked(sample) }))).msg).toBe(expected(sample));
    }
  });

  it('gets through a line of many megabytes', () => {
    expect(redact(`Bearer ${'a1'.repeat(4_000_000)} password=hunter2`)).toMatch(/ password=\[REDACTED\]$/);
  });

  it('quotes the replacement of a JSON number', () => {
    expect(redact('{"password":1234,"token":7}')).toBe('{"password":"[REDACTED]","token":7}');
  });
});

describe('an unfinished line', () => {
  it('shows no more than the first characters of a secret, wherever it is cut', () => {
    const shown = [];
    const isPrefix = (text) =>
      RULES.some(({ triggers }) => triggers.some((trigger) => trigger.startsWith(text)));
    // A data source's password is known only by the `@tcp(` after it, and others by a later colon, field or semicolon.
    for (const sample of SAMPLES.filter(
      (sample) => !/@tcp|»: x|Digest|AWS4|dark mode|GITHUB_PAT|sid=«|;Password=«two/.test(sample),
    )) {
      const start = sample.indexOf('«');
      const secret = sample.slice(start + 1, sample.indexOf('»'));
      for (let length = 8; length <= secret.length; length++) {
        const partial = new LineRedactor().partial(sample.slice(0, start) + secret.slice(0, length));
        if (partial.includes(secret.slice(0, length)) && !isPrefix(secret.slice(0, length)))
          shown.push(partial);
      }
    }
    expect(shown).toEqual([]);
  });

  it.each([
    ['using ghp' + '_aB3d', 'using '],
    ['postgres://app:hun', 'postgres://app:'],
    ['password=a', 'password=[REDACTED]'],
    ['{"token":"ab', '{"token":"[REDACTED]'],
  ])('withholds the end of %s', (text, shown) => {
    expect(new LineRedactor().partial(text)).toBe(shown);
  });

  it.each([
    'Password: ',
    'Continue? [y/N]',
    'Listening on http://localhost:3000',
    ' 45%|████  | 45/100',
    'Building 3f2a1c9',
  ])('shows %s', (text) => expect(new LineRedactor().partial(text)).toBe(text));
});

describe('redactArguments', () => {
  it.each([
    [['deploy', '--password', '«two words»', '--token=«a b»', '--api-key', '«-x9!»', '--verbose']],
    [['env', 'DB_PASSWORD=«a b»', 'psql', 'postgres://app:«hunter2»@db/shop']],
    [
      [
        '/usr/bin/curl',
        '-u',
        'ann:«a b»',
        '-H',
        'Authorization: Bearer «abc»',
        '-d',
        'password=«x1»&user=ann',
      ],
    ],
    [['mysql', '-uroot', '-p«hunter2»', 'shop']],
    [['sshpass', '-p', '«hunter2»', 'ssh', '-p', '2222', 'host']],
    [['docker', 'login', '-p', '«hunter2»']],
    [['npm', 'config', 'set', '//registry.example/:_authToken', '«abc»']],
    [['sh', '-c', 'TOKEN=«abc» npm start']],
    [['TOKEN=«abc» deploy --password «hunter2» && echo done']],
    [
      [
        'docker',
        'run',
        '-u',
        '1000:1000',
        '-p',
        '80:80',
        '--password-stdin',
        'app',
        '',
        '--max-tokens',
        '512',
      ],
    ],
    [['psql', '--password', '--host', 'db', '--no-password', 'shop', '--key', 'server.pem']],
  ])('%j', (argv) => {
    expect(redactArguments(argv.map(unmarked))).toEqual(argv.map(expected));
    expect(redactArguments(argv.map(expected))).toEqual(argv.map(expected));
  });
});

describe('isSecretName', () => {
  it.each([
    'password',
    'newPassword',
    'PGPASSWORD',
    'apiKey',
    'APIKey',
    'x-api-key',
    'AWS_SECRET_ACCESS_KEY',
    'SECRET_KEY_BASE',
    'refresh_token',
    'authorization',
    'cookies',
    'pwd',
    'password2',
  ])('knows %s', (name) => expect(isSecretName(name)).toBe(true));

  it.each([
    '',
    'key',
    'author',
    'max_tokens',
    'tokenizer',
    'tokenCount',
    'nextPageToken',
    'PWD',
    'bypass',
    'passenger',
    'hasPassword',
    'passwordFile',
    'primaryKey',
    'secretary',
  ])('passes over %s', (name) => expect(isSecretName(name)).toBe(false));
});
