const MIN_LENGTH = 20;
const MIN_LENGTH_IN_LINK = 12;
/** The path of a link that lets its holder in. */
const SECRET_LINK = /reset|recover|passw|verif|confirm|activat|invit|magic|token|unsubscribe|share/i;
/** A UUID and MongoDB's id name a record, which the reader needs. */
const RECORD_ID = /^(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[\da-f]{24})$/i;
/** As in `index-4f3a9c1b2d5e6f70.js`. */
const FILE = /\.[a-z][a-z\d]{1,5}$/;
const CAMEL_CASE = /^[a-z]*(?:[A-Z][a-z]+)+$/;
/** Between a letter and a digit, or from a small letter to a capital. Words have few of these. */
const CHANGE = /[a-z](?=[A-Z])|[a-zA-Z](?=\d)|\d(?=[a-zA-Z])/g;

/** Whether a piece of an address looks like a token. `before` is the address up to it, without its origin. */
export function isRandomPiece(piece: string, before: string): boolean {
  const text = piece.replace(/%[\da-f]{2}/gi, '-');
  if (text.length < MIN_LENGTH_IN_LINK || /[^\w.~+:-]/.test(text)) return false;
  if (FILE.test(text) || CAMEL_CASE.test(text)) return false;
  const changes = text.match(CHANGE)?.length ?? 0;
  if (SECRET_LINK.test(before)) return changes >= 3 || RECORD_ID.test(text) || /[a-z\d]{16}/i.test(text);
  if (text.length < MIN_LENGTH || RECORD_ID.test(text)) return false;
  return changes >= text.length / 5 || (changes > 0 && /[a-z\d]{32}/i.test(text));
}
