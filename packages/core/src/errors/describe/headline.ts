import { clip } from '../clip.js';
import type { Block } from '../fold/block.js';
import { BARE_TRACE } from '../formats/exceptions.js';
import type { Fields } from '../formats/format.js';
import { bareRequestIn } from '../formats/requests.js';
import { parseFrame } from '../places/frames.js';
import { weightOf } from '../words.js';
import { withNextLine, exceptionIn, firstStatement, withValues } from './exceptions.js';
import type { ErrorRecord } from './records.js';

interface HeadlineInput {
  block: Block;
  fields: Fields;
  lines: string[];
  record: ErrorRecord | undefined;
  /** It has a place in the user's code. */
  located: boolean;
}

/** The process, thread and module that loggers put after the level. */
const ORIGIN = /^(?:in \w+: |\d+ --- |\d+#\d+: (?:\*\d+ )?|\[[^\]]{0,80}\]:? *(?=\S)|\(\d+\): |[-|:]+ +)+/;
export const OWN_PLACE = /^[^\s:]+\.\w+:\d+:\d+: /;
const ONLY_A_PLACE = /^[\w. ]+: \(?\S+\.\w+(?::\d+:\d+|\)? \W?[Ll]ine \d+, [Cc]olumn \d+\W?)$/;
const IN_A_FIELD = /^ +(?:\w+: (?=\w*[Ee]rror: )|message: ['"](?=.*['"],?$))(.*?)(?:['"],?)?$/;
/** What stood on a terminal's line when the program crashed. */
const UNFINISHED_LINE = /^.{1,200}?(?:(?<![\w ])(?=panic: )|Exception in thread "[^"]*" )/;

/** The words that say what the problem is. */
export function headlineOf(input: HeadlineInput): string {
  const { block, fields, lines } = input;
  const { format, current } = block;
  const isPlain = format.role === 'request' && !format.structured;
  const request = isPlain ? requestIn(fields, block.start.text) : bareRequestIn(format, lines);
  if (request?.code) return `HTTP ${request.code} for ${request.message}`;
  if (format.kind === 'test') return withValues(fields.message ?? bodyOf(input) ?? 'Test failed', lines);
  if (current.kind === 'diagnostic') {
    const said = fields.message ?? (format.role ? undefined : bodyOf(input)) ?? firstLineOf(block);
    const isOpen = /:$|^\[[\w-]+\]$|^(?:at|in) \S+$/.test(said) && fields.detail === undefined;
    if (said === '{') return withNextLine(said, lines, 0);
    return withDetail(said, isOpen ? { detail: bodyOf(input) } : fields);
  }
  return format.kind === 'trace' ? ofTrace(input) : ofRecord(input);
}

/** Some access logs put the status first. */
function requestIn(fields: Fields, line: string): Fields {
  const [, code, method, path] = /\b(5\d\d)\b.{0,80}?\b([A-Z]{3,7}) +"?(\/[^\s"?]*)/.exec(line) ?? [];
  return fields.code || !code ? fields : { code, message: `${method} ${path}` };
}

function ofTrace({ block, fields, lines }: HeadlineInput): string {
  const { format, currentStart } = block;
  const known = currentStart.fields.message ?? fields.message;
  const from = known === undefined ? 0 : Math.max(0, lines.indexOf(currentStart.text));
  const thrownValue = () => (format.fixedLines ? firstStatement(lines, format.fixedLines) : undefined);
  const said =
    exceptionIn(lines.slice(from), known) ?? thrownValue() ?? complaintIn(block, lines) ?? firstLineOf(block);
  // An exception with no message may have one in a field.
  if (/^\w*Error:?$/.test(said)) return lines.map((line) => IN_A_FIELD.exec(line)?.[1]).find(Boolean) ?? said;
  // A message that is only a place goes on below the source that it quotes.
  const below = ONLY_A_PLACE.test(said)
    ? firstStatement(lines, lines.findIndex((line) => line.includes(said)) + 1)
    : undefined;
  return withValues(withDetail(said, { ...fields, detail: fields.detail ?? below }), lines);
}

/** In a trace of no known format, the first line may be only a heading. This finds a line that reports a failure. */
function complaintIn({ format }: Block, lines: string[]): string | undefined {
  if (format !== BARE_TRACE || /[A-Za-z]{2}.* \w/.test(lines[0] ?? '')) return undefined;
  const said = lines.filter((line) => !parseFrame(line));
  return said.find((line) => weightOf(line) > 1 || /^\s*(?:Expected|Assert)/i.test(line));
}

function ofRecord({ block, fields, lines, record, located }: HeadlineInput): string {
  const logged = record?.message ?? fields.message ?? loggedMessage(block, lines);
  const known = block.current === block.format ? undefined : block.currentStart.fields.message;
  const thrown = lines.length > 1 ? exceptionIn(lines.slice(1), known) : undefined;
  if (thrown === undefined) return logged;
  // Without a place, only the record tells what the program was doing.
  if (located || logged === '') return thrown;
  if (logged.includes(thrown.slice(thrown.indexOf(': ') + 2) || thrown)) return logged;
  return `${clip(logged.replace(/:$/, ''), 120)}: ${thrown}`;
}

function loggedMessage({ start }: Block, lines: string[]): string {
  const { declared, message, text } = start.reading;
  const said = declared
    ? message
        .replace(/^ERROR: /, '')
        .replace(ORIGIN, '')
        .replace(OWN_PLACE, '')
    : message;
  // .NET and rake put the message on the second line.
  if (/^(?:[\w.]+\[\d+\]|rake aborted!|\S+\.\w+:\d+\s*)?$/.test(said))
    return firstStatement(lines, lines.indexOf(start.text) + 1) ?? text;
  return said.endsWith(':') ? (firstStatement([said, ...lines.slice(1)], 0) ?? said) : said;
}

function bodyOf({ block, lines }: HeadlineInput): string | undefined {
  return exceptionIn(lines) ?? firstStatement(lines, lines.indexOf(block.start.text) + 1);
}

function firstLineOf({ start }: Block): string {
  return (start.reading.message || start.text).replace(UNFINISHED_LINE, '');
}

function withDetail(said: string, { detail }: Fields): string {
  return detail && !said.includes(detail) ? `${said.replace(/:$/, '')}: ${detail}` : said;
}
