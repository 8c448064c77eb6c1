import { baseName } from '../describing/paths.js';

const QUOTED = /(?<![\w])(?:'[^']{0,200}'|"[^"]{0,200}"|`[^`']{0,200}[`']|‘[^’]{0,200}’)/g;
/** Quoted text after these words is a name in the program. */
const BEFORE_NAME =
  /(?:reading|setting|attribute|property|method|function|module|package|name|named|variable|argument|column|relation|table|field|class|type|symbol|member|import|resolve|invoke|because|constraint|reference to|of):? $/i;
/** What follows these words is data, whatever it looks like. */
const SUBJECT =
  /\b(user|username|customer|tenant|account|email|login|session|token|slug|sku|id)([ :=]+)(?!(?:is|was|has|had|not|does|did|can|cannot|could|must|already|failed|expired|missing|required|invalid|with|for|in|of|to|and|or|service|table|store|creation|lookup)\b)["']?[\w.@-]+["']?(?=$|[:,;)]| (?:is|was|has|not|does|did|can|cannot|could|already|failed|expired|from|in|on|at)\b)/gi;
const FILE_PATH =
  /(?<![\w/.\\])(?:file:\/\/|[A-Za-z]:(?=\\))?(?:\.{0,2}[/\\])?(?:[\w.@~+-]+[/\\])+[\w.@~+-]*/g;
const MACHINE_FOLDER =
  /^(?:file:|[A-Za-z]:|\/(?:home|Users|tmp|var|private|root|work\w*|srv|opt|mnt|builds?|app|usr)\/)/;
const DATE_WORD =
  /\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|[AP]M)\b/g;
const KEPT_NUMBER = /(?:\b(?:status|code|HTTP|errno|error|signal|returned|responded with)[ :=(]{1,2}|^)$/i;
/** A word that no language has: an id that happens to hold no digit. */
const RANDOM =
  /^[a-f]{6,}$|^(?=[a-z]{6,}$).*(?:q[^ul]|[^aeioubdn]j|j[^aeious]|[^aeioun]x[^aeiou]|[^aeioutz]z|[^aeiouy]{6})|(?:[a-z][A-Z]{2}.*){2}|(?:[A-Z][a-z]?(?=[A-Z])){3}.*[a-z][A-Z][a-z]?$/;

/**
 * A headline without what varies between occurrences of one problem.
 * `thrown` says that a frame pins the problem down, so that quoted values need not.
 */
export function templateOf(message: string, thrown: boolean): string {
  let text = message;
  if (/['"`‘]/.test(text)) {
    text = text.replace(QUOTED, (quoted, at: number) => {
      const isName = BEFORE_NAME.test(message.slice(Math.max(0, at - 16), at));
      // In a name, a digit tells `x1` from `x2`: spell it, so that it is kept.
      if (isName && /^.[A-Za-z_]+\d{1,2}.$/.test(quoted))
        return quoted.replace(/\d/g, (digit) => 'oizeasgtbn'.charAt(Number(digit)));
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
  if (text.includes('{')) text = text.replace(/("(?!err|msg|message|reason|code)\w+": ?)"[^"]*"/g, '$1#');
  const masked = text.replace(SUBJECT, '$1$2#').replace(DATE_WORD, '#');
  return masked
    .replace(/\w+/g, (word, at: number) => {
      if (!/\d/.test(word))
        return word.length >= 6 && word.length < 65 && RANDOM.test(word.slice(word.lastIndexOf('_') + 1))
          ? '#'
          : word;
      const isStatus =
        /^\d{1,3}$/.test(word) && at > 0 && KEPT_NUMBER.test(masked.slice(Math.max(0, at - 16), at));
      return isStatus ? word : '#';
    })
    .replace(/[a-z]*-#/gi, '#')
    .replace(/-?#(?:[-#.:,/+ [\]]*#)?(?: ?(?:ms|[kKMG]i?B|s|bytes?|seconds?|minutes?)\b)?/g, '#')
    .replace(/(?<=# \w{2,20})s\b/g, '')
    .replace(/\s+/g, ' ');
}
