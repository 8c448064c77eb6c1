// To JavaScript these pairs are white space, so they are harmless between any two tokens.
export const OPEN = '\uFEFF\u2009';
export const CLOSE = '\u200A\uFEFF';

/** Node.js does not quote a source line that holds these words above an uncaught error. */
export const NO_EXCERPT = '/*node-do-not-add-exception-line*/';

// The source of an arrow function ends with the last token of our insertion, before its closing mark.
const INSERTION = new RegExp(`${OPEN}.*?(?:${CLOSE}|$)`, 'g');

/** Instrumented code as its author wrote it. */
export function withoutProbes(code: string): string {
  return code.includes(OPEN) ? code.replace(INSERTION, '') : code;
}
