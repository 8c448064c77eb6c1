import { routeOf } from '@console-mcp/core';
import { MAX_NAME_CHARS, MAX_STRING_CHARS, MAX_VALUE_CHARS } from './limits.js';
import type { Records } from './records.js';
import { REDACTED } from './secrets.js';
import type { CallSite, Span } from './span.js';
import type { Spans } from './spans.js';
import { readStatement, type Dialect } from './statement.js';

/** Of each action, so many names become hot one by one. The rest share a site. */
const MAX_SITES = 200;
/** A name is hot after this many, once the run has had its share of operations. */
const HOT_IN_A_FLOOD = 100;

/** Where an operation stands. */
export interface Origin {
  parent: Span | undefined;
  test?: string;
}

/**
 * Begins the spans that are no calls of the project's functions: requests, statements and printed errors. Those of one
 * name count as one function, and become hot like one. Each ends with the JSON of its further fields as its value.
 */
export class Operations {
  readonly #sites = new Map<string, Map<string, CallSite>>();
  #begun = 0;

  constructor(
    private readonly records: Records,
    private readonly spans: Spans,
    /** So many operations are written before names become hot sooner. */
    readonly share: number,
  ) {}

  /** `address` is the origin of an outgoing call, and empty for an incoming request. */
  http(method: string, address: string, target: string, origin: Origin, more = ''): Span | undefined {
    const mark = target.indexOf('?');
    const path = mark < 0 ? target : target.slice(0, mark);
    // Only a path with a digit or an e-mail address can hold an id, and looking for those is quicker.
    const start = path.slice(0, MAX_NAME_CHARS);
    const name = `${method} ${address}${/[\d@]/.test(start) ? routeOf(start) : start}`;
    return this.begin(address ? 'httpCall' : 'httpRequest', name, origin, () => {
      const query = target.slice(path.length);
      return (
        `"functionName":${this.#text(name)},"method":${this.#text(method)},"${address ? 'url' : 'path'}":${this.#text(address + path)}` +
        `${query && `,"query":${this.#text(query)}`}${more}`
      );
    });
  }

  statement(dialect: Dialect, text: string, values: unknown, origin: Origin): Span | undefined {
    const { secrets, snapshots } = this.records;
    const { name, sql, mayTakeSecret } = readStatement(text, dialect);
    return this.begin('sqlStatement', name, origin, () => {
      const shown = values === undefined ? '' : secrets.on && mayTakeSecret ? REDACTED : snapshots.of(values);
      return `"functionName":${this.#text(name)},"sql":${secrets.text(sql, MAX_VALUE_CHARS)}${shown && `,"values":${shown}`}`;
    });
  }

  /** `describe` gives the JSON of its fields. It runs only if the span is written, since redaction is costly. */
  begin(action: string, name: string, { parent, test }: Origin, describe: () => string): Span | undefined {
    if (this.records.full) return undefined;
    const site = this.#siteOf(action, name);
    if (++this.#begun > this.share) site.hotAfter = HOT_IN_A_FLOOD;
    const span = this.spans.start(site, parent, [describe], test);
    span.name = name;
    return span;
  }

  #siteOf(action: string, name: string): CallSite {
    const sites = this.#sites.get(action) ?? this.#sites.set(action, new Map()).get(action)!;
    const functionName = sites.has(name) || sites.size < MAX_SITES ? name : '(others)';
    let site = sites.get(functionName);
    if (!site) sites.set(functionName, (site = { siblings: [], operation: { action, functionName } }));
    return site;
  }

  #text(text: string): string {
    return this.records.secrets.text(text, MAX_STRING_CHARS);
  }
}
