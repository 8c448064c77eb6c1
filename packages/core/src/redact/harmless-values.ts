import { words, type NameKind } from './names.js';

const MAX_WORD_LENGTH = 120;

/** What messages, type annotations and source lines put after a secret's name. */
const HARMLESS_WORDS = new Set(
  words(`true false null nil none undefined nan yes no on off ok set unset empty blank enabled disabled present
    string str number int integer bool boolean any unknown never void object bytes text varchar optional option
    required missing invalid valid incorrect wrong expired revoked malformed mismatch denied forbidden unauthorized
    failed failure fail error passed skipped success timeout eof found provided changed updated accepted rejected
    is was are must should cannot can can't could does not too at the a an and or to for of in if with expected
    unexpected unable please header field value permission await new async function typeof require return
    include omit same-origin bearer basic redacted hidden masked filtered`),
);

const PLACEHOLDER =
  /^(?:[^\p{L}\p{N}]{0,3}|[*•.]+|\[(?:REDACTED|FILTERED|Redacted|hidden|Object|Array|Function\b.*)\]?|<[A-Za-z_ -]+>?|\$\{[\w.]*\}?|\{\{.*|\$[A-Z_]+|\$\d|%[sv]|\{[a-z_.]+\}?|\((?:empty|none|not|null|hidden)\)?)$/u;

const VALIDATION_MESSAGE =
  /^(?:required|include|omit|same-origin|(?:[\w ]{1,30} )?(?:is (?:required|invalid|missing|too \w+)|must (?:be|contain|not)|can(?:'t|not) be|may not be)\b.*)$/i;

/** An expression that fetches the secret, as in the source lines of a stack trace. */
const LOOKUP =
  /^(?!.*[\d!]$)(?:(?:self|this|process|os|req|request|config|settings|args|options|opts|env|user|data|body|params|ENV|import)(?:\??\.[A-Za-z_]|\[)|\$\(|[a-z_.]{0,40}(?:get|read|load|fetch)[A-Za-z_.]{0,40}\((?!\d))/;

/** How Java and its kin print an object. */
const OBJECT = /^(?:[A-Z][A-Za-z]*Token\{|Token\{|(?:[a-z]+\.){2,8}[A-Z][\w$]*@[\da-f]+$)/;

const CODE =
  /^(?:[&$]?[A-Za-z_]+(?:(?:\??\.|::|->)[A-Za-z_]+)*(?:\((?!\d)[\w.'"-]*|\[['"]?[A-Za-z_]*|<[A-Z&a-z]+)|[a-z][A-Za-z_]*(?:\??\.[A-Za-z_]+)+|&str|:[a-z_]+|\w+(?:Error|Exception):?|E[A-Z]{3,12}:?)$/;

/** A placeholder such as `<token>`, or a validation message such as `is required`. It may be a quoted value. */
export function isPlaceholder(value: string): boolean {
  return PLACEHOLDER.test(value) || VALIDATION_MESSAGE.test(value);
}

/** An unquoted value that belongs to a sentence or a program. */
export function isHarmlessWord(value: string): boolean {
  if (value.length > MAX_WORD_LENGTH) return false;
  return (
    isPlaceholder(value) ||
    LOOKUP.test(value) ||
    OBJECT.test(value) ||
    HARMLESS_WORDS.has(value.toLowerCase().replace(/[.:!?]$|\[$/, ''))
  );
}

/** Packages are named `cookie` and `jsonwebtoken`, and `credentials` often names a file. */
export function isVersionOrFile(value: string, kind: NameKind): boolean {
  const pattern = /^(?:[~^]?\d{1,3}\.\d{1,3}\.\d{1,3}|(?:~|\.\.?)\/[\w./-]+|\/[\w./-]+\.[a-z]{2,5})$/;
  return kind !== 'password' && pattern.test(value);
}

export function isCode(value: string): boolean {
  return value.length <= MAX_WORD_LENGTH && CODE.test(value);
}

/** Long, and with letters and digits mixed as no word, path or UUID has them. */
export function looksRandom(value: string): boolean {
  if (value.length < 16 || !/^[\w+/=%.:~-]+$/.test(value) || /^[\da-f]{8}(?:-[\da-f]{4}){3}-/i.test(value))
    return false;
  return value.split(/[/.:_-]/).some((part) => part.length >= 12 && /\d/.test(part) && /[a-z]/i.test(part));
}
