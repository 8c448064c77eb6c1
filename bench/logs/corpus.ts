import { closeSync, openSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LineSource } from './generated/line-source.js';
import { Random } from './generated/random.js';

const BURST_LINES = 400;
const FRESH_NUMBER_PERCENT = 30;
const ID = '7c1e94b05fa3';

export interface Corpus {
  file: string;
  /** An id that stands in one early line, so that a search has to pass nearly everything else. */
  id: string;
}

export type Kind = 'mixed' | 'traces' | 'requests';

/** Writes seeded output of about 135 bytes a line. */
export function writeCorpus(file: string, lines: number, kind: Kind = 'mixed'): Corpus {
  const source = new LineSource();
  const kinds = {
    mixed: () => source.burst(),
    traces: () => source.app.trace(),
    requests: () => [source.app.access()],
  };
  return write(file, lines, kinds[kind]);
}

/** Takes a burst from each of a folder's `*.log` files in turn. Some long numbers are changed, so that new ids keep coming. */
export function writeRealCorpus(file: string, lines: number, folder: string): Corpus {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((it) =>
    it.endsWith('.log'),
  );
  if (names.length === 0) throw new Error(`${folder} holds no *.log file.`);
  const logs = names.sort().map((name) => readFileSync(join(folder, name), 'utf8').trimEnd().split(/\r?\n/));
  const random = new Random();
  const renew = (number: string) =>
    random.chance(FRESH_NUMBER_PERCENT) ? random.digits(number.length) : number;
  let turn = 0;
  return write(file, lines, () => {
    const log = logs[turn++ % logs.length]!;
    const start = random.below(Math.max(0, log.length - BURST_LINES) + 1);
    return log.slice(start, start + BURST_LINES).map((line) => line.replace(/\d{6,}/g, renew));
  });
}

function write(file: string, lines: number, more: () => string[]): Corpus {
  const descriptor = openSync(file, 'w');
  let block = [`2026-01-05T09:00:00.000Z INFO  scheduler started the nightly reconciliation of batch ${ID}`];
  for (let written = 0; written < lines; block = more()) {
    writeFileSync(descriptor, `${block.slice(0, lines - written).join('\n')}\n`);
    written += block.length;
  }
  closeSync(descriptor);
  return { file, id: ID };
}
