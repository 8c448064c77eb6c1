import type { ErrorEvent } from '../../types.js';
import type { Block } from '../folding/block.js';
import { SILENCE_MS } from '../folding/block-builder.js';
import { fingerprintError } from './fingerprint.js';
import { LikeRecords } from './like-records.js';
import { SameNamedFiles } from './same-named-files.js';
import { Variants } from './variants.js';

const MAX_PROBLEMS = 2000;
const MAX_PLACES = 500;

interface Sighting {
  line: number | null;
  column: number | null;
  fingerprint: string;
  /** How often each format has reported it. */
  reports: Map<string, number>;
}

/**
 * Where each problem of one build was seen. A fingerprint holds no line number, so this is what tells
 * one message at two places from one problem that a tool reports in two ways.
 */
export class Places {
  private readonly problems = new Map<string, { time: number; sightings: Sighting[] }>();
  private readonly variants = new Variants();
  private readonly records = new LikeRecords();
  private readonly sameNames = new SameNamedFiles();
  private recapFrom = Infinity;

  /** From this line on, the tool repeats what it has reported. */
  recap(lineIndex: number): void {
    this.recapFrom = lineIndex;
  }

  /** The event told apart from its likes, or nothing if it repeats an earlier report. Only a final one is remembered. */
  identify(found: ErrorEvent, block: Block, final: boolean): ErrorEvent | undefined {
    const event = this.sameNames.tellApart(found, final);
    const { line, column, time } = event;
    const { kind } = block.current;
    if (kind === 'log' && block.start.reading.declared === 'error' && !block.hasFrames)
      event.fingerprint = this.records.fingerprintOf(event, final);
    if (line === null && kind !== 'test') return event;

    const inRecap = block.index > this.recapFrom;
    const pinned = kind === 'diagnostic' || kind === 'test';
    if (!pinned && !this.problems.has(`${event.fingerprint}${event.file}`))
      event.fingerprint = this.variants.fingerprintOf(event, final);
    const key = `${event.fingerprint}${event.file}`;
    const earlier = this.problems.get(key);
    const paused = earlier !== undefined && !inRecap && time - earlier.time >= SILENCE_MS;
    // After a pause, a compiler's other line may be the same place in a file that was edited.
    const sightings = !earlier || (paused && kind === 'diagnostic') ? [] : earlier.sightings;
    let at = sightings.findIndex((known) => known.line === line);
    // So may a trace's, where code is reloaded without a word.
    if (at < 0 && paused && !pinned) at = sightings.findIndex((known) => known.column === column);
    if (at < 0) at = Math.min(sightings.length, MAX_PLACES);

    const reports = new Map(paused ? [] : sightings[at]?.reports);
    const voice = inRecap ? 'recap' : block.format.name;
    const count = (reports.get(voice) ?? 0) + 1;
    const repeats = [...reports.values()].some((other) => other >= count);
    const message = at === 0 ? event.message : `${event.message} [place ${at + 1} in this file]`;
    const fingerprint =
      at === 0 ? event.fingerprint : (sightings[at]?.fingerprint ?? fingerprintError({ ...event, message }));
    if (final) {
      if (!earlier && this.problems.size >= MAX_PROBLEMS) this.problems.clear();
      sightings[at] = { line, column, fingerprint, reports: reports.set(voice, count) };
      this.problems.set(key, { time, sightings });
    }
    return repeats ? undefined : { ...event, message, fingerprint };
  }
}
