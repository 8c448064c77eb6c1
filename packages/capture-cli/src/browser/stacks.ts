import {
  AnyMap,
  isIgnored,
  LEAST_UPPER_BOUND,
  originalPositionFor,
  type TraceMap,
} from '@jridgewell/trace-mapping';
import type { Protocol } from 'puppeteer-core';
import { SourceFiles } from './source-files.js';

const FRAME = /^(\s+at (?:async )?(?:.*? \()?)([a-z][\w+-]*:\/\/.*?):(\d+):(\d+)(\)?)$/;
const MAX_FRAMES = 30;
const FETCH_MS = 3000;
const MAX_MAP_BYTES = 64 * 2 ** 20;
/** Dev servers put whole maps into their addresses. */
const MAX_LINK_CHARACTERS = 64 * 2 ** 20;
const MAX_MAPS = 32;

interface Place {
  file: string;
  line: number;
  column: number;
}

/** As V8 prints them, each after a newline. */
export function framesOf(trace: Protocol.Runtime.StackTrace | undefined): string {
  const frames = (trace?.callFrames ?? []).filter(({ url }) => url).slice(0, 10);
  return frames
    .map(({ functionName, url, lineNumber, columnNumber }) => {
      const place = `${url}:${lineNumber + 1}:${columnNumber + 1}`;
      return `\n    at ${functionName ? `${functionName} (${place})` : place}`;
    })
    .join('');
}

/** Rewrites stack frames through their source maps, to files relative to the root. */
export class Stacks {
  /** The address of each script's map, the newest last. */
  private readonly links = new Map<string, string>();
  private linkCharacters = 0;
  private readonly maps = new Map<string, Promise<TraceMap | undefined>>();
  private readonly files: SourceFiles;

  constructor(
    root: string,
    cwd: string,
    private readonly isOwn: (url: string) => boolean,
    private readonly hideInPath: (path: string) => string,
  ) {
    this.files = new SourceFiles(root, cwd);
  }

  noteScript({ url, sourceMapURL = '' }: Protocol.Debugger.ScriptParsedEvent): void {
    if (!url || (url.startsWith('http') && !this.isOwn(url))) return;
    this.maps.delete(url);
    this.forgetLink(url);
    this.links.set(url, sourceMapURL);
    this.linkCharacters += url.length + sourceMapURL.length;
    while (this.linkCharacters > MAX_LINK_CHARACTERS) this.forgetLink(this.links.keys().next().value!);
  }

  /** `place` is the innermost one in the user's own code, of the root cause where errors are chained. */
  async resolve(text: string): Promise<{ text: string; place?: Place }> {
    if (!text.includes(' at ')) return { text };
    let frames = 0;
    const lines = await Promise.all(
      text.split('\n').map(async (line): Promise<{ text: string; own?: Place }> => {
        const [, before, url, row, column, after] = (line.length < 3000 && FRAME.exec(line)) || [];
        if (!url || frames++ >= MAX_FRAMES) return { text: line };
        const { isOwn, ...place } = await this.locate(url, Number(row), Number(column));
        return {
          text: `${before}${place.file}:${place.line}:${place.column}${after}`,
          own: isOwn ? place : undefined,
        };
      }),
    );
    const cause = lines.slice(
      Math.max(
        0,
        lines.findLastIndex((line) => line.text.startsWith('Caused by: ')),
      ),
    );
    return {
      text: lines.map((line) => line.text).join('\n'),
      place: [...cause, ...lines].find(({ own }) => own)?.own,
    };
  }

  private async locate(url: string, line: number, column: number): Promise<Place & { isOwn: boolean }> {
    if (url.startsWith('http') && !this.isOwn(url))
      return { file: url.replace(/\?.*/, ''), line, column, isOwn: false };
    const map = line > 0 && column > 0 ? await this.mapOf(url) : undefined;
    const at = { line, column: column - 1 };
    const found =
      map &&
      ([undefined, LEAST_UPPER_BOUND] as const)
        .map((bias) => originalPositionFor(map, { ...at, bias }))
        .find(({ source }) => source);
    const { file, exists } = this.files.find(found?.source ?? url);
    const isLibrary =
      /(?:^|\/)node_modules\/|^\/?@/.test(file) || Boolean(found?.source && isIgnored(map!, found.source));
    const isOwn = !isLibrary && (exists || !found);
    if (found?.source) return { file, line: found.line, column: found.column + 1, isOwn };
    // A script within a page goes by the page's path, such as `reset-password/…`.
    const isPage = !exists && !/\.[cm]?[jt]sx?$/.test(file);
    return { file: isPage ? this.hideInPath(`/${file}`).slice(1) : file, line, column, isOwn };
  }

  private mapOf(url: string): Promise<TraceMap | undefined> {
    if (!this.maps.has(url)) {
      if (this.maps.size >= MAX_MAPS) this.maps.delete(this.maps.keys().next().value!);
      // A map that is missing, too large or damaged leaves the frame as it is.
      this.maps.set(
        url,
        this.readMap(url).catch(() => undefined),
      );
    }
    return this.maps.get(url)!;
  }

  private async readMap(url: string): Promise<TraceMap | undefined> {
    // A build may write its map and leave out the link to it.
    const link = this.links.get(url) || url.replace(/(\.m?js)(?:\?.*)?$/, '$1.map');
    if (link === url) return undefined;
    const isInline = link.startsWith('data:');
    const address = isInline ? url : new URL(link, url).href;
    if (!isInline && !this.isOwn(address)) return undefined;
    const response = await fetch(isInline ? link : address, {
      redirect: 'error',
      signal: AbortSignal.timeout(FETCH_MS),
    });
    if (!response.ok || Number(response.headers.get('content-length')) > MAX_MAP_BYTES) return undefined;
    const map = AnyMap(await response.text(), address);
    // Its mappings are decoded on first use, which must not fail later.
    originalPositionFor(map, { line: 1, column: 0 });
    return map;
  }

  private forgetLink(url: string): void {
    const link = this.links.get(url);
    if (link !== undefined) this.linkCharacters -= url.length + link.length;
    this.links.delete(url);
  }
}
