import { REDACTED, type Rule } from './rule.js';

/** Other output may interrupt a key. One with no END marker is given up after this many lines without key material. */
const MAX_GAP = 8;

const MARKER = /-{4,5} ?(BEGIN|END) [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)? ?-{4,5}/g;

/** Base64, also as JSON writers escape it. Other escapes are matched so that their letter joins no run. */
const RUN =
  /((?:[A-Za-z\d+/]|\\{1,4}\/|\\{1,4}u00(?:2[BbFf]|3[Dd]))+={0,2}|(?<![A-Za-z\d])=[A-Za-z\d+/]{4}\b)|\\+(?:u[\da-fA-F]{4}|.)?/g;
const LINE_END = /\\+[rn]|\s*$|\\*["'`](?!:)| ?-{4}/y;

export const PRIVATE_KEY_RULE: Rule = {
  name: 'private key',
  triggers: ['private key-', 'private key -', 'private key block'],
  apply: (line, unfinished) => redactKeyLine(line, 0, unfinished).line,
  samples: [
    `{"key":"${marker('BEGIN')}«\\nMIIEvQIBADANBgkq\\nhkiG9w==\\n»${marker('END')}\\n","id":7}`,
    `{"cut":"${marker('BEGIN')}\\n«MIIEvQIBADANBgkqhkiG9w0BAQEFAASC»","id":7}`,
  ],
  counterSamples: [
    `expected ${marker('BEGIN')} at the start of the file`,
    '-----BEGIN PUBLIC KEY-----MIIBIjANBgkq',
  ],
};

/**
 * Redacts the key material in one line, and keeps the markers and any log prefix. `linesLeft` is 0
 * outside a key; the result carries its value for the next line.
 */
export function redactKeyLine(
  text: string,
  linesLeft: number,
  unfinished: boolean,
): { line: string; linesLeft: number } {
  let line = '';
  let copied = 0;
  let open = linesLeft > 0;
  for (const { 0: found, 1: edge, index } of text.matchAll(MARKER)) {
    const part = text.slice(copied, index);
    const isWholeKey =
      open && copied > 0 && edge === 'END' && /^[^"']*$/.test(part) && /[A-Za-z\d+/]{8}/.test(part);
    line += (isWholeKey ? REDACTED : open ? redactRuns(part, false) : part) + found;
    copied = index + found.length;
    open = edge === 'BEGIN';
  }
  const rest = text.slice(copied);
  if (!open) return { line: line + rest, linesLeft: 0 };
  const redacted = redactRuns(rest, unfinished);
  return { line: line + redacted, linesLeft: copied > 0 || redacted !== rest ? MAX_GAP : linesLeft - 1 };
}

function redactRuns(text: string, unfinished: boolean): string {
  return text.replace(RUN, (whole, run: string | undefined, index: number) => {
    if (!run || (run === 'REDACTED' && text[index - 1] === '[')) return whole;
    const end = index + run.length;
    LINE_END.lastIndex = end;
    const standsAlone = LINE_END.test(text) && !/[.:_-]/.test(text.charAt(index - 1));
    return (unfinished && end === text.length) || isKeyMaterial(run, standsAlone) ? REDACTED : whole;
  });
}

function isKeyMaterial(run: string, standsAlone: boolean): boolean {
  const capitals = run.replace(/[^A-Z]/g, '').length;
  const isHashOrPath =
    (/^[\da-f]+$/.test(run) && /\d/.test(run)) || (run.includes('/') && capitals < run.length / 10);
  if (run.length >= 32) return !isHashOrPath;
  // The short last line of a key, or PGP's checksum.
  if (!standsAlone || run.length < 4) return false;
  return run.includes('=') || (!isHashOrPath && !/^(?:[A-Z]?[a-z]+|[A-Z]{1,8}|\d+[a-z]*)$/.test(run));
}

function marker(edge: string): string {
  return `-----${edge} PRIVATE KEY-----`;
}
