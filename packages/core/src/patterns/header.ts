import { LOWER, TITLE, UPPER } from '../levels/level-names.js';
import { pattern } from '../pattern.js';

const BRACKETS = /\[(?:[^[\]]|\[[^[\]]*\]){0,200}\]/;
const DATE_WORD = /(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec),?/;
const CLOCK = /\d\d?:\d\d?:\d\d?|\d{4}[-/]\d\d[-/]\d\d/;
const TIME = pattern`(?=\[[^\]]{0,40}${CLOCK})${BRACKETS}|(?=[^\s|=]{0,30}?${CLOCK})[^\s|]+(?: (?:[AP]M|UTC|GMT|[+-]\d{4})\b)?`;
const GAP = /(?:[\s|]+|(?<=\]):? *)/;

/** What may stand before a time or a level: no ordinary word. */
const PIECE = pattern`(?:${BRACKETS}|(?=[^\s|[]{0,80}\d)[^\s|[]+|-+|[A-Z][A-Z_]*,?|${DATE_WORD}|[\w.-]+(?= +\| ))${GAP}`;
const LEVEL = pattern`(?:
  \[ *(?:[\w-]+:)?(?:${LOWER}|${UPPER}|${TITLE}) *\]:? *
  |(?:${UPPER})(?::[\w.]+:(?! )|:?[\s|]+|(?=\[)|(?= ?\(\w*\/?\d+\):) ?\S+ )
  |(?:${LOWER}):\s+
  |(?<=[\d\],|] +)(?:(?:${LOWER}|${TITLE})[\s|]+|[VDIWEF] +(?:[\w.-]+ *: +)?)
)`;
/** Threads, pids and the logger's name. */
const SOURCE = pattern`(?:
  (?:${TIME}|${BRACKETS}:?|[-:]+(?= )|\d+ +---|\d+ [\w.]+:\d+\]|\(\w*\/?\d+\):|(?<=\|)[\w.]+(?=\|))${GAP}
  |[A-Za-z][\w$]*(?:\.[\w$]+)+(?:(?::[\w<>]+:\d+)?(?: \S+)? +[-:] +|:\s+(?<!(?:Error|Exception):\s+)| +(?=\[))
){0,8}`;
/** syslog names the host and the program. */
const PROGRAM = /\S+ [^:[]{1,60}?\[\d+\](?: \([^)]*\))?: +|(?<=[A-Z][a-z]{2} +\d+ [\d:]{8} )\S+ [^\s:]+: +/;

const HEADER = pattern`^\s*(?:
  ${PIECE}{0,12}?${LEVEL}${SOURCE}(?:(?:[\w.-]+ )?[\w.-]+\[\d+\]:? +|[\w.-]+ (?=pid=))?
  |${PIECE}{0,8}${TIME}${GAP}(?:${PROGRAM}${LEVEL}?|${SOURCE}(?:(?:[\w.-]+ (?:- )?)?${LEVEL}${SOURCE})?)
)`;
const HEADER_PAIRS = /(?:^| )(?:time|ts|timestamp|level|lvl|severity|host|hostname|pid)=(?:"[^"]*"|\S*)/g;
const MAX_HEADER_CHARS = 400;

/** A line without its time, level, host, pid and logger. */
export function withoutHeader(line: string): string {
  const rest = line.slice(HEADER.exec(line.slice(0, MAX_HEADER_CHARS))?.[0].length ?? 0);
  return (rest.includes('=') ? rest.replace(HEADER_PAIRS, '') : rest).trim();
}
