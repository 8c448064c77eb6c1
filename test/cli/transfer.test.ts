import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { HAS_MONGOD, startMongod } from '../support/mongod.js';
import { expectSoundStore, storedEntries, storedLines } from '../support/store-checks.js';
import { eventually, linesOf, numbered, shell } from './support.js';

const LINES = ['a heading', '2024-03-01T10:00:00Z INFO café', '2024-03-01T10:00:05Z ERROR it broke', 'done'];
const TEXT = `${LINES.join('\n')}\n`;

describe('import', () => {
  it('reads files as people have them, and keeps their times', async () => {
    const box = shell();
    const utf16 = Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`, 'utf16le');
    const files = {
      clean: TEXT,
      crlf: TEXT.replaceAll('\n', '\r\n'),
      cr: TEXT.replaceAll('\n', '\r'),
      bom: `\ufeff${TEXT}`,
      utf16,
      utf16be: Buffer.from(utf16).swap16(),
      latin1: Buffer.from(TEXT, 'latin1'),
      unended: TEXT.trimEnd(),
      gzip: gzipSync(utf16),
      members: Buffer.concat([gzipSync(TEXT.slice(0, 20)), gzipSync(TEXT.slice(20))]),
    };
    const paths = Object.entries(files).map(([name, content]) => box.write(`${name}.log.1`, content));
    expect((await box.cli(['import', ...paths, '-'], { input: gzipSync(TEXT) })).code).toBe(0);
    for (const process of [...Object.keys(files), 'stdin']) {
      const entries = await storedEntries(box.logDir, { process });
      expect(
        entries.map(({ message }) => message),
        process,
      ).toEqual(LINES);
      expect(entries.map(({ timestamp }) => timestamp)).toEqual(
        [0, 0, 5, 5].map((s) => `2024-03-01T10:00:0${s}.000Z`),
      );
    }
  });

  it('reads a time with a no-break space in it', async () => {
    const box = shell();
    await box.run('import', box.write('a.log', '2024-03-01\u00a010:00:02 INFO pasted\n'));
    expect(await storedEntries(box.logDir)).toMatchObject([{ timestamp: '2024-03-01T10:00:02.000Z' }]);
  });

  it('redacts, groups errors, and reports them although their times are old', async () => {
    const box = shell();
    const { stdout, stderr } = await box.cli([
      'import',
      '--name',
      'ci',
      box.write('a.log', `${TEXT}password=hunter2hunter2\n`),
    ]);
    expect(stdout).toMatch(/5 lines .* 1 distinct error\./);
    expect(stderr).toContain('console-mcp errors ci');
    expect(await box.run('errors', 'ci')).toContain('it broke');
    expect(await box.cli(['errors', 'ci', '--reporter', 'mcp'])).toMatchObject({ code: 1 });
    expect(await box.run('export')).not.toContain('hunter2');
  });

  it.each([
    ['missing.log', null, 'no such file'],
    ['cut.gz', gzipSync(numbered(200_000).join('\n')).subarray(0, -100), 'damaged gzip'],
    ['team.jsonl', '{"format":1,"uuid":""}', 'Import it with --summaries'],
    ['logs.zip', 'PK\x03\x04....', 'a zip archive'],
  ])('keeps nothing when one file is %s', async (name, content, message) => {
    const box = shell();
    if (content) box.write(name, content);
    const result = await box.cli(['import', box.write('good.log', TEXT), name]);
    expect(result).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
    expect(await box.json('stats')).toMatchObject({ lines: 0, runs: 0 });
  });

  it('keeps the order of many small files around a large one, or none of them', async () => {
    const box = shell();
    const counts = Array.from({ length: 130 }, (_, at) => (at === 110 ? 60_000 : at + 1));
    const paths = counts.map((count, at) => box.write(`job-${at}.log`, `${numbered(count).join('\n')}\n`));
    expect((await box.cli(['import', ...paths, box.write('z.zip', 'PK\x03\x04')])).code).toBe(2);
    expect(await box.json('stats')).toMatchObject({ lines: 0, runs: 0 });
    const { imported } = await box.json('import', ...paths);
    expect(imported.map(({ lines }) => lines)).toEqual(counts);
    for (const at of [0, 109, 111, 129])
      expect(await storedLines(box.logDir, { runId: imported[at].process_id })).toEqual(numbered(at + 1));
  });

  it('stops at the size cap and evicts nothing', async () => {
    const box = shell();
    box.env.CONSOLE_LOG_MAX_MB = '2';
    await box.record('api', numbered(1000));
    const noise = randomBytes(3_000_000)
      .toString('hex')
      .replace(/.{20}/g, '$& ')
      .replace(/.{105}/g, '$&\n');
    const { code, stderr } = await box.cli(['import', box.write('big.log', noise)]);
    expect([code, stderr]).toEqual([2, expect.stringMatching(/size cap of 2 MB[^]*Nothing was imported/)]);
    await expectSoundStore(box.logDir, ['line 99']);
    expect(await storedLines(box.logDir)).toEqual(numbered(1000));
  });

  it.each(['api', 'ci'])(
    'makes room in a store that %s has filled, and keeps the import whole',
    async (name) => {
      const box = shell();
      await box.run('config', '--max-mb', '2');
      const noise = (count) =>
        Array.from({ length: count }, () => randomBytes(40).toString('hex').replace(/.{10}/g, '$& ').trim());
      for (let round = 0; round < 6; round++) await box.record(name, noise(6000));
      const lines = noise(2500);
      await box.run('import', box.write('ci.log', lines.join('\n')));
      const runId = (await box.json('ps', 'ci')).processes[0].id;
      expect(await storedLines(box.logDir, { runId })).toEqual(lines);
      await expectSoundStore(box.logDir, []);
    },
  );

  it('keeps nothing when it is interrupted', async () => {
    const box = shell();
    const { child, done } = box.background('import', '-');
    child.stdin.on('error', () => {}).write(`${numbered(150_000).join('\n')}\n`);
    await eventually(async () => expect((await box.json('stats')).lines).toBeGreaterThan(0));
    child.kill('SIGINT');
    expect(await done).toMatchObject({
      signal: 'SIGINT',
      stderr: expect.stringContaining('Nothing was imported'),
    });
    expect(await box.json('stats')).toMatchObject({ lines: 0, runs: 0 });
  });
});

describe('export', () => {
  it('takes the search filters, in each format', async () => {
    const box = shell();
    await box.record('api', LINES.slice(1));
    await box.record('web', ['ERROR other']);
    expect(linesOf(await box.run('export', 'api'))).toEqual(LINES.slice(1));
    expect(await box.run('export', '--level', 'error', '--until', '2025-01-01')).toBe(`${LINES[2]}\n`);
    expect(await box.run('export', '--query', 'caf* OR other', '--since', '1h')).toBe('ERROR other\n');
    expect(await box.run('export', '--run-id', '1', '-E', '-e', '^d', '-t')).toBe(
      '2024-03-01T10:00:05.000Z api INFO done\n',
    );
    expect(JSON.parse(await box.run('export', 'web', '--format', 'jsonl'))).toEqual(
      (await box.json('tail', 'web')).entries[0],
    );
    expect(await box.cli(['export', 'apy', '--format', 'csv'])).toMatchObject({ code: 2, stdout: '' });
  });

  it('makes no CSV cell a formula', async () => {
    const box = shell();
    await box.record('=name', ['=1+1', '+1', '-1', '@SUM(A1)', '  =1', 'a "b", c', 'a;=1']);
    await box.run('export', '-o', 'out.csv');
    const [heading, ...rows] = linesOf(readFileSync(join(box.cwd, 'out.csv'), 'utf8'));
    expect(heading).toBe('id,timestamp,process_name,process_id,level,source,message');
    expect(rows.map((row) => row.replace(/^\d+,[^,]+,'=name,1,info,stdout,/, ''))).toEqual([
      "'=1+1",
      "'+1",
      "'-1",
      "'@SUM(A1)",
      "'  =1",
      '"a ""b"", c"',
      '"a;=1"',
    ]);
  });

  it('leaves the output file alone when it fails', async () => {
    const box = shell();
    const file = box.write('out.txt', 'earlier');
    expect((await box.cli(['export', '-E', '-e', '(', '-o', file])).code).toBe(2);
    expect([readFileSync(file, 'utf8'), readdirSync(box.cwd)]).toEqual(['earlier', ['out.txt']]);
  });
});

describe('sharing summaries', () => {
  it('carries error links, adds nothing twice, and names a bad line', async () => {
    const [ours, theirs] = [shell(), shell()];
    for (const box of [ours, theirs]) await box.record('api', ['ERROR the cart is missing']);
    const [{ fingerprint }] = (await ours.json('errors')).errors;
    await ours.run(
      'summaries',
      'add',
      '--title',
      'Café fix',
      '--description',
      'Guard it',
      '--errors',
      fingerprint,
    );
    const shared = await ours.run('export', '--summaries');

    const bad = await theirs.cli([
      'import',
      '--summaries',
      theirs.write('bad.jsonl', `${shared}{"title":1}\n`),
    ]);
    expect(bad).toMatchObject({ code: 2, stderr: expect.stringContaining('line 2') });
    const file = theirs.write('team.jsonl', Buffer.from(`\ufeff${shared.replace('\n', '\r\n')}`, 'utf16le'));
    expect(await theirs.json('import', '--summaries', file)).toEqual({ added: 1, skipped: 0 });
    expect(await theirs.json('import', '--summaries', file)).toEqual({ added: 0, skipped: 1 });
    expect(await theirs.run('errors')).toContain('Seen before: summary 1, "Café fix"');
  });
});

describe('traces', () => {
  const call = (id, fields) => ({
    rawId: id,
    parentId: null,
    children: [],
    process_name: 'api',
    rawTrace: { id, action: 'functionCall', timestamp: 0, ...fields },
  });
  const DOCUMENTS = [
    call('a', { functionName: 'add', params: [1, 2], result: 3 }),
    call('b', { functionName: 'find', params: [{}], error: { name: 'TypeError', message: 'no cart' } }),
  ];
  async function withTraces() {
    const box = shell();
    await box.run(
      'import',
      '--traces',
      box.write('t.jsonl', DOCUMENTS.map((one) => JSON.stringify(one)).join('\n')),
    );
    return box;
  }

  it('imports, queries and exports them', async () => {
    const box = await withTraces();
    expect(await box.run('traces', '{"rawId":"a"}')).toContain('add(1, 2) → 3');
    expect(await box.run('traces', '--threw', '-p', 'api')).toMatch(
      /^[^\n]* find\(\{\}\) threw TypeError: no cart .*\n$/,
    );
    expect(await box.json('traces', '[{"$count":"n"}]', '--function', 'add')).toMatchObject({
      success: true,
      documents: [{ n: 1 }],
    });
    expect((await box.cli(['traces', 'find', '{"rawId":"z"}'])).code).toBe(1);
    const refused = await box.cli(['traces', 'aggregate', '[{"$out":"x"}]', '--json']);
    expect([refused.code, JSON.parse(refused.stdout)]).toEqual([
      2,
      { success: false, error: expect.stringContaining('$out') },
    ]);
    expect(linesOf(await box.run('export', '--traces', 'api')).map((line) => JSON.parse(line))).toMatchObject(
      DOCUMENTS,
    );
  });

  it('refuses a process or run that neither the runs nor the traces have', async () => {
    const box = await withTraces();
    for (const command of [['traces'], ['export', '--traces']]) {
      for (const scope of [
        ['-p', 'apy'],
        ['--run-id', '99'],
      ]) {
        expect(await box.cli([...command, ...scope])).toMatchObject({
          code: 2,
          stderr: expect.stringContaining(scope[1]),
        });
      }
    }
  });

  it.runIf(HAS_MONGOD)(
    'copies them into MongoDB once, and queries them there',
    async ({ onTestFinished }) => {
      const { url, stop } = await startMongod();
      onTestFinished(stop);
      const box = await withTraces();
      expect(await box.json('export', '--traces', '--mongodb', url)).toMatchObject({ added: 2 });
      expect(await box.json('export', '--traces', '--mongodb', url)).toMatchObject({ added: 0 });
      const { stdout } = await shell().cli(['traces', '--function', 'add'], {
        env: { CONSOLE_TRACE_MONGODB_URL: url },
      });
      expect(stdout).toContain('add(1, 2) → 3');
    },
  );
});
