import type { ErrorGroup } from '@console-mcp/core';
import type { Answer, Label, Recording } from './replay.js';

export interface Score {
  cases: number;
  /** Labelled errors, and how many of them have a group of their own with the right count. */
  errors: number;
  found: number;
  /** Labelled errors that have a file, and how many of them have the right file and line. */
  placed: number;
  located: number;
  groupsOnHealthyRuns: number;
  casesAboveMaxGroups: number;
  medianReplyBytes: number;
  /** What went wrong, a line each. */
  faults: string[];
}

export function judge(results: { recording: Recording; answer: Answer }[]): Score {
  const failing = results.filter(({ recording }) => recording.errors.length > 0);
  const sizes = failing.map(({ answer }) => Buffer.byteLength(answer.reply)).sort((a, b) => a - b);
  const score: Score = {
    cases: results.length,
    errors: 0,
    found: 0,
    placed: 0,
    located: 0,
    groupsOnHealthyRuns: 0,
    casesAboveMaxGroups: 0,
    medianReplyBytes: sizes[Math.floor(sizes.length / 2)] ?? 0,
    faults: [],
  };
  for (const { recording, answer } of results) judgeCase(recording, answer.groups, score);
  return score;
}

function judgeCase({ name, errors, max_groups: most }: Recording, groups: ErrorGroup[], score: Score): void {
  const fault = (text: string) => score.faults.push(`${name}: ${text}`);
  if (errors.length === 0) score.groupsOnHealthyRuns += groups.length;
  if (groups.length > most) {
    score.casesAboveMaxGroups++;
    fault(
      `${groups.length} groups, not ${most}: ${groups.map((group) => JSON.stringify(group.message.slice(0, 70))).join(', ')}`,
    );
  }
  const free = new Set(groups);
  for (const label of errors) {
    const holding = [...free].filter((group) => group.text.includes(label.contains));
    const group = holding.find((candidate) => isAt(candidate, label)) ?? holding[0];
    const what = JSON.stringify(label.contains);
    score.errors++;
    if (label.file !== null) score.placed++;
    if (!group) {
      fault(`no group of its own for ${what}`);
      continue;
    }
    free.delete(group);
    if (group.count === label.count) score.found++;
    else fault(`${what} counted ${group.count} times, not ${label.count}`);
    if (label.file === null) continue;
    if (isAt(group, label)) score.located++;
    else fault(`${what} at ${group.file}:${group.line}, not ${label.file}:${label.line}`);
  }
}

function isAt(group: ErrorGroup, label: Label): boolean {
  return group.file?.split(/[/\\]/).at(-1) === label.file && group.line === label.line;
}
