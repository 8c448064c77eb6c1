import { count, projectName } from '../fields.js';
import { inline } from '../render/text.js';
import { defineTool } from '../tool.js';
import { listing, renderListing } from './listing.js';

const PROJECTS_NAMED = 20;

export const getSessionSummariesByProject = defineTool({
  toolset: 'summaries',
  effect: 'reads',
  description: "A project's notes.",
  input: { project: projectName.min(1), limit: count(50) },
  run(query, { store }) {
    const list = store.summaries.list(query);
    const known = list.total === 0 ? store.summaries.projects().slice(0, PROJECTS_NAMED) : undefined;
    return { ...list, known_projects: known?.map(({ name }) => name) };
  },
  render(data, { project }) {
    if (data.total > 0) return renderListing(data, 'newest first');
    const known = inline(data.known_projects?.join(', ') || 'none', 1000);
    return `No summaries for the project "${inline(project)}". Projects that have some: ${known}.`;
  },
  list: listing,
});
