import {
  cameFromTests,
  type Attempt,
  type JudgeOptions,
  type LogStore,
  type Sighting,
  type Verdict,
} from '@console-mcp/core';
import { Edits } from './edits.js';
import { weighTest } from './tests.js';

const ERRORS_READ = 20;

/** Finds the failed tests that passed in a later run whose output was cut, as by `| tail`. Undefined if there are none. */
export async function findPassesInCutRuns(
  store: LogStore,
  verdicts: readonly Verdict[],
): Promise<JudgeOptions['hasPassed']> {
  const edits = new Edits(store);
  const passed = new Set<string>();
  const open = verdicts.filter(
    ({ error, timeline, cutAttempts }) => cutAttempts.length > 0 && cameFromTests(error, timeline),
  );
  for (const verdict of open.slice(0, ERRORS_READ))
    for (const attempt of verdict.cutAttempts)
      if ((await weighTest(store, edits, verdict, attempt)).checked)
        passed.add(keyOf(verdict.error, attempt));
  return passed.size > 0 ? (error, attempt) => passed.has(keyOf(error, attempt)) : undefined;
}

function keyOf({ fingerprint, last }: Sighting, { position }: Attempt): string {
  return `${fingerprint} ${last.position} ${position}`;
}
