import { closeSync, openSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LineSource } from './line-source.js';

export interface Corpus {
  file: string;
  /** An id that stands in one early line, so that a search has to pass nearly everything else. */
  id: string;
}

export type Kind = 'mixed' | 'traces' | 'requests';

/** Writes seeded output of about 140 bytes a line, with fresh ids throughout. */
export function writeCorpus(file: string, lines: number, kind: Kind = 'mixed'): Corpus {
  const source = new LineSource();
  const kinds = {
    mixed: () => source.burst(),
    traces: () => source.trace(),
    requests: () => [source.access()],
  };
  return write(file, lines, source, kinds[kind]);
}

/** Takes a folder's `*.log` files in turn until there are enough lines. Each round changes the long numbers. */
export function writeRealCorpus(file: string, lines: number, folder: string): Corpus {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((it) =>
    it.endsWith('.log'),
  );
  if (names.length === 0) throw new Error(`${folder} holds no *.log file.`);
  const texts = names.sort().map((name) => readFileSync(join(folder, name), 'utf8').trimEnd());
  let turn = 0;
  return write(file, lines, new LineSource(), () => {
    const round = Math.floor(turn / texts.length);
    const shift = (digits: string) => String((Number(digits) + round) % 1000).padStart(3, '0');
    return texts[turn++ % texts.length]!.replace(/(?<=\d{4})\d{3}(?!\d)/g, shift).split(/\r?\n/);
  });
}

function write(file: string, lines: number, source: LineSource, more: () => string[]): Corpus {
  const id = source.hex(12);
  const descriptor = openSync(file, 'w');
  let block = [`${source.time()} INFO  scheduler started the nightly reconciliation of batch ${id}`];
  for (let written = 0; written < lines; block = more()) {
    writeFileSync(descriptor, `${block.slice(0, lines - written).join('\n')}\n`);
    written += block.length;
  }
  closeSync(descriptor);
  return { file, id };
}
