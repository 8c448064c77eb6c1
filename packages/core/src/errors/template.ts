import { pattern } from '../pattern.js';
import { memoizeMask } from '../memoize.js';
import { baseName, withoutHash } from './places/paths.js';

const QUOTED = /(?<![\w])(?:'[^']{0,200}'|"[^"]{0,200}"|`[^`']{0,200}[`']|‘[^’]{0,200}’)/g;
/** Quoted text after these words is a name in the program. */
const BEFORE_NAME =
  /(?:reading|setting|attribute|property|method|function|module|package|name|named|variable|argument|column|relation|table|field|class|type|symbol|member|import|resolve|invoke|because|constraint|reference to|of):? $/i;
/** After these, it is the input that a conversion refused, as in `could not convert string to float: 'abc'`. */
const BEFORE_INPUT = /(?:base \d+:|to float:|input string:|\bparsing|(?:Integer|Float)\(\):) $/;
/** The name in `x2 is not defined`. Its digits are kept, since `x1` would be another error. */
const UNKNOWN_NAME =
  /\b[A-Za-z_]\w{0,80}(?=['’`]? (?:is not defined|undeclared|is (?:defined|assigned|declared) ))|(?<=undefined: )[\w.]+/g;
/** What follows these words is data, as in `user ann not found`. */
const SUBJECT =
  /\b(user|username|customer|tenant|account|email|login|session|token|slug|sku|id)([ :=]+)(?!(?:is|was|has|had|not|does|did|can|cannot|could|must|already|failed|expired|missing|required|invalid|with|for|in|of|to|and|or|service|table|store|creation|lookup)\b)["']?[\w.@-]+["']?(?=$|[:,;)]| (?:is|was|has|not|does|did|can|cannot|could|already|failed|expired|from|in|on|at|to|for|with|after|[a-z]{2,20}ed)\b)/gi;
const FILE_PATH =
  /(?<![\w/.\\])(?:file:\/\/|[A-Za-z]:(?=\\))?(?:\.{0,2}[/\\])?(?:[\w.@~+-]+[/\\])+[\w.@~+-]*/g;
const MACHINE_FOLDER =
  /^(?:file:|[A-Za-z]:|\/(?:home|Users|tmp|var|private|root|work\w*|srv|opt|mnt|builds?|app|usr)\/)/;
const DATE_WORD =
  /\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|[AP]M)\b/g;
