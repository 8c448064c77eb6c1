import { Buffer } from 'node:buffer';
import { withoutEscapes } from '../lines/json-escapes.js';
import { escapeRegExp } from '../pattern.js';
import { bytesOf } from './bytes.js';
import { isPlaceholder, isVersionOrFile, looksRandom } from './harmless-values.js';
import { variablesInJson } from './json-variables.js';
import { isSecretName, kindOfName, words } from './names.js';
import { REDACTED } from './rule.js';

const MIN_LENGTH = 8;
/** Of the four-byte words that begin this far apart, one lies within any eight characters. */
const STRIDE = MIN_LENGTH - 3;
/** Past this many spellings, further values are left to the patterns. */
const MAX_SPELLINGS = 20_000;
/** A regular expression cannot hold a long literal, so a longer spelling is sought in pieces. */
const PIECE_LENGTH = 512;
/** An unfinished line may show this much of a secret's beginning. */
const SHOWN_LENGTH = 3;

/** Defaults and stand-ins, which would blank out ordinary lines. */
const COMMON_WORDS = new Set(
  words(`password passwords passphrase postgres postgresql localhost 127.0.0.1 changeme changeit database
    development production staging undefined disabled required optional anonymous administrator username
    rabbitmq keycloak wordpress elasticsearch opensearch clickhouse cassandra memcached influxdb timescale
    sqlserver supabase firebase localstack minioadmin prometheus kubernetes container application developer
    homestead internal external insecure placeholder redacted security frontend backend template testuser
    unlimited encrypted automatic inherited readonly keychain credentials authorization authentication
    12345678 123456789 1234567890 00000000`),
);

const URL_PASSWORD = /:\/\/[^\s:/@]*:([^\s/]+)@/g;
const SETTING = /(?:^|[?&;\s])-{0,2}([\w.-]+)=([^\s&;]+)/g;

/** Values that are known to be secret, and so are redacted wherever they are printed. They stay in memory. */
export class KnownSecrets {
  private readonly spellings = new Set<string>();
  private pattern: RegExp | undefined;
  /** Four-byte pieces from the end of each spelling. `hashes` is a faster first test for them. */
  private readonly words = new Set<number>();
  private readonly hashes = new Uint8Array(1 << 16);

  /** Takes a value under a secret's name, or else the secrets in a URL, a connection string or JSON. */
  addVariable(name: string, value: string): void {
    const kind = kindOfName(name);
    const isSecret = kind === 'maybe' ? looksRandom(value) : isSecretName(name);
    if (kind && isSecret && !isVersionOrFile(value, kind)) this.add(value);
    for (const [, password] of value.matchAll(URL_PASSWORD)) {
      this.add(password!);
      this.add(new URLSearchParams(`=${password!.replace(/[+&]/g, encodeURIComponent)}`).get('')!);
    }
    for (const [, inner, part] of value.matchAll(SETTING)) if (isSecretName(inner!)) this.add(part!);
    for (const [key, item] of variablesInJson(name, value)) this.addVariable(key, item);
  }

  /** Takes whatever redaction has replaced in a text. */
  addRedacted(text: string, redacted: string): void {
    const [first, ...kept] = redacted.split(REDACTED);
    let start = first!.length;
    kept.forEach((after, index) => {
      const end = index === kept.length - 1 ? text.length - after.length : text.indexOf(after, start + 1);
      const value = text.slice(start, Math.max(start, end));
      if (!isVersionOrFile(value, 'token')) this.add(value);
      start = end + after.length;
    });
  }

  /** Every text that `replace` takes out. */
  listSpellings(): string[] {
    return [...this.spellings];
  }

