import { isHint } from '../batch.js';
import { MENTION } from '../errors/formats/findings.js';
import { HANDLED, weightOf } from '../errors/words.js';
import { groupBy } from '../group-by.js';
import type { Boundary, RunHistory, Sighting } from '../log-store.js';
import { toCandidate, type Candidate } from './candidate.js';
import { crashBeforeCleanUp } from './crash.js';
import { isSummary, markEchoes, markExplainedRequests, markLoggedByTests } from './echoes.js';
import { isFailedStep, scoreOf, settingsOf } from './rank.js';

/** So many lines may lie between two findings of one report. */
const REPORT_GAP = 30;
/** A summary covers the errors this many lines above and below it. An exit covers all. */
const SUMMARY_REACH = { above: 2000, below: 200 };

/**
 * Decides which facts of one run are reported, and ranks those that may explain a failed exit. The others are given
 * too, with the reason. `passing` is the fingerprints of the last passing run of its process.
 */
export function selectFacts(
  sightings: readonly Sighting[],
  history: RunHistory,
  passing?: ReadonlySet<string>,
): Candidate[] {
  const { run, boundaries } = history;
  const all = sightings.map(toCandidate).sort((a, b) => a.traits.from - b.traits.from);
  const candidates = all.filter(({ traits }) => traits.role !== 'passed');
  markLoggedByTests(
    candidates,
    all.filter(({ traits }) => traits.role === 'passed'),
  );
  for (const one of candidates) {
    if (isHint(one)) one.setAside ??= 'weak';
    if (passing?.has(one.fingerprint)) one.inPassingRun = true;
    // An error in a watcher's format is the program's own if that watcher was never seen, as with a plain `tsc`.
    if (one.tool !== null && !boundaries.some(({ tool }) => tool === one.tool) && one.part !== one.tool)
      one.tool = null;
  }
  const listed = (role: string | undefined) =>
    candidates.filter((one) => !one.setAside && one.traits.role === role);
  markEchoes(listed(undefined));
  markExplainedRequests(listed('request'), listed(undefined));
  for (const { marks, within } of failuresIn(candidates, boundaries)) {
    if (run.status !== 'ended') explain(marks, within);
    // An unknown exit is no failure by itself, and explains none.
    else if (within.some(showsFailure))
      explain(
        marks,
        within.filter(({ traits }) => traits.role !== 'exit'),
      );
  }
  return candidates;
}

function showsFailure({ traits, setAside, inPassingRun }: Candidate): boolean {
  return !inPassingRun && (!setAside || traits.role === 'summary');
}

/** The summaries and the exit of each build that failed, with all the candidates of that build. Parts come first. */
export function failuresIn(
  candidates: readonly Candidate[],
  boundaries: readonly Boundary[],
): { marks: Candidate[]; within: Candidate[] }[] {
  // A test runner counts in its totals the failures of files that it has not run again.
  const rebuilds = boundaries.filter(({ first, end }) => !first && !end?.ran);
  const buildOf = ({ part, last }: Candidate, of = part) =>
    rebuilds.findLast(
      (one) => one.position < last.position && (one.part === of || (one.part ?? one.tool) === null),
    )?.position ?? 0;
  const failures = groupBy(
    candidates.filter(({ traits }) => traits.role === 'exit' || traits.role === 'summary'),
    (mark) => `${buildOf(mark)} ${mark.part}`,
  );
  return [...failures.values()]
    .sort((a, b) => (b[0]!.part?.length ?? 0) - (a[0]!.part?.length ?? 0))
    .map((marks) => {
      const last = marks.reduce((latest, mark) =>
        mark.last.position > latest.last.position ? mark : latest,
      );
      const starts = new Map<string | null, number>();
      const within = candidates.filter(({ part, first, last: { position }, setAside }) => {
        if (setAside === 'tests' || (last.part !== null && !`${part} `.startsWith(`${last.part} `)))
          return false;
        if (!starts.has(part)) starts.set(part, buildOf(last, part));
        const next =
          first.position > last.last.position && rebuilds.find((one) => one.position >= last.last.position);
        return position > starts.get(part)! && !(next && next.position < first.position);
      });
      return { marks, within };
    });
}

