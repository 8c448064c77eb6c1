import type { CDPSession } from 'puppeteer-core';
import { pathOf } from './trails.js';

const QUIET_MS = 600;
/** A body that is still open so long after its headers is a stream. */
const BODY_MS = 2000;
/** So long after a step, a request that the page has already made is taken for polling. */
const POLLING_MS = 3000;
const MAX_KEPT = 500;
const MAX_SHOWN = 10;

interface Request {
  /** As in `POST /api/pay`. */
  name: string;
  answeredAt?: number;
  /** Its status, or why it has none. */
  result?: number | string;
}

/** The requests of a tab that we drive. They tell when its page has settled. */
export class Traffic {
  /** Of the page's own document. */
  status: number | undefined;
  private readonly open = new Map<string, Request>();
  private readonly fetched = new Map<string, Request>();
  private readonly asked = new Set<string>();
  private isLoading = false;
  private stepAt = 0;
  private busyAt = 0;

  constructor(
    private readonly tabId: string,
    private readonly isOwn: (url: string) => boolean,
  ) {}

  /** The latest step's requests for data, as in `POST /api/pay 200`. Of those that differ only in the query, the first. */
  get requests(): string[] {
    const all = [...this.fetched.values()].map(({ name, result }) => `${name} ${result ?? 'unanswered'}`);
    const kinds = all.map((line) => line.replace(/\?\S*/, ''));
    return all.filter((_, index) => kinds.indexOf(kinds[index]!) === index).slice(0, MAX_SHOWN);
  }

  /** Takes the tab's session, and those of its frames and workers. */
  watch(session: CDPSession): void {
    session.on(
      'Network.requestWillBeSent',
      ({ requestId, type, request: { method, url }, redirectResponse }) => {
        if (!url.startsWith('http')) return;
        if (redirectResponse) return this.note(requestId, redirectResponse.status);
        const request = { name: `${method} ${this.isOwn(url) ? pathOf(url) : url}` };
        const isData = type === 'Fetch' || type === 'XHR' || (type === 'Document' && method !== 'GET');
        if (isData && this.fetched.size < MAX_KEPT) this.fetched.set(requestId, request);
        const endpoint = request.name.replace(/\?.*/, '');
        if (this.asked.has(endpoint) && Date.now() - this.stepAt > POLLING_MS) return;
        this.asked.add(endpoint);
        if (type !== 'EventSource' && type !== 'Media') this.open.set(requestId, request);
      },
    );
    session.on('Network.responseReceived', ({ requestId, type, frameId, response }) => {
      this.note(requestId, response.status);
      if (type === 'Document' && frameId === this.tabId) this.status = response.status;
      const request = this.open.get(requestId);
      if (request && type !== 'Script') request.answeredAt = Date.now();
    });
    session.on('Network.loadingFinished', ({ requestId }) => this.end(requestId));
    session.on('Network.loadingFailed', ({ requestId, errorText }) => {
      this.note(requestId, errorText);
      this.end(requestId);
    });
    session.on('Page.frameNavigated', ({ frame }) => {
      if (frame.id !== this.tabId) return;
      // The last page's requests never end.
      this.open.clear();
      this.asked.clear();
    });
    // A new tab takes a moment to make its first request.
    session.on('Page.windowOpen', () => this.open.set('tab', { name: 'a new tab', answeredAt: Date.now() }));
    const setLoading = (frameId: string, isLoading: boolean): void => {
      if (frameId === this.tabId) [this.isLoading, this.busyAt] = [isLoading, Date.now()];
    };
    session.on('Page.frameStartedLoading', ({ frameId }) => setLoading(frameId, true));
    session.on('Page.frameStoppedLoading', ({ frameId }) => setLoading(frameId, false));
  }

  beginStep(): void {
    this.fetched.clear();
    this.asked.clear();
    this.stepAt = this.busyAt = Date.now();
  }

  /** The page's scripts were running until now. */
  noteBusy(): void {
    this.busyAt = Date.now();
  }

  /** Why the page has not settled, unless it has. */
  unsettled(): string | undefined {
    const now = Date.now();
    const awaited = [...this.open.values()].find(({ answeredAt = now }) => now - answeredAt < BODY_MS);
    if (awaited) return `${awaited.name} had no answer yet`;
    return this.isLoading || now - this.busyAt < QUIET_MS ? 'the page was still loading' : undefined;
  }

  private note(id: string, result: number | string): void {
    const request = this.fetched.get(id);
    if (request) request.result ??= result;
  }

  private end(id: string): void {
    if (this.open.delete(id)) this.noteBusy();
  }
}
