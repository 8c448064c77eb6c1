import { expect, it } from 'vitest';
import { wrapper } from './support.js';

const until = (file) => `until [ -e ${file} ]; do sleep 0.05; done`;

it("leaves another program's lines as they are", async () => {
  const box = wrapper();
  const other = `(${until('go')}; printf 'one\\ntwo\\n'; touch printed) &`;
  const terminal = box.terminal(`${other} cl app sh -c 'echo up; ${until('printed')}; echo down'`);
  await terminal.shows('up');
  box.write('go', '');
  await terminal.shows('END');
  expect(terminal.screen).toBe('up\r\none\r\ntwo\r\ndown\r\nEND 0\r\n');
});

it.each([
  ['', `printf 'a\\r\\nb\\rc\\n'`],
  ['', `stty -opost; printf 'a\\nb\\r\\n'; stty opost; echo c`],
  ['stty -onlcr;', `printf 'a\\nb\\r\\n'`],
  ['stty -opost;', `printf 'a\\r\\n'`],
  ['', 'seq 50000'],
  ['', `yes ${'x'.repeat(200)} | head -n 20000; sleep 0.3; echo after`],
])('shows the same bytes as bare for: %s %s', async (setUp, script) => {
  const box = wrapper();
  box.write('print.sh', script);
  const terminals = ['', 'cl app'].map((start) => box.terminal(`${setUp} ${start} sh print.sh`));
  for (const terminal of terminals) await terminal.shows(/END 0\r?\n/);
  expect(terminals[1].screen === terminals[0].screen, JSON.stringify(terminals[1].screen.slice(0, 99))).toBe(
    true,
  );
});

it("returns to ordinary lines after a full-screen program's line feeds", async () => {
  const box = wrapper();
  const other = `(${until('go')}; while sleep 0.05; do echo other; done) &`;
  const terminal = box.terminal(`${other} cl app sh -c 'stty -opost; echo up; stty opost; read line'`);
  await terminal.shows('up\n');
  box.write('go', '');
  await terminal.shows('other\r\n');
  terminal.type('\n');
  await terminal.shows('END 0');
});
