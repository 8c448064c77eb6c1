import type { Files, Mode } from '../recording.js';
import type { Action, Case } from '../script.js';

/** A planted bug in a program that keeps running, and the edits that answer it. */
export interface Scenario {
  bug: string;
  error: string;
  files: Files;
  /** From the start of the command until the bug has shown. */
  show: Action[];
  edits: Answer[];
}

export interface Answer {
  edit: string;
  fixed: boolean;
  write?: Files;
  then: Action[];
}

export interface Watcher {
  label: string;
  command: string;
  mode: Mode;
}

export function scenarioCases({ label, command, mode }: Watcher, scenarios: Scenario[]): Case[] {
  return scenarios.flatMap(({ bug, error, files, show, edits }) =>
    edits.map(({ edit, fixed, write, then }) => ({
      name: `${label}, ${bug}: ${edit}`,
      edit,
      fixed,
      error,
      mode,
      actions: [
        { write: files },
        { start: command },
        ...show,
        { failed: true },
        ...(write ? [{ write }] : []),
        ...then,
      ],
    })),
  );
}

export const get = (path: string, status: number): Action => ({ request: `GET ${path}`, status });
export const post = (path: string, body: unknown, status: number): Action => ({
  request: `POST ${path}`,
  body,
  status,
});
