import type { SummaryList } from '@console-mcp/storage';
import { clipSummary, renderShort } from '../render/summaries.js';
import { dotted, plural } from '../render/text.js';
import type { Cut, Format } from '../tool.js';

// What the tools that list summaries have in common.

const HOW_TO_READ = 'search_session_summaries with id gives one in full';
/** The short form of a text reply is shorter than this already. */
const SHORT_FORM = 200;

export function renderListing({ total, summaries }: SummaryList, order: string, words?: string[]): string {
  const amount = `${summaries.length < total ? `${summaries.length} of ` : ''}${plural(total, 'summary', 'summaries')}`;
  const heading = dotted(`${amount}, ${order}`, HOW_TO_READ);
  return [heading, ...summaries.map((summary) => renderShort(summary, words))].join('\n\n');
}

export const listing = {
  noun: 'summaries',
  advice: 'read one with the id argument of search_session_summaries',
  length: ({ summaries }: SummaryList): number => summaries.length,
  cut<Data extends SummaryList>(data: Data, { keep, clip }: Cut, { format }: { format: Format }): Data {
    const max = format === 'text' && clip >= SHORT_FORM ? Infinity : clip;
    return { ...data, summaries: data.summaries.slice(0, keep).map((summary) => clipSummary(summary, max)) };
  },
};
