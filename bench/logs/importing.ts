import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { SERVER } from '../../scripts/client.js';
import { folderMb, medians, time } from '../measure.js';
import { report } from '../report.js';
import { writeCorpus } from './corpus.js';
import type { Workshop } from './workshop.js';

const FILES = 1000;
const LINES = 20;

export async function importing(shop: Workshop): Promise<void> {
  const lines = readFileSync(writeCorpus(shop.path('small.log'), FILES * LINES).file, 'utf8').split(
    /(?<=\n)/,
  );
  mkdirSync(shop.path('small'));
  const files = Array.from({ length: FILES }, (_, index) => shop.path(`small/job-${index}.log`));
  for (const file of files) writeFileSync(file, lines.splice(0, LINES).join(''));
  let writtenMb = 0;
  const [ours] = await medians(3, async () => {
    const { ms, writtenBytes } = await time([...SERVER, 'import', '--json', ...files], shop.emptyStore());
    writtenMb = writtenBytes / 1e6;
    return ms;
  });
  report({ measure: `Importing 1,000 files of ${LINES} lines`, ours, unit: 'ms', target: 3000 });
  report({
    measure: 'Written to disk for them',
    ours: writtenMb,
    unit: 'MB',
    peer: ['their store', folderMb(shop.path('empty'))],
  });
}
