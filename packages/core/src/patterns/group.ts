import { VARIABLE } from './shape.js';

/** Shapes that have one pattern, and that pattern's words. */
export interface ShapeGroup {
  words: string[];
  shapes: string[];
}

/** Keeps the quotes and commas that all the values have. */
export function variableFor(values: string[]): string {
  const shared = (edge: RegExp) => {
    const [first = '', ...rest] = values.map((value) => edge.exec(value)![0]);
    return rest.every((other) => other === first) ? first : '';
  };
  return `${shared(/^["'`([{]*/)}${VARIABLE}${shared(/["'`)\]},;:.]{0,4}$/)}`;
}
