import type { SearchMode } from '@console-mcp/core';
import type { Input } from './input.js';

/** From `--mode`, or from the switches that stand for one. */
export function readMode(input: Input): SearchMode | 'auto' | undefined {
  const flag = input.oneOf('mode', 'regex', 'literal');
  return flag === 'mode' ? (input.text('mode') as SearchMode | 'auto') : flag;
}

/** Several operands are one text, so that a query needs no quotes. */
export function joinWords(operands: readonly string[]): string | undefined {
  return operands.length > 0 ? operands.join(' ') : undefined;
}