/** Lists the best of the hints too, if it explains a failure better than any error does. */
function explain(marks: Candidate[], within: Candidate[]): void {
  const exit = marks.findLast(({ traits }) => traits.role === 'exit');
  const end = exit?.traits.to ?? marks.at(-1)!.traits.from;
  const isInReach = ({ firstLine, traits }: Candidate) =>
    exit || (end - traits.to < SUMMARY_REACH.above && firstLine - end < SUMMARY_REACH.below);
  const settings = settingsOf(within, end);
  const ranked = within
    .map((one, at) => ({ one, score: scoreOf(one, settings[at]!) }))
    .filter(({ one }) => isInReach(one) && (one.setAside ?? 'weak') === 'weak')
    .sort((a, b) => Number(!!a.one.inPassingRun) - Number(!!b.one.inPassingRun) || b.score - a.score);
  const inOrder = withFindingsInOrder(ranked.map(({ one }) => one));
  const candidates = inOrder[0] ? [...new Set([crashBeforeCleanUp(inOrder[0], inOrder), ...inOrder])] : [];
  const isCause = (one: Candidate) => !marks.includes(one) && !isSummary(one);
  const errors = candidates.filter((one) => !one.setAside && isCause(one));
  // With no exit, the program still runs, and any real error is preferred to a hint.
  const likeliest = exit
    ? candidates.find((one) => one !== exit || errors.length === 0)
    : (errors[0] ?? candidates[0]);
  // If the exit's own headline reports no failure, prefer a line that says what went wrong.
  const exitSaysNothing = exit && likeliest === exit && weightOf(exit.message) < 2;
  const best = (exitSaysNothing && candidates.find(tellsWhy)) || likeliest;
  if (!best) return;

  const report = new Set(reportAround(best, within));
  const isVague = best.traits.role !== 'suspect' || best.file === null || best.traits.format === MENTION.name;
  if (best.setAside && report.size === 1 && isVague && !best.traits.frames) best.isGuess = true;
  for (const one of candidates) {
    if (report.has(one)) delete one.setAside;
    else if (!isCause(one) && (exit || best.kind !== 'runtime' || marks.includes(one)))
      one.setAside = 'symptom';
  }
  if (!exit) return;
  // An error that was logged earlier does not explain a crash.
  const isKilled = /^SIG(?!ABRT)/.test(exit.traits.format) && !/segm|SIG|fatal|panic/i.test(best.message);
  if (isKilled) delete exit.setAside;
  const whole = ranked.reduce((sum, { score }) => sum + Math.exp(score), 0);
  const steps = marks.filter(isFailedStep);
  const stop = steps.find(({ traits }) => traits.from >= best.traits.from) ?? steps.at(-1) ?? exit;
  const scores = new Map(ranked.map(({ one, score }) => [one, score]));
  candidates.forEach((one, place) => {
    const share = Math.exp(scores.get(one)!) / whole;
    one.rank = { place: isKilled && one === exit ? -1 : place, share, exit, stop };
  });
}

function tellsWhy({ message, inPassingRun }: Candidate): boolean {
  return weightOf(message) === 3 && !HANDLED.test(message) && !inPassingRun;
}

/** If a compiler's error ranks first, that tool's errors are put in printed order: the first often causes the others. */
function withFindingsInOrder(ranked: Candidate[]): Candidate[] {
  const isLike = ({ kind, line, traits, inPassingRun }: Candidate) =>
    kind === 'build' &&
    line !== null &&
    !inPassingRun &&
    traits.format === ranked[0]!.traits.format &&
    traits.step === ranked[0]!.traits.step;
  if (!ranked[0] || !isLike(ranked[0]) || ranked[0].traits.format === MENTION.name) return ranked;
  const findings = ranked.filter(isLike).sort((a, b) => b.firstLine - a.firstLine);
  return ranked.map((one) => (isLike(one) ? findings.pop()! : one));
}

/** A linter's findings stand or fall together: those of one format, with no long gap between them. */
function reportAround(best: Candidate, inOrder: readonly Candidate[]): Candidate[] {
  const { role, format, inTests } = best.traits;
  if (!(role === 'suspect' && best.kind === 'build') && !(inTests && format === 'Rust panic')) return [best];
  const reports: Candidate[][] = [];
  for (const one of inOrder.filter(({ traits }) => traits.format === format)) {
    const last = reports.at(-1);
    if (last && one.traits.from - last.at(-1)!.traits.to <= REPORT_GAP) last.push(one);
    else reports.push([one]);
  }
  return reports.find((report) => report.includes(best))!;
}
