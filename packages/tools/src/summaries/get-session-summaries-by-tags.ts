import * as z from 'zod';
import { count } from '../fields.js';
import { inline } from '../render/text.js';
import { defineTool } from '../tool.js';
import { listing, renderListing } from './listing.js';

export const getSessionSummariesByTags = defineTool({
  toolset: 'summaries',
  effect: 'reads',
  description: 'Notes by tag.',
  input: {
    tags: z.array(z.string().trim().min(1).max(1000)).min(1).max(1000),
    match: z.enum(['any', 'all']).default('any'),
    limit: count(50),
  },
  run: (query, { store }) => store.summaries.list(query),
  render(data, { tags, match }) {
    if (data.total > 0) return renderListing(data, 'newest first');
    return `No summary has ${match} of the tags: ${inline(tags.join(', '))}. search_session_summaries also looks in the text.`;
  },
  list: listing,
});
