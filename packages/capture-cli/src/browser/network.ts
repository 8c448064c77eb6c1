import type { CDPSession, Protocol } from 'puppeteer-core';
import { isUpdateMessage, isUpdateRequest } from './hot-updates.js';
import type { Observer } from './observer.js';
import { framesOf } from './stacks.js';
import { hasWrongType, isRefused } from './stylesheets.js';
import type { Tab } from './tab.js';

const MAX_REQUESTS = 5000;
/** What a browser asks for by itself. */
const BROWSER_REQUEST =
  /\/(?:favicon[\w.-]*|apple-touch-icon[\w.-]*|\.well-known\/appspecific\/[\w.-]+)(?:\?|$)/;
/** Vite adds it to a module's address, which would make each request for that module another. */
const EDIT_TIME = /\?t=\d{13}$/;
/** The event streams of dev servers, which break at every restart. */
const RELOAD_STREAM = /(?<!\/)\/(?:[\w-]*(?:hmr|reload)[\w-]*|esbuild)(?:[/?]|$)/i;

interface Request {
  /** As in `GET http://localhost:3000/api`. */
  name: string;
  initiator: Protocol.Network.Initiator;
  tab: Tab | undefined;
  isPage: boolean;
  /** As in `GET http://localhost:3000/api 200 OK`, once the response has begun. */
  answer?: string;
  hasFailed?: boolean;
}

/** Records the failed requests of the app's pages, and the success of one that had failed. */
export class Network {
  /** By id. A worker's script is asked for in one session and arrives in another. */
  private readonly requests = new Map<string, Request>();
  /** By name, with whether it was the body that failed. Only a whole body then shows that it is mended. */
  private readonly failed = new Map<string, { inBody: boolean }>();
  /** A page's own failure is told after its load has begun, or that load would seem to have cleared it. */
  private readonly failedPages = new Map<string, string>();

  constructor(private readonly observer: Observer) {}

  watch(session: CDPSession, targetId: string, targetIsOwn: () => boolean, tab: Tab | undefined): void {
    const { observer, requests } = this;
    session.on(
      'Network.requestWillBeSent',
      ({ requestId, request, documentURL, type, frameId, initiator }) => {
        const isOwn = /^(?:https?|blob):/.test(documentURL) ? observer.isOwn(documentURL) : targetIsOwn();
        const isPing = request.headers.Accept === 'text/x-vite-ping';
        const isIcon =
          BROWSER_REQUEST.test(request.url) ||
          (type === 'Other' && /\.(?:ico|png|svg)(?:\?|$)/.test(request.url));
        if (!isOwn || isPing || isIcon || !request.url.startsWith('http')) return this.forget(requestId);
        if (requests.size >= MAX_REQUESTS) this.forget(requests.keys().next().value!);
        const name = `${request.method} ${request.url.replace(EDIT_TIME, '')}`;
        requests.set(requestId, {
          name,
          initiator,
          tab,
          isPage: type === 'Document' && frameId === targetId,
        });
        if (isUpdateRequest(request.url)) observer.beginHotUpdate(tab);
        observer.await(requestId);
      },
    );
    session.on('Network.responseReceived', ({ requestId, type, response }) => {
      const request = requests.get(requestId);
      observer.arrived(requestId);
      if (!request) return;
      request.answer = `${request.name} ${response.status} ${response.statusText}`.trim();
      if (response.status >= 400) this.fail(requestId, request, request.answer);
      else if (type === 'Stylesheet' && hasWrongType(response))
        this.failStylesheet(session, request, response);
      else if (!this.failed.get(request.name)?.inBody) this.succeed(request);
    });
    session.on('Network.eventSourceMessageReceived', ({ requestId }) =>
      this.succeed(requests.get(requestId)),
    );
    session.on('Network.loadingFinished', ({ requestId }) => {
      this.succeed(requests.get(requestId));
      this.forget(requestId);
    });
    session.on(
      'Network.loadingFailed',
      ({ requestId, type, errorText, canceled, blockedReason, corsErrorStatus }) => {
        const request = requests.get(requestId);
        this.forget(requestId);
        const page = this.takeFailedPage(requestId);
        if (page) observer.tell('error', page, tab);
        if (!request || request.hasFailed || (canceled && !blockedReason)) return;
        const blocker = corsErrorStatus ? `CORS: ${corsErrorStatus.corsError}` : blockedReason;
        const reason = request.answer ? `its response broke off (${errorText})` : errorText;
        const text = `${request.name} failed: ${blocker ? `blocked by ${blocker}` : reason}`;
        if (request.answer && type === 'EventSource' && RELOAD_STREAM.test(request.name))
          return observer.say('warn', text);
        this.fail(requestId, { ...request, isPage: false }, text, request.answer !== undefined);
      },
    );
    session.on('Network.webSocketFrameReceived', ({ response: { payloadData } }) => {
      if (isUpdateMessage(payloadData) && targetIsOwn()) observer.beginHotUpdate(tab);
    });
  }

  /** A page's request has the id of its load. */
  takeFailedPage(loaderId: string): string | undefined {
    const text = this.failedPages.get(loaderId);
    this.failedPages.delete(loaderId);
    return text;
  }

  private succeed(request: Request | undefined): void {
    if (request?.answer && !request.hasFailed && this.failed.delete(request.name))
      this.observer.say('info', request.answer);
  }

  private fail(id: string, request: Request, text: string, inBody = false): void {
    this.noteFailure(request, inBody);
    if (request.isPage) this.failedPages.set(id, text);
    else this.observer.tell('error', text + framesOf(request.initiator.stack), request.tab);
  }

  private failStylesheet(
    session: CDPSession,
    request: Request,
    { mimeType }: Protocol.Network.Response,
  ): void {
    this.noteFailure(request, false);
    const text = `${request.name} failed: a stylesheet must be text/css, not ${mimeType}`;
    this.observer.tell(
      'error',
      isRefused(session, mimeType).then((refused) => (refused ? text : undefined)),
      request.tab,
    );
  }

  private noteFailure(request: Request, inBody: boolean): void {
    request.hasFailed = true;
    if (this.failed.size < MAX_REQUESTS) this.failed.set(request.name, { inBody });
  }

  private forget(id: string): void {
    this.requests.delete(id);
    this.observer.arrived(id);
  }
}
