import { clock, dotted, inline, plural } from '../render/text.js';
import { defineTool } from '../tool.js';

export const listProjects = defineTool({
  toolset: 'summaries',
  effect: 'reads',
  description: 'Projects with notes.',
  input: {},
  run(_input, { store }) {
    const projects = store.summaries.projects();
    return { total: projects.length, projects };
  },
  render({ total, projects }) {
    if (total === 0) return 'No summaries are saved. Save one with create_session_summary.';
    const rows = projects.map(({ name, summaries, last_activity }) =>
      dotted(`  ${inline(name)}`, plural(summaries, 'summary', 'summaries'), `last ${clock(last_activity)}`),
    );
    return [`${plural(total, 'project')} with summaries, latest first`, ...rows].join('\n');
  },
  list: {
    noun: 'projects',
    length: ({ projects }) => projects.length,
    cut: ({ total, projects }, { keep }) => ({ total, projects: projects.slice(0, keep) }),
  },
});
