import type { ErrorEvent } from '../types.js';
import { innermostFrame } from './places/locate.js';
import { baseName, withoutHash } from './places/paths.js';
import { MAX_READ_CHARS } from './reading.js';
import { templateOf } from './template.js';

/** Raised whenever the same error would get another fingerprint. */
export const FINGERPRINT_VERSION = 3;

/** A headline ends with the name of its test, whose numbers count. */
const TEST_SUFFIX = / \[test: /;
/** The fields of a structured record that say whom or what it is about. */
const SUBJECT_FIELD =
  /[ "](?:user|username|customer|tenant|account|org|host|region|file|key|\w{0,30}(?:_id|Id|_name|Name))(?:=|": ?)"?([A-Za-z][\w.@-]{1,80})/g;

/** A project has many files of these names. The folder of an absolute path may be the checkout's. */
const NAMED_BY_FOLDER =
  /^(?![/.]|\w:)(?:[^/]+\/)*(?!src\/)([^/]+\/)(?:index|page|route|layout|mod|__init__)\.\w+$/;

/** Twelve hex digits that are the same for every occurrence of one problem. */
export function fingerprintError(error: Pick<ErrorEvent, 'message' | 'text' | 'file'>): string {
  const message = error.message.slice(0, MAX_READ_CHARS);
  const file = baseName(error.file ?? '');
  const site = file === '' ? undefined : siteOf(error.text, file);
  const split = TEST_SUFFIX.exec(message)?.index ?? message.length;
  // A Python trace that quotes `raise ValueError(f"no {name}")` identifies the problem better than its message.
  const problem =
    site && /\braise [\w.]+\(f?["']/.test(site)
      ? ''
      : templateOf(withoutSubjects(message.slice(0, split), error.text), site !== undefined);
  // A minifier names its functions anew in each build.
  const name = withoutHash(file) !== file && site && site.length < 3 ? '' : site;
  const testSuffix = message.slice(split).replace(/ \/\S*\//, ' ');
  return hash(
    `${problem}\n${testSuffix}\n${NAMED_BY_FOLDER.exec(error.file ?? '')?.[1] ?? ''}${withoutHash(file)}\n${name ?? ''}`,
  );
}

/** Masks the words that the record's fields show to be data, as `ann` in `msg="ann not found" user=ann`. */
function withoutSubjects(message: string, text: string): string {
  const end = text.indexOf('\n');
  const record = text.slice(0, end < 0 ? MAX_READ_CHARS : Math.min(end, MAX_READ_CHARS));
  if (!record.includes('=') && !record.includes('":')) return message;
  const names = Array.from(record.matchAll(SUBJECT_FIELD), ([, name = '']) => name).filter((name) =>
    message.includes(name),
  );
  return names.length === 0
    ? message
    : message.replace(/\w(?:[\w.@-]*\w)?/g, (word) => (names.includes(word) ? '#' : word));
}

/** What names the place of a trace without its line number: the function, and the source line where it is printed. */
function siteOf(text: string, file: string): string | undefined {
  if (!text.includes('\n')) return undefined;
  const lines = text.split('\n');
  const frame = innermostFrame(lines, (place) => baseName(place.file) === file, file);
  if (!frame) return undefined;
  const [own = '', next = ''] = lines.slice(frame.at, frame.at + 2);
  if (own.includes('File "')) return `${frame.name} ${/^[ |]* {4}/.test(next) ? next.trim() : ''}`;
  const name = file.endsWith('.go') ? (lines[frame.at - 1] ?? '').replace(/\([^()]*\)$/, '') : frame.name;
  // How a function was reached changes the receiver that V8 prints, and compilers number their lambdas.
  return name
    .replace(/ \[as .*|\d+/g, '')
    .replace(/^.*[./]/, '')
    .replace('<anonymous>', '')
    .trim();
}

/** Two multiplicative hashes, 24 bits from each. It need not resist an attacker. */
export function hash(text: string): string {
  let a = 0x811c9dc5;
  let b = 0x2545f491;
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    a = Math.imul(a ^ unit, 0x01000193);
    b = Math.imul(b ^ unit, 0x5bd1e995);
    b ^= b >>> 15;
  }
  const hex = (half: number) =>
    (Math.imul(half ^ (half >>> 16), 0x45d9f3b) >>> 8).toString(16).padStart(6, '0');
  return hex(a) + hex(b);
}
