import { statSync } from 'node:fs';
import { basename, resolve, sep } from 'node:path';
import { groupBy, type LogStore, type Sighting, type Verdict } from '@console-mcp/core';
import { findRoot } from '@console-mcp/storage';
import { stillOccurs } from '../logs/error-report.js';

/** A shorter message, such as "failed", is in any summary. */
const MIN_MESSAGE_LENGTH = 10;
const ERRORS_WEIGHED = 500;
const FITS_TRIED = 5;
/** Errors and summaries have these whatever they are about. */
const COMMON_WORD =
  /^(?:the|and|for|not|was|has|with|from|that|this|when|but|are|can|cannot|could|error|exception|type|fail|read|propertie|property|undefined|null|test|spec|expect|index|main|src|mjs|cjs|tsx|jsx)$/;
/** Saving one of these after a fix, by hand or by the program, is no further work on the code. */
const NOT_CODE = /\.(?:md|txt|log|out|csv|json|lock|snap|db|sqlite|pyc|tsbuildinfo)$/;

export interface SummaryFacts {
  /** The summary's title and description. */
  text: string;
  /** What `files` are relative to. */
  root: string;
  files: readonly string[];
  /** The author named the files. Otherwise they are git's, which include those of earlier commits. */
  filesAreGiven: boolean;
}

/** The signs that an error is the one that a summary is about. */
interface Signs {
  verdict: Verdict;
  isQuoted: boolean;
  /** How many distinctive words it shares with the summary. */
  words: number;
  /** A file of its trace was saved after it occurred. */
  isEdited: boolean;
}

/** Of the errors that went away, those that a summary is evidently about, and the others. The latest come first. */
export async function sortByEvidence(
  store: LogStore,
  verdicts: readonly Verdict[],
  summary: SummaryFacts,
): Promise<{ tied: Sighting[]; candidates: Sighting[] }> {
  const latest = verdicts.slice(0, ERRORS_WEIGHED);
  const saves = readSaves(latest, summary);
  const byName = groupBy(saves, ({ path }) => basename(path));
  const details = await store.describeErrors(latest.map(({ error }) => error));
  const [summaryStems, root] = [stemsOf(summary.text), findRoot(summary.root) + sep];
  const signs = latest.map((verdict, at): Signs => {
    const { message, file, last } = verdict.error;
    // An edit in this checkout cannot have fixed an error of another.
    const isHere = `${verdict.own.root}${sep}`.startsWith(root);
    const edited = filesOf(verdict, details[at]!.text).flatMap((named) =>
      (byName.get(basename(named)) ?? []).filter(({ path }) => path.endsWith(named)),
    );
    return {
      verdict,
      isQuoted: isMentioned(verdict.error, summary.text),
      words: isHere
        ? [...stemsOf(`${message} ${basename(file ?? '')}`)].filter((it) => summaryStems.has(it)).length
        : 0,
      isEdited: isHere && edited.some(({ time }) => time > last.time),
    };
  });
  const best = await bestFit(store, signs, saves);
  const chosen = [...quotedAmong(signs), ...(best ? [best] : [])].map(({ verdict }) => verdict);
  // One fix may end several errors of a file.
  const isFixed = ({ verdict, isEdited }: Signs): boolean =>
    chosen.some(
      (one) =>
        one === verdict || (isEdited && one.since === verdict.since && one.error.file === verdict.error.file),
    );
  const gone = signs.filter(({ verdict }) => !stillOccurs(verdict));
  const sorted = { tied: [] as Sighting[], candidates: [] as Sighting[] };
  for (const same of groupBy(gone, ({ verdict }) => verdict.error.fingerprint).values())
    sorted[same.some(isFixed) ? 'tied' : 'candidates'].push(same[0]!.verdict.error);
  return sorted;
}

/** The same words in two places are two errors. A summary means the one whose file was edited, or else the latest. */
function quotedAmong(signs: readonly Signs[]): Signs[] {
  const quoted = signs.filter(({ isQuoted }) => isQuoted);
  return [...groupBy(quoted, ({ verdict }) => verdict.error.message).values()].map(
    (alike) => alike.find(({ isEdited }) => isEdited) ?? alike[0]!,
  );
}

