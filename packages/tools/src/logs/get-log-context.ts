import { InputError } from '@console-mcp/core';
import * as z from 'zod';
import { count, partName } from '../fields.js';
import { clipEntries, renderEntries } from '../render/entries.js';
import { nameOnHost } from '../render/runs.js';
import { dotted, inline, plural } from '../render/text.js';
import { defineAnyHostTool } from '../tool.js';

export const getLogContext = defineAnyHostTool({
  toolset: 'logs',
  effect: 'reads',
  description: 'Lines around a log id.',
  input: { id: z.int().min(1), before: count(20, 1000, 0), after: count(20, 1000, 0), part: partName },
  async run({ id, before, after, part }, { store }) {
    const entries = await store.linesAround(id, before, after, part);
    if (entries && part !== undefined && entries.length === 0)
      throw new InputError(`The run of line ${id} has no part named ${JSON.stringify(inline(part, 200))}.`);
    if (entries) return { entries };
    throw new InputError(
      `No line has the id ${id}; it may have been pruned. Take an id from search_logs, tail_process_logs or get_recent_errors.`,
    );
  },
  render({ entries }, { id }) {
    const first = entries[0];
    const run = first && `${nameOnHost(first.process_name, first.host)} · run ${first.process_id}`;
    const lines = renderEntries(entries, first?.process_id, (entry) => entry.id === id);
    return [dotted(run, `${plural(entries.length, 'line')} around ${id}`), ...lines].join('\n');
  },
  list: {
    noun: 'lines',
    advice: 'ask for fewer',
    length: ({ entries }) => entries.length,
    cut({ entries }, { keep, clip }, { id, format }) {
      const centred = entries.findIndex((entry) => entry.id === id) - Math.floor(keep / 2);
      const start = Math.max(0, Math.min(centred, entries.length - keep));
      return { entries: clipEntries(entries.slice(start, start + keep), clip, format) };
    },
  },
});
