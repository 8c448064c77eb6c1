import { setTimeout as sleep } from 'node:timers/promises';
import { connect, LOGGER } from '../../scripts/client.js';
import { cpuMs, fileMb, folderMb, medians, start, time, wall } from '../measure.js';
import { report } from '../report.js';
import { writeCorpus } from './corpus.js';
import { finishIndex, type Workshop } from './workshop.js';

const shell = (line: string) => ['sh', '-c', line];
const quote = (words: string[]) => words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ');
/** Gives a command a terminal, whose output is thrown away. */
const onTerminal = (command: string[]) => ['script', '-qec', quote(command), '/dev/null'];
const gzip = (shop: Workshop, file: string) =>
  shell(`gzip -1 <${quote([file])} >${quote([shop.path('peer.gz')])}`);

export async function throughput(shop: Workshop): Promise<void> {
  const { file } = shop.corpus();
  const wrapped = [...LOGGER, 'x', 'cat', file];
  const tee = shell(`cat ${quote([file])} | tee ${quote([shop.path('peer.log')])}`);
  const [ours, gzipMs, teeMs] = await medians(
    3,
    wall(wrapped, shop.emptyStore),
    wall(gzip(shop, file)),
    wall(tee),
  );
  report({ measure: 'Capture through pipes', ours, unit: 'ms', peer: ['`gzip -1`', gzipMs], target: 3 });
  report({ measure: 'The same', ours, unit: 'ms', peer: ['`tee`', teeMs] });
  const { dir, indexingMs } = await shop.fullStore();
  report({ measure: 'Indexing left over, done by a server', ours: indexingMs, unit: 'ms' });
  const size = { ours: folderMb(dir), unit: 'MB' };
  report({
    measure: 'Log folder, fully indexed',
    ...size,
    peer: ['`gzip -1`', fileMb(shop.path('peer.gz'))],
    target: 2,
  });
  report({ measure: 'The same', ...size, peer: ['raw', fileMb(file)] });
}

export async function terminal(shop: Workshop): Promise<void> {
  const { file } = shop.corpus();
  const script = ['script', '-qec', quote(['cat', file]), shop.path('peer.log')];
  const [ours, peer] = await medians(
    3,
    wall(onTerminal([...LOGGER, 'x', 'cat', file]), shop.emptyStore),
    wall(onTerminal(script)),
  );
  report({ measure: 'Capture on a terminal', ours, unit: 'ms', peer: ['`script`', peer], target: 2 });
}

export async function memory(shop: Workshop): Promise<void> {
  const [once, tenfold] = [
    (await shop.fullStore()).capture.peakMb,
    (await shop.fullStore(10)).capture.peakMb,
  ];
  report({ measure: "Wrapper's peak memory", ours: once, unit: 'MB', target: 250 });
  report({
    measure: 'At ten times the lines',
    ours: tenfold,
    unit: 'MB',
    peer: ['the row above', once],
    target: 1.2,
  });
}

export async function startUp(shop: Workshop): Promise<void> {
  const { dir } = await shop.fullStore();
  const [empty, full, firstByte, node] = await medians(
    31,
    wall([...LOGGER, 'short', 'true'], shop.emptyStore),
    wall([...LOGGER, 'short', 'true'], dir),
    async () => (await time([...LOGGER, 'short', 'echo', 'x'], shop.emptyStore(), 'pipe')).firstByteMs,
    wall([process.execPath, '-e', '0']),
  );
  const common = { unit: 'ms', peer: ['`node -e 0`', node] as [string, number] };
  report({ measure: '`console-logger x true`, no store yet', ours: empty, ...common, target: 3 });
  report({ measure: '`console-logger x true`, full store', ours: full, ...common, target: 3 });
  report({ measure: "The child's first byte", ours: firstByte, ...common, target: 2 });
}

export async function idle(shop: Workshop): Promise<void> {
  const { dir } = await shop.fullStore();
  const wrapper = start([...LOGGER, 'idle', 'cat'], dir);
  const server = await connect(dir);
  await sleep(10_000);
  const pids = { wrapper: wrapper.pid!, server: server.pid };
  const before = Object.values(pids).map(cpuMs);
  await sleep(20_000);
  Object.entries(pids).forEach(([name, pid], index) => {
    report({
      measure: `Idle ${name}`,
      ours: ((cpuMs(pid) - before[index]!) / 20_000) * 100,
      unit: '% of a core',
      target: 1,
    });
  });
  wrapper.stdin!.end();
  await server.close();
}

/** Shapes of output that could be a cliff in time or size. */
export async function cliffs(shop: Workshop): Promise<void> {
  const compare = async (
    measure: string,
    file: string,
    lines: number,
    command: string[],
    peer: [string, string[]],
  ) => {
    const [ours, theirs] = await medians(
      3,
      wall([...LOGGER, 'x', ...command], shop.emptyStore),
      wall(peer[1]),
    );
    report({ measure, ours, unit: 'ms', peer: [peer[0], theirs] });
    await finishIndex(shop.path('empty'), lines);
    await time(gzip(shop, file));
    report({
      measure: 'Their log folder',
      ours: folderMb(shop.path('empty')),
      unit: 'MB',
      peer: ['`gzip -1`', fileMb(shop.path('peer.gz'))],
    });
  };
  const few = writeCorpus(shop.path('few.log'), shop.lines / 10).file;
  const oneByOne = [
    process.execPath,
    '-e',
    "for (const line of fs.readFileSync(process.argv[1], 'utf8').split(/(?<=\\n)/)) fs.writeSync(1, line)",
    few,
  ];
  const teed = shell(`${quote(oneByOne)} | tee ${quote([shop.path('peer.log')])}`);
  await compare('A tenth of the lines, one per write', few, shop.lines / 10, oneByOne, ['`tee`', teed]);

  const traces = writeCorpus(shop.path('traces.log'), shop.lines, 'traces').file;
  await compare(
    'Nothing but stack traces',
    traces,
    shop.lines,
    ['cat', traces],
    ['`gzip -1`', gzip(shop, traces)],
  );

  const short = writeCorpus(shop.path('short.log'), 20).file;
  const runs = Math.ceil(shop.lines / 10_000) * 10;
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
