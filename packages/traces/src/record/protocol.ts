/*
 * The recorder has four parts. `instrument` inserts probes into a module's source. `child` hooks Node's loaders and
 * follows calls. `journal` turns what the probes see into redacted lines in a spool folder. `collect`, in the wrapper,
 * reads those lines as trace documents. This file holds what they agree on.
 */

/** The variable that carries `Settings`, as JSON, to every Node.js process of a run. */
export const SETTINGS_VARIABLE = 'CONSOLE_TRACE_RECORDER';

/** The global function by which an instrumented module trades its `SiteTable` for probes. */
export const PROBES_GLOBAL = '__consoleTraceProbes';

/** A file that the wrapper puts in the spool folder once the run has reached its cap. */
export const FULL_MARK = 'full';

/** The folder in the spool that is put on PYTHONPATH. `python/relay.ts` fills it. */
export const PYTHON_FOLDER = 'python';

/** A call with probes takes about twice the stack. NODE_OPTIONS may not hold this flag, so only `node` itself can get it. */
export const LARGER_STACK = '--stack-size=2201';

/** What a request has started is still its own work for this long after the response. */
export const AFTER_RESPONSE_MS = 1000;

/** The actions that have a start and an end. */
export const SPAN_ACTIONS: readonly string[] = [
  'functionCall',
  'httpRequest',
  'httpCall',
  'sqlStatement',
  'printedError',
];

export interface Settings {
  /** The folder for the journals' files. */
  spool: string;
  /** Where the wrapper listens for agents: see `inspect/protocol.ts`. */
  agents: string;
  /** The run's folder, with links resolved. */
  root: string;
  /** Every action, not only function calls. */
  all: boolean;
  redact: boolean;
  maxRecords: number;
}

/** The fields of `rawTrace` that are known from the source alone. */
export interface StaticFields {
  action: string;
  file: string;
  line: number;
  [field: string]: string | string[] | number | undefined;
}

/** A place in the source that has a probe. */
export interface Site {
  /** Absent where the probe only keeps its value for a later site, such as the key in `a[key]`. */
  fields?: StaticFields;
  /** The sites whose kept values this one uses. */
  parts?: number[];
  /** Its value has a secret's name. */
  secret?: boolean;
  /** Of `x++` and `x--`, whose value is the old one. */
  step?: 1 | -1;
  /** Of an argument. It may hold a secret literal, so it is redacted with the value. */
  source?: string;
  /** Of an iterable: the engine's message for a value that is none. */
  complaint?: string;
  /** Of a function: the positions of parameters with a secret's name. */
  secretParams?: number[];
  /** Of a function: a pattern among its parameters unpacks a secret. */
  unpacks?: boolean;
  /** Of a function: the position of its rest parameter. */
  restAt?: number;
  /** Of a function: the probe gives its parameters, since it has no `arguments`. */
  byParams?: boolean;
  /** Of a function that settles a promise with what it returns, or of a `for await` iterable. */
  async?: boolean;
  /** Of a function that a loop may call for its next value. */
  iterates?: boolean;
  /** Of a function that the enclosing call hands to someone else to call. */
  callback?: boolean;
  /** Of a `catch` of ours: the variables that it reads. */
  locals?: [name: string, secret?: true][];
  /** Of a test's body: its name, or "" where only the runner knows it. */
  test?: string;
}

/** Among `secretSources`, it stands for every function. */
export const ANY_FUNCTION = '*';

/** Text added to a line: `line` counts from 1 and `column`, in the source as it was, from 0. */
export type Shift = [line: number, column: number, length: number];

export interface SiteTable {
  sites: Site[];
  /** The functions whose results the module gives a secret's name. */
  secretSources: string[];
  path: string;
  /** In order. */
  shifts: Shift[];
  /** The files that it was compiled from, if it has a source map. */
  originals: string[] | undefined;
}

/** One line of a journal. Records are numbered from 1 in each journal; parent 0 is none. */
export type JournalLine =
  | [kind: 'start', time: number, command: string | null, pid: number]
  | [kind: 'module', time: number, path: string]
  | [kind: 'site', site: number, fields: StaticFields]
  | [kind: 'record', site: number, seq: number, parent: number, time: number, fields: object]
  /** The result of anything but a function call holds further fields of its document. */
  | [kind: 'result', seq: number, duration: number, selfDuration: number, result?: unknown]
  | [kind: 'value', seq: number, result: unknown]
  /** Comes before the `error` of the call in which it was thrown. The variables nearest to the throw are first. */
  | [kind: 'locals', seq: number, variables: Record<string, unknown>]
  | [
      kind: 'error',
      seq: number,
      duration: number,
      selfDuration: number,
      error: { name: string; message: string },
      /** The first call that this very object ended, or 0 for a thrown value that is no error. */
      identity: number,
    ]
  | [kind: 'stack', seqs: number[], stack: string | null]
  | [kind: 'summary', site: number, time: number, totals: object]
  | [kind: 'drop', seqs: number[]]
  | [kind: 'notice', text: string]
  | [kind: 'full'];
