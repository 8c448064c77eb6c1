import type { Store } from '@console-mcp/storage';
import { clock, dotted, inline, plural, size } from '../render/text.js';
import { defineTool } from '../tool.js';

export const getLogStatistics = defineTool({
  toolset: 'logs',
  effect: 'reads',
  description: 'Size and age of the store.',
  input: {},
  run: (_, { store }) => store.statistics(),
  render: (stats) =>
    [
      dotted(
        `${plural(stats.lines, 'line')} in ${plural(stats.runs, 'run')}`,
        stats.oldest && `oldest ${clock(stats.oldest)}`,
        stats.newest && `newest ${clock(stats.newest)}`,
        `${size(stats.bytes_on_disk)} on disk`,
      ),
      dotted(
        inline(stats.database),
        `kept for ${stats.max_age_hours}h, up to ${stats.max_mb} MB`,
        stats.unindexed_chunks > 0 && `${plural(stats.unindexed_chunks, 'chunk')} still to index`,
      ),
      ...(stats.upgrade ? [describeUpgrade(stats.upgrade)] : []),
    ].join('\n'),
});

function describeUpgrade({ backup, progress, fault }: NonNullable<ReturnType<Store['upgrade']>>): string {
  const stopped = fault
    ? `; copying from it stopped at ${Math.floor(progress * 100)}%: ${inline(fault)}`
    : '';
  return `The first-generation database was moved to ${inline(backup)}${stopped}`;
}
