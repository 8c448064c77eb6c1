import type { Block } from '../folding/block.js';
import { failedRequestIn } from '../formats/requests.js';

/** All that the logger of a failed request says when it was handed no exception. */
const NO_CAUSE = /failed with status code 5/;
const CAUSE = /\b(?:err|error|exception|stack)"?(?:: ?|=)(?!null|""|\{\})/i;

/** Whether a record tells of a failed request and of nothing more. */
export function isBareRequest({ format, excerpt }: Block): boolean {
  if (format.kind === 'test' || format.kind === 'diagnostic') return false;
  const lines = excerpt.lines();
  if (!lines.some((line) => line.includes('tatus'))) return false;
  const text = lines.join('\n');
  if (format.kind === 'trace' && format.role !== 'response') return false;
  return failedRequestIn(text) !== undefined && (NO_CAUSE.test(text) || !CAUSE.test(text));
}
