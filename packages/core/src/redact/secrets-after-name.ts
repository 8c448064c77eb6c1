import { isCode, isHarmlessWord, isPlaceholder, isVersionOrFile, looksRandom } from './harmless-values.js';
import type { NameKind } from './names.js';
import { matchAt, REDACTED, type Span } from './rule.js';
import { bareSpan, listSpans, quotedSpan } from './value-spans.js';

/** A secret's name in a line: `before`, `name`, `closer` and `sep` stand in this order ahead of the value. */
export interface NamedValue {
  line: string;
  before: string;
  name: string;
  kind: NameKind;
  closer: string;
  sep: string;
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
/** The further words of an unquoted value. They end at the next name, or at punctuation. */
const FURTHER_WORDS =
  /(?: {1,4}(?![\w.-]{1,40}[=:]|--?[A-Za-z]|[-|&#>]+(?: |$)|[([{<]|\d>)(?:[^\s"'`\\,;)\]}]|(?<=\w)'(?=\w)){1,200}){1,40}/y;
const SHELL_LINE = /(?:^|[\s"])(?:[$>]|\++|RUN) /;
const TEST_RESULT = /^\s{0,40}(?:[✓✔✗✕×✖●○❯] |(?:not )?ok \d|FAIL |PASS )/;
const JSON_NUMBER = /-?\d+(?:\.\d+)?(?:e[+-]?\d+)?(?=\s*(?:[,}]|$))/iy;
const PARSER_COMPLAINT = /\b(?:unexpected|unknown|unrecognized|illegal|expected|found|near)(?: \w+)? $/i;
/** More of a sentence. A preposition is not enough: "password: swordfish for ann". */
const SENTENCE_GOES_ON = / (?!(?:for|to|on|at|from|in|and|with|as)\b)[A-Za-z']{2,40}(?![\w'=:])/y;

/** The secrets in the value that follows a secret's name; none where the name is only being talked about. */
export function secretsAfterName(named: NamedValue): Span[] {
  const { line, valueStart, closer, sep } = named;
  const quoted = quotedSpan(line, valueStart, closer.endsWith('"') && !sep.startsWith('='));
  const strings = quoted ? [quoted] : listSpans(line, valueStart);
  if (strings.length > 0) return strings.filter((span) => isSecret(named, span, isSecretString));
  if (sep.startsWith(',')) return [];
  if (closer.endsWith('"') && sep.includes(':')) {
    const number = matchAt(JSON_NUMBER, line, valueStart);
    const span = { start: valueStart, end: valueStart + (number?.length ?? 0), quote: closer };
    if (number) return isSecret(named, span, isSecretWord) ? [span] : [];
    if (matchAt(/[{[]|(?:true|false|null)\b/y, line, valueStart)) return [];
  }
  return bareSecrets(named);
}

function bareSecrets(named: NamedValue): Span[] {
  const { line, valueStart, kind, sep, before } = named;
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
  if (sep === '=' && before.endsWith(';')) {
    const value = spanOf(valueStart, CONNECTION_VALUE);
    if (/ |^\{/.test(line.slice(value.start, value.end))) return [value];
  }
  // `password= next=1` has no value, and `{` opens an object whose own names decide.
  if (sep === '= ' || matchAt(/[{[](?:\s|$|\{|\w{1,40}[:=])/y, line, valueStart)) return [];
  const span = bareSpan(line, valueStart + scheme.length);
  if (scheme)
    return isSecret(named, span, (_, value) => !isHarmlessWord(value) && value !== 'token') ? [span] : [];
  const phrase =
    kind === 'password' && /^\s*$/.test(before) && spanOf(valueStart, /[a-z]+(?: [a-z]+){1,23} ?$/y);
  if (phrase && phrase.end > span.end && !isHarmlessWord(line.slice(span.start, span.end))) return [phrase];
  const whole = { start: span.start, end: span.end + furtherWords(named, span).length };
  const hasArticle =
    sep === '=' && whole.end > span.end && /^(?:the|an?)$/i.test(line.slice(span.start, span.end));
  return hasArticle || isSecret(named, span, isSecretWord) ? [whole] : [];
}

/** An unquoted value may hold spaces, but not in a URL, a shell line or the middle of a sentence. */
function furtherWords({ line, before, kind, sep }: NamedValue, { start, end }: Span): string {
  const first = line.slice(start, end);
  const isWhole = kind === 'maybe' || looksRandom(first) || first.endsWith(':') || /[?&]$|-$/.test(before);
  const isSetting = sep.includes('=') || (sep.includes(':') && /(?:^|[-|\]\s] )$|^\s*$/.test(before));
  if (isWhole || !isSetting || SHELL_LINE.test(before)) return '';
  return matchAt(FURTHER_WORDS, line, end) ?? '';
}

type ValueTest = (named: NamedValue, value: string, end: number) => boolean;

function isSecret(named: NamedValue, { start, end }: Span, test: ValueTest): boolean {
  const value = named.line.slice(start, end);
  named.budget.characters -= value.length;
  if (value === '' || value === REDACTED) return false;
  if (named.budget.characters < 0 || (named.unfinished && end === named.line.length)) return true;
  return !isVersionOrFile(value, named.kind) && test(named, value, end);
}

function isSecretString(named: NamedValue, value: string): boolean {
  if (named.kind === 'maybe') return isRandomSecret(named, value);
  return !isPlaceholder(value) && !(PARSER_COMPLAINT.test(named.before) && !looksRandom(value));
}

function isSecretWord(named: NamedValue, value: string, end: number): boolean {
  const { line, before, name, kind, closer, sep } = named;
  if (isHarmlessWord(value)) return false;
  if (kind === 'maybe') return isRandomSecret(named, value);
  if (/^pwd$/i.test(name) && /^(?:[/~]|[A-Za-z]:[\\/])/.test(value)) return false;
  const isPass = /^pass$/i.test(name);
  if ((kind !== 'password' || isPass) && /^\d{1,5}(?:\.\d+)?(?:m?s|%)?$/.test(value)) return false;
  // `connect(password=password)` passes a variable on, and `--password PASSWORD` is a usage line.
  if (value === name && /[,)]/.test(line.charAt(end))) return false;
  if (sep.trim() === '') return value !== name.toUpperCase().replaceAll('-', '_');
  if (sep === '=' || sep === '%3D') return true;
  if (isCode(value)) return false;
  if (looksRandom(value) && name !== 'PASS') return true;
  if (sep.includes('=>')) return closer !== '' || before.endsWith(':');
  if (sep.includes('=')) return !/\b(?:const|let|var|mut) $/.test(before);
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
function isRandomSecret({ name, before }: NamedValue, value: string): boolean {
  if (/^auth$/i.test(name) && /^\w+:[^\s:/]+$/.test(value)) return true;
  if (!looksRandom(value)) return false;
  return !/^(?:key|sig|signature)$/i.test(name) || /[?&]$/.test(before) || !/^[\da-f]+$|[/:]/.test(value);
}
