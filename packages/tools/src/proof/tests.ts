import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { failureOf, findInSource, outcomeIn, testName, weighEvidence } from '@console-mcp/core';
import type { Attempt, Evidence, LogStore, TestSource, Verdict } from '@console-mcp/core';
import { fileChoicesIn, locate, type Edit, type Edits } from './edits.js';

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
  const failure = failureOf(error, timeline);
  const linesOf = (text: string, of: Attempt) => linesWith(store, text, of, error.part);
  let outcome = name ? outcomeIn(await linesOf(name, attempt), name) : undefined;
  // Another suite or file may have a test of the same name, which had passed all along.
  if (
    outcome === 'passed' &&
    (await linesOf(name!, failure)).some((line) => outcomeIn([line], name!) === 'passed')
  )
    outcome = undefined;
  const edited = await edits.between(failure, attempt);
  const file = error.test && basename(error.test);
  return weighEvidence(error, attempt, timeline, {
    outcome,
    source: await readSource(edits, verdict, attempt, edited),
    namesFile:
      !!file && (attempt.history.run.command.includes(file) || (await linesOf(file, attempt)).length > 0),
    isReconfigured: edited && fileChoicesIn(verdict.own, edited).length > 0,
  });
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
  // Remove a label such as "[api]" or "api:test:", which comes before the test's ✓.
  const label = (line: string) => (part === null ? -1 : line.indexOf(part));
  return entries.map(({ message }) =>
    label(message) < 0 ? message : message.slice(label(message) + part!.length).replace(/^\]?:? *\|?/, ''),
  );
}

async function readSource(
  edits: Edits,
  { error, own }: Verdict,
  attempt: Attempt,
  between: Edit[] | undefined,
): Promise<TestSource | undefined> {
  // In a monorepo only `file` has been resolved against the package's folder. A test of Rust may lie beside its code.
  const isItsFile =
    error.test === null || error.kind !== 'test' || error.file?.endsWith(error.test.replace(/^\.\//, ''));
  const printed = isItsFile ? error.file : error.test;
  const file = printed !== null && (error.kind === 'test' || error.title) ? locate(own, printed) : undefined;
  if (!file) return undefined;
  const isIt = ({ path }: Edit) => path === file.path;
  const edited = between?.some(isIt);
  if (file.time === null) return edited ? 'file deleted' : undefined;
  if (!(edited ?? file.time > error.last.time)) return 'file unchanged';
  if (edited && file.time > attempt.time && (await edits.between(attempt, 'now'))?.some(isIt))
    return 'edited after the attempt';
  if (statSync(file.absolute).size > MAX_SOURCE_BYTES) return undefined;
  const name = testName(error);
  const source = name ? findInSource(readFileSync(file.absolute, 'utf8'), name) : 'still declared';
  return error.kind !== 'test' && source !== 'marked as skipped' ? undefined : source;
}
