import type { Debugger, Session } from 'node:inspector';
import type { Columns } from '../../../record/journal/columns.js';
import type { Records } from '../../../record/journal/records.js';
import { isProjectFile } from '../../../record/project-files.js';
import type { WatchOrder } from '../../protocol.js';
import type { Look, Report } from '../link.js';
import { OwnDebugger } from './debugger.js';
import { LineWatch } from './line-watch.js';
import { pathOf, Script } from './script.js';
import { captureStack, describeStack } from './stack.js';
import type { Reader } from './values.js';

export interface LookoutHost {
  /** Where the recorder's own files lie. */
  folder: string;
  /** Not yet connected. */
  session: Session;
  report: (report: Report) => void;
}

/** What the agent calls in one of the program's threads. The debugger is on only while a watch is set. */
export class Lookout {
  readonly #debugger: OwnDebugger;
  readonly #watches = new Map<number, LineWatch>();
  /** The project's scripts, the oldest first. They are kept only during a sample or a watch. */
  #scripts: Script[] = [];

  constructor(
    private readonly host: LookoutHost,
    private readonly journal: { records: Records; columns: Columns },
    private readonly root: string,
  ) {
    this.#debugger = new OwnDebugger(
      host.session,
      (parsed) => this.#add(parsed),
      () => this.watch([]),
    );
  }

  /** An answer shows that the thread takes interrupts. */
  ping(): true {
    return true;
  }

  /** What the thread was doing when the agent interrupted it. */
  look(): Look {
    const time = Date.now();
    const stack = describeStack(captureStack(), this.root, this.host.folder, (path, hash) =>
      this.#scriptAt(path, hash),
    );
    return { time, ...stack };
  }

  /** The sample is over. */
  rest(): void {
    if ([...this.#watches.values()].some(({ isStopped }) => !isStopped)) return;
    this.#debugger.turnOff();
    this.#scripts = [];
  }

  /** Takes all the watches that stand. */
  watch(orders: readonly WatchOrder[]): void {
    for (const [id, watch] of this.#watches) {
      if (orders.some((order) => order.id === id)) continue;
      watch.stop();
      this.#watches.delete(id);
    }
    for (const order of orders.filter(({ id }) => !this.#watches.has(id))) {
      this.#listScripts();
      const watch = new LineWatch(order, this.#debugger, this.journal.records, this.host.report);
      this.#watches.set(order.id, watch);
      watch.enter(this.#scripts);
    }
    this.rest();
  }

  /** The condition of a watch's breakpoint. It is always false, so the program never pauses. */
  hit(id: number, spot: number, global: object, readers: readonly Reader[]): false {
    this.#watches.get(id)?.hit(spot, global, readers);
    return false;
  }

  #listScripts(): void {
    if (this.#debugger.isOn) return;
    this.#scripts = [];
    this.#debugger.turnOn();
    this.#scripts.sort((a, b) => Number(a.parsed.scriptId) - Number(b.parsed.scriptId));
  }

  /** Only the debugger knows every script's source map, so a sample turns it on for a moment. */
  #scriptAt(path: string, hash: string): Script | undefined {
    // Hot reloads leave several scripts with one path.
    const isIt = (script: Script): boolean => script.path === path && script.parsed.hash === hash;
    if (!this.#debugger.isOn && !this.#scripts.some(isIt)) {
      this.#listScripts();
      this.#debugger.turnOff();
    }
    return this.#scripts.findLast(isIt);
  }

  #add(parsed: Debugger.ScriptParsedEventDataType): void {
    const path = pathOf(parsed.url, this.root);
    if (path === undefined || !isProjectFile(path, this.root)) return;
    const script = new Script(parsed, path, this.root, this.journal.columns);
    this.#scripts.push(script);
    for (const watch of this.#watches.values()) watch.enter([script]);
  }
}
