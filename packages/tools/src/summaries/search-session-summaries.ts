import { InputError } from '@console-mcp/core';
import { subjectOf, type SummaryList, type SummaryMatches } from '@console-mcp/storage';
import * as z from 'zod';
import { count, projectName, since, until } from '../fields.js';
import { clip } from '../render/clip.js';
import { clipSummary, renderFull } from '../render/summaries.js';
import { askTeam, clusterOf, hasCluster } from '../team.js';
import { defineTool, type ToolContext } from '../tool.js';
import { listing, renderListing } from './listing.js';

type OneSummary = SummaryList & { error_messages: Record<string, string> };

export const searchSessionSummaries = defineTool({
  toolset: 'summaries',
  effect: 'reads',
  description: 'How did we solve this last time? Searches saved notes by words, path or error. id reads one.',
  input: {
    query: z.string().optional(),
    id: z.int().optional(),
    project: projectName.optional(),
    since,
    until,
    limit: count(50),
  },
  async run({ query, id, ...filter }, context): Promise<SummaryMatches | OneSummary> {
    // Some models fill every argument, with 0 for none.
    if (id || (id === 0 && !query)) return readOne(context, id);
    if (!query) throw new InputError('query is missing. Give words to look for, or the id of a summary.');
    if (filter.since !== undefined && filter.until !== undefined && filter.since > filter.until) {
      const [from, to] = [filter.since, filter.until].map((time) => new Date(time).toISOString());
      throw new InputError(`since (${from}) is after until (${to}). Swap them.`);
    }
    return withTeam(context, context.store.summaries.search(query, filter), query, filter);
  },
  render(data, { query = '' }) {
    if ('error_messages' in data) {
      return (
        data.summaries.map((summary) => renderFull(summary, data.error_messages)).join('') || '1 summary'
      );
    }
    if (data.total === 0)
      return 'No summary matches. Try other words or fewer filters; list_projects shows what is saved.';
    const words = (query.toLowerCase().match(/[\p{L}\d]+/gu) ?? [])
      .sort((a, b) => b.length - a.length)
      .slice(0, 5);
    const order = data.read_as === 'any_word' ? 'best first (none has all the words)' : 'best first';
    return renderListing(data, order, words);
  },
  list: {
    ...listing,
    cut(data, cut, input) {
      if (!('error_messages' in data)) return listing.cut(data, cut, input);
      const summaries = data.summaries.slice(0, cut.keep).map((summary) => clipSummary(summary, cut.clip));
      const kept = summaries[0]?.errors.map((error) => [error, clip(data.error_messages[error] ?? '', 200)]);
      return { ...data, summaries, error_messages: Object.fromEntries(kept ?? []) };
    },
  },
});

async function readOne(context: ToolContext, id: number): Promise<OneSummary> {
  const found =
    context.store.summaries.get(id) ??
    (hasCluster(context) ? await (await clusterOf(context)).readSummary(id) : undefined);
  if (!found) throw new InputError(`No summary has the id ${id}. Search with query to find one.`);
  const headlines = found.errors.map(({ fingerprint, message }) => [fingerprint, message] as const);
  return { total: 1, summaries: [found.summary], error_messages: Object.fromEntries(headlines) };
}

/** Those that have all the words go before those that have some, and then the local ones before the team's. */
async function withTeam(
  context: ToolContext,
  local: SummaryMatches,
  query: string,
  { limit, ...filter }: { limit: number; project?: string; since?: number; until?: number },
): Promise<SummaryMatches & { notices?: string[] }> {
  const words = subjectOf(query).filter((word) => !/^(?:AND|OR)$/.test(word));
  const lacksFullMatch = local.total === 0 || local.read_as === 'any_word';
  let every = !/ OR /.test(query);
  const { found, notices } = await askTeam(context, async (cluster, signal) => {
    const whole = await cluster.searchSummaries({ ...filter, words, every }, signal);
    return whole.length > 0 || !lacksFullMatch
      ? whole
      : cluster.searchSummaries({ ...filter, words, every: (every = false) }, signal);
  });
  const theirs = found.map(({ summary }) => summary).filter(({ id }) => !context.store.summaries.get(id));
  if (theirs.length === 0) return { ...local, ...(notices.length > 0 && { notices }) };
  const summaries =
    every && lacksFullMatch ? [...theirs, ...local.summaries] : [...local.summaries, ...theirs];
  const read_as = !lacksFullMatch ? local.read_as : every ? 'all_words' : 'any_word';
  return { total: local.total + theirs.length, summaries: summaries.slice(0, limit), read_as };
}
