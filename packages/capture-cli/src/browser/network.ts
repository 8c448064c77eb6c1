import type { CDPSession, Protocol } from 'puppeteer-core';
import { isUpdateMessage, isUpdateRequest } from './hot-updates.js';
import type { Observer } from './observer.js';
import { framesOf } from './stacks.js';

const MAX_REQUESTS = 5000;
/** What a browser asks for by itself. */
const UNASKED = /\/(?:favicon[\w.-]*|apple-touch-icon[\w.-]*|\.well-known\/appspecific\/[\w.-]+)(?:\?|$)/;
/** Vite adds it to a module's address, which would make each request for that module another. */
const EDIT_TIME = /\?t=\d{13}$/;

interface Request {
  /** As in `GET http://localhost:3000/api`. */
  name: string;
  initiator: Protocol.Network.Initiator;
  isPage: boolean;
  hasAnswer?: boolean;
}

/** Records the failed requests of the app's pages, and the success of one that had failed. */
export class Network {
  /** By id. A worker's script is asked for in one session and arrives in another. */
  private readonly requests = new Map<string, Request>();
  private readonly failed = new Set<string>();
  /** A page's own failure is told after its load has begun, or that load would seem to have cleared it. */
  private readonly failedPages = new Map<string, string>();

  constructor(private readonly observer: Observer) {}

  watch(session: CDPSession, targetId: string, targetIsOwn: () => boolean): void {
    const { observer, requests } = this;
    session.on(
      'Network.requestWillBeSent',
      ({ requestId, request, documentURL, type, frameId, initiator }) => {
        const isOwn = /^(?:https?|blob):/.test(documentURL) ? observer.isOwn(documentURL) : targetIsOwn();
        const isPing = request.headers.Accept === 'text/x-vite-ping';
        const isIcon =
          UNASKED.test(request.url) || (type === 'Other' && /\.(?:ico|png|svg)(?:\?|$)/.test(request.url));
        if (!isOwn || isPing || isIcon || !request.url.startsWith('http')) return this.forget(requestId);
        if (requests.size >= MAX_REQUESTS) this.forget(requests.keys().next().value!);
        const name = `${request.method} ${request.url.replace(EDIT_TIME, '')}`;
        requests.set(requestId, { name, initiator, isPage: type === 'Document' && frameId === targetId });
        if (isUpdateRequest(request.url)) observer.beginHotUpdate();
        observer.await(requestId);
      },
    );
    session.on('Network.responseReceived', ({ requestId, response: { status, statusText } }) => {
      const request = requests.get(requestId);
      observer.arrived(requestId);
      if (!request) return;
      request.hasAnswer = true;
      const text = `${request.name} ${status} ${statusText}`.trim();
      if (status >= 400) this.fail(requestId, request, text);
      else if (this.failed.delete(request.name)) observer.say('info', text);
    });
    session.on('Network.loadingFinished', ({ requestId }) => this.forget(requestId));
    session.on(
      'Network.loadingFailed',
      ({ requestId, errorText, canceled, blockedReason, corsErrorStatus }) => {
        const request = requests.get(requestId);
        this.forget(requestId);
        const page = this.takeFailedPage(requestId);
        if (page) observer.tell('error', page);
        if (!request || request.hasAnswer || (canceled && !blockedReason)) return;
        const blocker = corsErrorStatus ? `CORS: ${corsErrorStatus.corsError}` : blockedReason;
        this.fail(
          requestId,
          { ...request, isPage: false },
          `${request.name} failed: ${blocker ? `blocked by ${blocker}` : errorText}`,
        );
      },
    );
    session.on('Network.webSocketFrameReceived', ({ response: { payloadData } }) => {
      if (isUpdateMessage(payloadData) && targetIsOwn()) observer.beginHotUpdate();
    });
  }

  /** A page's request has the id of its load. */
  takeFailedPage(loaderId: string): string | undefined {
    const text = this.failedPages.get(loaderId);
    this.failedPages.delete(loaderId);
    return text;
  }

  private fail(id: string, { name, initiator, isPage }: Request, text: string): void {
    if (this.failed.size < MAX_REQUESTS) this.failed.add(name);
    if (isPage) this.failedPages.set(id, text);
    else this.observer.tell('error', text + framesOf(initiator.stack));
  }

  private forget(id: string): void {
    this.requests.delete(id);
    this.observer.arrived(id);
  }
}
