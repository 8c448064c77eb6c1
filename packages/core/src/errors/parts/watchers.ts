import { anyOf } from '../../pattern.js';
import { TESTS_BEGIN, TESTS_END, TESTS_PASS } from './test-output.js';

/** How one watcher says that it builds or loads the code again. Patterns see a line after its time, tag and level. */
export interface Watcher {
  name: string;
  /** The first line of a new build. */
  start: RegExp;
  /** For a watcher that announces only the end of a build: `start` counts once after each such line. */
  end?: RegExp;
  /** Outputs whose last line begins a new build. */
  samples: string[];
}

export const WATCHERS: Watcher[] = [
  {
    name: 'Vite',
    start:
      /^(?:\((?:client|ssr)\) )?(?:hmr update \S|page reload \S|program reload|(?:vite\.config\.\w+|\.env[\w.]*) changed, restarting server|build started\.\.\.)/,
    samples: ['6:05:08 AM [vite] (client) page reload a.ts', '6:05:08 AM [vite] hmr update /src/App.tsx'],
  },
  {
    name: 'tsc --watch',
    start: /^File change detected\. Starting/,
    samples: ['6:04:36 AM - File change detected. Starting incremental compilation...'],
  },
  {
    name: 'nodemon',
    start: /^restarting (?:due to changes|child process)/,
    samples: ['[nodemon] restarting due to changes...'],
  },
  {
    name: 'nodemon, by hand',
    start: /^starting `/,
    end: /^(?:app crashed|clean exit) - waiting/,
    samples: [
      '[nodemon] clean exit - waiting for changes before restart\nrs\n[nodemon] starting `node a.js`',
    ],
  },
  { name: 'node --watch', start: /^Restarting ['"]/, samples: ["Restarting 'a.js'"] },
  {
    name: 'tsx watch and ts-node-dev',
    start:
      /^(?:(?:change|unlink|add) in \S.* |Return key )(?:Rerunning|Restarting)\.\.\.|^Restarting: \S.* has been modified/,
    samples: ['6:04:54 AM [tsx] change in ./a.js Rerunning...'],
  },
  {
    name: 'webpack',
    start:
      /^(?:assets? (?:by |\S+ [\d.]+ )|\d+ assets?$|(?:ERROR|WARNING)(?:\[\w+\])? in |webpack (?:[\d.]+ )?compiled |Compiling\.\.\.$)/,
    end: /^webpack (?:[\d.]+ )?compiled /,
    samples: [
      'webpack 5.9.0 compiled successfully in 9 ms\nasset main.js 1.5 KiB [emitted]',
      'webpack compiled successfully\nERROR in ./src/a.js 1:11',
      'webpack compiled with 1 error\nwebpack compiled successfully',
    ],
  },
  { name: 'vitest', start: /^ RERUN /, samples: [' RERUN  a.test.js x1'] },
  {
    name: 'jest',
    start: /^ ?(?:PASS|FAIL) {1,2}\S|^No tests found/,
    end: /^Ran all test suites/,
    samples: ['Ran all test suites.\nPASS ./a.test.js'],
  },
  {
    name: 'Flask',
    start: /^ ?\* Detected change in /,
    samples: [" * Detected change in '/app/a.py', reloading"],
  },
  {
    name: 'uvicorn and gunicorn',
    start: /^(?:(?:WatchFiles|StatReload|WatchGodReload) detected (?:file )?changes? in |Worker reloading: )/,
    samples: ["WARNING:  WatchFiles detected changes in 'main.py'. Reloading..."],
  },
  {
    name: 'Django',
    start: /^(?:\/|[A-Z]:\\).* changed, reloading\.$/,
    samples: ['/app/urls.py changed, reloading.'],
  },
  {
    name: 'esbuild',
    start: /^build started \(change: /,
    samples: ['[watch] build started (change: "a.js")'],
  },
  { name: 'Next.js', start: /^ ?✓ Compiled in \d/, samples: [' ✓ Compiled in 212ms (540 modules)'] },
  {
    name: 'Deno',
    start: /^Watcher (?:File change detected|Restarting)/,
    samples: ['Watcher File change detected! Restarting!'],
  },
  {
    name: 'air',
    start: /^building\.\.\.$/,
    end: /^(?:running\.\.\.$|failed to build)/,
    samples: ['[10:00:00] running...\n[10:00:01] main.go has changed\n[10:00:01] building...'],
  },
  {
    name: 'cargo watch',
    start: /^\[Running[ :]/,
    end: /^\[(?:Running[ :]|Finished running)/,
    samples: ["[Finished running. Exit status: 101]\n[Running 'cargo run']"],
  },
];

/** After one of these, a tool prints again the errors that it has reported. */
const RECAP = /^(?:Summary of all failing tests|✖ failing tests:|Build FAILED\.|BUILD FAILURE)/;
/** A package manager starts another script: what follows is another program, and no rebuild. */
const NEXT_SCRIPT = /^> \S+@\S* \S/;

const ANY_SIGN = anyOf([
  RECAP,
  NEXT_SCRIPT,
  TESTS_BEGIN,
  TESTS_END,
  TESTS_PASS,
  ...WATCHERS.flatMap(({ start, end }) => (end ? [start, end] : [start])),
]);

export type Sign = 'rebuild' | 'recap' | 'next script' | 'tests begin' | 'tests pass' | 'tests end';

/** Follows what the watchers and test runners of one run say. */
export class WatcherSigns {
  private readonly ended = new Set<string>();

  read(tag: string, message: string): Sign | undefined {
    if (message[0] === '{' || message[0] === '"' || !ANY_SIGN.test(message)) return undefined;
    if (RECAP.test(message)) return 'recap';
    if (TESTS_BEGIN.test(message)) return 'tests begin';
    if (TESTS_PASS.test(message)) return 'tests pass';
    if (TESTS_END.test(message)) return 'tests end';
    if (NEXT_SCRIPT.test(message)) {
      this.ended.clear();
      return 'next script';
    }
    if (this.ended.size > 100) this.ended.clear();
    let rebuilds = false;
    for (const { name, start, end } of WATCHERS) {
      if (start.test(message) && (!end || this.ended.delete(tag + name))) rebuilds = true;
      if (end?.test(message)) this.ended.add(tag + name);
    }
    return rebuilds ? 'rebuild' : undefined;
  }
}
