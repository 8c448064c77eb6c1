import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Prefilter } from './prefilter.js';
import { expectedAfter } from './later-lines.js';
import { RULES } from './redact.js';

const prefilter = new Prefilter(RULES);

it('finds every trigger wherever it stands in a line', () => {
  const rules = RULES.map((rule) => ({ ...rule, countsAt: undefined }));
  const everywhere = new Prefilter(rules);
  const missed = rules.flatMap((rule) =>
    rule.triggers
      .flatMap((trigger) => [trigger, trigger.toUpperCase()])
      .flatMap((trigger) =>
        ['', 'x', '数', '-- ', 'Zz9_', '12345'].flatMap((before) =>
          ['', ' rest'].map((after) => before + trigger + after),
        ),
      )
      .filter((line) => !everywhere.rulesFor(line).includes(rule)),
  );
  expect(missed).toEqual([]);
});

it.each([
  'sshd[24200]: Failed password for root from 10.0.0.7 port 38926 ssh2',
  'pam_unix(sshd:auth): authentication failure; session opened [preauth]',
  'keystonemiddleware.auth_token [req-1] no token from http://controller:5000/v3/auth/tokens',
  '{"key":"user:42","token_type":"access","msg":"task-7 ran in Asia"}',
  '    at check (/app/src/auth/session.js:31:18)',
])('runs no rule on %s', (line) => expect(prefilter.rulesFor(line)).toEqual([]));

it('holds back no rule that would change a line, or that awaits the next', () => {
  const around = (...pieces) => fc.constantFrom('', ...pieces);
  const lines = fc
    .tuple(
      around(
        ' ',
        '"',
        '--',
        ' -',
        '["',
        "(b'",
        '?',
        ';',
        '/',
        '\\n',
        'name: ',
        '"Key": "',
        'ENV ',
        'set -x ',
      ),
      around('db_', 'X-', 'a.', 'A_', 'a/'),
      fc.constantFrom('password', 'TOKEN', 'key', 'auth', 'session', 'Cookie', 'secretword'),
      around('_id', '2', '.js', '/new', '_BASE'),
      around('"', "'", '\\"', ']', '"]', '%5D'),
      around('=', ':', ': ', ':"', ' = ', ' => ', '\t=', '%3D', ' ', ', ', ',"', ' \\', ': |', ': ['),
      around('hunter2', '12', 'a:b1', 'aB3dE5gH7jK9aB3dE5gH', 'Bearer a1', '"a 1"', 'a=1'),
      around('"', ' x', '&a=1', ')'),
    )
    .map((pieces) => pieces.join(''));
  const property = fc.property(lines, (line) => {
    const passed = prefilter.rulesFor(line);
    expect(RULES.filter((rule) => !passed.includes(rule) && rule.apply(line, false) !== line)).toEqual([]);
    if (expectedAfter(line)) expect(passed).not.toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 5000) });
});
