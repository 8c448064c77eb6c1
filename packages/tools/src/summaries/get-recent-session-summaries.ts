import { count, hours, hoursAgo } from '../fields.js';
import { defineTool } from '../tool.js';
import { listing, renderListing } from './listing.js';

export const getRecentSessionSummaries = defineTool({
  toolset: 'summaries',
  effect: 'reads',
  description: 'Latest notes of all projects.',
  input: { hours: hours(24), limit: count(50) },
  run: ({ hours, limit }, { store }) => store.summaries.list({ since: hoursAgo(hours), limit }),
  render(data, { hours }) {
    if (data.total > 0) return renderListing(data, 'newest first');
    return `No summaries in the last ${hours}h. Raise hours, or use search_session_summaries.`;
  },
  list: listing,
});
