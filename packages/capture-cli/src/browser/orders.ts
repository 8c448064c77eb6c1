import { setTimeout as delay } from 'node:timers/promises';
import type { AppOrigins } from './app-origins.js';
import type { BrowserOrder, BrowserOutcome } from './messages.js';
import type { Observer } from './observer.js';
import { privateOutcome } from './private-outcome.js';
import { replay } from './replay.js';
import type { Tabs } from './targets.js';
import { describeStep, MAX_STEPS, mayChangeData, pathOf, type Trail } from './trails.js';
import { Stuck, Visit } from './visit.js';

const POLL_MS = 100;
/** The end of an order's time is for sending what the page logged. */
const FLUSH_MS = 500;
const LOG_MS = 2000;
const BY_HAND = 'ask the user to load the page and do it again';

interface Task {
  url: string;
  /** None, if the page is only to be opened. */
  repeats?: { trail: Trail; errorTime: number };
  steps: string[];
  deadline: number;
}

/** Carries out orders, one at a time. */
export class Orders {
  private isBusy = false;

  constructor(
    private readonly observer: Observer,
    private readonly app: AppOrigins,
    /** Gives the tabs once the browser is open and the app answers. */
    private readonly ready: () => Promise<Tabs | undefined>,
  ) {}

  async take(order: BrowserOrder): Promise<BrowserOutcome> {
    const deadline = Date.now() + order.timeoutMs;
    this.app.ports = order.ports;
    const outcome =
      order.type === 'open'
        ? await this.inTurn({ url: order.url, steps: [], deadline })
        : await this.repeat(order.errorTime, order.confirm, deadline);
    return privateOutcome(outcome, this.observer.typed);
  }

  private async repeat(errorTime: number, confirm: boolean, deadline: number): Promise<BrowserOutcome> {
    const trail = this.observer.trails.find(errorTime);
    if (!trail) return refuse(`the browser does not know what led to this error; ${BY_HAND}`);
    if (trail.steps.length > MAX_STEPS)
      return refuse(`more than ${MAX_STEPS} steps came before this error; ${BY_HAND}, in fewer`);
    const steps = trail.steps.map(describeStep);
    const skipped = trail.skipped.length > 0 ? [...trail.skipped] : undefined;
    if (!confirm && trail.steps.some(mayChangeData)) return { state: 'needs_confirm', steps, skipped };
    const task = { url: trail.steps[0]!.url, repeats: { trail, errorTime }, steps, deadline };
    return { ...(await this.inTurn(task)), skipped };
  }

  /** Waits for the app and for earlier orders. Only then is the app's port known. */
  private async inTurn(task: Task): Promise<BrowserOutcome> {
    const { app } = this;
    let tabs: Tabs | undefined;
    while (!(tabs = await this.ready()) || this.isBusy) {
      if (Date.now() > task.deadline - FLUSH_MS)
        return refuse(
          tabs ? 'the browser is busy; try again' : 'the app does not answer; see that it has started',
        );
      await delay(POLL_MS);
    }
    const url = task.repeats ? app.relocate(task.url) : app.resolve(task.url);
    if (!url)
      return refuse(
        `that address is not the app's; give a path such as /cart, or an address on ${app.list().join(' or ')}`,
      );

    this.isBusy = true;
    const steps = task.repeats ? task.steps : [`load ${pathOf(url)}`];
    const visit = tabs.open().then((tab) => new Visit(tab, tabs, app.has, task.deadline - FLUSH_MS));
    const outcome = visit.then((opened) => this.carryOut(opened, { ...task, url, steps }, tabs));
    void outcome
      .finally(async () => (await visit).close())
      .catch(() => {})
      .finally(() => (this.isBusy = false));
    return outcome.catch(({ message }: Error) => refuse(`the browser opened no tab (${message})`));
  }

  private async carryOut(
    visit: Visit,
    { url, repeats, steps, deadline }: Task,
    tabs: Tabs,
  ): Promise<BrowserOutcome> {
    const { observer, app } = this;
    const { traffic, tab } = visit;
    const inApp = tabs
      .all()
      .filter(({ trail }) => trail && app.relocate(trail.url)?.startsWith(new URL('/', url).href));
    let current = 0;
    let why: string | undefined;
    try {
      visit.beginStep(repeats?.trail.steps[0]!.effects);
      await visit.load(url, inApp.find(({ id }) => id === repeats?.trail.tabId) ?? inApp[0]);
      if (repeats) await replay(visit, repeats.trail, repeats.errorTime, (index) => (current = index));
      await visit.until(() => traffic.unsettled());
      // The log should say that this load is over, too.
      const lastCall = Math.min(Date.now() + LOG_MS, deadline - 2 * FLUSH_MS);
      await visit.until(() =>
        observer.isSettling && Date.now() < lastCall ? 'the page was busy' : undefined,
      );
      if (!repeats && tab.trail && tab.trail.url !== url) steps.push(`arrive at ${pathOf(tab.trail.url)}`);
    } catch (error) {
      const reason =
        error instanceof Stuck ? error.message : `the browser failed (${(error as Error).message})`;
      const advice = /time ran out|timeout/.test(reason)
        ? 'a longer timeout may help'
        : 'mend that, or ask the user to try it';
      why = `${steps.length > 1 ? `at step ${current + 1} (${steps[current]}) ` : ''}${reason}; ${advice}`;
    }
    const text = await visit.visibleText((deadline - Date.now()) / 2);
    // Before the tab closes, since a logged object is read from its page.
    if (!(await observer.outbox.flush(deadline - Date.now())))
      why ??= 'time ran out before all that the page logged was read; try again';
    return {
      state: why ? 'stuck' : 'done',
      steps,
      why,
      text,
      status: traffic.status,
      requests: traffic.requests,
    };
  }
}

function refuse(why: string): BrowserOutcome {
  return { state: 'refused', steps: [], why };
}
