import type { Files, Mode } from '../recording.js';
import type { Action, Case } from '../script.js';
import type { Dialect, Shop } from './dialect.js';
import { PLANTED, type Edit } from './edits.js';

export interface Reporter {
  /** Begins the name of each case. */
  label: string;
  command: string;
  mode: Mode;
  edits: Edit[];
  shop?: Partial<Shop>;
  /** For a watcher, the line that ends each of its runs. */
  idle?: RegExp;
}

/** Crosses each way of running the tests with its edits. */
export function suiteCases(dialect: Dialect, reporters: Reporter[]): Case[] {
  return reporters.flatMap((reporter) =>
    reporter.edits
      .filter(({ edit }) => !dialect.lacks.includes(edit))
      .map((edit) => ({
        name: `${reporter.label}: ${edit.edit}`,
        edit: edit.edit,
        fixed: edit.fixed,
        error: edit.error?.(dialect.errors) ?? dialect.errors.thrown,
        mode: reporter.mode,
        actions: actionsOf(dialect, reporter, edit),
      })),
  );
}

function actionsOf(dialect: Dialect, { command, idle, shop }: Reporter, edit: Edit): Action[] {
  const before = { ...PLANTED, ...shop, ...edit.before };
  const project = dialect.files(before);
  const changes = difference(project, dialect.files({ ...before, ...edit.after }));
  const writes = Object.keys(changes).length > 0 ? [{ write: changes }] : [];
  if (!idle) {
    const again = edit.filtered ? `${command} ${dialect.filter}` : command;
    return [{ write: project }, { run: command }, { failed: true }, ...writes, { run: again }];
  }
  // With no edit, Enter runs the tests again. After a file's deletion a watcher may run nothing.
  const rerun = writes.length > 0 ? writes : [{ press: '\r' }];
  const wait = Object.values(changes).includes(null) ? { pause: 6000 } : { until: idle };
  return [{ write: project }, { start: command }, { until: idle }, { failed: true }, ...rerun, wait];
}

function difference(before: Files, after: Files): Files {
  const names = Object.keys({ ...before, ...after }).filter((name) => before[name] !== after[name]);
  return Object.fromEntries(names.map((name) => [name, after[name] ?? null]));
}
