import { BROWSER, groupBy, isHint, type ErrorFacts, type Sighting } from '@console-mcp/core';

/** What earlier releases put around a headline. */
const MARKS = /^Exited with code \d+: | \[(?:in folder |place \d+ in this file)[^\]]*\]/g;

/**
 * An earlier release may have given an error another headline, and so another fingerprint. It would then read as
 * fixed while it still occurs. So it takes the fingerprint of a current error in its file, by message or line.
 */
export function withTodaysFingerprints(facts: ErrorFacts): ErrorFacts {
  const isEarlier = ({ traits, part }: Sighting) => !traits && part !== BROWSER;
  if (!facts.sightings.some(isEarlier)) return facts;
  const runs = new Map(facts.histories.map(({ run }) => [run.id, run]));
  const keyOf = ({ runId, file }: Sighting) => {
    const { host, name, root } = runs.get(runId) ?? {};
    return JSON.stringify([host, name, root, file]);
  };
  const current = groupBy(
    facts.sightings.filter(({ traits }) => traits),
    keyOf,
  );

  const sightings = facts.sightings.map((one) => {
    const inFile = isEarlier(one) && current.get(keyOf(one));
    if (!inFile || inFile.some(({ fingerprint }) => fingerprint === one.fingerprint)) return one;
    const words = one.message.replace(MARKS, '');
    const similarity = (other: Sighting) =>
      2 * Number(other.message.includes(words)) + Number(one.line !== null && other.line === one.line);
    const [same] = inFile
      .filter((other) => similarity(other) > 0)
      .sort((a, b) => similarity(b) - similarity(a) || Number(isHint(a)) - Number(isHint(b)));
    return same ? { ...one, fingerprint: same.fingerprint } : one;
  });
  return { ...facts, sightings };
}
