import { anyOf } from '../pattern.js';
import type { Level } from '../types.js';
import type { Header } from './header.js';
import { levelOfSyslog } from './json.js';
import { LEVEL_RULES } from './rules.js';
import { levelOfWord } from './level-names.js';

export interface Declaration {
  level: Level;
  /** What the line says after its level. */
  message: string;
}

const rulesFor = (where: string) => LEVEL_RULES.filter((rule) => rule.where === where);
const IN_HEAD = rulesFor('head');
const UNSTAMPED = rulesFor('rest');
const STAMPED = LEVEL_RULES.filter((rule) => rule.where !== 'head');
const ANY_UNSTAMPED = anyOf(UNSTAMPED.map((rule) => rule.pattern));
const ANY_STAMPED = anyOf(STAMPED.map((rule) => rule.pattern));
const DATE = /\d{4}[-./]\d\d[-./]\d\d/;

/** After an error word, these make it the name of a figure: `error: 0.02`, `Critical: 0`, `Error: none`. */
export const NO_PROBLEM =
  /^[ \t]*(?:(?![45]\d\d$)[-+±<~≈]?\d[\d.]*(?:e[-+]?\d+)? ?(?:%|[a-z]{1,2})?(?:$|[,;|)]| +[|(±→]| ->| \+\/?-| {2}| \w+[:=])|0[ /]|(?:SUMMARY|[Cc]ount|COUNT|[Rr]ate|RATE)[=: ] *0\b|\d+(?:\.\d+(?:e-?\d+)?|e-\d+)%? (?:at|after|on|in|over) |(?:[Nn]one|null|nil|<nil>|[Ff]alse|undefined|[Nn]o|off|ok|OK|n\/a|N\/A|-|\[\]|""|'')[.,;]?$)/;

/** The level that a line of text gives itself. */
export function declaredInText({ head, rest, text, stamped }: Header): Declaration | undefined {
  const priority = text[0] === '<' ? /^<(1?\d\d?)>(?:1 )?(?=\w)/.exec(text) : null;
  if (priority)
    return { level: levelOfSyslog(Number(priority[1]) % 8), message: text.slice(priority[0].length) };
  const inHead = head.includes('[') || head.includes('(') ? apply(IN_HEAD, head, text) : undefined;
  if (inHead) return inHead.message === '' && !stamped && /^\[[a-z]/.test(head) ? undefined : inHead;
  // `error:` alone is a key in YAML.
  if (text === 'error:') return undefined;
  if (rest.startsWith('"') || !(stamped ? ANY_STAMPED : ANY_UNSTAMPED).test(rest)) return undefined;
  const found = apply(stamped ? STAMPED : UNSTAMPED, rest, rest);
  if (found?.level !== 'error') return found;
  // `10:00:01 ERROR 0 rows` is an error, although `ERROR: 0` without a time would be a count.
  const isTimed = stamped || DATE.test(rest.slice(0, rest.length - found.message.length));
  return (!isTimed || /^[Ee]rr(?:or)?: /.test(rest)) && NO_PROBLEM.test(found.message) ? undefined : found;
}

function apply(rules: typeof LEVEL_RULES, where: string, whole: string): Declaration | undefined {
  for (const rule of rules) {
    const match = rule.pattern.exec(where);
    const level = match ? levelOfWord(match[1] ?? match[2] ?? match[3] ?? match[4] ?? '') : undefined;
    if (match && level) return { level, message: whole.slice(match.index + match[0].length) };
  }
  return undefined;
}
