import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect, LOGGER } from '../../scripts/client.js';
import { cpuMs, residentMb, start, writtenBytes } from '../measure.js';
import { report } from '../report.js';
import { writeCorpus, type Kind } from './corpus.js';
import type { Workshop } from './workshop.js';

const LINES_A_SECOND = 1;
const SLOW_LINES = 40;
/** Each commit writes the open chunk again. After these it is half full, as it is on average. */
const EARLIER_LINES = 230;

export async function idle(shop: Workshop): Promise<void> {
  const { dir } = await shop.fullStore();
  const wrapper = start([...LOGGER, 'idle', 'cat'], dir);
  const server = await connect(dir);
  await sleep(10_000);
  const pids = { wrapper: wrapper.pid!, server: server.pid };
  const before = Object.values(pids).map(cpuMs);
  await sleep(20_000);
  Object.entries(pids).forEach(([name, pid], index) => {
    report({
      measure: `Idle ${name}`,
      ours: ((cpuMs(pid) - before[index]!) / 20_000) * 100,
      unit: '% of a core',
      target: 1,
    });
  });
  report({ measure: "Idle wrapper's memory", ours: residentMb(pids.wrapper), unit: 'MB', target: 70 });
  wrapper.stdin!.end();
  await server.close();
}

/** What a server that prints a line a second costs the disk, and how soon a reader sees each line. */
export async function slowServer(shop: Workshop): Promise<void> {
  const [plain, mixed] = await Promise.all([trickle(shop, 'requests'), trickle(shop, 'mixed')]);
  report({
    measure: 'Written to disk for each line, at one a second',
    ours: plain.kb,
    unit: 'kB',
    target: 10,
  });
  report({ measure: 'The same with mixed lines', ours: mixed.kb, unit: 'kB' });
  const ours = Math.max(plain.longestMs, mixed.longestMs);
  report({ measure: 'The longest until such a line is visible', ours, unit: 'ms', target: 1000 });
}

async function trickle(shop: Workshop, kind: Kind): Promise<{ kb: number; longestMs: number }> {
  const { file } = writeCorpus(shop.path(`slow-${kind}.log`), EARLIER_LINES + SLOW_LINES, kind);
  const lines = readFileSync(file, 'utf8').split(/(?<=\n)/);
  const dir = shop.path(`slow-${kind}`);
  const wrapper = start([...LOGGER, 'x', 'cat'], dir);
  wrapper.stdin!.write(lines.splice(0, EARLIER_LINES).join(''));
  await sleep(2000);
  const server = await connect(dir);
  const before = writtenBytes(wrapper.pid!);
  const [printedAt, waits] = [[], []] as [number[], number[]];
  const printer = setInterval(() => {
    wrapper.stdin!.write(lines[printedAt.length]);
    if (printedAt.push(performance.now()) === SLOW_LINES) clearInterval(printer);
  }, 1000 / LINES_A_SECOND);
  for (; waits.length < SLOW_LINES; await sleep(20)) {
    const reply = await server.call('get_log_statistics', { format: 'json' });
    const stored = (JSON.parse(reply) as { lines: number }).lines - EARLIER_LINES;
    while (waits.length < stored) waits.push(performance.now() - printedAt[waits.length]!);
  }
  const kb = (writtenBytes(wrapper.pid!) - before) / SLOW_LINES / 1000;
  wrapper.stdin!.end();
  await Promise.all([once(wrapper, 'close'), server.close()]);
  return { kb, longestMs: Math.max(...waits) };
}
