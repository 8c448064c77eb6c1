import { connect, LOGGER } from '../../scripts/client.js';
import { fileMb, folderMb, medians, time, wall } from '../measure.js';
import { report } from '../report.js';
import { writeCorpus } from './corpus.js';
import { finishIndex, type Workshop } from './workshop.js';

/** As a user starts it: through the shell lines at the top of the file. */
const LAUNCHER = LOGGER[1]!;

const shell = (line: string) => ['sh', '-c', line];
const quote = (words: string[]) => words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ');
/** Gives a command a terminal, whose output is thrown away. */
const onTerminal = (command: string[]) => ['script', '-qec', quote(command), '/dev/null'];
const gzip = (shop: Workshop, file: string) =>
  shell(`gzip -1 <${quote([file])} >${quote([shop.path('peer.gz')])}`);

export async function throughput(shop: Workshop): Promise<void> {
  const { file } = shop.corpus();
  const tee = shell(`cat ${quote([file])} | tee ${quote([shop.path('peer.log')])}`);
  const [ours, gzipMs, teeMs] = await medians(
    3,
    () => untilFirstAnswer(file, shop.emptyStore()),
    wall(gzip(shop, file)),
    wall(tee),
  );
  report({
    measure: 'Capture through pipes, until the first answer',
    ours,
    unit: 'ms',
    peer: ['`gzip -1`', gzipMs],
    target: 3,
  });
  report({ measure: 'The same', ours, unit: 'ms', peer: ['`tee`', teeMs] });
  const { dir, indexingMs, capture } = await shop.fullStore();
  report({ measure: "Wrapper's peak memory", ours: capture.peakMb, unit: 'MB', target: 160 });
  report({
    measure: 'Indexing left over, done by a server',
    ours: indexingMs,
    unit: 'ms',
    peer: ['`gzip -1`', gzipMs],
    target: 5,
  });
  const size = { ours: folderMb(dir), unit: 'MB' };
  report({
    measure: 'Log folder, fully indexed',
    ...size,
    peer: ['`gzip -1`', fileMb(shop.path('peer.gz'))],
    target: 1.3,
  });
  report({ measure: 'The same', ...size, peer: ['raw', fileMb(file)] });
}

/** Work that the wrapper leaves to a reader counts too. The server is running already, as an editor's is. */
async function untilFirstAnswer(file: string, dir: string): Promise<number> {
  const server = await connect(dir);
  const began = performance.now();
  await time([LAUNCHER, 'x', 'cat', file], dir);
  await server.call('get_recent_errors', { process: 'x' });
  const ms = performance.now() - began;
  await server.close();
  return ms;
}

export async function terminal(shop: Workshop): Promise<void> {
  const { file } = shop.corpus();
  const script = ['script', '-qec', quote(['cat', file]), shop.path('peer.log')];
  const [ours, peer] = await medians(
    3,
    wall(onTerminal([...LOGGER, 'x', 'cat', file]), shop.emptyStore),
    wall(onTerminal(script)),
  );
  report({ measure: 'Capture on a terminal', ours, unit: 'ms', peer: ['`script`', peer], target: 1.5 });
}

export async function memory(shop: Workshop): Promise<void> {
  const [once, tenfold] = [
    (await shop.fullStore()).capture.peakMb,
    (await shop.fullStore(10)).capture.peakMb,
  ];
  report({
    measure: 'Peak memory at ten times the lines',
    ours: tenfold,
    unit: 'MB',
    peer: ['at one time', once],
    target: 1.2,
  });
}

export async function startUp(shop: Workshop): Promise<void> {
  const { dir } = await shop.fullStore();
  const [empty, full, printing, firstByte, node] = await medians(
    21,
    wall([LAUNCHER, 'short', 'true'], shop.emptyStore),
    wall([LAUNCHER, 'short', 'true'], dir),
    wall([LAUNCHER, 'short', 'echo', 'x'], dir),
    async () => (await time([LAUNCHER, 'short', 'echo', 'x'], shop.emptyStore(), 'pipe')).firstByteMs,
    wall([process.execPath, '-e', '0']),
  );
  const common = { unit: 'ms', peer: ['`node -e 0`', node] as [string, number] };
  report({ measure: '`console-logger x true`, no store yet', ours: empty, ...common, target: 2.5 });
  report({ measure: '`console-logger x true`, full store', ours: full, ...common, target: 2.5 });
  report({ measure: 'With a line of output', ours: printing, ...common });
  report({ measure: "The child's first byte", ours: firstByte, ...common, target: 2 });
}

/** The time beside a peer's, and the size of the store beside that of gzip's output. */
async function compare(
  shop: Workshop,
  { measure, target }: { measure: string; target?: number },
  { file, lines, command }: { file: string; lines: number; command: string[] },
  peer: [name: string, command: string[]],
): Promise<void> {
  const [ours, theirs] = await medians(3, wall([...LOGGER, 'x', ...command], shop.emptyStore), wall(peer[1]));
  report({ measure, ours, unit: 'ms', peer: [peer[0], theirs], target });
  await finishIndex(shop.path('empty'), lines);
  await time(gzip(shop, file));
  report({
    measure: 'Their log folder',
    ours: folderMb(shop.path('empty')),
    unit: 'MB',
    peer: ['`gzip -1`', fileMb(shop.path('peer.gz'))],
  });
}

export async function stackTraces(shop: Workshop): Promise<void> {
  const { file } = writeCorpus(shop.path('traces.log'), shop.lines, 'traces');
  const input = { file, lines: shop.lines, command: ['cat', file] };
  await compare(shop, { measure: 'Nothing but stack traces', target: 5 }, input, [
    '`gzip -1`',
    gzip(shop, file),
  ]);
}

/** Shapes of output that could be a cliff in time or size. */
export async function cliffs(shop: Workshop): Promise<void> {
  const few = writeCorpus(shop.path('few.log'), shop.lines / 10).file;
  const oneByOne = [
    process.execPath,
    '-e',
    "for (const line of fs.readFileSync(process.argv[1], 'utf8').split(/(?<=\\n)/)) fs.writeSync(1, line)",
    few,
  ];
  const teed = shell(`${quote(oneByOne)} | tee ${quote([shop.path('peer.log')])}`);
  const input = { file: few, lines: shop.lines / 10, command: oneByOne };
  await compare(shop, { measure: 'A tenth of the lines, one per write' }, input, ['`tee`', teed]);

  const short = writeCorpus(shop.path('short.log'), 20).file;
  const runs = Math.ceil(shop.lines / 50_000) * 10;
  const dir = shop.emptyStore();
  const tenths: number[] = [];
  for (let tenth = 0; tenth < 10; tenth++)
    tenths.push(...(await medians(runs / 10, wall([...LOGGER, 'x', 'cat', short], dir))));
  report({
    measure: `${runs} runs of 20 lines: one of the last tenth`,
    ours: tenths[9]!,
    unit: 'ms',
    peer: ['of the first', tenths[0]!],
  });
  await finishIndex(dir, runs * 20);
  report({
    measure: 'Their log folder',
    ours: folderMb(dir),
    unit: 'MB',
    peer: ['raw', fileMb(short) * runs],
  });
}
