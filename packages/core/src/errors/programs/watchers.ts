/** How one watcher says that it builds or loads the code again. Patterns see a line after its time, tag and level. */
export interface Watcher {
  name: string;
  /**
   * For a compiler or test runner: which errors its rebuilds can clear, by their text, or `tests` for failed tests.
   * A watcher without this restarts the program, which can clear every error that no other watcher owns.
   */
  owns?: RegExp | 'tests';
  /** The first line of a rebuild. */
  start?: RegExp;
  /** A line that begins any build, the first one too. */
  opens?: RegExp;
  /** The last line of a build. */
  end?: RegExp;
  /** A line that says that the build has failed. */
  failed?: RegExp;
  /** A line that says that its program has died. It counts only once this watcher has been seen. */
  crashed?: RegExp;
  /** A first line that marks a hot update. That has no last line, and ends when the output goes quiet. */
  hot?: RegExp;
  /** Its first group names a test file that has run. */
  ran?: RegExp;
  /** A failure that may be left from an earlier round. Its file has run only if the failure is then reported in full. */
  mayBeOld?: RegExp;
  /** For a test runner: a line that shows watch mode. Without one, a second round is taken for another package's tests. */
  watches?: RegExp;
  /** A line that shows tests to be filtered by name, so that a file may have run only in part. */
  filters?: RegExp;
  /** Outputs whose last line begins a rebuild. */
  samples: string[];
}

