import { InputError } from '@console-mcp/core';
import { answerQuestions, openStore, querySql, type SqlQuery } from '@console-mcp/storage';
import type { ToolContext } from '../tool.js';

// The entry of the process that answers `sql`. It reads the lines itself, so the server does none of the work.

export interface Question {
  source: { dir: string } | { host: string; env: ToolContext['env'] };
  query: SqlQuery;
}

const MAX_LINES = 5_000_000;
/** A cluster's lines come over the network. */
const MAX_REMOTE_LINES = 200_000;
const MAX_BYTES = 2 * 2 ** 30;
/** A query may use this much memory, plus three times what the process uses once the lines are loaded. */
const SPARE_BYTES = 256 * 2 ** 20;
/** Each step may take this long, and longer for each line. */
const STEP_MS = 5000;
const MS_PER_LINE = 0.02;

answerQuestions(async ({ source, query }: Question, setLimits) => {
  const maxLines = 'dir' in source ? MAX_LINES : MAX_REMOTE_LINES;
  const onRead = (lines: number, isAll: boolean) => {
    if (lines > maxLines)
      throw new InputError(
        `sql reads at most ${maxLines} lines. Choose fewer with process, run_id, since, level or query.`,
      );
    const bytes = isAll ? Math.min(MAX_BYTES, SPARE_BYTES + 3 * process.memoryUsage.rss()) : MAX_BYTES;
    setLimits(bytes, isAll || 'dir' in source ? STEP_MS + lines * MS_PER_LINE : Infinity);
  };
  if ('dir' in source) {
    const store = openStore({ dir: source.dir, readOnly: true });
    return querySql(store, query, onRead).finally(() => store.close());
  }
  const cluster = (await import('@console-mcp/store-opensearch')).openCluster(source.env);
  return querySql(cluster.logs(source.host), query, onRead).finally(() => cluster.close());
});
