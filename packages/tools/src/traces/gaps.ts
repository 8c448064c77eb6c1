import type { Run } from '@console-mcp/core';
import type { TraceConditions, TraceStore } from '@console-mcp/storage';
import { inline } from '../render/text.js';
import { nameOf, RecordedCalls } from './calls/recorded.js';

const HOW = 'Record some with: console-logger --trace NAME COMMAND, or restart_process with trace true';
/** Stages after which the documents have the fields that they were stored with. */
const KEEPS_FIELDS = ['$match', '$sort', '$limit', '$skip'];

/** Why these runs, newest first, have no traces. */
export function whyNoTraces(traces: TraceStore, runs: readonly Run[]): string {
  const run = runs.find(({ id }) => traces.recordingOf(id));
  if (!run)
    return `No traces are stored${runs[0] ? `: ${inline(runs[0].name)} ran without --trace` : ''}. ${HOW}`;
  const subject = `Run ${run.id} of ${inline(run.name)} (${inline(run.command, 100)})`;
  const [notice] = traces.recordingOf(run.id)!.notices;
  if (notice) return `${subject} had --trace, but ${inline(notice, 400)}`;
  return run.status === 'running'
    ? `${subject} has --trace, but has not yet called a function of the project's own Node.js or Python files. Make it do something.`
    : `${subject} had --trace, but its traces have been pruned or were never written. Run it again.`;
}

/** A notice that names the hot functions, of which only some calls are kept. */
export function hotNotice(traces: TraceStore, scope: TraceConditions): string | undefined {
  const names = [
    ...new Set(new RecordedCalls(traces, scope).summaries('function').map((one) => inline(nameOf(one), 40))),
  ];
  if (names.length === 0) return undefined;
  return `hot functions (${[...names.slice(0, 3), ...(names.length > 3 ? ['…'] : [])].join(', ')}) are counted in full, but only some of their calls are kept`;
}

/** Names a field of a filter or pipeline that no stored document has. */
export function unknownField(traces: TraceStore, query: string | undefined): string | undefined {
  const known = traces.fields();
  const path = fieldsIn(filtersOf(query)).find(
    (one) => !known.includes(one.split('.', one.startsWith('rawTrace.') ? 2 : 1).join('.')),
  );
  if (path === undefined) return undefined;
  const bare = (name: string): string =>
    name
      .replace(/^rawTrace\.|_/g, '')
      .split('.')[0]!
      .toLowerCase();
  const meant = known.find((name) => bare(name) === bare(path));
  const rest = path.replace(/^(rawTrace\.)?[^.]*/, '');
  const advice = meant
    ? `Did you mean ${JSON.stringify(meant + rest)}?`
    : `They have: ${inline(known.join(', '), 600)}.`;
  return `No document has the field ${JSON.stringify(inline(path))}. ${advice}`;
}

/** The query has been run, so it is JSON. */
function filtersOf(query: string | undefined): unknown[] {
  const parsed: unknown = JSON.parse(query?.trim() || '{}');
  if (!Array.isArray(parsed)) return [parsed];
  const stages = parsed.map(
    (stage: unknown) => (typeof stage === 'string' ? JSON.parse(stage) : stage) as { $match?: unknown },
  );
  const end = stages.findIndex((stage) => !KEEPS_FIELDS.some((name) => name in stage));
  return stages.slice(0, end < 0 ? undefined : end).map(({ $match }) => $match);
}

function fieldsIn(filters: unknown[]): string[] {
  return filters
    .flatMap((filter) => Object.entries(filter ?? {}))
    .flatMap(([key, value]) =>
      !key.startsWith('$') ? (key === '_id' ? [] : [key]) : Array.isArray(value) ? fieldsIn(value) : [],
    );
}
