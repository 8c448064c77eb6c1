import { describe, expect, it } from 'vitest';
import { LineRedactor, redact } from './redact.js';

describe('a private key over many lines', () => {
  const body = [
    'MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7VJTUt9Us8c/j',
    '/zEfYyjiWA4R4+M2bS1GB4t7NXp98C3SC6dVMvDuictGeurT8jNbvJZHtCSuYEvu',
    'k3Zq9w==',
  ];
  const block = (kind, lines) => [`-----BEGIN ${kind}-----`, ...lines, `-----END ${kind}-----`];
  const hidden = body.map(() => '[REDACTED]');

  describe.each(['PRIVATE KEY', 'RSA PRIVATE KEY', 'OPENSSH PRIVATE KEY', 'PGP PRIVATE KEY BLOCK'])(
    '%s',
    (kind) => {
      it.each([
        ['bare', (line) => line],
        ['with CRLF', (line) => `${line}\r`],
        ['behind a prefix', (line) => `api_1  | 2026-01-05T09:30:00.120Z INFO ${line}`],
        ['as JSON lines', (line) => JSON.stringify({ log: `${line}\n`, stream: 'stdout' })],
        ['as Node prints a long string', (line) => `    '${line}\\n' +`],
      ])('%s', (_, wrap) => {
        const text = (lines) => [...block(kind, lines), body[0]].map(wrap).join('\n');
        expect(redact(text(body))).toBe(text(hidden));
      });
    },
  );

  it('is followed past headers and other output', () => {
    const text = (lines) =>
      block('PGP PRIVATE KEY BLOCK', ['Version: GnuPG v2', '', lines[0], 'GET /health 200', ...lines]);
    expect(redact(text([...body, '=njUN']).join('\n'))).toBe(text([...hidden, '[REDACTED]']).join('\n'));
  });

  it('does not swallow the log when it never ends', () => {
    const [begin] = block('PRIVATE KEY', []);
    const log = [
      'Error: boom',
      'done',
      `commit ${'3f2a1c9e'.repeat(5)}`,
      '/usr/local/lib/python3/dist/packages/flask',
      ...Array(8).fill('ok'),
      body[1],
    ];
    expect(redact([begin, body[0], ...log].join('\n'))).toBe([begin, '[REDACTED]', ...log].join('\n'));
  });

  it('is hidden while a line of it is unfinished', () => {
    const redactor = new LineRedactor();
    const [begin, end] = block('PRIVATE KEY', []);
    redactor.partial(begin);
    expect(redactor.line(body[0])).toBe(body[0]);
    redactor.line(begin);
    expect(redactor.partial('MIIEvq')).toBe('[REDACTED]');
    redactor.partial(end);
    expect(redactor.line(body[0])).toBe('[REDACTED]');
  });
});
