/** What to run and how to record it. */
export interface CaptureOptions {
  /** The process name that the run is stored under. */
  name: string;
  /** The program and its arguments, a lone shell line, or `['-']` to record standard input. It may be empty with `follow` or an address as `browser`. */
  command: string[];
  shell: boolean;
  /** False gives the child pipes even on a terminal. */
  pty: boolean;
  levels: 'auto' | 'simple';
  redact: boolean;
  /** What to record of Node.js children: function calls, or every action. */
  trace: 'off' | 'calls' | 'all';
  notify: boolean;
  /** Files and globs whose new lines are recorded too. */
  follow?: string[];
  /** Opens and records this address or, if true, the first local one that the command prints. */
  browser?: boolean | string;
  /** Waits for a restart when the command has ended. */
  stay?: boolean;
}

/** The surroundings of a capture. Standard input, output and error are always this process's own. */
export interface CaptureHost {
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** The numbers of the signals that were ignored when this process was started, as under `nohup`. */
  ignoredSignals?: readonly number[];
  /** The soft limit on open files that this process was started with, if Node has raised it. */
  openFileLimit?: number;
  /** The descriptors above 2 that were pipes when this process was started. Node's own look much the same. */
  inheritedPipes?: readonly number[];
  /** The system whose way of connecting the command is used. By default this one. */
  platform?: NodeJS.Platform;
  /** Shows the user one line of our own. */
  warn(message: string): void;
}

export function platformOf({ platform }: Pick<CaptureHost, 'platform'>): NodeJS.Platform {
  return platform ?? process.platform;
}
