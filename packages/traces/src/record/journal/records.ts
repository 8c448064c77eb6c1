import type { Settings, Site } from '../protocol.js';
import { BYTES_PER_RECORD, limitsFor, MAX_NAME_CHARS } from './limits.js';
import { LineBuffer } from './line-buffer.js';
import { Secrets } from './secrets.js';
import { Snapshots } from './snapshot.js';
import { SpoolWriter } from './spool-writer.js';

/** A site of a module that has loaded. */
export interface LiveSite extends Site {
  /** All the sites of its module. */
  siblings: LiveSite[];
  /** Its number in the journal, once it has made a record. */
  number?: number;
  /** In place of `fields`, for what has no place in the source: see `Operations`. */
  operation?: { action: string; functionName: string };
}

/** Numbers records and writes their lines, up to the cap. */
export class Records {
  readonly secrets: Secrets;
  readonly snapshots: Snapshots;
  readonly lines: LineBuffer;
  /** No new record is made. Calls that are open still get their end. */
  full = false;
  readonly #writer: SpoolWriter;
  readonly #maxRecords: number;
  readonly #maxBytes: number;
  #count = 0;
  #dropped = 0;
  #sites = 0;

  constructor(
    settings: Settings,
    onWaiting: () => void,
    onFailure: (error: Error) => void,
    onSecret: (value: unknown) => void,
  ) {
    this.#writer = new SpoolWriter(settings.spool, onFailure);
    this.lines = new LineBuffer(this.#writer, onWaiting);
    this.secrets = new Secrets(settings.redact, (value) => {
      this.lines.conceal(value);
      onSecret(value);
    });
    this.snapshots = new Snapshots(this.secrets);
    this.#maxRecords = settings.maxRecords;
    this.#maxBytes = limitsFor(settings.maxRecords).maxBytes;
  }

  get journalId(): string {
    return this.#writer.id;
  }

  /** Writes a record, given its fields as JSON without the braces. Gives its number, or 0 past the cap. */
  add(site: LiveSite, parent: number, fields: string, time: number = Date.now()): number {
    const head = this.#head(site, parent, time);
    if (!head) return 0;
    this.lines.add(`${head}${fields}}]\n`, time);
    return this.#count;
  }

  /** Like `add`, for a value on its way to a name that is not yet known. `concealed` gives the fields if it is a secret's. */
  addInTransit(
    site: LiveSite,
    parent: number,
    fields: string,
    value: unknown,
    concealed: () => string,
  ): void {
    const head = this.#head(site, parent, Date.now());
    if (head) this.lines.hold(value, `${head}${fields}}]\n`, () => `${head}${concealed()}}]\n`);
  }

  /** Replaces the totals of a hot function. */
  summarise(site: LiveSite, totals: object): void {
    const line = ['summary', (site.number ??= this.#introduce(site)), Date.now(), totals];
    this.lines.add(`${JSON.stringify(line)}\n`, Date.now());
  }

  /** Takes records back, which then no longer count towards the cap. */
  drop(seqs: number[]): void {
    this.#dropped += seqs.length;
    if (seqs.length > 0) this.lines.add(`["drop",[${seqs.join()}]]\n`, Date.now());
  }

  #head(site: LiveSite, parent: number, time: number): string | undefined {
    if (this.full) return undefined;
    const bytes = this.#writer.bytes - this.#dropped * BYTES_PER_RECORD;
    if (this.#count - this.#dropped >= this.#maxRecords || bytes > this.#maxBytes || this.#writer.refused) {
      this.full = true;
      this.lines.add('["full"]\n', time);
      this.lines.flush();
      return undefined;
    }
    site.number ??= this.#introduce(site);
    return `["record",${site.number},${++this.#count},${parent},${time},{`;
  }

  #introduce(site: LiveSite): number {
    const fields = Object.entries(site.operation ?? site.fields ?? {}).map(([name, value]) => {
      const isSource = typeof value === 'string' && name !== 'action' && name !== 'file';
      return `"${name}":${isSource ? this.secrets.text(value, MAX_NAME_CHARS) : JSON.stringify(value)}`;
    });
    this.lines.addAhead(`["site",${++this.#sites},{${fields.join()}}]\n`);
    return this.#sites;
  }
}