export const WATCHERS: Watcher[] = [
  {
    name: 'vite',
    owns: /\[vite[\]:]|node_modules\/vite\/|Plugin: vite|^error during build/,
    start:
      /^(?:\((?:client|ssr)\) )?(?:hmr update \S|page reload \S|program reload|(?:vite\.config\.\w+|\.env[\w.]*) changed, restarting server)/,
    opens: /^(?: *VITE v\d|build started\.\.\.)/,
    end: /^(?:✓ )?built in \d/,
    hot: /^(?!build started)/,
    samples: [
      '6:05:08 AM [vite] (client) page reload a.ts',
      '6:05:08 AM [vite] hmr update /src/App.tsx',
      'build started...\nbuilt in 31ms.\nbuild started...',
    ],
  },
  {
    name: 'webpack',
    owns: /^ERROR(?:\[\w+\])? in /m,
    opens:
      /^(?:assets? (?:by |\S+ [\d.]+ )|\d+ assets?$|(?:ERROR|WARNING)(?:\[\w+\])? in [./\w]\S*[./]|(?:webpack|Rspack) (?:[\d.]+ )?compiled |Compiling\.\.\.$)/,
    end: /^(?:webpack|Rspack) (?:[\d.]+ )?compiled /,
    failed: /^(?:webpack|Rspack) .*compiled with [1-9]\d* error/,
    samples: [
      'webpack 5.9.0 compiled successfully in 9 ms\nasset main.js 1.5 KiB [emitted]',
      'webpack compiled successfully\nERROR in ./src/a.js 1:11',
      'webpack compiled with 1 error\nwebpack compiled successfully',
    ],
  },
  {
    name: 'tsc',
    owns: /\berror TS\d+: /,
    start: /^File change detected\. Starting/,
    opens: /^Starting compilation in watch mode/,
    end: /^Found \d+ errors?\. Watching for/,
    failed: /^Found [1-9]\d* errors?\. Watching for/,
    samples: ['6:04:36 AM - File change detected. Starting incremental compilation...'],
  },
  {
    name: 'esbuild',
    owns: /[✘X] \[ERROR\] /,
    start: /^build started \(change: /,
    end: /^build finished(?:$|, watching)/,
    samples: ['[watch] build started (change: "a.js")'],
  },
  {
    name: 'rollup',
    owns: /^\[!\] /,
    opens: /^bundles \S.* → /,
    end: /^(?:waiting for changes\.\.\.$|created \S.* in \d|\[!\] )/,
    failed: /^\[!\] /,
    samples: ['bundles a.js → out...\ncreated out in 9ms\nbundles a.js → out...'],
  },
  {
    name: 'vitest',
    owns: 'tests',
    start: /^ RERUN /,
    opens: /^ (?:DEV|RUN) {2}v\d/,
    end: /^(?: +Duration {2}\d|No test files found)/,
    failed: /^ +(?:Test Files +\d+ failed|Errors +\d+ error)/,
    ran: /^ [✓❯×] (?:\|[^|]+\| | \S+ {2})?(\S+\.\w+) (?:\(\d+ tests?[ )]|> )/,
    mayBeOld: /^ [❯×] /,
    filters: /^ +Test name pattern: /,
    samples: [' RERUN  a.test.js x1'],
  },
  {
    name: 'jest',
    owns: 'tests',
    opens: /^(?: ?(?:PASS|FAIL) {1,2}(?:\S+ +)?\S+\.[cm]?[jt]sx?(?:$| \()|No tests found)/,
    end: /^(?:Ran all test suites|No tests found)/,
    failed: /^Test Suites: \d+ failed/,
    ran: /^ ?(?:PASS|FAIL) {1,2}(?:\S+ +)?(\S+\.[cm]?[jt]sx?)(?:$| \()/,
    filters: /^Ran all test suites.* with tests matching/,
    watches: /^Watch Usage|^> .*jest.* --watch|^Ran all test suites related to changed/,
    samples: ['PASS ./a.test.js\nRan all test suites.\nWatch Usage\nPASS ./a.test.js'],
  },
  {
    name: 'nodemon',
    start: /^restarting (?:due to changes|child process)/,
    opens: /^starting `/,
    end: /^(?:app crashed|clean exit) - waiting/,
    failed: /^app crashed - waiting/,
    samples: [
      '[nodemon] restarting due to changes...',
      '[nodemon] clean exit - waiting for changes before restart\nrs\n[nodemon] starting `node a.js`',
    ],
  },
  {
    name: 'node --watch',
    start: /^Restarting ['"]/,
    end: /^(?:Completed|Failed) running ['"]/,
    failed: /^Failed running ['"]/,
    samples: ["Restarting 'a.js'"],
  },
  {
    name: 'tsx watch and ts-node-dev',
    start:
      /^(?:(?:(?:change|unlink|add) in \S.* |Return key )(?:Rerunning|Restarting)\.\.\.|Restarting: \S.* has been modified)/,
    samples: ['6:04:54 AM [tsx] change in ./a.js Rerunning...'],
  },
  {
    name: 'Nest',
    opens: /^\[NestFactory\] Starting Nest application/,
    samples: [
      'LOG [NestFactory] Starting Nest application...\nLOG [NestFactory] Starting Nest application...',
    ],
  },
  {
    name: 'Flask',
    start: /^ ?\* Detected change in /,
    opens: /^ ?\* Restarting with /,
    samples: [" * Detected change in '/app/a.py', reloading"],
  },
  {
    name: 'Django',
    start: /^(?:\/|[A-Z]:\\).* changed, reloading\.$/,
    opens: /^Watching for file changes with /,
    crashed: /^Exception in thread django-main-thread:$/,
    samples: ['/app/urls.py changed, reloading.'],
  },
  {
    name: 'uvicorn',
    start: /^(?:WatchFiles|StatReload|WatchGodReload) detected (?:file )?changes? in /,
    opens: /^Started reloader process /,
    crashed: /^(?:Process SpawnProcess-\d+:$|ERROR: +(?:Application startup failed|Error loading ASGI app))/,
    samples: ["WARNING:  WatchFiles detected changes in 'main.py'. Reloading..."],
  },
  {
    name: 'gunicorn',
    start: /^Worker reloading: /,
    opens: /^Listening at: \S+ \(\d+\)$/,
    samples: ['[2026-01-01 10:00:00 +0000] [7] [INFO] Worker reloading: /app/a.py modified'],
  },
  {
    name: 'Next.js',
    start: /^ ?✓ Compiled in \d/,
    hot: /^/,
    samples: [' ✓ Compiled in 212ms (540 modules)'],
  },
  {
    name: 'Deno',
    start: /^Watcher (?:File change detected|Restarting)/,
    end: /^Watcher Process (?:finished|failed)/,
    failed: /^Watcher Process failed/,
    samples: ['Watcher File change detected! Restarting!'],
  },
  {
    name: 'air',
    opens: /^building\.\.\.$/,
    end: /^failed to build, error/,
    failed: /^failed to build, error/,
    samples: ['[10:00:00] building...\n[10:00:00] running...\n[10:00:01] building...'],
  },
  {
    name: 'cargo watch',
    opens: /^\[Running[ :]/,
    end: /^\[Finished running/,
    failed: /^\[Finished running\. Exit status: [1-9]/,
    samples: ["[Finished running. Exit status: 101]\n[Running 'cargo run']"],
  },
];
