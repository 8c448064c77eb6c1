import { PYTHON } from '../formats/exceptions.js';
import { LOG_RECORD } from '../formats/logs.js';
import { Block } from './block.js';

/** How a record tells that something was thrown. */
const INTRODUCES =
  /:\s*$|fail|error|exception|traceback|stack|unhandled|uncaught|unexpected|crash|thr[eo]w|raised|wrong|problem|could ?n|cannot|can't|unable|\bwhile\b|\b5\d\d\b/i;
/** Where the traceback of an exception that nothing caught begins. */
const TOP_LEVEL = /, in (?:<module>|_run_module_as_main)$/;

/** A block as it is, or its record and its trace apart where the record is about something else. */
export function separate(block: Block): Block[] {
  const { format, current, start, currentStart, excerpt } = block;
  if (format !== LOG_RECORD || current.kind !== 'trace' || INTRODUCES.test(start.reading.message))
    return [block];
  const lines = excerpt.lines();
  if (lines[1] !== currentStart.text) return [block];
  const trace = lines.slice(1);
  // An exception that Python caught is printed by whoever caught it.
  if (current === PYTHON && !TOP_LEVEL.test(trace[1] ?? '')) return [block];
  const thrown = current === PYTHON ? (trace.findLast((line) => /^\w/.test(line)) ?? '') : currentStart.text;
  const said = thrown.slice(thrown.indexOf(': ') + 1).trim();
  if (said !== '' && start.text.includes(said.slice(0, 40))) return [block];

  const own = new Block(current, currentStart.reading.fields ?? {}, currentStart, [], true);
  for (const line of trace.slice(1)) own.excerpt.add(line);
  const { last, length, hasFrames } = block;
  return [new Block(format, block.fields, start, [], true), Object.assign(own, { last, length, hasFrames })];
}
