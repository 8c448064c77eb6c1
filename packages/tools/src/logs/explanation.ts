import { isHint, type ErrorGroup, type LogStore, type Verdict } from '@console-mcp/core';
import { inline } from '../render/text.js';

/** Further clues to why a run failed, for when the listed errors may not be the cause. */
export interface Doubt {
  process_id: number;
  /** The run is not known to have failed. */
  exit_unknown?: true;
  /** The likeliest of the lines that are not listed. */
  candidates: { log_id: number | null; message: string }[];
  /** Its output where it stopped. */
  last_lines: string[];
}

/** The listed errors are taken for the cause if together they have this share of the ranking's probability. */
const SURE_SHARE = 0.8;
const MIN_CANDIDATE_SHARE = 0.01;
const CANDIDATES_SHOWN = 4;
const LINES_SHOWN = 10;
const AROUND = { before: 4, after: 10 };

/** A line that is only guessed to be the error says little by itself, so it is given with those around it. */
export async function describeGuess(store: LogStore, { error }: Verdict): Promise<Partial<ErrorGroup>> {
  const { traits, rank, logId, part, message, isGuess } = error;
  if (!isGuess) return {};
  if (traits.role === 'exit') return { weak: true };
  const ending = rank?.exit.message.replace(/: .*/s, '');
  const headline = { weak: true as const, message: ending ? `${ending}: ${message}` : message };
  if (rank && traits.from >= rank.exit.traits.from)
    return { ...headline, text: withoutRepeats((await textOf(store, rank.exit)).split('\n')) };
  const [before, after] = traits.role === 'summary' ? [LINES_SHOWN, 0] : [AROUND.before, AROUND.after];
  const around = logId && (await store.linesAround(logId, before, after, part ?? undefined));
  return { ...headline, ...(around && { text: withoutRepeats(around.map((entry) => entry.message)) }) };
}

/** Looks at the run of the reply's first error. `verdicts` include those that are set aside. */
export async function findDoubt(
  store: LogStore,
  verdicts: readonly Verdict[],
  shown: readonly ErrorGroup[],
): Promise<Doubt | undefined> {
  const [first] = verdicts;
  const exit = first?.status === 'not_seen' || shown.length === 0 ? undefined : first?.error.rank?.exit;
  if (!first || !exit) return undefined;
  const ranked = verdicts.flatMap(({ error }) => (error.rank?.exit === exit ? error : []));
  const share = ranked.reduce((sum, { setAside, rank }) => sum + (setAside === 'weak' ? 0 : rank!.share), 0);
  if (share >= SURE_SHARE && !shown[0]!.weak && !first.error.inPassingRun) return undefined;

  const isNew = (text: string) => !shown.slice(0, 2).some((group) => group.text.includes(text));
  const { stop } = first.error.rank!;
  const above =
    stop !== exit &&
    stop.logId &&
    (await store.linesAround(stop.logId, 2 * LINES_SHOWN, 0, stop.part ?? undefined));
  const all = above
    ? above.map(({ message }) => message)
    : (await textOf(store, exit)).split('\n').slice(0, -1);
  const lines = all.filter((line) => line.trim() !== '').slice(-LINES_SHOWN);
  const last_lines = [...new Set(lines.filter(isNew))];
  const candidates = ranked
    .filter(
      (one) =>
        one.setAside === 'weak' &&
        isHint(one) &&
        one.traits.role !== 'exit' &&
        !one.inPassingRun &&
        one.rank!.share >= MIN_CANDIDATE_SHARE,
    )
    .sort((a, b) => a.rank!.place - b.rank!.place)
    .filter(({ message }) => isNew(message) && !last_lines.some((line) => line.includes(message)))
    .slice(0, CANDIDATES_SHOWN)
    .map(({ logId, message }) => ({ log_id: logId, message }));
  return candidates.length + last_lines.length > 0
    ? {
        process_id: exit.runId,
        ...(first.own.status === 'ended' && { exit_unknown: true }),
        candidates,
        last_lines,
      }
    : undefined;
}

export function doubtLines({ process_id, exit_unknown, candidates, last_lines }: Doubt): string[] {
  const claim = exit_unknown ? `what went wrong in run ${process_id}` : `why run ${process_id} failed`;
  return [
    `It is not sure that this is ${claim}.${candidates.length > 0 ? ' Other candidates:' : ''}`,
    ...candidates.map(({ log_id, message }) => `  log ${log_id ?? '?'} | ${inline(message, 160)}`),
    ...(last_lines.length > 0
      ? ['Its output where it stopped:', ...last_lines.map((line) => `  | ${inline(line, 140)}`)]
      : []),
  ];
}

function withoutRepeats(lines: string[]): string {
  return [...new Set(lines)].join('\n');
}

async function textOf(
  store: LogStore,
  error: Parameters<LogStore['describeErrors']>[0][number],
): Promise<string> {
  return (await store.describeErrors([error]))[0]!.text;
}
