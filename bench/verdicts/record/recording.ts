/** The files in fixtures/verdicts, whose README describes each field. */
export interface Recording {
  subject: string;
  versions: string;
  cases: RecordedCase[];
}

export interface RecordedCase {
  name: string;
  edit: string;
  fixed: boolean;
  error: string;
  mode: Mode;
  steps: Step[];
}

export type Mode = 'pipe' | 'pty';
export type Stream = 'stdout' | 'stderr' | 'pty';

/** Contents by relative path. `null` deletes the file. */
export type Files = Record<string, string | null>;

export type Event =
  | { write: Files }
  | { start: string }
  | { out: Stream; text: string }
  | { exit: number }
  | { request: string; status: number }
  | { failed: true }
  | { waited: true };

export type Step = { at: number } & Event;
