import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Answer, Recording } from './replay.js';

/** The log of a failed build, and the part of it that says why. Its name begins with its project's. */
export interface Build {
  name: string;
  cause: string;
  log: string;
}

const COLOURS = /\x1b\[[\d;?]*[A-Za-z]|\ufffd\[[\d;]*[mK]/g;
/** A frame, or a CI system's own verdict. */
const TELLS_NOTHING = /^\W*at |The command .* (?:exited|failed)|Done\. Your build|travis_/;

/** Reads a file of one build on each line, gzipped or not, or all such files in a folder. */
export function readBuilds(path: string): Build[] {
  const names = statSync(path).isDirectory()
    ? readdirSync(path).filter((name) => /\.jsonl(?:\.gz)?$/.test(name))
    : [''];
  const builds = names.flatMap((name) => {
    const file = join(path, name);
    const text = (file.endsWith('.gz') ? gunzipSync(readFileSync(file)) : readFileSync(file)).toString();
    return text.split('\n').flatMap((line) => (line.trim() === '' ? [] : (JSON.parse(line) as Build)));
  });
  if (builds.length === 0) throw new Error(`No builds (*.jsonl or *.jsonl.gz) in ${path}.`);
  if (builds.every(({ name, cause, log }) => [name, cause, log].every((field) => typeof field === 'string')))
    return builds;
  throw new Error(`Each line in ${path} needs "name", "cause" and "log".`);
}

export function toRecording({ name, log }: Build): Recording {
  return { name, mode: 'pipe', exit_code: 1, writes: [['stdout', log]], errors: [], max_groups: Infinity };
}

/** Whether a text holds a telling line of a cause, or a long piece of one. Only letters and digits are compared. */
export function showsCause({ cause }: Build, text: string): boolean {
  const lettersOf = (line: string) => line.replace(COLOURS, '').replace(/[^\p{L}\p{N}]/gu, '');
  const lines = cause.split(/[\r\n]+/).filter((line) => lettersOf(line) !== '');
  const telling = lines.filter((line) => lettersOf(line).length >= 12 && !TELLS_NOTHING.test(line));
  const shown = text.split('\n').map((line) => lettersOf(line.replace(/^NEW ×\d+ /, '')));
  const whole = shown.join('');
  return (telling.length > 0 ? telling : lines)
    .map(lettersOf)
    .some(
      (line) => whole.includes(line) || shown.some((piece) => piece.length >= 25 && line.includes(piece)),
    );
}

export function judgeBuild(
  build: Build,
  { groups: [first], reply }: Answer,
): { shown: boolean; first: boolean; bytes: number } {
  return {
    shown: showsCause(build, reply),
    first: first !== undefined && showsCause(build, `${first.message}\n${first.text}`),
    bytes: Buffer.byteLength(reply),
  };
}
