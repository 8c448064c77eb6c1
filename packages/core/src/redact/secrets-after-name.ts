import { isCode, isHarmlessWord, isPlaceholder, isVersionOrFile, looksRandom } from './harmless-values.js';
import type { NameKind } from './names.js';
import { matchAt, REDACTED, type Span } from './rule.js';
import { bareSpan, listSpans, quotedSpan } from './value-spans.js';

/** A secret's name in a line: `before`, `name`, `closer` and `joint` stand in this order ahead of the value. */
export interface Mention {
  line: string;
  before: string;
  name: string;
  kind: NameKind;
  closer: string;
  joint: string;
  valueStart: number;
  unfinished: boolean;
  /** How much more of the line may be read. Once it is spent, every value counts as a secret. */
  budget: { characters: number };
}

const SCHEME =
  /\[?(?:Bearer|Basic|Token|Bot|ApiKey|Api-Key|Key|Negotiate|NTLM|JWT|DPoP|SSWS|Splunk|SharedKey) +/iy;
const OTHER_SCHEME =
  /[A-Z][A-Za-z-]{2,30}(?:\d-[A-Z\d-]{1,30})? (?=\[REDACTED\]|(?=[^\s"]{0,40}\d)[\w+/.~-]{8})/y;
/** In a connection string, only a semicolon ends a value, and not between braces. */
const CONNECTION_VALUE = /\{[^}"\\]{1,200}\}(?=;|$)|[^;"'\\=]{1,200}(?=;)/y;
const SCHEME_WITH_FIELDS = /\[?[\w-]{2,40} +(?=\w+=[^=\s])/y;
const FIELDS =
  /(?:\w{1,40}=(?:"[^"\s,][^"]{0,500}"(?![\w"])|\\"[^"\\]{0,500}\\"|[^\s"',\\]*)(?:, ?(?=\w{1,40}=))?)+/y;
const COOKIE_VALUE = String.raw`(?:[^"';\\]{0,200}(?=;)|(?:"[\w%+/=. -]+"|\\"[\w%+/=. -]+\\"|[^\s"';\\\]]|(?<=\[REDACTED)\])*)`;
const COOKIES = new RegExp(
  String.raw`[\w.%$|-]{1,200}=${COOKIE_VALUE}(?:; ?[\w.%$|-]+(?:=${COOKIE_VALUE})?)*`,
  'y',
);
/** They end at the next name, or at punctuation. */
const FURTHER_WORDS =
  /(?: {1,4}(?![\w.-]{1,40}[=:]|--?[A-Za-z]|[-|&#>]+(?: |$)|[([{<]|\d>)(?:[^\s"'`\\,;)\]}]|(?<=\w)'(?=\w)){1,200}){1,40}/y;
const SHELL_LINE = /(?:^|[\s"])(?:[$>]|\++|RUN) /;
const TEST_RESULT = /^\s{0,40}(?:[✓✔✗✕×✖●○❯] |(?:not )?ok \d|FAIL |PASS )/;
const JSON_NUMBER = /-?\d+(?:\.\d+)?(?:e[+-]?\d+)?(?=\s*(?:[,}]|$))/iy;
const PARSER_COMPLAINT = /\b(?:unexpected|unknown|unrecognized|illegal|expected|found|near)(?: \w+)? $/i;
/** More of a sentence. A preposition is not enough: "password: swordfish for ann". */
const SENTENCE_GOES_ON = / (?!(?:for|to|on|at|from|in|and|with|as)\b)[A-Za-z']{2,40}(?![\w'=:])/y;

/** The secrets in the value that follows a secret's name; none where the name is only being talked about. */
export function secretsAfterName(mention: Mention): Span[] {
  const { line, valueStart, closer, joint } = mention;
  const quoted = quotedSpan(line, valueStart, closer.endsWith('"') && !joint.startsWith('='));
  const strings = quoted ? [quoted] : listSpans(line, valueStart);
  if (strings.length > 0) return strings.filter((span) => isSecret(mention, span, isSecretString));
  if (joint.startsWith(',')) return [];
  if (closer.endsWith('"') && joint.includes(':')) {
    const number = matchAt(JSON_NUMBER, line, valueStart);
    const span = { start: valueStart, end: valueStart + (number?.length ?? 0), quote: closer };
    if (number) return isSecret(mention, span, isSecretWord) ? [span] : [];
    if (matchAt(/[{[]|(?:true|false|null)\b/y, line, valueStart)) return [];
  }
  return bareSecrets(mention);
}

function bareSecrets(mention: Mention): Span[] {
  const { line, valueStart, kind, joint, before } = mention;
  const spanOf = (start: number, pattern: RegExp): Span => ({
    start,
    end: start + (matchAt(pattern, line, start)?.length ?? 0),
  });
  if (kind === 'cookie') {
    const cookies = spanOf(valueStart + (line[valueStart] === '[' ? 1 : 0), COOKIES);
    if (cookies.end > cookies.start) return [cookies];
  }
  const scheme = matchAt(SCHEME, line, valueStart) ?? '';
  const schemeWithFields =
    kind === 'authorization' && !scheme && matchAt(SCHEME_WITH_FIELDS, line, valueStart);
  if (schemeWithFields) return [spanOf(valueStart + schemeWithFields.length, FIELDS)];
  const otherScheme = kind === 'authorization' && !scheme && matchAt(OTHER_SCHEME, line, valueStart);
  if (otherScheme) return [bareSpan(line, valueStart + otherScheme.length)];
  if (joint === '=' && before.endsWith(';')) {
    const value = spanOf(valueStart, CONNECTION_VALUE);
    if (/ |^\{/.test(line.slice(value.start, value.end))) return [value];
  }
  // `password= next=1` has no value, and `{` opens an object whose own names decide.
  if (joint === '= ' || matchAt(/[{[](?:\s|$|\{|\w{1,40}[:=])/y, line, valueStart)) return [];
  const span = bareSpan(line, valueStart + scheme.length);
  if (scheme)
    return isSecret(mention, span, (_, value) => !isHarmlessWord(value) && value !== 'token') ? [span] : [];
  const phrase =
    kind === 'password' && /^\s*$/.test(before) && spanOf(valueStart, /[a-z]+(?: [a-z]+){1,23} ?$/y);
  if (phrase && phrase.end > span.end && !isHarmlessWord(line.slice(span.start, span.end))) return [phrase];
  const whole = { start: span.start, end: span.end + furtherWords(mention, span).length };
  const hasArticle =
    joint === '=' && whole.end > span.end && /^(?:the|an?)$/i.test(line.slice(span.start, span.end));
  return hasArticle || isSecret(mention, span, isSecretWord) ? [whole] : [];
}

/** An unquoted value may hold spaces, but not in a URL, a shell line or the middle of a sentence. */
function furtherWords({ line, before, kind, joint }: Mention, { start, end }: Span): string {
  const first = line.slice(start, end);
  const isWhole = kind === 'maybe' || looksRandom(first) || first.endsWith(':') || /[?&]$|-$/.test(before);
  const isSetting = joint.includes('=') || (joint.includes(':') && /(?:^|[-|\]\s] )$|^\s*$/.test(before));
  if (isWhole || !isSetting || SHELL_LINE.test(before)) return '';
  return matchAt(FURTHER_WORDS, line, end) ?? '';
}

type Judge = (mention: Mention, value: string, end: number) => boolean;

function isSecret(mention: Mention, { start, end }: Span, judge: Judge): boolean {
  const value = mention.line.slice(start, end);
  mention.budget.characters -= value.length;
  if (value === '' || value === REDACTED) return false;
  if (mention.budget.characters < 0 || (mention.unfinished && end === mention.line.length)) return true;
  return !isVersionOrFile(value, mention.kind) && judge(mention, value, end);
}

function isSecretString(mention: Mention, value: string): boolean {
  if (mention.kind === 'maybe') return isRandomSecret(mention, value);
  return !isPlaceholder(value) && !(PARSER_COMPLAINT.test(mention.before) && !looksRandom(value));
}

function isSecretWord(mention: Mention, value: string, end: number): boolean {
  const { line, before, name, kind, closer, joint } = mention;
  if (isHarmlessWord(value)) return false;
  if (kind === 'maybe') return isRandomSecret(mention, value);
  if (/^pwd$/i.test(name) && /^(?:[/~]|[A-Za-z]:[\\/])/.test(value)) return false;
  const isPass = /^pass$/i.test(name);
  if ((kind !== 'password' || isPass) && /^\d{1,5}(?:\.\d+)?(?:m?s|%)?$/.test(value)) return false;
  // An argument passed on by its own name, or a usage line's stand-in.
  if (value === name && /[,)]/.test(line.charAt(end))) return false;
  if (joint.trim() === '') return value !== name.toUpperCase().replaceAll('-', '_');
  if (joint === '=' || joint === '%3D') return true;
  if (isCode(value)) return false;
  if (looksRandom(value) && name !== 'PASS') return true;
  if (joint.includes('=>')) return closer !== '' || before.endsWith(':');
  if (joint.includes('=')) return !/\b(?:const|let|var|mut) $/.test(before);
  if (
    name === 'PASS' ||
    /[/\\]$/.test(before) ||
    /^test_|^Test[A-Z]/.test(name) ||
    PARSER_COMPLAINT.test(before)
  )
    return false;
  if (/^\d+:\d+|^\d\d?$/.test(value) || /^[a-z]+:$/.test(value)) return false;
  if (!/^[A-Za-z][a-z]{1,14}\.?$/.test(value)) return true;
  const isTypeName =
    /^[A-Z]/.test(value) && (kind !== 'password' || value.toLowerCase() === name.toLowerCase());
  return !isPass && !isTypeName && !TEST_RESULT.test(line) && !matchAt(SENTENCE_GOES_ON, line, end);
}

/** Under a plain `key` or `signature`, hex digits are mostly a hash; in a URL or a variable they are not. */
function isRandomSecret({ name, before }: Mention, value: string): boolean {
  if (/^auth$/i.test(name) && /^\w+:[^\s:/]+$/.test(value)) return true;
  if (!looksRandom(value)) return false;
  return !/^(?:key|sig|signature)$/i.test(name) || /[?&]$/.test(before) || !/^[\da-f]+$|[/:]/.test(value);
}
