import { detach } from '../fields/values.js';
import { openEnvelope } from '../parsing/envelope.js';
import { firstWords, splitPrefix, type Label } from '../parsing/prefix.js';
import { ShapeMap } from '../parsing/shape.js';
import { pattern } from '../pattern.js';
import type { Level } from '../types.js';
import { WARNED_EXCEPTION } from './formats/exceptions.js';
import { FINDINGS, MENTION } from './formats/findings.js';
import type { Format } from './formats/format.js';
import { matchFormat } from './formats/table.js';
import { parseFrame } from './places/frames.js';
import { CHAINED } from './places/locate.js';
import { parseMention, splitMention } from './places/mentions.js';
import { isLifecycle, NEXT_STEP, PROGRESS } from './programs/lifecycle.js';
import { MAX_READ_CHARS, readLine } from './reading.js';
import { weightOf } from './words.js';

/** What kind of line a line is. It is worked out once for each shape of line, so it holds none of its numbers. */
export interface Tag {
  /** Different for each shape. */
  id: number;
  /** It is a JSON record that only carries lines. */
  isEnvelope: boolean;
  labels: Label[];
  /** The names of its labels, each followed by a newline. */
  labelKey: string;
  timestamps: number;
  /** How many words of an unknown prefix stand before a frame, a record or a tool's error. */
  prefixWords: number;
  declared: Level | undefined;
  level: Level;
  /** The column of its first visible character; -1 if it is blank. */
  indent: number;
  /** The format that it could begin. */
  format: Format | undefined;
  /** A less certain format, which counts only if the line continues no block. */
  loose: Format | undefined;
  /** Its format gives a line number. */
  hasLineNumber: boolean;
  frame: 'python' | 'placed' | 'bare' | undefined;
  /** It ends in a frame, which follows a logger's header. */
  endsInFrame: boolean;
  looks: Looks | undefined;
  endsInColon: boolean;
  /** Its message begins with a line and a column. */
  beginsWithPosition: boolean;
  /** It has two spaces in a row, or a tab. */
  hasGap: boolean;
  /** How clearly its words report a failure, from 0 to 3: see `weightOf`. */
  weight: number;
  namesPlace: boolean;
  /** It may report that a build, script, test run or program begins or ends. */
  isLifecycle: boolean;
  /** It shows the next command of a script. */
  beginsStep: boolean;
  /** It begins with a test runner's dots, or says that a test has passed. */
  isProgress: boolean;
  /** It is a sentence or a record, as a program prints them, and no cell of a table. */
  isOutput: boolean;
  /** Some of its numbers would be a part of an error's fingerprint or place. It is set only when `repeatKey` needs it. */
  hasKeyNumbers: boolean | undefined;
}

