import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { ErrorGroup, LogStore } from '@console-mcp/core';
import { latestRun } from '../logs/scope.js';

/** A shorter message, such as "failed", is in any summary. */
const MIN_MESSAGE_LENGTH = 10;

export interface Evidence {
  /** The summary's title and description. */
  text: string;
  /** What `files` are relative to. */
  root: string;
  files: readonly string[];
  /** The author named the files. Git's list reaches back before the work. */
  filesAreGiven: boolean;
}

/** Of the errors that went away, those that a summary is evidently about, and the others. */
export async function sortByEvidence(
  store: LogStore,
  gone: readonly ErrorGroup[],
  evidence: Evidence,
): Promise<{ tied: ErrorGroup[]; candidates: ErrorGroup[] }> {
  const supported = new Set<string>();
  for (const error of gone) {
    if (isMentioned(error, evidence.text) || (await fileWasChanged(store, error, evidence)))
      supported.add(error.fingerprint);
  }
  const distinct = gone.filter(
    (error, at) => gone.findIndex((it) => it.fingerprint === error.fingerprint) === at,
  );
  const isTied = ({ fingerprint }: ErrorGroup): boolean =>
    distinct.length === 1 || supported.has(fingerprint);
  return { tied: distinct.filter(isTied), candidates: distinct.filter((error) => !isTied(error)) };
}

/** A message is often quoted without its level or type, and with other quotes and numbers. */
function isMentioned({ message, fingerprint }: ErrorGroup, text: string): boolean {
  const words = (it: string): string =>
    ` ${
      it
        .toLowerCase()
        .replace(/\d+/g, '0')
        .match(/[\p{L}\d]+/gu)
        ?.join(' ') ?? ''
    } `;
  const bare = message.replace(/^.{0,80}?(?:error|exception|fatal|panic)\b(?:\W{0,2}[A-Z]+\d+)?\W+/i, '');
  const quotes = [message, bare].map(words).filter((quote) => quote.trim().length >= MIN_MESSAGE_LENGTH);
  return text.includes(fingerprint) || quotes.some((quote) => words(text).includes(quote));
}

async function fileWasChanged(store: LogStore, error: ErrorGroup, evidence: Evidence): Promise<boolean> {
  const { file } = error;
  if (file === null) return false;
  const cwd = (await latestRun(store, { runId: error.process_id }))?.cwd;
  const listed = evidence.files.map((it) => resolve(evidence.root, it));
  const paths = [cwd, evidence.root].flatMap((folder) => (folder ? resolve(folder, file) : []));
  const named = listed.filter((path) => paths.includes(path) || path.endsWith(resolve('/', file)));
  if (evidence.filesAreGiven) return named.length > 0;
  const changedAt = (path: string): number | undefined => {
    try {
      return statSync(path).mtimeMs;
    } catch {
      // A file that git lists and that is not there has been deleted.
      return listed.includes(path) ? Infinity : undefined;
    }
  };
  const time = [...paths, ...named].map(changedAt).find((it) => it !== undefined);
  return (time ?? 0) > Date.parse(error.last_seen);
}
