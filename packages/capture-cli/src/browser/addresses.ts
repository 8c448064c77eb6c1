import { stripVTControlCharacters } from 'node:util';

const MAX_LINE_LENGTH = 2000;
const HOST = String.raw`(?:(?:[\w-]+\.)*localhost|127(?:\.\d{1,3}){3}|0\.0\.0\.0|\[::1?\])`;
const ADDRESS = new RegExp(
  String.raw`\bhttps?://${HOST}(?::\d{1,5})?(?![\w:@-]|\.\w)(?:[/?#][^\s"'<>│]*)?`,
  'gi',
);
/** A port without a URL counts only after a word such as "listening", as in `Listening on port 3000`. */
const ANNOUNCED = new RegExp(
  String.raw`\b(?:listening|running|serving|started|ready|local)\b.{0,60}?(?:(?<![\w/@.])${HOST}:|\bport:? | :)(\d{2,5})\b`,
  'i',
);
/** Lines whose address is not the app's: npm's `> vite --port 3000`, or `Connected to redis on port 6379`. */
const NOT_THE_APP =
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
  if (NOT_THE_APP.test(before)) return [];
  const port = found.length === 0 && ANNOUNCED.exec(line)?.[1];
  return (port ? [`http://localhost:${port}`] : found)
    .map((address) => address.replace(/[.,;:!)\]]+$/, '').replace(/\/\/(?:0\.0\.0\.0|\[::\])/, '//localhost'))
    .filter((address) => URL.canParse(address));
}

export function portOf({ port, protocol }: URL): number {
  return Number(port) || (protocol === 'https:' ? 443 : 80);
}