const LOOKS = {
  chained: CHAINED,
  /** The marks under quoted source. */
  caret: /^[\s|│]*[\^~][\s^~-]*$/,
  quoted: /^ *>? ?\d+ *[|│]/,
  /** These go on with an error even after a message of several lines. */
  cause: /^(?:Caused [Bb]y\b|goroutine \d+ |[Ss]tack(?: (?:back)?trace(?:back)?)?:|note: run)/,
  /** These continue the output above although they are not indented, as `Node.js v20` after a crash does. */
  continuation: pattern`^(?:
    From \w+Error: |\[stacktrace\]|Require stack:|Emitted '\w+' event|created by \S|(?:Raised|Re-raised|Called) (?:at|from|by) \S
    |(?:note|help|hint|DETAIL|HINT|CONTEXT|LINE \d+|Did you mean\?|Usage):? |Node\.js v\d|\(Use \x60node |--- End of |-+ Native stack
    |[\]})]+[,;]?$|"\} *$|\.\.\.(?:$| |ignoring$)|\d+ [-+~] 
  )`,
  /** These continue no error although they may be indented, as `  ✓ adds` or `  GET /cart`. */
  unrelated:
    /^ *(?:[✓✔√➜○▲ℹ▶*] |(?:GET|POST|PUT|PATCH|DELETE|HEAD) \/|(?:PASS|RUNS?|DEV) |--- (?:PASS|SKIP)|(?:Compiling|Finished|Running|Checking) \S|ok \d+ |# Subtest|1\.\.\d+$|VITE v)/,
  /** A record's details, lined up under it. */
  field: /^[A-Z][A-Za-z ]{1,20} : \S|^-{10,}$/,
};
/** `wrapped` is a record that continues the one before, as when a logger puts its header on each line of a trace. */
export type Looks = keyof typeof LOOKS | 'wrapped';

const LOOKS_IN_ORDER = Object.entries(LOOKS) as [Looks, RegExp][];
const WRAPPED =
  /^(?:[\w.]{1,60}: \t)?(?:at \S+ ?\(|at \S+:\d|File "|Caused by: |symbol: |location: |>? ?\d+ *\|(?: |$)|\| +[\^~]|\.\.\. \d+ more|(?:DETAIL|HINT|STATEMENT|CONTEXT): |$)/;
const FRAME_AT_END = /\S.*\s\s?(?:at \S.*(?:\w:\d+:\d+\)?|\.\w+:\d+\))$|File "[^"]+", line \d)/;
/** A prefix is a name such as a pod's, or ends in punctuation. Before a frame it may be any words. */
const LIKE_A_PREFIX =
  /^\W*[a-z]\w*[-./][\w./-]+\W* |^\W*[\w./@ -]{1,80}[^\w\s.,;'"\x60]\s$|^[^A-Za-z]+\d\S*\s$/;
const MAX_PREFIX_WORDS = 4;
const NUMERIC_LEVEL = /(?<!\S)<\d+>|(?:evel|lvl|everity)"? ?: ?\d+/g;
const MAX_VARIANTS = 200;

/** Lines of one shape can differ in a numeric level, or in a label such as `api-1`. `keyOf` tells those apart. */
interface Variants {
  keyOf(line: string): string;
  tags: Map<string, Tag>;
}

const shapes = new ShapeMap<Tag | Variants>();
let ids = 0;

export function tagOf(line: string): Tag {
  const known = shapes.get(line, tagShape);
  if (!('tags' in known)) return known;
  const key = known.keyOf(line);
  let tag = known.tags.get(key);
  if (!tag) {
    if (known.tags.size >= MAX_VARIANTS) known.tags.clear();
    known.tags.set(detach(key), (tag = tagLine(line)));
  }
  return tag;
}

function tagShape(line: string): Tag | Variants {
  const tag = tagLine(line);
  const hasLevel = line.search(NUMERIC_LEVEL) >= 0;
  if (!hasLevel && !/\d/.test(tag.labelKey)) return tag;
  const numbered = tag.labels.filter(({ name }) => /\d/.test(name));
  const end = line.length - splitPrefix(line).text.length;
  const start = numbered[0] ? line.lastIndexOf(numbered[0].name, end - numbered[0].name.length) : end;
  // Lines of one shape have their spaces in the same order.
  const [before, within] = [line.slice(0, start), line.slice(start, end)].map(
    (text) => text.split(' ').length - 1,
  );
  const keyOf = (other: string): string => {
    const from = afterSpaces(other, 0, before!);
    const label = start < end ? other.slice(from, afterSpaces(other, from, 1 + Number(within! > 1))) : '';
    return hasLevel ? label + other.match(NUMERIC_LEVEL)?.join() : label;
  };
  return { keyOf, tags: new Map([[detach(keyOf(line)), tag]]) };
}

/** The index after so many further spaces. */
function afterSpaces(text: string, from: number, count: number): number {
  let at = from;
  for (let left = count; left > 0; left--) at = text.indexOf(' ', at) + 1 || text.length;
  return at;
}

function tagLine(line: string): Tag {
  const reading = readLine(line);
  const { declared, level, format, timestamps } = reading;
  const [text, message] = [reading.text.slice(0, MAX_READ_CHARS), reading.message.slice(0, MAX_READ_CHARS)];
  const labels = reading.labels.map(({ name, style, isPart }) => ({ name: detach(name), style, isPart }));
  const isJson = text.startsWith('{"');
  const isPlain = !declared && !isJson;
  const frame = isPlain ? parseFrame(text) : undefined;
  const isFrame = frame?.isSure && (!format || (format.kind === 'trace' && text[0] === ' '));
  const isQuiet = declared === 'info' || declared === 'debug';
  const loose =
    format || isJson || isQuiet
      ? undefined
      : declared
        ? matchFormat(message, [WARNED_EXCEPTION])
        : matchFormat(text, FINDINGS);
  const isSpaced = reading.fields.file?.includes(' ') ?? false;
  const namesPlace =
    !isJson && !isQuiet && !isFrame && declared !== 'error' && parseMention(text) !== undefined;
  const isMention =
    (!format || (format.level === 'warn' && format.kind === 'log')) &&
    (namesPlace || (isPlain && !isFrame && /\b[Ll]ine \d/.test(text) && splitMention([text], () => true)));
  const wrapped = declared && WRAPPED.test(reading.message) ? 'wrapped' : undefined;
  const said = declared === 'error' ? text : message || text;
  return {
    id: ids++,
    isEnvelope: isJson && openEnvelope(line) !== undefined,
    labels,
    labelKey: labels.map(({ name }) => `${name}\n`).join(''),
    timestamps,
    prefixWords:
      isPlain && !isFrame && (!format || format.kind === 'log' || format.role === 'suspect' || isSpaced)
        ? wordsOfPrefix(text)
        : 0,
    declared,
    level,
    indent: indentOf(text),
    format,
    loose: loose?.format ?? (isMention ? MENTION : undefined),
    hasLineNumber: (loose?.fields ?? reading.fields).line !== undefined,
    frame: !isFrame ? undefined : frame.isPython ? 'python' : frame.file ? 'placed' : 'bare',
    endsInFrame: !isPlain && !isJson && /line \d|\d\)?$/.test(text) && FRAME_AT_END.test(text),
    looks: isJson
      ? undefined
      : declared
        ? wrapped
        : LOOKS_IN_ORDER.find(([, regex]) => regex.test(text))?.[0],
    endsInColon: /: *$/.test(text),
    beginsWithPosition: /^\d+:\d+\s/.test(message),
    hasGap: / {2}|\t/.test(text),
    weight: isQuiet || isFrame || NEXT_STEP.test(text) ? 0 : weightOf(message),
    namesPlace: isPlain && namesPlace,
    isLifecycle: isLifecycle(said),
    beginsStep: NEXT_STEP.test(text),
    isProgress: PROGRESS.test(text),
    isOutput:
      !text.includes(' | ') &&
      (!isPlain || timestamps > 0 || !!format || /\S \S+ [a-z]|\S [a-z]+ \S/.test(text)),
    hasKeyNumbers: undefined,
  };
}

/** `web-7c9d6f-k4qx2 app {"level":50,…}` and `ui: a.ts(1,5): error …` show their prefix by what follows it. */
function wordsOfPrefix(text: string): number {
  if (
    /^(?:\s|[#>|E+-] )/.test(text) ||
    !/\{"|\.\w+(?:[:(]|", line )\d|Traceback|FAIL|rror\[|ERROR|FATAL|level=/.test(text)
  )
    return 0;
  for (let words = 1; words <= MAX_PREFIX_WORDS; words++) {
    const prefix = firstWords(text, words);
    if (prefix === '') break;
    const { format, fields, declared, timestamps, text: rest } = readLine(text.slice(prefix.length));
    if (/^\s+(?:at |File "|from |\S+\.go:)/.test(rest) && parseFrame(rest)?.isSure) return words;
    if (!LIKE_A_PREFIX.test(prefix)) continue;
    if (rest.startsWith('{"') && declared && /"(?:msg|message|event)"/.test(rest)) return words;
    if (declared === 'error' && (timestamps > 0 || /^(?:time|ts|level)=/.test(rest))) return words;
    const hasLineNumber =
      fields.line !== undefined && parseMention(rest) && !/\s/.test(fields.file ?? '') && !format?.runtime;
    const isOwnLine =
      hasLineNumber || fields.code !== undefined || format?.kind === 'test' || rest.startsWith('Traceback (');
    if (format && !format.role && !format.needs && isOwnLine) return words;
  }
  return 0;
}

/** A tab counts as four columns. */
function indentOf(text: string): number {
  const end = text.search(/[^ \t]/);
  return end <= 0 ? end : text.slice(0, end).replaceAll('\t', '    ').length;
}
