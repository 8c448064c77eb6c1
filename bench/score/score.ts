import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { judgeBuild, readBuilds, showsCause, toRecording } from './builds.js';
import { reportFit, toExample, type Example } from './fit.js';
import { judge } from './judge.js';
import { scoreLevels, scorePatterns } from './loghub.js';
import { readRecordings, replay } from './replay.js';
import { showSteps } from './steps.js';

const USAGE =
  'Usage: npm run score -- [RECORDINGS] [--loghub FOLDER] [--builds FILE|FOLDER [--fit]] [--show NAME] [--steps LOG [--exit CODE]]';
const FIXTURES = ['.', 'more', 'unfamiliar', 'written'].map((folder) =>
  fileURLToPath(new URL(`../../fixtures/tool-output/${folder}`, import.meta.url)),
);

try {
  await main();
} catch (error) {
  console.error(`${error instanceof Error ? error.message : String(error)}\n${USAGE}`);
  process.exitCode = 2;
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      loghub: { type: 'string' },
      show: { type: 'string' },
      builds: { type: 'string' },
      fit: { type: 'boolean' },
      steps: { type: 'string' },
      exit: { type: 'string', default: '1' },
    },
  });
  if (!/^\d+$/.test(values.exit)) throw new Error(`--exit takes an exit code such as 1, not ${values.exit}.`);
  if (values.steps !== undefined) return showSteps(values.steps, Number(values.exit));
  if (values.builds !== undefined && values.fit) return fitWeights(values.builds);
  if (values.builds !== undefined) return scoreBuilds(values.builds, values.show);
  const results = [];
  for (const recording of (positionals.length > 0 ? positionals : FIXTURES).flatMap(readRecordings)) {
    const answer = await replay(recording);
    results.push({ recording, answer });
    if (values.show !== undefined && recording.name.includes(values.show))
      console.log(`# ${recording.name}\n${answer.reply}\n`);
  }
  const score = judge(results);
  const rows = [
    ['Recordings', score.cases],
    ['Errors found, each in its own group with the right count', share(score.found, score.errors)],
    ['Right file and line', share(score.located, score.placed)],
    ['Groups on healthy runs', score.groupsOnHealthyRuns],
    ['Cases above max_groups', score.casesAboveMaxGroups],
    ['Median text reply for a failing case', `${score.medianReplyBytes} bytes`],
    ...(values.loghub ? scoreLevels(values.loghub) : []).map(({ name, right, lines }) => [
      `Levels on ${name}`,
      share(right, lines),
    ]),
    ...(values.loghub ? scorePatterns(values.loghub) : []).map(({ name, content, raw }) => [
      `Patterns on ${name}`,
      `${content.toFixed(3)} of messages, ${raw.toFixed(3)} of raw lines`,
    ]),
  ];
  for (const fault of score.faults) console.log(fault);
  for (const [label, value] of rows) console.log(`${String(label).padEnd(58)}${value}`);
}

/** How often the default reply shows why a labelled build failed. */
async function scoreBuilds(path: string, show: string | undefined): Promise<void> {
  const results: ReturnType<typeof judgeBuild>[] = [];
  for (const build of readBuilds(path)) {
    const answer = await replay(toRecording(build));
    const result = judgeBuild(build, answer);
    results.push(result);
    if (!result.first) console.log(`${build.name}: the cause is ${result.shown ? 'not first' : 'not shown'}`);
    if (show !== undefined && build.name.includes(show))
      console.log(`# Cause\n${build.cause}\n# Reply\n${answer.reply}\n`);
  }
  const shareOf = (key: 'shown' | 'first') =>
    share(results.filter((result) => result[key]).length, results.length);
  console.log(`Cause in the default reply: ${shareOf('shown')}`);
  console.log(`Cause in the first error: ${shareOf('first')}`);
  console.log(
    `Mean reply: ${Math.round(results.reduce((sum, { bytes }) => sum + bytes, 0) / results.length)} bytes`,
  );
}

/**
 * The recordings are fitted too, since most commands are far shorter than a CI build: each by itself, and after
 * the errors of a program that survived them.
 */
async function fitWeights(path: string): Promise<void> {
  const [builds, recordings, afterNoise]: [Example[], Example[], Example[]] = [[], [], []];
  for (const build of readBuilds(path)) {
    const project = build.name.split('/').slice(0, -1).join('/');
    builds.push(await toExample(toRecording(build), project, (text) => showsCause(build, text)));
  }
  const all = FIXTURES.flatMap(readRecordings).filter(({ errors }) => errors.length > 0);
  const survived = all.filter(({ exit_code, mode }) => exit_code === 0 && mode === 'pipe');
  for (const [at, one] of all.filter(({ exit_code }) => exit_code !== 0).entries()) {
    const tellsCause = (text: string) => one.errors.some(({ contains }) => text.includes(contains));
    const writes = [...survived[at % survived.length]!.writes, ...one.writes];
    recordings.push(await toExample(one, one.name, tellsCause));
    afterNoise.push(await toExample({ ...one, writes }, one.name, tellsCause));
  }
  reportFit(builds, [...recordings, ...afterNoise]);
}

function share(part: number, whole: number): string {
  return whole === 0 ? 'none labelled' : `${((100 * part) / whole).toFixed(1)}% (${part} of ${whole})`;
}
