// npx tsx bench/verdicts/record/main.ts TOOLS SUBJECT [PATTERN]; see fixtures/verdicts/README.md.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import type { RecordedCase, Recording } from './recording.js';
import type { Subject } from './script.js';
import { SUBJECTS } from './subjects/table.js';
import { recordCase } from './take.js';
import { Workspace } from './workspace.js';

const [tools, name, pattern = ''] = process.argv.slice(2);
const chosen = SUBJECTS.find((subject) => subject.name === name);
if (tools && chosen) {
  await record(chosen, realpathSync(tools), new RegExp(pattern));
} else {
  const known = SUBJECTS.map((subject) => subject.name).join(', ');
  console.error(`Usage: main.ts TOOLS SUBJECT [PATTERN]. Subjects: ${known}`);
  process.exitCode = 2;
}

/** Records the cases whose names match, and keeps the others as they are. */
async function record(subject: Subject, tools: string, wanted: RegExp): Promise<void> {
  const file = new URL(`../../../fixtures/verdicts/${subject.name}.json`, import.meta.url);
  const earlier = existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Recording).cases : [];
  const recorded = new Map(earlier.map((each) => [each.name, each]));
  const workspace = new Workspace(tools, subject);
  try {
    const versions = versionsOf(subject, workspace);
    for (const script of subject.cases.filter((each) => wanted.test(each.name))) {
      const taken = await recordCase(script, workspace, subject.port);
      assertRelocated(taken, tools);
      recorded.set(script.name, taken);
      const cases = subject.cases.flatMap((each) => recorded.get(each.name) ?? []);
      writeFileSync(file, serialize({ subject: subject.name, versions, cases }));
      console.log(script.name);
    }
  } finally {
    workspace.remove();
  }
}

function versionsOf({ versions }: Subject, { cwd, env }: Workspace): string {
  const version = (command: string) => /\d+\.\d+\.\d+/.exec(execSync(command, { cwd, env }).toString())?.[0];
  return Object.entries(versions)
    .map(([tool, command]) => `${tool} ${version(command)}`)
    .join(', ');
}

/** A path escapes the rewriting when two reads split it. */
function assertRelocated({ name, steps }: RecordedCase, tools: string): void {
  const output = steps.map((step) => ('out' in step ? step.text : '')).join('');
  if (output.includes(tools) || /\bhome-\w{6}\b/.test(output)) {
    throw new Error(`"${name}" still names ${tools}. Record it again. Its output:\n${output}`);
  }
}

/** One case a line, so that a diff names the cases that were recorded again. */
function serialize({ cases, ...head }: Recording): string {
  const lines = cases.map((each) => JSON.stringify(each)).join(',\n');
  return `${JSON.stringify(head).slice(0, -1)},"cases":[\n${lines}\n]}\n`;
}
