import { bytesOf } from './bytes.js';
import { COMMAND_RULES } from './commands.js';
import { CONTEXT_RULES } from './contexts.js';
import { Prefilter } from './prefilter.js';
import { JsonStrings } from './json-strings.js';
import type { KnownSecrets } from './known-secrets.js';
import { expectedAfter, redactExpected, type Expected } from './later-lines.js';
import { NAMED_VALUE_RULES } from './named-values.js';
import { PRIVATE_KEY_RULE, redactKeyLine } from './private-keys.js';
import type { Rule } from './rule.js';
import { TOKEN_RULES } from './token-formats.js';
import { withoutTrailingSecret } from './trailing-secret.js';

/** The rules that know where a whole value ends come before those that know only a token's shape. */
export const RULES: readonly Rule[] = [
  PRIVATE_KEY_RULE,
  ...COMMAND_RULES,
  ...NAMED_VALUE_RULES,
  ...CONTEXT_RULES,
  ...TOKEN_RULES,
];

const MAX_PASSES = 4;
/** A longer line is read in pieces, since a match of megabytes overflows the engine's stack. */
const MAX_PIECE_LENGTH = 1_000_000;
let compiled: Prefilter | undefined;

/** Replaces the secrets in a text of one line or many with `[REDACTED]`. */
export function redact(text: string): string {
  const redactor = new LineRedactor();
  if (!text.includes('\n')) return redactor.line(text);
  return text
    .split('\n')
    .map((line) => redactor.line(line))
    .join('\n');
}

/** Redacts one stream line by line, remembering whether a private key or a secret's value is to follow. */
export class LineRedactor {
  private keyLinesLeft = 0;
  private expected: Expected | undefined;
  private strings: JsonStrings | undefined;

  constructor(private readonly known?: KnownSecrets) {}

  /** Whether the next line may hold a secret that only an earlier one gives away. */
  get expecting(): boolean {
    return this.keyLinesLeft > 0 || this.expected !== undefined || this.strings?.expecting === true;
  }

  /** A redactor that goes on from here, and leaves this one as it is. */
  copy(): LineRedactor {
    return Object.assign(new LineRedactor(), this, { strings: this.strings?.copy() });
  }

  /** The same as `line` on each. One pass over them all finds the few that need it. */
  lines(printed: readonly string[], block = printed.join('\n')): string[] {
    const bytes = bytesOf(block);
    const triggers = prefilter()
      .scan(block, bytes)
      .map(({ at }) => at);
    const hits = triggers.concat(this.known?.scan(bytes, block.length) ?? []).sort((a, b) => b - a);
    let end = 0;
    return printed.map((text) => {
      end += text.length + 1;
      const count = hits.length;
      while (hits.length > 0 && hits[hits.length - 1]! < end) hits.pop();
      return hits.length < count || this.expecting ? this.line(text) : text;
    });
  }

  /** Redacts the stream's next finished line. */
  line(printed: string): string {
    let text = this.known ? this.known.replace(printed) : printed;
    if (text.length > MAX_PIECE_LENGTH) {
      const pieces = Array.from({ length: Math.ceil(text.length / MAX_PIECE_LENGTH) }, (_, index) =>
        this.line(text.slice(index * MAX_PIECE_LENGTH, (index + 1) * MAX_PIECE_LENGTH)),
      );
      return pieces.join('');
    }
    if (this.expected) ({ line: text, expected: this.expected } = redactExpected(text, this.expected, false));
    let rules = prefilter().rulesFor(text);
    if (rules.length > 0 || this.strings?.expecting) {
      const outside = text;
      text = (this.strings ??= newStrings()).redact(text, rules.length > 0);
      if (text !== outside) rules = prefilter().rulesFor(text);
    }
    if (rules.length > 0) this.expected = expectedAfter(text) ?? this.expected;
    if (this.keyLinesLeft === 0 && !rules.includes(PRIVATE_KEY_RULE)) return applyRules(text, rules, false);
    const { line, linesLeft } = redactKeyLine(text, this.keyLinesLeft, false);
    this.keyLinesLeft = linesLeft;
    return applyRules(line, rules, false);
  }

  /** Redacts a line that may still grow, and withholds an end that could become a secret. Changes no state. */
  partial(printed: string): string {
    let text = this.known ? this.known.withoutPartialSecret(this.known.replace(printed)) : printed;
    if (this.expected) text = redactExpected(text, this.expected, true).line;
    text = (this.strings?.copy() ?? newStrings()).redact(text, true);
    const { line } = redactKeyLine(text, this.keyLinesLeft, true);
    return withoutTrailingSecret(applyRules(line, prefilter().rulesFor(line), true));
  }
}

function prefilter(): Prefilter {
  return (compiled ??= new Prefilter(RULES));
}

function newStrings(): JsonStrings {
  return new JsonStrings(() => new LineRedactor());
}

/** A replacement changes what stands beside its neighbours, so a line is read again until it settles. */
function applyRules(text: string, rules: readonly Rule[], unfinished: boolean): string {
  let line = text;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const before = line;
    for (const rule of pass === 0 ? rules : prefilter().rulesFor(line)) line = rule.apply(line, unfinished);
    if (line === before) break;
  }
  return line;
}
