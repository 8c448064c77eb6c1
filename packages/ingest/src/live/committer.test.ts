import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { RunRecorder } from '../parts/run-recorder.js';
import { Committer } from './committer.js';
import { Timers } from './timers.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Prints three lines a second. Gives the number of commits, and how long each line took to be stored. */
function print(texts: string[]) {
  const printedAt: number[] = [];
  const stored: { text: string; waited: number }[] = [];
  let commits = 0;
  const append = ({ lines }) => {
    commits++;
    for (const { text } of lines) stored.push({ text, waited: Date.now() - printedAt[stored.length] });
  };
  const timers = new Timers((error) => expect.unreachable(String(error)));
  const committer = new Committer(new RunRecorder({}), { prepare: () => true, append }, timers, () => 0);
  for (const text of texts) {
    printedAt.push(Date.now());
    committer.write('stdout', Buffer.from(`${text}\n`), Date.now());
    vi.advanceTimersByTime(333);
  }
  return { stored, committer, commits: () => commits };
}

const requests = (count: number) => Array.from({ length: count }, (_, at) => `GET /cart/${at} 200`);

it('stores the lines of a steady server together, each within a second', () => {
  const { stored, commits } = print(requests(90));
  vi.advanceTimersByTime(1000);
  expect(stored.map(({ text }) => text)).toEqual(requests(90));
  expect(stored[0].waited).toBeLessThan(150);
  expect(Math.max(...stored.map(({ waited }) => waited))).toBeLessThan(900);
  expect(commits()).toBeLessThan(40);
});

it.each([30, 31, 32])('stores at once an error that follows %i lines', (count) => {
  const { stored } = print([...requests(count), 'ERROR the cart is gone']);
  expect(stored).toHaveLength(count + 1);
  expect(stored[count].waited).toBeLessThan(150);
});

it.each([30, 31, 32])('holds back none of %i lines at a pause', (count) => {
  const { stored, committer } = print(requests(count));
  committer.flush();
  expect(stored).toHaveLength(count);
});

it('gathers a flood into few commits, each with the errors of its lines', async () => {
  vi.useRealTimers().useFakeTimers({ toFake: ['performance', 'setTimeout', 'clearTimeout'] });
  const packets = ['a', 'b', 'c', 'd', 'e'];
  const recorder = new RunRecorder({});
  const empty = recorder.drain(0);
  const [prepared, commits] = [[], []];
  const destination = {
    prepare: (lines) => prepared.push(...lines) < 3,
    append: ({ lines, errors }) => commits.push({ lines: [...prepared.splice(0), ...lines], errors }),
  };
  const timers = new Timers((error) => expect.unreachable(String(error)));
  const committer = new Committer(recorder, destination, timers, () => 0);
  vi.spyOn(recorder, 'write').mockImplementation(() => {});
  const drain = vi.spyOn(recorder, 'drain').mockReturnValue(empty);
  for (const name of packets) {
    drain.mockReturnValueOnce({ ...empty, lines: [name], errors: [name] });
    committer.write('stdout', Buffer.alloc(256 << 10), Date.now());
    await committer.endPacket();
  }
  expect(commits).toEqual([{ lines: ['a', 'b', 'c'], errors: ['a', 'b', 'c'] }]);
  vi.advanceTimersByTime(50);
  expect(commits.slice(1)).toEqual([{ lines: ['d', 'e'], errors: ['d', 'e'] }]);
});
