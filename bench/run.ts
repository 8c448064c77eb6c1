// npm run bench -- [--lines N] [SECTION…]
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { browser } from './logs/browser.js';
import { cliffs, idle, memory, startUp, terminal, throughput } from './logs/capture.js';
import { counting } from './logs/counting.js';
import { follow, hook } from './logs/commands.js';
import { search, tools } from './logs/queries.js';
import { Workshop } from './logs/workshop.js';
import { HEADER } from './report.js';
import { team } from './team.js';
import { traceOverhead } from './traces/overhead.js';
import { traceQueries } from './traces/queries.js';

// Those that add runs to the full store come after those that query it.
const SECTIONS = {
  throughput,
  terminal,
  memory,
  search,
  tools,
  counting,
  'start-up': startUp,
  browser,
  hook,
  follow,
  idle,
  cliffs,
  team,
  'trace-overhead': traceOverhead,
  'trace-queries': traceQueries,
};

const { values, positionals } = parseArgs({ options: { lines: { type: 'string' } }, allowPositionals: true });
const lines = Number(values.lines ?? 1_000_000);
const unknown = positionals.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown !== undefined || !(lines >= 1000 && lines % 10 === 0)) {
  console.error(
    `Takes --lines, a multiple of 10 from 1000 on, and any of: ${Object.keys(SECTIONS).join(', ')}.`,
  );
  process.exit(2);
}

console.log(
  `${lines.toLocaleString('en')} lines · Node ${process.version} · ${cpus().length} × ${cpus()[0]?.model}\n\n${HEADER}`,
);
const shop = new Workshop(lines);
try {
  for (const [name, section] of Object.entries(SECTIONS)) {
    if (positionals.length === 0 || positionals.includes(name)) await section(shop);
  }
} finally {
  shop.remove();
}
