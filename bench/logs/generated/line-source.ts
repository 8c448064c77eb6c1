import { AppLines } from './app-lines.js';
import { LAYOUTS } from './layouts.js';
import { Random } from './random.js';
import { SystemLog } from './system-log.js';

const MAX_BURST_LINES = 400;
const APP_PERCENT = 12;
const INCIDENT_PERCENT = 30;

/** Seeded output of ten systems and a web app, in bursts. */
export class LineSource {
  readonly #random = new Random();
  #clock = Date.UTC(2026, 0, 5, 9);
  readonly #now = (): Date => new Date((this.#clock += this.#random.below(20)));
  readonly #systems = LAYOUTS.map((layout) => new SystemLog(layout, this.#random, this.#now));
  readonly app = new AppLines(this.#random, this.#now);

  burst(): string[] {
    const random = this.#random;
    const length = 1 + random.below(MAX_BURST_LINES);
    if (!random.chance(APP_PERCENT))
      return random.pick(this.#systems).burst(length, random.chance(INCIDENT_PERCENT));
    const kind = random.pick(['access', 'json', 'sql', 'coloured'] as const);
    return Array.from({ length }, () => (random.chance(0.5) ? this.app.trace() : this.app[kind]())).flat();
  }
}
