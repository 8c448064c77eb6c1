import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { eventually, NODE, wrapper } from './support.js';

it('lets a child open /dev/stderr, and keeps the streams apart', async () => {
  const box = wrapper();
  const result = await box.log(['app', 'sh', '-c', 'echo x >/dev/stderr']);
  expect(result).toMatchObject({ code: 0, stdout: '', stderr: 'x\n' });
  expect(await box.entries()).toMatchObject([{ message: 'x', source: 'stderr' }]);
});

it('keeps the order of both streams after 2>&1', async () => {
  const box = wrapper();
  await box.sh(`cl app sh -c 'for n in $(seq 300); do echo o$n; echo e$n >&2; done' >log 2>&1`);
  const expected = Array.from({ length: 300 }, (_, n) => [`o${n + 1}`, `e${n + 1}`]).flat();
  expect(box.read('log')).toBe(`${expected.join('\n')}\n`);
  expect(await box.lines()).toEqual(expected);
});

it('hands on further descriptors', async () => {
  const box = wrapper();
  await box.sh(`cl app sh -c 'echo x >&3; cat <&5' 3>three 5<three >out`);
  expect([box.read('three'), box.read('out')]).toEqual(['x\n', 'x\n']);
});

it("hands on both ends of a pipe, as make's job server has them", async () => {
  const line = `mkfifo jobs; "$LOGGER" app sh -c 'echo token >&4; head -n 1 <&3' 3<>jobs 4>jobs`;
  expect(await wrapper().sh(line)).toBe('token\n');
});

it('joins a character, an escape sequence and a CRLF that are split over writes', async () => {
  const box = wrapper();
  const writes = ['caf\\303', '\\251 \\033[3', '1mred\\033[0m\\r', '\\n'];
  await box.log(['app', writes.map((text) => `printf '${text}'`).join('; sleep 0.2; ')]);
  expect(await box.lines()).toEqual(['café red']);
});

it('stores the final state of redraws, and an error that was cleared away', async () => {
  const box = wrapper();
  const updates = Array.from({ length: 5000 }, (_, n) => `\r${n + 1} done`).join('');
  box.write('output', `Error: boom\n\x1b[2J\x1b[H${updates}\na 1\nb 1\n\x1b[2A\x1b[Ja 2\nb 2\n`);
  await box.log(['app', 'cat', 'output']);
  expect(await box.lines()).toEqual(['Error: boom', '5000 done', 'a 2', 'b 2']);
});

it('shows a prompt while it waits, and stores one line once it is finished', async () => {
  const box = wrapper();
  const { child, done } = box.wrap('app', 'echo ready; printf "Name: "; read name; echo $name');
  await eventually(async () =>
    expect(await box.entries()).toMatchObject([
      { message: 'ready', id: expect.any(Number) },
      { message: 'Name: ', id: null, partial: true },
    ]),
  );
  child.stdin.end('Ada\n');
  await done;
  expect(await box.lines()).toEqual(['ready', 'Name: Ada']);
});

it('relays random bytes and a 10 MB line exactly, and marks the cut', async () => {
  const box = wrapper();
  const bytes = Buffer.concat([
    Buffer.alloc(10_000_000, 'x'),
    Buffer.from('\n'),
    createHash('shake256', { outputLength: 1_000_000 }).digest(),
  ]);
  box.write('input', bytes);
  expect(await box.sh('cl app cat input | cat >output')).toBe('');
  expect(readFileSync(join(box.cwd, 'output')).equals(bytes)).toBe(true);
  expect((await box.allLines())[0]).toBe(`${'x'.repeat(65_536)}… [line cut: 9934464 more characters]`);
});

it('delivers every byte to a slow reader', async () => {
  const box = wrapper();
  expect((await box.sh('cl app seq 200000 | { sleep 3; wc -l; }')).trim()).toBe('200000');
  expect(await box.run()).toMatchObject({ lines: 200_000, status: 'completed' });
});

it('ends quietly when its reader goes', async () => {
  const box = wrapper();
  expect(await box.sh('cl app yes | head -1')).toBe('y\n');
  expect(await box.run()).toMatchObject({ signal: 'SIGPIPE', end_time: expect.any(String) });
});

