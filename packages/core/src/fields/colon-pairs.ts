import { fromText, type FieldValue } from './values.js';

/** A value that ends in a colon is the next part of a header, as in `kernel: usb1: ready`. */
const PAIR =
  /(?<![^\s([{])([A-Za-z_][\w.-]{0,99}): (?:"([^"]{0,500})"|'([^']{0,500})'|([^\s,;()[\]{}"']{1,500}(?<!:)(?: (?:ms|s)\b)?))(?=[\s,;)\]}]|$)([,;]? *)/g;
/** Values that are unlikely in prose: numbers, paths, booleans and null. */
const DATA = /^[+-]?\d|^\/|\d.*\d|^(?:true|false|null)$/;

interface Pair {
  name: string;
  value: FieldValue;
  isData: boolean;
  /** A comma, a bracket or the end of the line shows that the value is whole. */
  isClosed: boolean;
}

/**
 * The pairs of `status: 404 len: 1893` and `pid: 12, uid: 7`. Prose and headers have colons too, so it takes pairs in a
 * row, two of them with a number, a path or a quoted value.
 */
export function readColonPairs(text: string, take: (name: string, value: FieldValue) => void): void {
  if (text.indexOf(': ') === text.lastIndexOf(': ')) return;
  let row: Pair[] = [];
  let end = 0;
  const finish = () => {
    // At either end of a row, a word may be part of a sentence: "Api: done, status: 200 len: 5 error: no route".
    const isWhole = ({ name, isData, isClosed }: Pair, at: number) =>
      isData || (at === 0 ? isClosed && /^[a-z]/.test(name) : isClosed || at < row.length - 1);
    if (row.filter(({ isData }) => isData).length >= 2)
      for (const { name, value } of row.filter(isWhole)) take(name, value);
    row = [];
  };
  for (const match of text.matchAll(PAIR)) {
    const [whole, name, quoted, single, bare, separator] = match;
    if (match.index !== end) finish();
    end = match.index + whole.length;
    row.push({
      name: name!,
      value: quoted ?? single ?? fromText(bare!.replace(/\.$/, '')),
      isData: bare === undefined || DATA.test(bare),
      isClosed: /[,;]/.test(separator!) || /^[)\]}]?$/.test(text.charAt(end)),
    });
  }
  finish();
}
