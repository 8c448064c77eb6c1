import { compareRuns } from './compare/compare-runs.js';
import { inspectProcess } from './inspect/inspect-process.js';
import { lintFilesTool } from './lint-files.js';
import { getLogContext } from './logs/get-log-context.js';
import { getLogStatistics } from './logs/get-log-statistics.js';
import { getLogSummary } from './logs/get-log-summary.js';
import { getRecentErrors } from './logs/get-recent-errors.js';
import { getTerminalLogs } from './logs/get-terminal-logs.js';
import { listProcesses } from './logs/list-processes.js';
import { pruneOldLogs } from './logs/prune-old-logs.js';
import { queryLogs } from './logs/query-logs.js';
import { restartProcess } from './logs/restart-process.js';
import { searchLogs } from './logs/search-logs.js';
import { tailProcessLogs } from './logs/tail-process-logs.js';
import { waitForLog } from './logs/wait-for-log.js';
import { reproduce } from './reproduce/reproduce.js';
import { createSessionSummary } from './summaries/create-session-summary.js';
import { getRecentSessionSummaries } from './summaries/get-recent-session-summaries.js';
import { getSessionSummariesByProject } from './summaries/get-session-summaries-by-project.js';
import { getSessionSummariesByTags } from './summaries/get-session-summaries-by-tags.js';
import { listProjects } from './summaries/list-projects.js';
import { searchSessionSummaries } from './summaries/search-session-summaries.js';
import { tracesAggregate } from './traces/aggregate.js';
import { tracesFind } from './traces/find.js';
import { getCallTree } from './traces/get-call-tree.js';

/** Every tool by its name, in the order of `tools/list`. */
export const TOOLS = {
  get_recent_errors: getRecentErrors,
  wait_for_log: waitForLog,
  restart_process: restartProcess,
  reproduce,
  search_logs: searchLogs,
  query_logs: queryLogs,
  compare_runs: compareRuns,
  tail_process_logs: tailProcessLogs,
  get_log_context: getLogContext,
  list_processes: listProcesses,
  get_log_summary: getLogSummary,
  get_log_statistics: getLogStatistics,
  get_terminal_logs: getTerminalLogs,
  prune_old_logs: pruneOldLogs,
  create_session_summary: createSessionSummary,
  search_session_summaries: searchSessionSummaries,
  get_session_summaries_by_project: getSessionSummariesByProject,
  get_session_summaries_by_tags: getSessionSummariesByTags,
  get_recent_session_summaries: getRecentSessionSummaries,
  list_projects: listProjects,
  'lint-files': lintFilesTool,
  inspect_process: inspectProcess,
  get_call_tree: getCallTree,
  traces_mongodb_find: tracesFind,
  traces_mongodb_aggregate: tracesAggregate,
};

export type ToolName = keyof typeof TOOLS;
