// Every Node.js process and worker thread of a traced run loads this file first, by `--require` in NODE_OPTIONS.
// Unlike `--import`, that does not move a CommonJS entry point to the loader of ES modules.
import { realpathSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { isMainThread, parentPort } from 'node:worker_threads';
import { startAgent } from '../../inspect/node/start.js';
import { LARGER_STACK, PROBES_GLOBAL, SETTINGS_VARIABLE, type Settings } from '../protocol.js';
import { followAsyncWork } from './context.js';
import { watchEndings } from './endings.js';
import { hideProbesFromToString } from './function-source.js';
import { createLoadHook, hookCommonJs, hookModules } from './loaders.js';
import { watchOutgoingCalls } from './outgoing.js';
import { Probes } from './probes.js';
import { Recorder } from './recorder.js';
import { watchServers } from './serving.js';
import { restoreColumns } from './stack-columns.js';
import { hookTestRunners } from './test-runners.js';

/** Entry points of programs that only start others, and load none of the project's code. */
const LAUNCHER =
  /\/(np[mx]-cli\.js|pnp[mx]\.[cm]?js|yarn(pkg)?(-[\d.]+)?\.c?js|corepack\/dist\/\w+\.js|tsx\/dist\/cli\.mjs|bin\/nodemon\.js|dist\/console-(logger|mcp)\.js)$/;

const recorder = start();

/** Node.js calls this in the thread that it keeps for loader hooks. */
export const load = createLoadHook(() => recorder?.journal);

function start(): Recorder | undefined {
  // A worker would refuse the flag if the program passed `execArgv` on.
  if (process.execArgv[0] === LARGER_STACK) process.execArgv.shift();
  const settings = process.env[SETTINGS_VARIABLE];
  if (!settings || PROBES_GLOBAL in globalThis) return undefined;
  const entry = entryPoint();
  if (LAUNCHER.test(entry)) return undefined;
  let recorder: Recorder | undefined;
  try {
    const started = (recorder = new Recorder(__dirname, JSON.parse(settings) as Settings));
    Object.defineProperty(globalThis, PROBES_GLOBAL, {
      value: (table: string) => new Probes(started, table),
    });
    hideProbesFromToString(started.journal);
    restoreColumns(Error, started.journal.columns);
    // The hooks' thread runs the program's own loaders, which may be instrumented too.
    if (!isMainThread && !parentPort) return started;
    const agent = startAgent(__dirname, JSON.parse(settings) as Settings, started.journal);
    followAsyncWork(() => started.flush(), watchOutgoingCalls(started));
    watchEndings(started, agent);
    watchServers(started);
    hookCommonJs(started);
    hookModules(started.journal, pathToFileURL(__filename).href);
    // A test runner is a package, and its workers are too, or are threads.
    if (!isMainThread || !started.journal.isProjectFile(entry) || process.env.NODE_ENV === 'test')
      hookTestRunners(started);
  } catch (error) {
    const text = `tracing is incomplete in Node.js ${process.version}: ${(error as Error).message}`;
    if (recorder) recorder.journal.notice(text);
    else process.stderr.write(`console-logger: ${text}\n`);
  }
  return recorder;
}

/** The real path of the process's script. Empty in a worker, and where there is none. */
function entryPoint(): string {
  try {
    return isMainThread ? realpathSync(process.argv[1] ?? '').replaceAll('\\', '/') : '';
  } catch {
    return '';
  }
}
