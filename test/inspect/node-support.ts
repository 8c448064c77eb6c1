import { expect, vi } from 'vitest';
import { LOGGER } from '../support/apps.js';
import { NODE, tracing } from '../tracing/support.js';

/** Starts `node` with tracing, waits until it has printed "ready", and connects a client. */
export async function live(args, files = {}, box = tracing()) {
  for (const [name, text] of Object.entries(files)) box.write(name, text);
  const program = box.start(LOGGER, ['--trace', 'app', NODE, ...args]);
  const printed = (text) =>
    vi.waitFor(() => expect(program.output.stdout + program.output.stderr).toMatch(text), 30_000);
  const [client] = await Promise.all([box.connect(), printed('ready')]);
  // The run is stored a moment after it has begun.
  await vi.waitFor(async () => expect(await client.text('list_processes', {})).toContain('app'), 10_000);
  const text = async (input = {}) => {
    const reply = await client.text('inspect_process', input);
    expect(Buffer.byteLength(reply)).toBeLessThan(1500);
    return reply;
  };
  const json = (input = {}) => client.json('inspect_process', input);
  return {
    ...box,
    ...program,
    printed,
    text,
    json,
    /** The values at the next run of a line. */
    valuesAt: async (at, input) =>
      (await json({ at, limit: 1, timeout_seconds: 20, ...input })).hits[0]?.values,
    type: (line) => program.child.stdin.write(`${line}\n`),
  };
}
