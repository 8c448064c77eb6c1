// npm run bench -- [--lines N] [--logs FOLDER] [SECTION…]
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { browser } from './logs/browser.js';
import { cliffs, memory, stackTraces, startUp, terminal, throughput } from './logs/capture.js';
import { counting } from './logs/counting.js';
import { follow } from './logs/commands.js';
import { history } from './logs/history.js';
import { hook } from './logs/hook.js';
import { importing } from './logs/importing.js';
import { idle, slowServer } from './logs/quiet.js';
import { errors, search, tools } from './logs/queries.js';
import { sql } from './logs/sql.js';
import { Workshop } from './logs/workshop.js';
import { HEADER } from './report.js';
import { team } from './team.js';
import { traceOverhead } from './traces/overhead.js';
import { pytestOverhead } from './traces/pytest.js';
import { traceQueries } from './traces/queries.js';

// Those that add runs to the full store come after those that query it.
const SECTIONS = {
  throughput,
  'stack-traces': stackTraces,
  terminal,
  memory,
  search,
  errors,
  tools,
  counting,
  sql,
  'start-up': startUp,
  browser,
  hook,
  history,
  follow,
  idle,
  'slow-server': slowServer,
  import: importing,
  cliffs,
  team,
  'trace-overhead': traceOverhead,
  'trace-pytest': pytestOverhead,
  'trace-queries': traceQueries,
};

// It slows every start of Node, which would flatter the ratios to `node -e 0`.
delete process.env.NODE_EXTRA_CA_CERTS;

const { values, positionals } = parseArgs({
  options: { lines: { type: 'string' }, logs: { type: 'string' } },
  allowPositionals: true,
});
const lines = Number(values.lines ?? 1_000_000);
const unknown = positionals.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown !== undefined || !(lines >= 1000 && lines % 10 === 0)) {
  console.error(
    `Takes --lines, a multiple of 10 from 1000 on; --logs, a folder of *.log files; and any of: ${Object.keys(SECTIONS).join(', ')}.`,
  );
  process.exit(2);
}

console.log(
  `${lines.toLocaleString('en')} ${values.logs ? 'real' : 'generated'} lines · Node ${process.version} · ${cpus().length} × ${cpus()[0]?.model}\n\n${HEADER}`,
);
const shop = new Workshop(lines, values.logs);
try {
  for (const [name, section] of Object.entries(SECTIONS)) {
    if (positionals.length === 0 || positionals.includes(name)) await section(shop);
  }
} finally {
  shop.remove();
}
