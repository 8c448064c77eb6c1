import { describe, expect, it } from 'vitest';
import { OutputRecorder } from '../recorder.js';

const docker = (text, stream = 'stdout') => JSON.stringify({ log: text, stream });
const cri = (text, stream = 'stdout') =>
  `2026-01-05T09:30:00.123456789Z ${stream} ${text.endsWith('\n') ? 'F' : 'P'} ${text.replace('\n', '')}`;
const texts = ({ lines }) => lines.map(({ text }) => text);

function stored(records) {
  const recorder = new OutputRecorder();
  const lines = records.flatMap((record, time) => {
    recorder.write('stdout', Buffer.from(`${record}\n`), time);
    return texts(recorder.drain(time));
  });
  return [...lines, ...texts(recorder.finish({ code: 0, signal: null, stopped: false }, records.length))];
}

describe.each([
  ['Docker', docker, (record) => JSON.parse(record).log.replace('\n', '')],
  ['Kubernetes', cri, (record) => record.slice(40)],
])('a line that %s has split', (_, wrap, open) => {
  const through = (pieces) => stored(pieces.map((piece) => wrap(piece))).map(open);

  it('loses its password wherever the cuts are', () => {
    const line = 'postgres://ann:hunter2hunter2@db/"x"\n';
    for (let first = 1; first < line.length; first++) {
      for (let second = first; second < line.length; second += 5) {
        const pieces = [line.slice(0, first), line.slice(first, second), line.slice(second)].filter(Boolean);
        const kept = through(pieces);
        expect([kept.join(''), kept.length]).toEqual(['postgres://ann:[REDACTED]@db/"x"', pieces.length]);
      }
    }
  });

  it("keeps its place among another stream's records", () => {
    const other = wrap('ready\n', 'stderr');
    expect(stored([wrap('postgres://ann:hunter2hun'), other, wrap('ter2@db/x\n')])).toEqual([
      wrap('postgres://ann:'),
      other,
      wrap('[REDACTED]@db/x\n'),
    ]);
  });

  it('is redacted at each cut, however many there are', () => {
    const pieces = Array(50).fill(`ter2@db/x ${'. '.repeat(8000)}postgres://ann:hunter2hun`);
    const kept = through([...pieces, 'ter2@db/x\n']);
    expect(kept.join('').match(/ann:[^@]*@/g)).toEqual(Array(50).fill('ann:[REDACTED]@'));
  });

  it('is stored as it came if its end never comes', () => {
    const pieces = Array.from({ length: 100 }, (_, at) => `step ${at}`);
    expect(through(pieces)).toEqual(pieces);
  });

  it('waits only a moment for its end', () => {
    const recorder = new OutputRecorder();
    recorder.write('stdout', Buffer.from(`${wrap('Continue?')}\n`), 0);
    expect([texts(recorder.drain(300)), recorder.waiting(300)]).toEqual([[], true]);
    expect(texts(recorder.drain(600))).toEqual([wrap('Continue?')]);
  });
});
