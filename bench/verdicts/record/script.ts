import type { Files, RecordedCase } from './recording.js';

export interface Subject {
  name: string;
  /** For each tool, a command that prints its version. */
  versions: Record<string, string>;
  /** The port that its servers listen on. */
  port?: number;
  env?: Record<string, string>;
  /** Folders under the project that go first on the PATH. */
  path?: string[];
  cases: Case[];
}

export interface Case extends Omit<RecordedCase, 'steps'> {
  actions: Action[];
}

export type Action =
  | { write: Files }
  /** Runs a command to its end. */
  | { run: string }
  /** Starts a command and leaves it running. */
  | { start: string }
  /** Waits for output that came after the latest write, start or key. */
  | { until: RegExp }
  | { pause: number }
  | { press: string }
  /** Any other status than this one fails the recording. 0 is a refused connection. */
  | { request: string; body?: unknown; status: number }
  | { failed: true };

/** `text` with one passage replaced. An edit that silently did nothing would falsify its case. */
export function replace(text: string, passage: string, replacement: string): string {
  if (!text.includes(passage)) throw new Error(`No ${JSON.stringify(passage)} in:\n${text}`);
  return text.replace(passage, () => replacement);
}
