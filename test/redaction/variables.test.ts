import { expect, it } from 'vitest';
import { sandbox } from '../support/apps.js';
import { decodeStore } from '../support/store-checks.js';

it('hides the secrets inside a JSON variable when they are printed alone, and nothing else of it', async () => {
  const box = sandbox();
  const secrets = {
    plain: 'plain-words-1',
    escaped: 'qu"o/té-words-2',
    listed: 'listed-words-3',
    nested: 'nested-words-4',
    labelled: 'labelled-words-5',
    inUrl: 'url-words-6',
    random: 'Xk29fLq07PzR41mNb',
    number: 471100471100,
    inFile: 'file-words-7',
    inQuotes: 'quoted-words-8',
    inArgument: 'argu"ment-words-9',
    inBase64: 'encoded-words-10',
  };
  const harmless = [
    'service_account',
    'shop.c9akciq32xyz.rds.test',
    '1234-abcdef0123456789',
    'app_reader',
    'eu-west-1',
  ];
  box.env.CREDENTIALS = JSON.stringify({
    type: harmless[0],
    host: harmless[1],
    client_id: harmless[2],
    installed: { client_secret: secrets.plain },
    github: secrets.random,
  });
  box.env.SERVICES = JSON.stringify([
    { username: harmless[3], password: secrets.escaped, api_keys: [secrets.listed] },
    { regions: [harmless[4]], inner: JSON.stringify({ token: secrets.nested }) },
    { name: 'DB_PASSWORD', value: secrets.labelled },
    { uri: `redis://app:${secrets.inUrl}@cache`, passcode: secrets.number },
  ]).replace('é', '\\u00e9');
  box.env.ACCOUNT = Buffer.from(JSON.stringify({ private_key: secrets.inBase64 })).toString('base64');
  box.env.BROKEN = '{"password": ';
  box.env.DEEP = '['.repeat(20_000) + ']'.repeat(20_000);
  box.write(
    '.env',
    `A='{\n  "secret": "${secrets.inFile}"\n}'\nB="{"password":"${secrets.inQuotes}"}" # as dotenv takes it\n`,
  );
  box.write('lines.txt', [...Object.values(secrets), ...harmless].map((it) => `got ${it}\n`).join(''));
  const argument = `--config=${JSON.stringify({ password: secrets.inArgument })}`;
  await box.log(['app', 'sh', '-c', 'cat lines.txt', argument]);

  const { stdout } = await box.cli(['tail', 'app', '--raw', '--lines', '100']);
  expect(stdout.trim().split('\n')).toEqual(
    [...Object.keys(secrets).fill('[REDACTED]'), ...harmless].map((it) => `got ${it}`),
  );
  expect(decodeStore(box.logDir)).not.toContain('-words-');
});
