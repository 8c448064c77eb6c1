import { readFileSync, statSync } from 'node:fs';
import { failureOf, findInSource, outcomeIn, testName, weigh } from '@console-mcp/core';
import type { Attempt, Evidence, LogStore, TestSource, Verdict } from '@console-mcp/core';
import { locate, type Edits } from './edits.js';

const LINES_READ = 50;
const MAX_SOURCE_BYTES = 2 << 20;

/** Weighs an attempt again, with what its lines say of the failed test and with the test's own file. */
export async function weighTest(
  store: LogStore,
  edits: Edits,
  verdict: Verdict,
  attempt: Attempt,
): Promise<Evidence> {
  const { error, timeline } = verdict;
  const name = testName(error);
  const outcome = name ? outcomeIn(await linesWith(store, name, attempt, error.part), name) : undefined;
  return weigh(error, attempt, timeline, { outcome, source: await readSource(edits, verdict, attempt) });
}

async function linesWith(
  store: LogStore,
  name: string,
  attempt: Attempt,
  part: string | null,
): Promise<string[]> {
  const { history, position, build } = attempt;
  const { host, id: runId } = history.run;
  const next =
    build && history.boundaries.find((one) => one.tool === build.tool && one.position > build.position);
  const { entries } = await store.search({
    ...{ host, runId, part: part ?? undefined, after: position, before: next && next.position + 1 },
    // A quotation mark would end the phrase.
    query: `"${name.split('"').reduce((longest, piece) => (piece.length > longest.length ? piece : longest)) || 'test'}"`,
    mode: 'literal',
    limit: LINES_READ,
  });
  // A runner's label stands before the mark.
  const label = (line: string) => (part === null ? -1 : line.indexOf(part));
  return entries.map(({ message }) =>
    label(message) < 0 ? message : message.slice(label(message) + part!.length).replace(/^\]?:? *\|?/, ''),
  );
}

async function readSource(
  edits: Edits,
  { error, own, timeline }: Verdict,
  attempt: Attempt,
): Promise<TestSource | undefined> {
  // In a monorepo only `file` has been resolved against the package's folder. A test of Rust may lie beside its code.
  const isItsFile =
    error.test === null || error.kind !== 'test' || error.file?.endsWith(error.test.replace(/^\.\//, ''));
  const printed = isItsFile ? error.file : error.test;
  const file = printed !== null && (error.kind === 'test' || error.title) ? locate(own, printed) : undefined;
  if (!file) return undefined;
  const edited = (await edits.between(failureOf(error, timeline), attempt))?.some(
    ({ path }) => path === file.path,
  );
  if (file.time === null) return edited ? 'deleted' : undefined;
  if (!(edited ?? file.time > error.last.time)) return 'unchanged';
  const isLater = ({ path }: { path: string }) => path === file.path;
  if (edited && file.time > attempt.time && (await edits.between(attempt, 'now'))?.some(isLater))
    return 'edited since';
  if (statSync(file.absolute).size > MAX_SOURCE_BYTES) return undefined;
  const name = testName(error);
  const source = name ? findInSource(readFileSync(file.absolute, 'utf8'), name) : 'edited';
  return error.kind !== 'test' && source !== 'marked' ? undefined : source;
}
