import { stripVTControlCharacters } from 'node:util';

const MAX_LINE_LENGTH = 2000;
const HOST = String.raw`(?:(?:[\w-]+\.)*localhost|127(?:\.\d{1,3}){3}|0\.0\.0\.0|\[::1?\])`;
const ADDRESS = new RegExp(
  String.raw`\bhttps?://${HOST}(?::\d{1,5})?(?![\w:@-]|\.\w)(?:[/?#][^\s"'<>│]*)?`,
  'gi',
);
/** With no scheme, it takes a server's own word. */
const ANNOUNCED = new RegExp(
  String.raw`\b(?:listening|running|serving|started|ready|local)\b.{0,60}?(?:(?<![\w/@.])${HOST}:|\bport:? | :)(\d{2,5})\b`,
  'i',
);
/** npm's echo of a script, and what is said of other servers. */
const NOT_AN_OFFER =
  /^(?:\[\S+\] )?[>$] |error|fail|refused|in use|debugger|inspector|proxy|database|redis|postgres|mysql|mongo/i;

/** Finds the local addresses in a command's output. */
export class AddressFinder {
  private unfinished = '';

  take(bytes: Buffer): string[] {
    const lines = (this.unfinished + bytes.toString()).split('\n');
    this.unfinished = lines.pop()!.slice(-MAX_LINE_LENGTH);
    return lines.filter((line) => /local|127\.|0\.0\.0|\[::|port|listening/i.test(line)).flatMap(addressesIn);
  }
}

function addressesIn(printed: string): string[] {
  const line = stripVTControlCharacters(printed.slice(0, MAX_LINE_LENGTH));
  const found: string[] = line.match(ADDRESS) ?? [];
  const before = found.length > 0 ? line.slice(0, line.indexOf(found[0]!)) : line;
  if (NOT_AN_OFFER.test(before)) return [];
  const port = found.length === 0 && ANNOUNCED.exec(line)?.[1];
  return (port ? [`http://localhost:${port}`] : found)
    .map((address) => address.replace(/[.,;:!)\]]+$/, '').replace(/\/\/(?:0\.0\.0\.0|\[::\])/, '//localhost'))
    .filter((address) => URL.canParse(address));
}
