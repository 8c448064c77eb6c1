import { matchAt, REDACTED, type Span } from './rule.js';

/** A double quote followed by what follows a string in JSON. A value never runs past one. */
const JSON_STRING_END = /"\s{0,8}(?:[,:]\s{0,8}(?:\\{0,7}"|[{[\d-]|true|false|null|$)|[}\]]|$)/y;

/** An opening quote at any depth of escaping, also that of `b'…'`, `Some("…")` or `SecretStr('…')`. */
const OPENING_QUOTE = /(?:[A-Z]\w{1,20}\(|[bru])?\\{0,7}["'`]/y;

/** What ends a bare value. `&`, `;`, `,` and quotes occur in passwords too, so what follows them decides. */
const BARE_END =
  /\s|\\{1,8}[nrt]|\\{0,7}["'`](?![\w!@#$%^*+=-])|[&;,](?=[\w.%[\]-]{1,40}(?: \w{1,20}){0,2}[=:]|\\{0,7}["'])|<\//g;

/** The inside of the string that opens at `index`; `next` is where the line goes on after it. */
export function quotedSpan(
  line: string,
  index: number,
  surelyOpens: boolean,
): (Span & { next: number }) | undefined {
  const opening = matchAt(OPENING_QUOTE, line, index);
  if (!opening) return undefined;
  const start = index + opening.length;
  if (!surelyOpens && matchAt(JSON_STRING_END, line, start - 1)) return { start, end: start, next: start };
  const quote = opening.at(-1);
  // Each level of escaping doubles the backslashes: a string opened by \" holds \\\" and ends at \".
  const depth = opening.length - opening.search(/\\*.$/);
  let slashes = 0;
  for (let at = start; at < line.length; at++) {
    const character = line[at];
    if (character === quote && slashes % (2 * depth) === depth - 1) {
      return { start, end: at - (depth - 1), next: at + 1 };
    }
    const endsOuterString =
      character === '"' &&
      (quote === '"'
        ? slashes % depth !== depth - 1
        : slashes % 2 === 0 && matchAt(JSON_STRING_END, line, at));
    if (endsOuterString) return { start, end: at - (slashes % depth), next: at };
    slashes = character === '\\' ? slashes + 1 : 0;
  }
  return { start, end: line.length, next: line.length };
}

/** The unquoted value at `start`, without the punctuation that follows it. */
export function bareSpan(line: string, start: number): Span {
  BARE_END.lastIndex = start;
  let end = BARE_END.exec(line)?.index ?? line.length;
  while (end > start && ',;)]}>'.includes(line.charAt(end - 1)) && !line.endsWith(REDACTED, end)) end--;
  return { start, end };
}

/** The strings of the list that opens at `index`. */
export function listSpans(line: string, index: number): Span[] {
  const spans: Span[] = [];
  let at = index;
  for (let gap = matchAt(/\[\s*/y, line, at); gap; gap = matchAt(/\s*,\s*/y, line, at)) {
    const item = quotedSpan(line, at + gap.length, spans.length > 0);
    if (!item) break;
    spans.push(item);
    at = item.next;
  }
  return spans;
}
