import { parseLine } from '../../parsing/parse-line.js';
import { HANDLED } from '../formats/format.js';

const FRAME = String.raw`\bat \S.{0,300}[:(]\d+(?::\d+)?\)?$|\\n(?: +|\\t)at \S|File "[^"]+", line \d|Traceback \(most|:\d+:in [\x60']`;
const GRAVE =
  "fatal|unhandled|uncaught|panic(?:ked)?|exception|segfault|crash(?:ed)?|cannot|can't|could not|couldn't|unable to|denied|refused|not found|no such|out of memory|timed out|expired|undefined|not defined|does not exist";
const MILD =
  'errors?|[a-z]{2,40}(?:error|exception)|fail(?:ed|ure|s)?|abort(?:ed|ing)?|invalid|missing|unknown|unexpected|illegal|must|required|not allowed|not set';

/** A regular expression that every line matches which may look like a failure, in any letter case. */
export const FAILURE_HINT = `${FRAME}|${GRAVE}|error|fail|abort`;

const IS_FRAME = new RegExp(FRAME.replace(String.raw`[:(]\d+`, String.raw`\.\w+:\d+`));
const HAS_LEVEL = /\b(?:INFO|info)\b|"(?:level|lvl|severity)"/;
const [IS_GRAVE, IS_MILD] = [GRAVE, MILD].map(
  (words) => new RegExp(`(?<![\\w/.=-])(?:${words})(?![\\w/-]|\\.\\w)`, 'i'),
);
const ALL_IS_WELL =
  /^[\w ]+: +[\d.]+$|(?:\b0|\bno|\bwithout|\bzero) (?:\w+ )?(?:err|fail|invalid|missing|exception)|(?:errors?|fail\w*)"?[:=]? +(?:[\d.]+\b|none|nil|null|false)|(?:err|fail)\w*"?[:=] ?(?:0|nil|null|false|undefined|\[\]|"")|^\W*(?:✓|✔|ok\b|PASS)|\.\.\. ?(?:ok|yes|no)$|error (?:handl|report|rate|page|code)/i;
/** It says that something failed, and not what. */
const SIGN_OFF =
  /^\W*(?:(?:\w+ ){0,3}(?:failed|aborted|aborting|errors?|failures?)\b[^:]{0,30}|(?:\w+: +)?\d+ (?:\w+ )?(?:failed|errors?|failures?)\b[^:]*|Try .*|See .*|Run .*|[Uu]sage.*)$/i;

/** How well a line would explain a failure: 0 for not at all. */
export function weightOf(said: string): number {
  const text = said.slice(0, 500);
  const words = IS_GRAVE!.test(text) ? 3 : IS_MILD!.test(text) ? 2 : 0;
  if (words === 0 || ALL_IS_WELL.test(text)) return 0;
  return HANDLED.test(text) || SIGN_OFF.test(text) ? 1 : words + (/\w\.\w+[:(]\d|line \d/.test(text) ? 1 : 0);
}

/** Whether a line in which no error was recognised is a stack frame, or reads like a failure. */
export function looksLikeFailure(line: string, part?: string | null): boolean {
  const { text, message, level } = parseLine(line, { part });
  if (IS_FRAME.test(text.slice(0, 2000))) return true;
  // A logger that gives a lower level is believed.
  const hasLevel = level !== 'info' || HAS_LEVEL.test(text.slice(0, text[0] === '{' ? 2000 : 100));
  return !hasLevel && !HANDLED.test(message) && weightOf(message) > 0;
}
