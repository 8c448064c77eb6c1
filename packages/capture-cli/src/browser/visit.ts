import { setTimeout as delay } from 'node:timers/promises';
import type { CDPSession, Protocol } from 'puppeteer-core';
import { WORLD } from './steps.js';
import { answerTo, isQuestion, type Tab } from './tab.js';
import type { Tabs } from './targets.js';
import { Traffic } from './traffic.js';
import { ANSWER_MS } from './values.js';

const POLL_MS = 50;
/** A page that takes longer to answer was running a script. */
const BUSY_MS = 300;
const NO_ANSWER = 'the page did not answer (a slow server, or a script in a loop)';

/** Ends an order. Its message says why. */
export class Stuck extends Error {}

/**
 * A tab of our own, for one order. It opens in the background, so the user's tab keeps its focus and its
 * half-filled form. It cannot leave the app, and no wait on it outlasts the deadline.
 */
export class Visit {
  readonly traffic: Traffic;
  /** The latest step's effects, and its click as in `click button`. */
  readonly noticed: Set<string> = new Set();
  /** The effects that it had the first time. They hold the answers to its dialogs. */
  private expected: readonly string[] | undefined;
  private waitingFor = NO_ANSWER;
  private readonly timer: NodeJS.Timeout;
  private readonly stopped: Promise<never>;
  private stop!: (why: string) => void;

  constructor(
    readonly tab: Tab,
    private readonly tabs: Tabs,
    private readonly isOwn: (url: string) => boolean,
    readonly deadline: number,
  ) {
    this.stopped = new Promise((_, reject) => (this.stop = (why) => reject(new Stuck(why))));
    this.stopped.catch(() => {});
    this.timer = setTimeout(() => this.stop(`time ran out, as ${this.waitingFor}`), deadline - Date.now());
    this.traffic = new Traffic(tab.id, isOwn);
    this.traffic.watch(tab.session);
    tab.session.on('Inspector.targetCrashed', () => this.stop('the page crashed'));
    tab.driver = {
      watch: (session) => this.traffic.watch(session),
      notice: (input) => {
        if ('click' in input) this.noticed.add(`click ${input.click.tag}`);
        if ('effect' in input) this.noticed.add(input.effect);
      },
      accepts: (dialog) => {
        if (!isQuestion(dialog)) return true;
        if (!this.expected || this.expected.includes(answerTo(dialog, false))) return false;
        if (dialog.type === 'confirm' && this.expected.includes(answerTo(dialog, true))) return true;
        this.stop(`we had no answer to a dialog, and had to ${answerTo(dialog, false)}`);
        return false;
      },
    };
  }

  readonly send: CDPSession['send'] = (...command) => this.within(this.tab.session.send(...command));

  beginStep(expected: readonly string[] | undefined): void {
    this.expected = expected;
    this.noticed.clear();
    this.traffic.beginStep();
  }

  /** Loads a page with an empty cache, and with a copy of the `sessionStorage` of the user's tab. */
  async load(url: string, usersTab: Tab | undefined): Promise<void> {
    // On the browser's connection it also sees the first request of a tab that this one opens.
    this.tabs.connection.on('Fetch.requestPaused', this.guard as (event: unknown) => void);
    await this.within(
      this.tabs.connection.send('Fetch.enable', { patterns: [{ resourceType: 'Document' }] }),
    );
    const [items] = await Promise.all([
      // Many a login is kept there, and a new tab begins with none.
      this.within(ask(usersTab, 'Object.entries(sessionStorage)', 3 * ANSWER_MS)),
      // Or, in the background, it would get slow timers and no animation frames.
      this.send('Emulation.setFocusEmulationEnabled', { enabled: true }),
      this.send('Page.setInterceptFileChooserDialog', { enabled: true }),
      this.send('Network.clearBrowserCache'),
      this.send('Network.setCacheDisabled', { cacheDisabled: true }),
    ]);
    // Only our own load has no referrer.
    await this.send('Page.addScriptToEvaluateOnNewDocument', {
      source: `if (!document.referrer && !sessionStorage.length && origin === ${JSON.stringify(new URL(url).origin)})
        for (const [key, value] of ${JSON.stringify(items ?? [])}) sessionStorage.setItem(key, value)`,
      worldName: WORLD,
    });
    const { errorText } = await this.send('Page.navigate', { url });
    // The second is a status such as 500 with no body, which is an answer.
    if (errorText && errorText !== 'net::ERR_HTTP_RESPONSE_CODE_FAILURE')
      throw new Stuck(`the page did not load (${errorText})`);
  }

