import type { CDPSession, Protocol } from 'puppeteer-core';
import type { Input } from './steps.js';
import { MAX_STEPS, pathOf, type Step, type Trail } from './trails.js';

const MAX_NOTES = 20;
/** The mouse is always moving. It is a suspect only just before an error that came long after the last step. */
const HOVER_MS = 500;
const AFTER_STEP_MS = 1500;

type Dialog = Pick<Protocol.Page.JavascriptDialogOpeningEvent, 'type' | 'message'>;

interface Driver {
  accepts(dialog: Dialog): boolean;
  /** Takes the session of a frame, a worker or a tab that it opens. */
  watch(session: CDPSession): void;
  notice(input: Input): void;
}

/** Follows a tab, and keeps its trail. */
export class Tab {
  /** There is none on a page that is not the app's. */
  trail: Trail | undefined;
  /** Set while we drive the tab. */
  driver: Driver | undefined;
  private scrolledAt = 0;
  private hoveredAt = 0;

  constructor(
    readonly id: string,
    readonly session: CDPSession,
    readonly opener: Tab | undefined,
    private readonly isOwn: (url: string) => boolean,
  ) {
    let loading: { id: string; method: string; url: string } | undefined;
    session.on('Network.requestWillBeSent', ({ requestId, type, frameId, request }) => {
      if (type !== 'Document' || frameId !== id) return;
      loading = { id: requestId, method: request.method, url: request.url + (request.urlFragment ?? '') };
      if (request.method !== 'GET') this.take({ effect: `send ${request.method} ${pathOf(request.url)}` });
    });
    // A load that gets no answer is reported before the browser's error page comes.
    session.on('Network.loadingFailed', ({ requestId, canceled }) => {
      if (requestId === loading?.id && !canceled) this.arrive(loading.url, loading.method);
    });
    session.on('Page.frameNavigated', ({ frame, type }) => {
      if (frame.id !== id) return;
      const method = frame.loaderId === loading?.id ? loading.method : 'GET';
      this.arrive(frame.unreachableUrl ?? frame.url + (frame.urlFragment ?? ''), method);
      if (type === 'BackForwardCacheRestore') this.take({ skipped: 'Back or Forward from another page' });
    });
    session.on('Page.navigatedWithinDocument', ({ frameId, url }) => {
      if (frameId === id) this.change({ url });
    });

    let dialog: Dialog | undefined;
    session.on('Page.javascriptDialogOpening', (opened) => (dialog = opened));
    session.on('Page.javascriptDialogClosed', ({ result }) => {
      if (!dialog || !isQuestion(dialog)) return;
      this.take({ effect: answerTo(dialog, result) });
      if (result && dialog.type === 'prompt') this.take({ skipped: 'the answer to a prompt' });
      this.touch();
    });
  }

  take(input: Input): void {
    const { trail } = this;
    this.driver?.notice(input);
    if (!trail) return;
    const now = { url: trail.url, time: Date.now(), effects: [] };
    if ('click' in input) this.addStep(trail, { ...now, type: 'click', locator: input.click });
    else if ('history' in input) this.addStep(trail, { ...now, type: 'history', delta: input.history });
    else if ('motion' in input) this[input.motion === 'scroll' ? 'scrolledAt' : 'hoveredAt'] = now.time;
    else if ('skipped' in input) this.change({ skipped: withNote(trail.skipped, input.skipped) });
    else {
      const last = trail.steps.at(-1)!;
      this.change({
        steps: trail.steps.with(-1, { ...last, effects: withNote(last.effects, input.effect) }),
      });
    }
  }

  /** What fails from now on is timed from now, as after a hot update. */
  touch(): void {
    this.change({ since: Date.now() });
  }

  /** The trail of an error that comes now. */
  trailAt(now: number): Trail | undefined {
    const { trail, scrolledAt, hoveredAt } = this;
    if (!trail) return undefined;
    // Before a click, scrolling only served to reach the element.
    const hasScrolled = scrolledAt > trail.steps.at(-1)!.time;
    const hasHovered = now - hoveredAt < HOVER_MS && hoveredAt - trail.since > AFTER_STEP_MS;
    if (!hasScrolled && !hasHovered) return trail;
    return { ...trail, skipped: [...trail.skipped, hasScrolled ? 'scrolling' : 'a move of the mouse'] };
  }

  private arrive(url: string, method: string): void {
    const time = Date.now();
    if (!this.isOwn(url)) this.trail = undefined;
    // No plain load gives the answer to a form, so its trail goes on.
    else if (method !== 'GET') this.change({ url });
    else {
      const steps: Step[] = [{ type: 'load', url, time, effects: [] }];
      this.trail = { tabId: this.id, steps, skipped: [], url, since: time };
    }
  }

  private addStep({ steps }: Trail, step: Step): void {
    this.change({ steps: [...steps.slice(0, MAX_STEPS), step], since: step.time });
  }

  private change(changes: Partial<Trail>): void {
    this.trail &&= { ...this.trail, ...changes };
  }
}

export function isQuestion({ type }: Dialog): boolean {
  return type === 'confirm' || type === 'prompt';
}

/** As in `accept confirm "Delete it?"`. */
export function answerTo({ type, message }: Dialog, accepted: boolean): string {
  return `${accepted ? 'accept' : 'dismiss'} ${type} ${JSON.stringify(message.slice(0, 100))}`;
}

function withNote(notes: readonly string[], note: string): readonly string[] {
  return notes.includes(note) || notes.length >= MAX_NOTES ? notes : [...notes, note];
}
