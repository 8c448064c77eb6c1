import type { LinkedError } from '../records.js';
import { ErrorDetector } from './detector.js';
import { FINGERPRINT_VERSION, fingerprintError } from './fingerprint.js';

/** Earlier releases numbered the places of one message, and named the folder of a file whose name came twice. */
const MARKS = / \[(?:in folder |place \d+ in this file)[^\]]*\]/g;
const MAX_KNOWN = 5000;

const known = new Map<string, string[]>();

/** The fingerprints that this release gives to an error which another release saved with a summary. */
export function currentFingerprints(link: LinkedError): string[] {
  if (link.fingerprint_version === FINGERPRINT_VERSION) return [link.fingerprint];
  const key = `${link.fingerprint_version} ${link.fingerprint}`;
  if (known.size >= MAX_KNOWN) known.clear();
  if (!known.has(key)) known.set(key, [...new Set([link.fingerprint, ...fingerprintsFromText(link)])]);
  return known.get(key)!;
}

/** Runs the detector on the saved text, which may now get another headline or place. */
function fingerprintsFromText({ message, text, file }: LinkedError): string[] {
  const detector = new ErrorDetector();
  for (const line of text.split('\n'))
    detector.push({ text: line, level: 'info', source: 'stdout', time: 0 });
  const { errors, hints } = detector.finish({ code: 0, signal: null, stopped: false }, 0);
  const found = [...errors.slice(0, 1), ...hints.filter((hint) => message.includes(hint.message))];
  const isSameFile = (other: string | null) => file !== null && other !== null && other.endsWith(file);
  return [{ message: message.replace(MARKS, ''), text, file }, ...found].map((one) =>
    fingerprintError(isSameFile(one.file) ? { ...one, file } : one),
  );
}