  /** Gives nothing while one page gives way to the next. */
  async evaluate<T>(expression: string): Promise<T | undefined> {
    const { session, id } = this.tab;
    const answer = session
      .send('Page.createIsolatedWorld', { frameId: id, worldName: WORLD })
      .then(({ executionContextId: contextId }) =>
        session.send('Runtime.evaluate', { expression, contextId, returnByValue: true }),
      )
      .catch(() => undefined);
    return (await this.within(answer))?.result.value as T | undefined;
  }

  /** Waits until `check` names no problem. After `giveUpAt`, a page that has settled with the problem is stuck. */
  async until(
    check: () => Promise<string | undefined> | string | undefined,
    giveUpAt = Infinity,
  ): Promise<void> {
    for (;;) {
      // A page that answers has also sent all its earlier events.
      const askedAt = Date.now();
      const late = setTimeout(() => (this.waitingFor = NO_ANSWER), ANSWER_MS);
      await this.evaluate('0').finally(() => clearTimeout(late));
      if (Date.now() - askedAt > BUSY_MS) this.traffic.noteBusy();
      if (this.tab.session.detached) throw new Stuck('its tab was closed');
      const problem = await check();
      if (problem === undefined) return;
      if (Date.now() > giveUpAt && !this.traffic.unsettled()) throw new Stuck(problem);
      this.waitingFor = problem;
      await this.within(delay(POLL_MS));
    }
  }

  /** It also works after the visit has stopped. */
  async visibleText(limitMs: number): Promise<string | undefined> {
    const text = await ask(
      this.tab,
      'document.body.innerText.slice(0, 5000)',
      Math.min(limitMs, 3 * ANSWER_MS),
    );
    return typeof text === 'string' ? text.trim().replace(/\s*\n\s*/g, '\n') : undefined;
  }

  /** Closes the tab, and those that it opened. */
  async close(): Promise<void> {
    clearTimeout(this.timer);
    const { connection } = this.tabs;
    // A script in a loop would outlive its tab, and hold up the next one that gets the same process.
    if ((await ask(this.tab, '0', ANSWER_MS)) === undefined)
      await Promise.race([
        this.tab.session.send('Runtime.terminateExecution').catch(() => {}),
        delay(ANSWER_MS),
      ]);
    const ours = this.tabs.all().filter((tab) => this.isOurs(tab));
    await Promise.allSettled(ours.map(({ id }) => connection.send('Target.closeTarget', { targetId: id })));
    // A page runs on for a moment, and must not get away in it.
    for (let left = ANSWER_MS; left > 0 && ours.some(({ session }) => !session.detached); left -= POLL_MS)
      await delay(POLL_MS);
    await connection.send('Fetch.disable').catch(() => {});
    connection.off('Fetch.requestPaused', this.guard as (event: unknown) => void);
  }

  private readonly guard = ({ requestId, frameId, request }: Protocol.Fetch.RequestPausedEvent): void => {
    const { connection } = this.tabs;
    const leaves = !this.isOwn(request.url) && this.isOurs(this.tabs.all().find(({ id }) => id === frameId));
    if (leaves) this.stop(`it leads out of the app, to ${new URL(request.url).origin}, and was stopped`);
    (leaves
      ? connection.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' })
      : connection.send('Fetch.continueRequest', { requestId })
    ).catch(() => {});
  };

  private isOurs(tab: Tab | undefined): boolean {
    return tab !== undefined && (tab === this.tab || this.isOurs(tab.opener));
  }

  private within<T>(work: Promise<T>): Promise<T> {
    return Promise.race([this.stopped, work]);
  }
}

/** Gives nothing if the page is too busy to answer. */
async function ask(tab: Tab | undefined, expression: string, limitMs: number): Promise<unknown> {
  const asked = tab?.session.send('Runtime.evaluate', { expression, returnByValue: true }).catch(() => null);
  return (await Promise.race([asked, delay(limitMs, null)]))?.result.value;
}
