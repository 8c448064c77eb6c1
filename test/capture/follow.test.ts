import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { eventually, NODE, wrapper } from './support.js';

it('records what is appended as a part, redacted and unseen, up to the last moment', async () => {
  const box = wrapper();
  box.write('log/old.log', 'earlier\n');
  const script = `echo password=hunter2 >>log/old.log; echo out; mkdir new; printf 'TypeError: boom\\n    at f (app.js:3:1)' >new/a.log`;
  const result = await box.log(['--follow', './log/old.log', '--follow=new/*.log', 'api', script]);
  expect(result).toMatchObject({ code: 0, stdout: 'out\n', stderr: '' });
  expect((await box.entries()).map(({ part, message }) => `${part} ${message}`).sort()).toEqual([
    './log/old.log password=[REDACTED]',
    'new/a.log     at f (app.js:3:1)',
    'new/a.log TypeError: boom',
    'null out',
  ]);
  const [error] = JSON.parse((await box.cli(['errors', '--json'])).stdout).errors;
  const first = (await box.entries()).find(({ message }) => message === 'TypeError: boom');
  expect(error).toMatchObject({ part: 'new/a.log', file: 'app.js', line: 3, log_id: first.id });
});

it.each([
  ['rename', 'app.log', `fs.renameSync('app.log', rotated); write(); fd = fs.openSync('app.log', 'a')`],
  ['rename, under a glob', 'app.log*', `fs.renameSync('app.log', rotated); fd = fs.openSync('app.log', 'a')`],
  ['copying and truncating', 'app.log*', `fs.copyFileSync('app.log', rotated); fs.truncateSync('app.log')`],
])('loses and repeats nothing across quick rotation by %s', async (_, path, rotate) => {
  const box = wrapper();
  box.write('app.log', 'earlier\n');
  box.write(
    'writer.cjs',
    `const fs = require('fs'); let fd = fs.openSync('app.log', 'a'), count = 0;
    const write = () => fs.writeSync(fd, count++ + ' ' + 'x'.repeat(40) + '\\n');
    (async () => { for (let round = 0; round < 30; round++) {
      for (let line = 0; line < 100; line++) write();
      const rotated = 'app.log.' + round; ${rotate};
      await new Promise((go) => setTimeout(go, round % 3 ? 6 : 40));
    } write(); fs.writeFileSync('count', String(count)); })()`,
  );
  await box.log(['--follow', path, 'api', NODE, 'writer.cjs']);
  const numbers = (await box.allLines()).map((line) => parseInt(line));
  const count = Number(box.read('count'));
  expect([numbers.length, new Set(numbers).size, Math.max(...numbers)]).toEqual([count, count, count - 1]);
});

it('needs no command, and reads on when a file is emptied and grows past its old size', async () => {
  const box = wrapper();
  const { child, done } = box.wrap('--follow', 'app.log', 'logs');
  await eventually(async () => expect((await box.run()).status).toBe('running'));
  appendFileSync(join(box.cwd, 'app.log'), 'one\r\n');
  await eventually(async () => expect(await box.lines()).toEqual(['one']));
  box.write('app.log', 'a longer two\n');
  child.kill('SIGTERM');
  await done;
  expect([await box.lines(), (await box.run()).status]).toEqual([['one', 'a longer two'], 'stopped']);
});

it('explains a folder, and a glob that the shell has expanded', async () => {
  const box = wrapper();
  for (const name of ['log/a.log', 'log/b.log']) box.write(name, '');
  expect(await box.sh('cl --follow log api true')).toMatch("--follow 'log/*.log'");
  expect(await box.sh('cl --follow log/*.log api true')).toMatch('Put quotes around a glob');
});

it('follows whichever of a thousand files are written to, from where they ended', async () => {
  const box = wrapper();
  for (let day = 0; day < 1000; day++) box.write(`logs/day${day}.log`, 'earlier\n');
  const script =
    'for day in $(seq 0 4 999) 1000; do echo $day >>logs/day$day.log; done; sleep 1.5; echo again >>logs/day0.log';
  expect(await box.log(['--follow', 'logs/*.log', 'api', script])).toMatchObject({ code: 0, stderr: '' });
  const expected = [...Array.from({ length: 251 }, (_, at) => String(4 * at)), 'again'];
  expect((await box.allLines()).sort()).toEqual(expected.sort());
});

it.each([
  ['logs/*.log', ''],
  ['logs/*.log', 'touch logs/app.log'],
  ['logs/app.log', ''],
  ['*/app.log*', 'touch logs/app.log'],
])('reads a file of %s that comes and is rotated away at once, before %j', async (path, last) => {
  const box = wrapper();
  const script = `mkdir logs; for n in 0 1 2 3 4; do seq \${n}000 \${n}999 >logs/app.log; mv logs/app.log logs/app.log.$n; done; ${last}`;
  await box.log(['--follow', path, 'api', script]);
  const numbers = await box.allLines();
  expect([numbers.length, new Set(numbers).size]).toEqual([5000, 5000]);
});