/** The best unquoted error. It needs two of: its file was edited, it shares words, it went away with the last edit. */
async function bestFit(
  store: LogStore,
  signs: readonly Signs[],
  saves: readonly Save[],
): Promise<Signs | undefined> {
  const strength = ({ isEdited, words }: Signs): number => Number(isEdited) + Number(words >= 2);
  // A summary that quotes an error is about another only if it says so.
  const leastWords = Number(signs.some(({ isQuoted }) => isQuoted));
  const fitting = signs.filter((one) => !one.isQuoted && one.words >= leastWords && strength(one) > 0);
  // An edit that brought a new error into its file has fixed nothing.
  const standing = signs.map(({ verdict }) => verdict).filter(stillOccurs);
  const isWork = ({ path, time }: Save): boolean =>
    time < Infinity &&
    !NOT_CODE.test(path) &&
    !standing.some((other) => other.error.first.time > time && pathOf(other) === path);
  for (const one of fitting
    .sort((a, b) => strength(b) - strength(a) || b.words - a.words)
    .slice(0, FITS_TRIED)) {
    const { error, latest, checked } = one.verdict;
    // The fix has not run yet, or another failure may only hide its error.
    if (stillOccurs(one.verdict) || (['failed', 'ended'].includes(latest.status) && !checked))
      return undefined;
    if (strength(one) === 2) return one;
    const goneAt = await timeOfAbsence(store, one.verdict);
    const edits = saves.filter(({ time }) => time > error.last.time);
    if (edits.length > 0 && !edits.some((save) => save.time > goneAt && isWork(save))) return one;
  }
  return undefined;
}

/** When the rebuild or the run began in which an error was first missed. */
async function timeOfAbsence(store: LogStore, { own, latest, since }: Verdict): Promise<number> {
  const [line] = (await store.search({ runId: own.id, after: since, order: 'oldest', limit: 1 })).entries;
  const { runs } = await store.listRuns({ process: own.name, roots: [own.root ?? ''] });
  const next = runs.findLast(({ id }) => id > own.id) ?? latest;
  return Date.parse(line?.timestamp ?? (next.id === own.id ? own.rebuild_time! : next.start_time));
}

/** A message is often quoted without its level or type, and with other quotes and numbers. */
function isMentioned({ message, fingerprint }: Sighting, text: string): boolean {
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

/** The distinctive words of a text, with `findOrders` as `find` and `order`. */
function stemsOf(text: string): Set<string> {
  const words = text.match(/\p{Lu}?\p{Ll}{2,}|\p{Lu}{3,}(?!\p{Ll})/gu) ?? [];
  const stems = words.map((word) => word.toLowerCase().replace(/(?<=...)(?:ing|ed|s)$/, ''));
  return new Set(stems.filter((stem) => stem.length > 2 && !COMMON_WORD.test(stem)));
}

interface Save {
  path: string;
  /** Infinity for a file that has been deleted. */
  time: number;
}

/** When each file of the work was last saved. Unless the author named them, the errors' own files count too. */
function readSaves(verdicts: readonly Verdict[], { root, files, filesAreGiven }: SummaryFacts): Save[] {
  const listed = new Set(files.map((file) => resolve(root, file)));
  const paths = new Set([...listed, ...(filesAreGiven ? [] : verdicts.flatMap((one) => pathOf(one) ?? []))]);
  return [...paths].map((path) => {
    try {
      return { path, time: statSync(path).mtimeMs };
    } catch {
      return { path, time: listed.has(path) ? Infinity : 0 };
    }
  });
}

function pathOf({ error, own }: Verdict): string | undefined {
  return error.file === null ? undefined : resolve(own.cwd ?? '', error.file);
}

/** How the paths of an error's files end. A failing `cart.test.js` or `test_cart.py` is about `cart` too. */
function filesOf({ error: { file } }: Verdict, trace: string): string[] {
  const frames = trace.match(/(?<![\w./@-])[\w./@-]+\.\w+(?=:\d|", line)/g) ?? [];
  const subject = basename(file ?? '').replace(/^test_|[._](?:test|spec)(?=\.)/, '');
  const own = file === null ? [] : [file, ...(subject === basename(file) ? [] : [subject])];
  return [...own, ...frames].map((named) => resolve('/', named));
}