const STATUS = /\b(status|code|HTTP|errno|error|signal|returned|responded with)[ :=(]{1,2}(\d{1,3})\b/gi;
/** A word with a digit, or an id that happens to have none and is no plausible word, such as `xkqzvb`. */
const ID = pattern`
  \b[\da-fA-F]{8}(?:-[\da-fA-F]{4}){3}-[\da-fA-F]{12}\b|\b[A-Z]{2,5}-[A-Z\d]{3,20}\b|\b[A-Za-z_]*\d\w*
  |(?<![A-Za-z])(?=[A-Za-z]{6,64}\b)(?:
    [a-f]+\b
    |[a-z]*?(?:q[a-km-tv-z]|[cf-hj-mp-tv-z]j|j[b-df-hj-np-rtv-z]|[b-df-hj-mp-tv-z]x[b-df-hj-np-tv-z]|[b-df-hj-np-sv-y]z|[b-df-hj-np-tv-xz]{6})[a-z]*\b
    |(?:[A-Z]*[a-z]{1,2}(?=[A-Z])){3}[A-Za-z]+
  )`;
const IDS = new RegExp(ID, 'g');
const CONNECTION =
  /\bE(?:CONN[A-Z]+|NOTFOUND|TIMEDOUT|HOSTUNREACH|NETUNREACH|AI_AGAIN)\b|[Cc]onnect(?:ion)? (?:to|refused|reset|timed out|fail)|connecting to|dial tcp|no such host|UnknownHost|resolve host|unreachable|Max retries/;
/** With a port, in a URL, with a domain, or after a word that only a host follows. */
const HOST =
  /(?<![\w.])[\w-][\w.-]{0,100}:\d{2,5}\b|(?<=:\/\/)[\w.-]+|(?<![\w./])(?:[a-z\d-]+\.){1,6}[a-z]{2,10}(?![\w/(]|\.\w)|(?<=ENOTFOUND |EAI_AGAIN |lookup |host[=: ] ?['"]?|onnect(?:ion|ing)? to ['"]?|HostException: )(?!(?:the|a|an|host|server)\b)[\w.-]+/g;

/** The numbers of a line that can change an error's place or fingerprint: those of a place, a status or a name. */
export const KEY_NUMBERS = new RegExp(
  String.raw`(?<![\w-])[\w-]+\.[a-z]\w*(?::|\(|", line | line )\d+|\blineno\W+\d+|${STATUS.source}|['"\x60‘][$@%]?[a-z_]+\d\d?[a-z_]*['"\x60’]|\b\w+\W? (?:is not defined|undeclared)|undefined: [\w.]+|\b5\d\d\b(?![.,]\d)(?<![.,:]...)`,
  'gi',
);

/** A headline without its numbers and ids. The hosts of a connection error stay. */
export const wordingOf: (message: string) => string = memoizeMask((message) => {
  const hosts = CONNECTION.test(message) ? (message.match(HOST)?.join() ?? '') : '';
  // A client's own port differs each time.
  return withoutHash(message).replace(IDS, '#') + hosts.replace(/:[3-6]\d{4}\b/g, '');
});

const ofThrown = memoizeMask((message) => withoutValues(message, true));
const ofLogged = memoizeMask((message) => withoutValues(message, false));

/**
 * A headline without what varies between occurrences of one problem.
 * `thrown` says that a stack frame identifies the problem, so that quoted values can be masked too.
 */
export function templateOf(message: string, thrown: boolean): string {
  return thrown ? ofThrown(message) : ofLogged(message);
}

function withoutValues(message: string, thrown: boolean): string {
  let text = /defined|declared|assigned/.test(message) ? message.replace(UNKNOWN_NAME, superscript) : message;
  text = withoutHash(CONNECTION.test(text) ? text.replace(HOST, '#') : text);
  if (/['"`‘]/.test(text)) {
    text = text.replace(QUOTED, (quoted, at: number, whole: string) => {
      if (BEFORE_INPUT.test(wordsBefore(whole, at)) && !/\.[a-z]+.$/.test(quoted)) return '#';
      const isName = quotesName(whole, at);
      if (isName && /^.[$@%]?[A-Za-z_]+\d{1,2}[A-Za-z_]*.$/.test(quoted)) return superscript(quoted);
      return thrown && !isName ? '#' : quoted;
    });
  }
  if (/[/\\]/.test(text)) {
    text = text
      .replace(/\?[\w%[\]-]+=\S*/g, '')
      .replace(FILE_PATH, (path) =>
        MACHINE_FOLDER.test(path) || /\.[a-z]\w*$/.test(path) ? baseName(path) : path,
      );
  }
  if (text.includes('@')) text = text.replace(/(?<![\w.+-])[\w.+-]+@[\w-]+\.[\w.]+/g, '#');
  if (text.includes('='))
    text = text.replace(/\b(?!err|msg|reason|cause|status|code)(\w+)=(?:"[^"]*"|[^\s=]+)/g, '$1=#');
  if (text.includes(': "')) text = text.replace(/(, (?!err|msg|reason)\w+: )"[^"]*"/g, '$1#');
  if (text.includes('{')) text = text.replace(/("(?!err|msg|message|reason|code)\w+": ?)"[^"]*"/g, '$1#');
  return text
    .replace(STATUS, (_, word: string, digits: string) => `${word} ${superscript(digits)}`)
    .replace(SUBJECT, '$1$2#')
    .replace(DATE_WORD, '#')
    .replace(IDS, '#')
    .replace(
      /(?:\b[a-z]+[-_]|-)?#(?:[-#.:,/+ [\]]*#)?(?: ?(?:ms|[kmg]i?b|s|bytes?|seconds?|minutes?)\b)?/gi,
      '#',
    )
    .replace(/(# \w{2,20})s\b|(\s)\s+/g, '$1$2');
}

/** Turns digits that tell problems apart, as in `status 404`, into superscripts, which the later masks leave alone. */
function superscript(text: string): string {
  return text.replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'.charAt(Number(digit)));
}

/** Whether the quoted text that begins at `at` is a name in the program, and not a value. */
export function quotesName(message: string, at: number): boolean {
  return BEFORE_NAME.test(wordsBefore(message, at));
}

function wordsBefore(message: string, at: number): string {
  return message.slice(Math.max(0, at - 16), at);
}