it.runIf(existsSync('/dev/full'))('fails when the output cannot be written', async () => {
  expect(await wrapper().sh('cl app echo hi >/dev/full; echo $?')).toMatch(/ENOSPC.*\n1\n$/);
});

it('samples the CPU and memory of the whole tree', async () => {
  const box = wrapper();
  box.write('big.js', 'const kept = Buffer.alloc(200e6, 1); process.stdin.resume().on("end", () => kept)');
  const { child, done } = box.wrap('app', `"${NODE}" big.js; true`);
  await eventually(() => {
    const database = new Database(join(box.logDir, 'console_logs.db'), { readonly: true });
    const peak = database
      .prepare('SELECT peak_cpu_percent AS cpu, peak_memory_bytes AS bytes FROM runs')
      .get();
    database.close();
    expect(peak.bytes).toBeGreaterThan(200e6);
    expect(peak.cpu).toBeGreaterThan(0);
  });
  child.stdin.end();
  await done;
});

describe.runIf(process.platform === 'linux')('the peak of memory', () => {
  const peakOf = async (box) =>
    JSON.parse((await box.cli(['ps', '--all', '--json'])).stdout).processes[0].resources.peak_memory_bytes;

  it('is that of a program which runs out of heap between two samples', async () => {
    const box = wrapper();
    box.write(
      'leak.js',
      // Near its limit it stalls, as a program does that collects garbage in vain.
      `const all = [];
      const grow = (steps) => { while (steps-- > 0) all.push(new Array(1e4).fill(1.5)); };
      setTimeout(() => { grow(2000); console.log('slow'); setTimeout(grow, 700, Infinity); }, 1300)`,
    );
    await box.wrap('app', `ulimit -c 0; "${NODE}" --max-old-space-size=200 leak.js`).done;
    expect(await peakOf(box)).toBeGreaterThan(180e6);
  });

  it('counts once what forked workers share', async () => {
    const box = wrapper();
    box.write(
      'fork.pl',
      'my $all = "x"; $all x= 60e6; for (1 .. 4) { fork or do { sleep 2; exit } } 1 while wait > 0',
    );
    await box.wrap('app', 'perl fork.pl').done;
    expect(await peakOf(box)).toBeGreaterThan(60e6);
    expect(await peakOf(box)).toBeLessThan(130e6);
  });
});

describe('a log on stdin', () => {
  const text = '2026-03-14T09:26:53Z café\r\n  no time, no newline';

  it.each([
    ['UTF-8', Buffer.from(text)],
    ['Latin-1', Buffer.from(text, 'latin1')],
    ['gzipped UTF-16', gzipSync(Buffer.from(`\ufeff${text}`, 'utf16le'))],
  ])('in %s is relayed unchanged and stored with its own times', async (_, bytes) => {
    const box = wrapper();
    box.write('input', bytes);
    expect(await box.sh('cat input | cl ci - | cmp - input && cl ci - <input | cmp - input')).toBe('');
    expect(await box.entries()).toMatchObject(
      `${text}\r\n${text}`
        .split('\r\n')
        .map((message) => ({ message, timestamp: '2026-03-14T09:26:53.000Z' })),
    );
    expect((await box.run()).status).toBe('completed');
  });

  it('is stored up to where its gzip is damaged', async () => {
    const box = wrapper();
    const { code, stderr } = await box.log(['ci', '-'], { input: gzipSync('one\ntwo\n').subarray(0, -4) });
    expect([code, stderr, await box.lines()]).toEqual([
      0,
      expect.stringContaining('damaged gzip'),
      ['one', 'two'],
    ]);
  });

  it('is visible while it flows, and ends on a signal', async () => {
    const box = wrapper();
    const { child, done } = box.wrap('ci', '-');
    child.stdin.write('up\n');
    await eventually(async () => expect(await box.lines()).toEqual(['up']));
    child.kill('SIGTERM');
    expect((await done).signal).toBe('SIGTERM');
    expect((await box.run()).status).toBe('stopped');
  });
});
