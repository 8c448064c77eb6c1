import type { Run } from '@console-mcp/core';
import type { Store } from '@console-mcp/storage';
import { inline, plural } from '../../render/text.js';
import { RecordedCalls } from './recorded.js';
import { nameOfRequest } from './request-of.js';

export interface ServerErrors {
  count: number;
  /** These three are of the latest. */
  process: string;
  request: string;
  status: number;
}

/** The traced requests that gave 5xx since their run's latest reload. A server may print nothing about them. */
export function findServerErrors(
  { traces }: Store,
  runs: readonly Run[],
  since: number,
): ServerErrors | undefined {
  const failed = runs.flatMap((run) => {
    const recording = traces.recordingOf(run.id);
    if (!recording) return [];
    const minTime = Math.max(since, run.rebuild_time ? Date.parse(run.rebuild_time) : 0);
    const recorded = new RecordedCalls(traces, { processId: [run.id] });
    return [...recorded.latest({ action: ['httpRequest'], has: ['failed'], minTime })]
      .filter(({ status = 0, build = 0 }) => status >= 500 && build >= recording.build)
      .map((call) => ({ call, run }));
  });
  const [latest] = failed.sort((a, b) => b.call.timestamp - a.call.timestamp);
  if (!latest) return undefined;
  const { call, run } = latest;
  return { count: failed.length, process: run.name, request: nameOfRequest(call), status: call.status! };
}

export function describeServerErrors({ count, process, request, status }: ServerErrors): string {
  const name = inline(request, 120);
  return (
    `${plural(count, 'request')} ended with 5xx since the latest reload, last ${name} (${status}): ` +
    `call get_call_tree {process: ${JSON.stringify(process)}, request: ${JSON.stringify(name)}}`
  );
}
