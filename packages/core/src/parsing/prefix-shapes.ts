import { LOWER, TITLE, UPPER } from '../levels/level-names.js';
import { pattern } from '../pattern.js';

/** One layer of a prefix: a time, or a label with its punctuation. */
export interface Shape {
  /** Begins with `^`. Its first group that matches is the label. */
  pattern: RegExp;
  /** `plain` punctuation is also that of prose, as in `api: `. */
  kind: 'time' | 'marked' | 'plain' | 'bare';
}

const LEVEL = `${LOWER}|${UPPER}|${TITLE}|FAIL|fail|alert|ALERT|FAILED|PASS(?:ED)?|OK|SUCCESS|STARTED|COMPLETED|DONE|SKIPPED`;
const DAY = /Mon|Tue|Wed|Thu|Fri|Sat|Sun/;
const MONTH = /Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec/;
const CLOCK = pattern`
  (?:\d[\w./-]{5,10}[T_:-])?\d\d?(?::\d\d(?::\d\d)?|[.-]\d\d[.-]\d\d)(?:[.,:]\d{1,9})?(?:\s?[AaPp][Mm]\b)?
  (?:Z| ?[+-]\d\d:?\d\d\b| ?(?:UTC|GMT)| [A-Z]{1,2}[SDE]T\b){0,2}`;
const MOMENT = pattern`
  ${DAY} ${MONTH} +\d\d? ${CLOCK} \d{4}|(?:(?:${DAY}[a-z]*|${MONTH}[a-z]*|\d[\w./-]{0,10}),? +){0,4}${CLOCK}
  |\d{8}[T_ -]?\d{6}(?:\.\d+)?Z?|\d{10}(?:\d{3}){0,3}(?:\.\d+)?|\+?\d+(?:\.\d+)?m?s|\d+\.\d{3,9}`;
const TIME = pattern`(?:[[(<] *${MOMENT}[\])>]|${MOMENT}):?`;
export const TASK = /(?:build|dev|test|lint|start|serve|watch|check|type)[\w:-]{0,40}/;
const BARRED = pattern`(?!${`${LOWER}|stdout|stderr`} )([a-z][\w.-]+) {1,40}\|(?: |$)`;

/** The prefixes that need no second line to be believed. The first group is also how loggers write their tags. */
export const EVIDENT = pattern`^(?:
  \[(?! *${LEVEL} *\])([A-Za-z@][\w@./:-]*|\d{1,2}) {0,20}\](?: |$)
  |${BARRED}
  |([a-z@][\w@/-]*:${TASK}|[a-z][\w-]*\/[\w/.-]+ ${TASK})[:$](?: |$)
  |(#\d{1,3}) \d+\.\d+(?: |$)
  |(?:\d{4}-\d\d-\d\dT[\d:.]{8,18}(?:Z|[+-][\d:]{5}(?= std))(?: std(?:out|err) [FP])?|\[\d{4}-\d\d-\d\dT[\d:.]{8,18}Z\])(?: |$)
  |\d\d?:\d\d:\d\d(?: [AP]M)? (?=[a-z][\w-]*(?:\.\d+)? +\|(?!.* \| ))
)`;

const WORD = /[\w@#"](?:[\w@#"./+=-]|[:|](?=[\w@])|\[[\w./-]+\]|\([\w./-]+\)){0,80}/;
const MARK = /[^\w\s.,;'"`!?/\\%*&({[]/;
const TIMED = pattern`^${TIME}(?<mark> +${MARK}{1,2}(?= ))?(?:\s|$)`;
const LABELLED = pattern`^ *(?<open>(?:[[(<{]|${MARK}{1,3} ?)?) *(?<label>${WORD}(?: (?:- )?${WORD}){0,3}?)(?<mark> *(?!-(?<! -))${MARK}{1,3}(?=\s|$)|(?=\t))`;
const NO_LABEL = pattern`(?!\[?${LEVEL}\b(?![\w./-])|[\w.]*(?:Error|Exception|Warning)\b|at |from |File |[DIWEF] \S+:\d+\])`;
const MAY_BE_LABEL = pattern`^${NO_LABEL}`;

/** The shapes that the start of a line may share with those around it, the likeliest first. */
export function shapesOf(text: string, around: readonly string[]): Shape[] {
  const shapes: Shape[] = [];
  const timed = TIMED.exec(text);
  if (timed) {
    const marks = timed.groups?.mark ? [` +${literal(timed.groups.mark.trim())}`, ''] : [''];
    return marks.map((mark) => ({ kind: 'time', pattern: compiled(`^${TIME.source}${mark}(?:\\s|$)`) }));
  }
  const { open = '', label, mark = '' } = LABELLED.exec(text)?.groups ?? {};
  if (label !== undefined && /[A-Za-z]|^\d+(?:\.\d+){3}$/.test(label)) {
    const sign = mark.trim();
    const isPlain =
      /^[-#]? ?$/.test(open) && /^(?:[:$=-]|[-=]>)$/.test(sign) && !/\[\D| \S+\[\d|^@/.test(label);
    const words = `${WORD.source}(?: (?:- )?${WORD.source})${isPlain ? `{${label.split(/ (?:- )?/).length - 1}}` : '{0,3}?'}`;
    // pnpm ends the label with a dollar sign where it shows the command.
    const end = sign === '' ? '\\t' : ` *${/^[:$]$/.test(sign) ? '[:$]' : literal(sign)}(?:\\s|$)`;
    const source = `^ *${literal(open)} *${NO_LABEL.source}(${words})${end}`;
    shapes.push({ kind: isPlain ? 'plain' : 'marked', pattern: compiled(source) });
  }
  // With no punctuation to go by, each label has to be learnt by itself.
  const bare = /^(?:\S{1,80} ){1,3}/.exec(text)?.[0].trimEnd().split(' ') ?? [];
  const glued = /^\S{1,60}?[|\]>](?=\S| {2})/.exec(text)?.[0];
  for (const start of [...bare.map((_, at) => `${bare.slice(0, at + 1).join(' ')} `), glued]) {
    if (start === undefined || !/[A-Za-z]{2}/.test(start) || /\d:\d\d:\d\d/.test(start)) continue;
    const word = start.trimEnd();
    if (!around.some((line) => line.startsWith(word)) || !MAY_BE_LABEL.test(text)) continue;
    shapes.push({
      kind: 'bare',
      pattern: compiled(`^(${literal(word)})${start === glued ? '' : '(?: |$)'}`),
    });
  }
  return shapes;
}

/** The label in what a shape matched, without the process id that changes at each start. */
export function labelIn(match: RegExpExecArray): string | undefined {
  const label = match[1] ?? match[2] ?? match[3] ?? match[4];
  return label?.endsWith(']') ? label.replace(/\[\d+\]$/, '') : label;
}

const known = new Map<string, RegExp>();

function compiled(source: string): RegExp {
  if (known.size > 200) known.clear();
  if (!known.has(source)) known.set(source, new RegExp(source));
  return known.get(source)!;
}

function literal(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
