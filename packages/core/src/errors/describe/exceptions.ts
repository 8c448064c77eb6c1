import { pattern } from '../../pattern.js';
import { EXCEPTION } from '../formats/format.js';
import { parseFrame } from '../places/frames.js';
import { CAUSE, CHAINED } from '../places/locate.js';

const NAMED = pattern`^(?:[\s#|[]|⨯ |\[?cause\]: |"?stack"?: ['"]?|Uncaught |---> )*(${EXCEPTION}(?:: \S.*|: ?$|(?<=[a-z]\.\w+)$))`;
const FILLER =
  /^[-=_*─━⎯^~|{}[\].\s#"]*$|^[\s#]*(?![\s#])(?:(?:(?:Error )?Message|Stack(?: Trace)?|Description):$|\(in test file |(?:> *)?\d+ *[|│:]|(?:duration_ms|location|failureType|type|(?<= )error|at):? |Subtest: |\S+#\w+ \[|[^#]+#test_\d{4}_|[^\s:]+:\d+:in )/;
/** A cause as .NET prints it, and Node.js where it is a field like any other. */
const INNER = /^ *(?:---> |cause: (?=\w*[Ee]rror\b))/;
const COMPARED = /^[\s#]*((?:Expected|Received|Actual|expected|actual|got|left|right)(?: \w+)? ?: .*)/;
const VAGUE = /^(?:\w*Error: )?expect\(|^assertion `left|^Failure\/Error|^Expected: |^Not equal:/;

/** The exception that some lines report, with its root cause. `known` is the outermost one, where a format gave it. */
export function exceptionIn(lines: readonly string[], known?: string): string | undefined {
  const python = pythonExceptions(lines);
  // The members of an ExceptionGroup do not cause each other.
  if (python.length > 1 && lines.some((line) => /^ +\+-{4,} 2 -{4,}$/.test(line)))
    return python.filter((one) => !/^\w*ExceptionGroup/.test(one)).join('; and ');
  if (python.length > 0) return chain(python.at(-1), python[0]);
  const panic = rustPanic(lines);
  if (panic) return panic;

  const at = known === undefined ? lines.findIndex((line) => NAMED.test(line)) : 0;
  if (at < 0) return undefined;
  const outer = known ?? NAMED.exec(lines[at] ?? '')?.[1] ?? '';
  // PHP prints the root cause first.
  const next = lines.findLast((line) => line.startsWith('Next '));
  if (next) return chain(next.slice(5), outer);
  const cause = lines.findLastIndex(
    (line, index) => index > at && !line.startsWith('\t') && (CAUSE.test(line) || INNER.test(line)),
  );
  const root =
    lines[cause]?.replace(CAUSE, '').replace(INNER, '') || (cause < 0 ? undefined : lines[cause + 1]);
  return chain(withNextLine(outer, lines, at), root?.trim());
}

/** The first line from `from` on that says something. */
export function firstStatement(lines: readonly string[], from: number): string | undefined {
  const at = lines.findIndex((line, index) => index >= from && !FILLER.test(line) && !parseFrame(line));
  return at < 0 ? undefined : withNextLine(lines[at]?.replace(/^[\s#]+/, '') ?? '', lines, at);
}

/** An assertion's first line often says only that two values differ. */
export function withValues(message: string, lines: readonly string[]): string {
  if (!VAGUE.test(message)) return message;
  const values = lines
    .flatMap((line) => COMPARED.exec(line)?.[1] ?? [])
    .filter((value) => !message.includes(value));
  const short = message.replace(/ \/\/ .*/, '').replace(/:$/, '');
  return values.length > 0 ? `${short}: ${values.slice(0, 2).join(', ')}` : short;
}

/** A message that ends in a colon or a bracket goes on in the next line. */
export function withNextLine(message: string, lines: readonly string[], at: number): string {
  if (!/[:[]$|^\{$/.test(message.trimEnd())) return message;
  const following = lines.slice(at + 1, at + 12);
  const stated = following.map((line) => /^\s*"\w*[Mm]essage": "(.*)"/.exec(line)?.[1]).find(Boolean);
  const next = stated ?? following.find((line) => !FILLER.test(line));
  if (next === undefined || parseFrame(next) || /^\s*(?:at |\+ (?:actual|expected))/.test(next))
    return message;
  return `${message.trimEnd().replace(/ ?[[{]$/, '')} ${next.trim()}`.trimStart();
}

/** The exceptions of a Python report, the root cause first. */
function pythonExceptions(lines: readonly string[]): string[] {
  const found: string[] = [];
  let afterFrame = false;
  let marked = false;
  for (const [at, raw] of lines.entries()) {
    const line = raw.replace(/^ +\| /, '');
    if (CHAINED.test(line)) marked = false;
    if (line.startsWith('E  ')) {
      // pytest marks the exception's lines, which for a syntax error begin with its place.
      if (
        !marked &&
        !/^E {5,}(?:File "|[\s^]*$)/.test(line) &&
        (found.length > 0 || !lines.some(isMarkedSyntaxError) || isMarkedSyntaxError(line))
      ) {
        found.push(line.slice(1).trim());
        marked = true;
      }
    } else if (parseFrame(line)?.isPython) {
      afterFrame = /File "|│/.test(line);
    } else if (afterFrame && /^[A-Za-z_]/.test(line)) {
      if (line.startsWith('ExceptionGroup')) found.length = 0;
      else if (lines[at + 1] !== '"""') found.push(withNextLine(line, lines, at));
      afterFrame = false;
    }
  }
  return found;
}

function isMarkedSyntaxError(line: string): boolean {
  return /^E +(?:Syntax|Indentation|Tab)Error/.test(line);
}

function rustPanic(lines: readonly string[]): string | undefined {
  const at = lines.findIndex((line) => line.startsWith("thread '") && line.includes(' panicked at '));
  const line = lines[at];
  if (line === undefined) return undefined;
  return line.endsWith(':') ? lines[at + 1] : / panicked at '(.*)', /.exec(line)?.[1];
}

function chain(outer = '', root = ''): string {
  const [wrapper, cause] = [withoutPlace(outer), withoutPlace(root)];
  const said = cause.slice(cause.indexOf(': ') + 1).trim();
  if (cause === '' || wrapper.includes(said)) return wrapper;
  return `${wrapper.length > 120 ? `${wrapper.slice(0, 119).toWellFormed()}…` : wrapper}, caused by ${cause}`;
}

function withoutPlace(message: string): string {
  if (!message.includes('.php')) return message;
  return message.replace(/(?:, called in \S+ on line \d+ and defined)? in \S+(?::| on line )\d+$/, '');
}
