import { runInNewContext } from 'node:vm';
import { finderOfQuery, type SearchMode } from '@console-mcp/core';
import { compileRegex } from './regex.js';

const MAX_SPANS = 50;
const TIME_LIMIT_MS = 500;

/** From its first UTF-16 unit to the one after its last. */
export type Span = [start: number, end: number];

/** Where a query's words lie in each of the texts. This is for display: past the time limit the rest get none. */
export function findSpans(texts: readonly string[], query: string, mode: SearchMode): Span[][] {
  const spans = texts.map((): Span[] => []);
  const pattern = patternOf(query, mode);
  const find = () =>
    texts.forEach((text, index) => {
      for (const { index: start, 0: match } of text.matchAll(pattern)) {
        if (match !== '' && spans[index]!.push([start, start + match.length]) === MAX_SPANS) break;
      }
    });
  try {
    runInNewContext('find()', { find }, { timeout: TIME_LIMIT_MS });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
  }
  return spans;
}

function patternOf(query: string, mode: SearchMode): RegExp {
  if (mode !== 'regex') return finderOfQuery(query, mode);
  const pattern = compileRegex(query);
  return new RegExp(pattern, `${pattern.flags}g`);
}
