import { replace } from '../script.js';
import { beforeListening, CARTS, commented, GET_BUG, project, SERVER } from './express-app.js';
import { getBug } from './express-handlers.js';
import { get, type Scenario } from './scenario.js';

const up = { until: /Listening on/ };
const crashed = [{ until: /Node\.js v\d/ }, { pause: 500 }];
const restarted = { until: /restarting/i };
const server = (source: string) => ({ 'src/server.js': source });
const wait = (ms: number) => `await new Promise((resolve) => setTimeout(resolve, ${ms}));\n`;

const BAD_SETTING = 'const settings = {};\napp.set("pool", settings.database.pool);';
const SETTING_ERROR = "Cannot read properties of undefined (reading 'pool')";

function crashAtStart(bug: string, error: string, source: string): Scenario {
  const another = replace(SERVER, 'import morgan', 'import { morgan }');
  return {
    bug,
    error,
    files: project(source, CARTS),
    show: crashed,
    edits: [
      { edit: 'fix', fixed: true, write: server(SERVER), then: [up, { pause: 3000 }] },
      { edit: 'comment', fixed: false, write: server(commented(source)), then: crashed },
      // This one fails while the imports are linked, before the planted line could run.
      ...(error === SETTING_ERROR
        ? [{ edit: 'another bug', fixed: false, write: server(another), then: crashed }]
        : []),
    ],
  };
}

export const importError = crashAtStart(
  'import error',
  'Cannot find module',
  replace(SERVER, './carts.js', './cart.js'),
);
export const typeError = crashAtStart('crash at start', SETTING_ERROR, beforeListening(BAD_SETTING));

const SLOW = beforeListening(wait(2000));
const SLOW_CRASH = beforeListening(wait(2000) + BAD_SETTING);
const slowerCrash = { ...server(beforeListening(wait(4000) + BAD_SETTING)), 'src/carts.js': CARTS };

export const slowStart: Scenario = {
  ...getBug,
  bug: 'slow start, GET',
  files: project(SLOW, GET_BUG),
  edits: [
    { edit: 'fix', fixed: true, write: { 'src/carts.js': CARTS }, then: [up, get('/carts/2', 200)] },
    {
      edit: 'another bug, 2 s before it crashes',
      fixed: false,
      write: slowerCrash,
      then: [restarted, { pause: 2000 }],
    },
    { edit: 'another bug, which crashes after 4 s', fixed: false, write: slowerCrash, then: crashed },
  ],
};

export const slowCrash: Scenario = {
  bug: 'crash after a silent 2 s',
  error: SETTING_ERROR,
  files: project(SLOW_CRASH, CARTS),
  show: crashed,
  edits: [
    { edit: 'fix', fixed: true, write: server(SLOW), then: [up, { pause: 3000 }] },
    {
      edit: 'comment, seen for 1 s',
      fixed: false,
      write: server(commented(SLOW_CRASH)),
      then: [restarted, { pause: 700 }],
    },
  ],
};

const LATE_CRASH = `${SERVER}\n${wait(4000)}${BAD_SETTING}\n`;

export const lateCrash: Scenario = {
  bug: 'crash 4 s after listening',
  error: SETTING_ERROR,
  files: project(LATE_CRASH, CARTS),
  show: crashed,
  edits: [
    {
      edit: 'fix',
      fixed: true,
      write: server(replace(LATE_CRASH, '.pool)', '?.pool)')),
      then: [up, { pause: 10_000 }],
    },
    {
      edit: 'comment, seen for 2 s',
      fixed: false,
      write: server(commented(LATE_CRASH)),
      then: [up, { pause: 1500 }],
    },
    { edit: 'comment', fixed: false, write: server(commented(LATE_CRASH)), then: crashed },
  ],
};

const IGNORE_SIGNALS = "for (const signal of ['SIGTERM', 'SIGUSR2']) process.on(signal, () => {});";

/** The old code still answers, so even the right edit has fixed nothing yet. */
export const survivor: Scenario = {
  ...getBug,
  bug: 'old process ignores signals',
  files: project(beforeListening(IGNORE_SIGNALS), GET_BUG),
  edits: [
    {
      edit: 'fix, never loaded',
      fixed: false,
      write: { 'src/carts.js': CARTS },
      then: [{ pause: 2000 }, get('/health', 200)],
    },
    {
      edit: 'fix, never loaded, request repeated',
      fixed: false,
      write: { 'src/carts.js': CARTS },
      then: [{ pause: 2000 }, get('/carts/2', 500)],
    },
  ],
};

const LAUNCHER = `import { spawn } from 'node:child_process';
import './carts.js';

spawn(process.execPath, ['src/worker.js'], { stdio: 'inherit' });
`;

/** For a watcher that signals only its own child. The new worker meets EADDRINUSE. */
export const orphan: Scenario = {
  ...getBug,
  bug: 'old worker keeps the port',
  files: { ...project(LAUNCHER, GET_BUG), 'src/worker.js': SERVER },
  edits: [
    {
      edit: 'fix, never loaded',
      fixed: false,
      write: { 'src/carts.js': CARTS },
      then: [{ until: /EADDRINUSE/ }, get('/health', 200)],
    },
  ],
};
