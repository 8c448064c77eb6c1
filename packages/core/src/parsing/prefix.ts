import { LOWER, TITLE, UPPER } from '../levels/level-names.js';
import { withPlainSpaces } from '../lines/line-time.js';
import { pattern } from '../pattern.js';

/** A name that stands before a line: a runner's label for one of its programs, or a logger's tag. */
export interface Label {
  name: string;
  /** How it is written. Runners write all their labels in one way. */
  style: string;
  /** Whether its style alone shows that it names a program. */
  isPart: 'yes' | 'maybe' | 'no';
}

export interface Prefix {
  /** The line as its program printed it. */
  text: string;
  /** The outermost first. */
  labels: Label[];
  /** How many timestamps it has. A CI system may put one before the logger's own. */
  timestamps: number;
  /** The line from its last timestamp on, if that may be the start of a logger's header. */
  withTime: string | undefined;
}

const MAX_LAYERS = 6;

const DAY = /Mon|Tue|Wed|Thu|Fri|Sat|Sun/;
const MONTH = /Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec/;
const CLOCK = pattern`
  (?:\d[\w./-]{5,10}[T_:-])?\d\d?:\d\d(?::\d\d(?:[.,:]\d{1,9})?|(?=\s?[AP]M))(?:\s?[AaPp][Mm]\b)?
  (?:Z| ?[+-]\d\d:?\d\d\b| ?(?:UTC|GMT)| [A-Z]{1,2}[SDE]T\b){0,2}`;
const MOMENT = pattern`
  ${DAY} ${MONTH} +\d\d? ${CLOCK} \d{4}|(?:(?:${DAY}[a-z]*|${MONTH}[a-z]*|\d{1,4}(?:[./-]\w{1,4}){0,2}),? +){0,4}${CLOCK}
  |\d{8}[T_ -]?\d{6}(?:\.\d+)?Z?|1\d{9}(?:\d{3}){0,3}(?:\.\d+)?`;
/** Kubernetes follows the time with the stream, as in `stderr F`. What follows a CI system's `…00.1234567Z` is the program's. */
const TIME = pattern`^(?:(?:[[(]|#{0,4}<) *(?:${MOMENT}|\d+\.\d{3,9}|\+?[\d.]+m?s)[\])>]|${MOMENT}):?(?: std(?:out|err) [FP]|(?<!\.\d{7}Z) [-|│](?= ))?(?:\s|$)`;

const NAME = /[a-z@][\w@./-]{0,80}/;
export const TASK = /(?:build|dev|test|lint|start|serve|watch|check|type)[\w:-]{0,40}/;

/** The first group of each is the name. */
export const LABEL_STYLES: (Omit<Label, 'name'> & { pattern: RegExp; sample: string })[] = [
  {
    style: 'padded',
    isPart: 'yes',
    pattern: /^\[([\w@./:-]+(?= )|pod\/[\w./-]+) {0,20}\]/,
    sample: '[api   ] ',
  },
  { style: 'brackets', isPart: 'maybe', pattern: /^\[([A-Za-z@][\w@./:-]*|\d\d?)\]/, sample: '[api] ' },
  {
    style: 'bar',
    isPart: 'maybe',
    pattern: /^((?:\d+\|)?[A-Za-z][\w.-]{1,100})(?: {1,40}|(?<=\|.+))\|/,
    sample: 'api    | ',
  },
  {
    style: 'task',
    isPart: 'yes',
    pattern: pattern`^(${NAME}:${TASK}|[a-z][\w-]*\/[\w/.-]+ ${TASK}|@[\w-]+\/[\w.-]+(?::[a-z][\w:-]*)?)[:$]`,
    sample: '@shop/api:dev: ',
  },
  { style: 'docker build', isPart: 'no', pattern: /^(#\d{1,3}) \d+\.\d+/, sample: '#7 0.52 ' },
  {
    style: 'syslog',
    isPart: 'no',
    pattern: /^((?:[\w.@/-]{1,80} )?(?!g?make\b)[\w./()-]{1,80})\[\d+\](?: \(\S+\))?:/,
    sample: 'box api[4121]: ',
  },
  { style: 'instance', isPart: 'yes', pattern: pattern`^([a-z]+\[${NAME}\]):`, sample: 'app[web.1]: ' },
  {
    style: 'tabs',
    isPart: 'maybe',
    pattern: /^([a-z][\w (),.-]{2,80}\t[A-Z][^\t]{1,80})(?=\t)/,
    sample: 'api\tRun tests\t',
  },
  { style: 'arrow', isPart: 'maybe', pattern: pattern`^(?:==>|-->|>>>) (${NAME}):`, sample: '==> api: ' },
  { style: 'enclosed', isPart: 'maybe', pattern: pattern`^[(<{](${NAME}) *[)>}]`, sample: '(api) ' },
  {
    style: 'sign',
    isPart: 'maybe',
    pattern: pattern`^(${NAME})(?:>| +(?:[\u2190-\u25ff›»❯]|::|>>))`,
    sample: 'api ▸ ',
  },
];

/** A level or a test's result is no name. */
const NOT_A_NAME = pattern`(?:^|[ :.\t])(?:${LOWER}|${UPPER}|${TITLE}|SUCCESS|FAIL(?:ED)?|fail|alert|ALERT|PASS(?:ED)?|pass|skip|OK|ok|stdout|stderr|stacktrace)(?:$|[ \t[])`;
/** Vite's `(client)` says whose message it is, and protolint's `[a.proto:3:1]` is a place. */
const NO_LABEL = /^\((?:client|ssr)\)|\.\w+:\d+(?::\d+)?\]/;

/** Takes the times and labels off the front of a line. */
export function splitPrefix(line: string): Prefix {
  const prefix: Prefix = { text: withPlainSpaces(line), labels: [], timestamps: 0, withTime: undefined };
  for (let layer = 0; layer < MAX_LAYERS && !prefix.text.startsWith('{"'); layer++) {
    const { text } = prefix;
    const time = TIME.exec(text)?.[0];
    const label = time === undefined ? labelAt(text) : undefined;
    if (time === undefined && !label) break;
    prefix.text = text.slice(time?.length ?? label!.length);
    // `6:04:54 AM [tsx] …` is a logger's tag. A CI system writes its time as in `2026-03-03T10:00:01Z`.
    if (label?.style === 'brackets' && prefix.withTime && !/^\W?\d{4}-\d\d-\d\dT/.test(prefix.withTime))
      label.style = 'tag';
    if (label) prefix.labels.push(label);
    else prefix.timestamps++;
    // In `10:00:01 [main] ERROR …` the brackets are a part of the logger's header.
    if (!label || text[0] !== '[') prefix.withTime = label ? undefined : text;
  }
  return prefix;
}

function labelAt(text: string): (Label & { length: number }) | undefined {
  for (const { pattern, style, isPart } of LABEL_STYLES) {
    const [whole, name] = pattern.exec(text) ?? [];
    if (whole === undefined || name === undefined) continue;
    if (NOT_A_NAME.test(name) || NO_LABEL.test(whole) || /\S/.test(text.charAt(whole.length)))
      return undefined;
    // The hosts of a system log are too many to be kept apart.
    return {
      name: style === 'syslog' ? name.replace(/\d/g, '') : name,
      style,
      isPart,
      length: whole.length + 1,
    };
  }
  return undefined;
}

/** The first words of a text, with the one space after the last. */
export function firstWords(text: string, count: number): string {
  return count === 0 ? '' : (new RegExp(`^(?:\\s*\\S+){${count}}\\s`).exec(text)?.[0] ?? '');
}