  /** Gives data that can be JSON, with its strings and keys redacted. */
  replaceWithin<Data>(data: Data): Data {
    if (this.spellings.size === 0) return data;
    const json = JSON.stringify(data);
    if (this.replace(json) === json) return data;
    const redactString = (text: string): string => JSON.stringify(this.replace(JSON.parse(text) as string));
    return JSON.parse(json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"/g, redactString)) as Data;
  }

  replace(text: string): string {
    if (this.spellings.size === 0 || this.scan(bytesOf(text), text.length).length === 0) return text;
    this.pattern ??= new RegExp([...this.spellings].sort(longestFirst).map(escapeRegExp).join('|'), 'g');
    return text.replace(this.pattern, REDACTED);
  }

  /** A position within each secret in a text's bytes, and a few others. */
  scan(bytes: DataView, length: number): number[] {
    const { hashes, words } = this;
    const found: number[] = [];
    if (words.size === 0) return found;
    for (let at = 0, stride = STRIDE; at < length; at += stride) {
      const word = bytes.getInt32(at, true);
      if (hashes[hash(word)] && words.has(word)) found.push(at);
    }
    return found;
  }

  /** Cuts an unfinished line where its end could be the beginning of a known secret. */
  withoutPartialSecret(text: string): string {
    let end = text.length;
    for (const spelling of this.spellings) {
      const start = spelling.slice(0, SHOWN_LENGTH + 1);
      let at = text.indexOf(start, text.length - spelling.length);
      while (at >= 0 && !spelling.startsWith(text.slice(at))) at = text.indexOf(start, at + 1);
      if (at >= 0) end = Math.min(end, at);
    }
    return text.slice(0, end);
  }

  private add(given: string): void {
    const value = given.trim().toWellFormed();
    if (!isWorthSeeking(value) || this.spellings.size > MAX_SPELLINGS) return;
    const lines = value.split(/\r?\n|\\n/).map((line) => line.trim());
    const parts = lines.filter((line) => isWorthSeeking(line) && !line.startsWith('-----'));
    const credential = value.replace(/^(?:Bearer|Basic|Token) +/i, '');
    for (const spelling of [...parts, ...spellingsOf(value), credential]) {
      if (spelling.length >= MIN_LENGTH)
        for (const piece of cut(spelling, PIECE_LENGTH)) this.addSpelling(piece);
    }
    this.pattern = undefined;
  }

  private addSpelling(spelling: string): void {
    this.spellings.add(spelling);
    const end = bytesOf(spelling.slice(-MIN_LENGTH));
    for (let at = 0; at < STRIDE; at++) {
      const word = end.getInt32(at, true);
      this.words.add(word);
      this.hashes[hash(word)] = 1;
    }
  }
}

const longestFirst = (a: string, b: string): number => b.length - a.length;

function hash(word: number): number {
  return Math.imul(word, 0x9e3779b1) >>> 16;
}

function isWorthSeeking(value: string): boolean {
  return value.length >= MIN_LENGTH && !COMMON_WORDS.has(value.toLowerCase()) && !isPlaceholder(value);
}

/** The ways in which programs write a value. */
export function spellingsOf(value: string): string[] {
  const component = encodeURIComponent(value);
  const strict = component.replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
  const form = new URLSearchParams({ '': value }).toString().slice(1);
  const inUrls = [component, strict, strict.replaceAll('%2F', '/'), strict.replaceAll('%20', '+'), form];
  const bytes = Buffer.from(value);
  const whole = bytes.toString('base64');
  // Within a longer text, the value may begin at any byte of a group of three.
  const within = [0, 1, 2].map((skip) =>
    Buffer.concat([Buffer.alloc(skip), bytes])
      .toString('base64')
      .slice(Math.ceil((skip * 4) / 3), Math.floor(((skip + bytes.length) * 4) / 3)),
  );
  const wrapped = [64, 76].flatMap((width) => within[0]!.match(new RegExp(`.{1,${width}}`, 'g')) ?? []);
  const base64 = [whole, whole.replace(/=+$/, ''), ...within, ...wrapped];
  const inJson = JSON.stringify(value).slice(1, -1);
  const literal = [value, inJson, JSON.stringify(inJson).slice(1, -1)];
  return [
    // A value may itself hold what a JSON line loses before it is redacted, such as `\/`.
    ...literal.flatMap((text) => [text, withoutEscapes(`{"${text}`).slice(2)]),
    encodeURI(value),
    ...inUrls.flatMap((text) => [text, text.replace(/%../g, (escape) => escape.toLowerCase())]),
    ...base64.flatMap((text) => [text, text.replaceAll('+', '-').replaceAll('/', '_')]),
  ];
}

/** The last piece takes what is left over, so that none is short. */
function cut(text: string, length: number): string[] {
  const count = Math.max(1, Math.floor(text.length / length));
  return Array.from({ length: count }, (_, at) =>
    text.slice(at * length, at === count - 1 ? undefined : (at + 1) * length),
  );
}
