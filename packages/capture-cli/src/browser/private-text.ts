import { isRandomPiece } from './random-pieces.js';
import { HIDDEN, type TypedValues } from './typed-values.js';

const MAX_ADDRESS_LENGTH = 2000;
/** A shorter value is hidden only where it is a whole piece of an address. */
const MIN_LENGTH = 3;
/** A URL, or a path that stands by itself. The place after a script's address is no part of it. */
const ADDRESS =
  /(?:\b(?:http|ws)s?:\/\/|(?<=^|[\s"'`(])\/(?=\w))[^\s"<>`]*?(?=(?::\d+:\d+)?['),.:]{0,3}(?:[\s"<>`]|$))/g;
const SOURCE_FILE = /^\/[^?#]*\.[a-z]{2,6}(?::\d+)?$/;
/** A segment of a path or the value of a parameter, but not a parameter's name. */
const PIECE = /(?<=[/=])[^/?&#=]+|(?<=[?&#])[^/?&#=]+(?=[&#]|$)/g;
/** A string that is no key, perhaps in JSON that is itself in a string. */
const QUOTED = /(?<=[:,[] ?\\*")[^"\\]{1,60}(?=\\*"(?!:))/g;
const FRAMES = /((?:\n +at .*)+)/;

/** A message without what was typed, and with its addresses as `privateAddress` gives them. */
export function privateText(text: string, typed: TypedValues): string {
  const parts = typed.hide(text, ({ exact }) => exact.length > 0).split(FRAMES);
  // A typed word may be the name of a function or a file too.
  const hideInMessage = (message: string): string =>
    typed.hide(message, ({ isRare }) => isRare).replace(QUOTED, (value) => privateString(value, typed));
  return parts
    .map((part, index) => (index % 2 === 0 ? hideInMessage(part) : part))
    .join('')
    .replace(ADDRESS, (address) => (SOURCE_FILE.test(address) ? address : privateAddress(address, typed)));
}

/** For a string that a page has logged as a value of its own. */
export function privateString(value: string, typed: TypedValues): string {
  return value.length >= MIN_LENGTH && typed.has(value) ? HIDDEN : value;
}

/** A URL or a path without its credentials, and with `…` for what was typed or looks like a token. */
export function privateAddress(address: string, typed: TypedValues): string {
  const [, scheme = '', host = '', target = ''] = /^(?:(\w+:\/\/)(?:[^/?#]*@)?([^/?#]*))?(.*)/s.exec(
    address,
  )!;
  const rest = typed
    .hide(target, ({ isRare }) => isRare)
    .replace(/(?<==)[^&#]+/g, (value) => typed.hide(value, ({ letters }) => letters[0].length >= MIN_LENGTH))
    .slice(0, MAX_ADDRESS_LENGTH);
  const hidePiece = (piece: string, at: number): string =>
    typed.has(piece) || isRandomPiece(piece, rest.slice(0, at))
      ? HIDDEN
      : typed.hide(piece, ({ isDraft, letters }) => !isDraft && letters[0].length > MIN_LENGTH);
  return scheme + host + rest.replace(PIECE, hidePiece);
}

/** A button may be named after what was typed, as in `click button "Delete milk"`. */
export function privateStep(step: string, typed: TypedValues): string {
  const at = step.indexOf('"');
  return at >= 0 && typed.isEchoedIn(step.slice(at)) ? step.slice(0, at).trim() : step;
}
