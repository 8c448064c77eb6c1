import { readRequest } from '../../fields/access-logs.js';
import { detach } from '../../fields/values.js';
import { pattern } from '../../pattern.js';
import type { Reached } from '../../types.js';
import type { Row } from '../row.js';

/** A line such as `Listening on :3000`. After a reload, Flask prints only `Debugger is active`. */
export const SERVER_IS_UP = new RegExp(
  pattern`(?<!not |until |when |once |be |to |start )\b(?:
    listening|(?<=^\W{0,9})ready|ready (?:on|at|in|for|to accept)|running (?:on|at)|serving (?!Flask)|startup complete|started (?:on|at)\b|Started \w+ in \d
    |(?:server|service|app|application|api|worker|successfully) (?:is |has )?(?:started|up|running|ready)|Debugger is active
    |Starting development server at
  )(?!\w\w)|\b(?:on|at|Local:) +https?:\/\/(?:localhost|127\.|0\.0\.0\.0)`.source,
  'i',
);
/** cargo has compiled all that it was asked to. */
const COMPILED = /^ +Finished .{1,100} target\(s\) in \d/;
/** A package manager shows the command that it runs. */
const COMMAND = /^[>$] /;
const MAX_LINES = 2000;
const MAX_START_MS = 120_000;
/** A line that comes later than this ends the start only if it is the first to say so. */
const USUAL_START_MS = 10_000;

/** The line with which a start ended. */
interface LastLine {
  text: string;
  afterMs: number;
  /** The words in which it says that the program is up, if it does. */
  upWords: string | undefined;
}

/** Follows each start of one program, and learns from the last good one how a start ends. */
export class StartUp {
  private lastGood: LastLine | undefined;
  private began: number | undefined;
  private last: LastLine | undefined;
  private texts = new Set<string>();
  private count = 0;
  private isUp = false;
  private crashedAfterMs: number | undefined;
  private wait: { atLeast: number; atMost: number | undefined } = { atLeast: 0, atMost: undefined };

  /** An earlier start went well, so its last line is known. */
  get isExpected(): boolean {
    return this.lastGood !== undefined;
  }

  /**
   * Begins another start. It gives how long to wait for it `atLeast`, which is past the moment at which the previous
   * one crashed, and `atMost`, if it is known how a start ends.
   */
  begin(time: number): { atLeast: number; atMost: number | undefined } {
    const { last, crashedAfterMs, wait } = this;
    // A start that crashed or was cut short must not replace the last good one.
    const hasLasted = crashedAfterMs === undefined && time - (this.began ?? time) >= (wait.atMost ?? 0);
    if (last && (this.isUp || hasLasted)) this.lastGood = last;
    // nodemon announces a restart twice, with no start in between.
    const atLeast = crashedAfterMs === undefined ? (this.isUp || last ? 0 : wait.atLeast) : crashedAfterMs;
    this.reset(time);
    this.wait = {
      atLeast: atLeast < USUAL_START_MS ? atLeast : 0,
      atMost: this.lastGood && Math.max(USUAL_START_MS, 2 * this.lastGood.afterMs),
    };
    return this.wait;
  }

  /** Forgets the lines so far, as when they were a watcher's own banner. */
  reset(time: number): void {
    [this.began, this.count, this.texts, this.isUp] = [time, 0, new Set(), false];
    this.last = this.crashedAfterMs = undefined;
  }

  noteCrash(time: number): void {
    this.crashedAfterMs ??= time - (this.began ?? time);
  }

  /** Takes a line of the program, and tells if it shows that the start has got further. */
  take(row: Row): Reached | undefined {
    if (this.count >= MAX_LINES || row.tag.indent < 0) return undefined;
    const { clipped, line } = row;
    const afterMs = line.time - (this.began ??= line.time);
    const isRequest = readRequest(clipped) !== undefined;
    // Until it is up, a request may have been served by the old process.
    this.count =
      afterMs > MAX_START_MS || (isRequest && (this.isUp || !this.lastGood)) ? MAX_LINES : this.count + 1;
    if (isRequest || row.inBlock || line.level === 'error' || COMMAND.test(clipped)) return undefined;
    if (COMPILED.test(clipped)) return { compiled: true };

    const upWords = SERVER_IS_UP.exec(clipped)?.[0].toLowerCase().replace(/\d/g, '');
    const text = clipped.replace(/\w*\d\w*/g, '');
    const isEarly = afterMs < USUAL_START_MS && !this.texts.has(text);
    if (this.last?.upWords ? upWords && isEarly : upWords || isEarly) {
      this.last = { text: detach(text), afterMs, upWords };
      this.texts.add(this.last.text);
    }
    const expected = this.lastGood;
    const isLast = text === expected?.text || (upWords && upWords === (expected?.upWords ?? upWords));
    if (this.isUp || !isLast) return undefined;
    this.isUp = true;
    return { up: upWords ? 'said' : 'as before', upAt: line.time };
  }
}
