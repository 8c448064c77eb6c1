import type { Debugger } from 'node:inspector';
import type { Records } from '../../../record/journal/records.js';
import type { WatchOrder, WatchState } from '../../protocol.js';
import { LOOKOUT, type Report } from '../link.js';
import type { OwnDebugger } from './debugger.js';
import type { Script } from './script.js';
import { findSpots, type Spot } from './spots.js';
import { readValues, type Reader } from './values.js';

/** A watch may cost a thread this long in all. Then it is stopped. */
const BUDGET_MS = 1000;
/** V8's share of a hit cannot be timed. Where hits come closer than this, all the time between them is taken for it. */
const BACK_TO_BACK_MS = 5;

interface Entered {
  script: Script;
  breakpoints: string[];
  nearest: number | undefined;
}

/** One watch in one thread: a breakpoint wherever the line has been loaded, whose condition reads the values. */
export class LineWatch {
  isStopped = false;
  readonly #spots: Spot[] = [];
  #entered: Entered[] = [];
  #told = '';
  #hits = 0;
  #spentMs = 0;
  #lastHit = 0;

  constructor(
    private readonly order: WatchOrder,
    private readonly v8: OwnDebugger,
    private readonly records: Records,
    private readonly report: (report: Report) => void,
  ) {}

  /** Sets breakpoints in those of the scripts that hold the file. The oldest comes first. */
  enter(scripts: readonly Script[]): void {
    if (this.isStopped) return;
    for (const script of scripts) {
      const found = findSpots(this.v8, script, this.order);
      if (!found) continue;
      // After a hot reload the old code may live on, but its lines are no longer the file's.
      this.#remove(({ parsed }) => parsed.url === script.parsed.url && parsed.hash !== script.parsed.hash);
      const breakpoints = found.spots.flatMap((spot) => this.#set(spot) ?? []);
      this.#entered.push({ script, breakpoints, nearest: found.nearest });
    }
    const latest = this.#entered.at(-1);
    if (this.#entered.some(({ breakpoints }) => breakpoints.length > 0)) this.#tell({ state: 'set' });
    else this.#tell(latest ? { state: 'no_code', nearest: latest.nearest } : { state: 'not_loaded' });
  }

  hit(index: number, global: object, readers: readonly Reader[]): void {
    const time = Date.now();
    const spot = this.#spots[index]!;
    const values = readValues(this.order, spot.variables, readers, global, this.records);
    this.report({ type: 'hit', id: this.order.id, time, function: spot.function, ...values });
    const began = time - this.#lastHit < BACK_TO_BACK_MS ? this.#lastHit : time;
    this.#lastHit = Date.now();
    this.#spentMs += this.#lastHit - began;
    if (++this.#hits < this.order.maxHits && this.#spentMs < BUDGET_MS) return;
    this.stop();
    this.#tell({ state: 'stopped' });
  }

  stop(): void {
    this.isStopped = true;
    this.#remove(() => true);
  }

  /** The condition holds only names that the script itself declares, never a caller's text. */
  #set(spot: Spot): string | undefined {
    const readers = spot.variables.map(({ code }) => `() => ${code}`).join();
    const condition = `${LOOKOUT}.hit(${this.order.id}, ${this.#spots.push(spot) - 1}, globalThis, [${readers}])`;
    const params = { location: spot.location, condition };
    return this.v8.post<Debugger.SetBreakpointReturnType>('Debugger.setBreakpoint', params)?.breakpointId;
  }

  #remove(test: (script: Script) => boolean): void {
    for (const { breakpoints } of this.#entered.filter(({ script }) => test(script)))
      for (const breakpointId of breakpoints) this.v8.post('Debugger.removeBreakpoint', { breakpointId });
    this.#entered = this.#entered.filter(({ script }) => !test(script));
  }

  #tell(state: WatchState): void {
    if (this.#told !== JSON.stringify(state)) this.report({ type: 'state', id: this.order.id, ...state });
    this.#told = JSON.stringify(state);
  }
}
