/** What a word may be, for shell completion. */
export type Completion = 'process' | 'project' | 'file' | readonly string[];

export interface Flag {
  describe?: string;
  /** What its value is called in the help, such as `NAME`. A flag without one is a switch. */
  value?: string;
  short?: string;
  /** Other names that people guess. They work, and the help leaves them out. */
  also?: readonly string[];
  /** The only values that it takes, in any letter case. */
  choices?: readonly string[];
  /** It may be repeated. With `commas`, each value may also be a list. */
  many?: boolean | 'commas';
  complete?: Completion;
  /** What stands for it when it is not given. */
  fallback?: string;
  /** The tool's argument that it was derived from. */
  argument?: string;
}

export type Flags = Readonly<Record<string, Flag>>;
