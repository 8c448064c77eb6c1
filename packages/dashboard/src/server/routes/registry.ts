import { errorReport } from './error-report.js';
import { fieldSeries, patterns } from './counts.js';
import { line, linePattern, lines } from './lines.js';
import { overview } from './overview.js';
import type { Route } from './route.js';
import { series } from './series.js';
import { textRoute, toolRoute } from './tool.js';

/** Every route under /api/v1/ that takes GET. None of them changes anything. */
export const ROUTES: Record<string, Route> = {
  terminal_logs: toolRoute('get_terminal_logs', {}),
  processes: toolRoute('list_processes'),
  errors: toolRoute('get_recent_errors'),
  search: toolRoute('search_logs'),
  query: toolRoute('query_logs'),
  compare: toolRoute('compare_runs'),
  calls: toolRoute('get_call_tree'),
  tail: toolRoute('tail_process_logs'),
  context: toolRoute('get_log_context'),
  log_summary: toolRoute('get_log_summary'),
  statistics: toolRoute('get_log_statistics'),
  projects: toolRoute('list_projects'),
  'summaries/recent': toolRoute('get_recent_session_summaries'),
  'summaries/search': toolRoute('search_session_summaries'),
  'summaries/by_project': toolRoute('get_session_summaries_by_project'),
  'summaries/by_tags': toolRoute('get_session_summaries_by_tags'),
  lines,
  line,
  line_pattern: linePattern,
  series,
  field_series: fieldSeries,
  patterns,
  call_tree: textRoute('get_call_tree'),
  overview,
  error_report: errorReport,
  revision: async (_parameters, { store }) => ({ revision: await store.revision() }),
};
