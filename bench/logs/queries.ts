import { connect, type Server } from '../../scripts/client.js';
import { medians, wall } from '../measure.js';
import { report } from '../report.js';
import { findSearchTerms } from './search-terms.js';
import type { Workshop } from './workshop.js';

const ROUNDS = 21;

export function roundTrip(
  server: Server,
  name: string,
  input: Record<string, unknown>,
): () => Promise<number> {
  return async () => {
    const began = performance.now();
    await server.call(name, input);
    return performance.now() - began;
  };
}

export async function search(shop: Workshop): Promise<void> {
  const { dir, file, id } = await shop.fullStore();
  const server = await connect(dir);
  const { common, rare, phrase } = await findSearchTerms(file);
  for (const [what, text, target] of [
    ['a common word', common, 0.5],
    ['a rare word', rare, 0.5],
    ['part of that word', rare.slice(2, -2), 0.5],
    ['a word of one line', 'reconciliation', 0.5],
    ['a phrase', phrase, 0.5],
    ['an absent word', 'xylophones', 0.5],
    ['one random id', id, 0.5],
    ['an absent phrase of common words', `${common} ${common} ${common}`, undefined],
  ] as const) {
    const query = text.includes(' ') ? `"${text}"` : text;
    const rg = ['rg', '-iFc', text, file];
    const [ours, peer] = await medians(ROUNDS, roundTrip(server, 'search_logs', { query }), wall(rg));
    report({ measure: `\`search_logs\`, ${what}`, ours, unit: 'ms', peer: ['`rg -iF`', peer], target });
  }
  await server.close();
}

export async function errors(shop: Workshop): Promise<void> {
  const { dir, file } = await shop.fullStore();
  const server = await connect(dir);
  const rg = ['rg', '-iFc', (await findSearchTerms(file)).rare, file];
  const [ours, peer] = await medians(ROUNDS, roundTrip(server, 'get_recent_errors', {}), wall(rg));
  const reply = await server.call('get_recent_errors', { format: 'json' });
  const measure = `\`get_recent_errors\`, of ${(JSON.parse(reply) as { total: number }).total} groups`;
  report({ measure, ours, unit: 'ms', peer: ['`rg -iF`', peer], target: 0.5 });
  await server.close();
}

export async function tools(shop: Workshop): Promise<void> {
  const [once, tenfold] = [await shop.fullStore(), await shop.fullStore(10)];
  const [small, large] = [await connect(once.dir), await connect(tenfold.dir)];
  for (const name of [
    'tail_process_logs',
    'get_recent_errors',
    'list_processes',
    'get_log_summary',
    'get_terminal_logs',
  ]) {
    const [ours, more, rg] = await medians(
      ROUNDS,
      roundTrip(small, name, { process: 'x' }),
      roundTrip(large, name, { process: 'x' }),
      wall(['rg', '-iF', 'deadlock', once.file]),
    );
    report({ measure: `\`${name}\``, ours, unit: 'ms', peer: ['`rg -iF`', rg], target: 1 });
    report({
      measure: 'At ten times the lines',
      ours: more,
      unit: 'ms',
      peer: ['the row above', ours],
      target: 2,
    });
  }
  await Promise.all([small.close(), large.close()]);
}
