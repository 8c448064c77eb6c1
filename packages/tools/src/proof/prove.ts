import { BROWSER, failureOf, cameFromTests, weighEvidence } from '@console-mcp/core';
import type { Attempt, Evidence, LogStore, Verdict } from '@console-mcp/core';
import { inline } from '../render/text.js';
import { fileChoicesIn, locate, type Edit, type Edits } from './edits.js';
import { describeFlakiness } from './flaky.js';
import { checkByRequest } from './requests.js';
import { weighTest } from './tests.js';

type Proof = Pick<Verdict, 'checked' | 'note'>;

const FILES_NAMED = 3;
const PATH = /(?:[A-Z]:)?[\w./\\@+[\]-]{1,300}\.[a-z]\w{0,5}(?=:\d|\(\d|", line )/g;
const PATHS_READ = 20;

/** Adds to a verdict what the stored facts alone cannot tell: the lines about a request or a test, and what was edited. */
export async function prove(store: LogStore, edits: Edits, verdict: Verdict, text: string): Promise<Proof> {
  const { error, status, checked, note, attempts, timeline, repeated, hosts = [] } = verdict;
  if (status !== 'not_seen') {
    const flaky = error.kind === 'test' ? await describeFlakiness(edits, verdict, []) : undefined;
    const notes = [note, flaky, describeChanges(await editsSince(edits, verdict, text))].filter(Boolean);
    return { checked, note: notes.join('; ') || null };
  }
  if (error.kind === 'build' && checked) return withoutDoubt(verdict, await doubtBuild(edits, verdict));

  const ofTests = cameFromTests(error, timeline);
  const weighed: Evidence[] = [];
  for (const attempt of attempts)
    weighed.push(
      ofTests ? await weighTest(store, edits, verdict, attempt) : weighEvidence(error, attempt, timeline),
    );
  let passes = attempts.filter((_, at) => weighed[at]!.checked);
  let evidence = weighed.findLast((one) => one.checked) ?? weighed.at(-1) ?? { checked, note };
  // An error that a request caused is proved fixed only by that request, however the program ended.
  const byRequest =
    ofTests || (error.part === BROWSER && checked) ? undefined : await checkByRequest(store, verdict);
  if (byRequest && (error.kind === 'runtime' || !evidence.checked)) {
    evidence = byRequest;
    passes = attempts.filter(({ position }) => position < (byRequest.position ?? 0)).slice(-1);
  }
  const hasLaterProof =
    !repeated?.checked && evidence.checked && (byRequest?.position ?? Infinity) > (repeated?.position ?? 0);
  if (repeated && !hasLaterProof && !byRequest?.isByChance) {
    const doubt = repeated.checked ? await doubtRepeat(edits, verdict) : undefined;
    [evidence, passes] = [doubt ? { checked: false, note: doubt } : repeated, repeated.passes];
  }
  // The errors of several machines are one group, and only one machine's lines have been read.
  if (hosts.length > 1 && evidence.checked) return verdict;
  if (!evidence.checked || error.kind === 'build') return { checked: evidence.checked, note: evidence.note };
  const doubt =
    (await describeFlakiness(edits, verdict, passes)) ?? (await doubtIfUndone(edits, verdict, passes.at(-1)));
  return withoutDoubt(evidence, doubt);
}

function withoutDoubt({ checked, note }: Proof, doubt: string | undefined): Proof {
  return doubt ? { checked: false, note: doubt } : { checked, note };
}

/** A build also passes once its config excludes the broken file, which is no fix. */
async function doubtBuild(edits: Edits, verdict: Verdict): Promise<string | undefined> {
  const { error, own, timeline, attempts } = verdict;
  const path = error.file && locate(own, error.file)?.path;
  const edited = path ? await edits.between(failureOf(error, timeline), attempts.at(-1)!) : undefined;
  if (!path || !edited || edited.some((edit) => edit.path === path))
    return doubtIfUndone(edits, verdict, attempts.at(-1));
  const names = path
    .split('/')
    .slice(-2)
    .map((name) => name.replace(/\.\w+$/, ''));
  const isLeftOut = fileChoicesIn(own, edited).some(
    (text) =>
      !/^include/i.test(text) && names.some((name) => name !== 'src' && text.split(']')[0]!.includes(name)),
  );
  return isLeftOut ? 'its file was not edited, and the settings now leave it out' : undefined;
}

/** If nothing reloaded before the repeat, it proves a fix only if a file was saved after the error. */
async function doubtRepeat(edits: Edits, verdict: Verdict): Promise<string | undefined> {
  const { error, own, timeline, attempts } = verdict;
  const { passes, note, position } = verdict.repeated!;
  if (attempts.some((attempt) => attempt.position < position)) return undefined;
  const edited = (await edits.between(failureOf(error, timeline), passes.at(-1)!)) ?? [];
  const files = [...edited, ...(error.file ? [locate(own, error.file)] : [])];
  const isChanged = files.some((file) => file?.time && file.time > error.last.time);
  return isChanged ? undefined : `${note}, but no file is known to have changed, so it may come and go`;
}

/** The fix may have been undone since it was proved. */
async function doubtIfUndone(
  edits: Edits,
  { error, timeline }: Verdict,
  pass?: Attempt,
): Promise<string | undefined> {
  const failure = failureOf(error, timeline);
  const wasEdited = pass && (await edits.between(failure, pass))?.length;
  const isUndone = wasEdited && (await edits.between(failure, 'now', [pass]))?.length === 0;
  return isUndone ? 'it passed after an edit, but the files are now as they were when it failed' : undefined;
}

/** The files in an error's text that have changed since it last occurred. A test may depend on any file. */
async function editsSince(edits: Edits, { error, own, timeline }: Verdict, text: string): Promise<Edit[]> {
  const paths = [...new Set([error.file ?? [], text.match(PATH) ?? []].flat())].slice(0, PATHS_READ);
  const saved = paths
    .flatMap((path) => locate(own, path) ?? [])
    .filter(({ time }) => (time ?? 0) > error.last.time);
  if (saved.length === 0 && error.kind !== 'test') return [];
  const all = (await edits.between(failureOf(error, timeline), 'now')) ?? [];
  const isOwn = (edit: Edit) => saved.some(({ path }) => path === edit.path);
  return error.kind === 'test'
    ? [...all.filter(isOwn), ...all.filter((edit) => !isOwn(edit))]
    : all.filter(isOwn);
}

function describeChanges(files: readonly Edit[]): string | false {
  const named = files.slice(0, FILES_NAMED).map(({ path }) => inline(path, 80));
  const more = files.length > FILES_NAMED ? ` and ${files.length - FILES_NAMED} more` : '';
  return files.length > 0 && `${named.join(', ')}${more} changed since this run`;
}
