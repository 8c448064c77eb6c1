import { readData, UNKNOWN } from './data-properties.js';
import type { LiveSite, Records } from './records.js';
import { REDACTED } from './secrets.js';
import { MAX_NAME_CHARS } from './limits.js';

/** A call, or the top level. It keeps values from one probe to another, apart from calls that run meanwhile. */
export interface Frame {
  /** The record that is the parent of what happens in it. */
  seq: number;
  kept: Map<LiveSite, unknown> | undefined;
}

const NAME_CHAIN = /^(\.\.\.)?[A-Za-z_$][\w$.?#]*$/;

/** Writes the actions other than calls. */
export class ValueRecords {
  /** By function name, the positions that take a secret. A generator is entered too late to tell by itself. */
  readonly secretPositions = new Map<unknown, number[]>();

  constructor(private readonly records: Records) {}

  note(site: LiveSite, frame: Frame, value: unknown): void {
    const { records } = this;
    switch (site.fields?.action) {
      case undefined:
        return keep(frame, site, value);
      case 'dataFlow':
        if (!site.parts) return this.#property(site, frame, stepped(site, value), undefined);
        // An optional chain may end before its key.
        return partsOf(site).forEach((part) => {
          if (frame.kept?.has(part)) this.#property(site, frame, stepped(site, value), take(frame, part));
        });
      case 'argumentFlow':
        keep(frame, site, value);
        return this.#arguments(partsOf(site), frame);
      case 'templateLiteral':
        return this.#template(site, frame, value);
      case 'forLoop': {
        const { 0: iteration, 1: variables } = value as [number, object];
        records.add(
          site,
          frame.seq,
          `"iteration":${iteration},"variables":${records.snapshots.of(variables)}`,
        );
        return;
      }
      case 'forOfLoop':
      case 'forInLoop': {
        const iterable = partsOf(site).map((part) => frame.kept?.get(part))[0] ?? 'null';
        records.add(
          site,
          frame.seq,
          `"value":${records.snapshots.of(value, site.secret)},"iterable":${iterable}`,
        );
        return;
      }
      default:
        records.add(site, frame.seq, `"value":${records.snapshots.of(stepped(site, value), site.secret)}`);
    }
  }

  /** Takes one snapshot of an iterable for all of its iterations. */
  beginLoop(site: LiveSite, frame: Frame, iterable: unknown): void {
    keep(frame, site, this.records.snapshots.of(iterable, site.secret));
  }

  /** Records a read that the program is about to make, and gives its value. */
  peek(site: LiveSite, frame: Frame, object: unknown, key: unknown): unknown {
    const isKey = typeof key === 'string' || typeof key === 'number' || typeof key === 'symbol';
    const value = isKey && object !== UNKNOWN ? readData(object, key) : UNKNOWN;
    if (value !== UNKNOWN) this.#property(site, frame, value, key);
    return value;
  }

  #property(site: LiveSite, frame: Frame, value: unknown, key: unknown): void {
    const { secrets, snapshots } = this.records;
    // An object as a key would have to be asked for its text.
    const name = site.parts && (Object(key) === key ? snapshots.of(key) : String(key));
    const property = name === undefined ? '' : `"property":${secrets.text(name, MAX_NAME_CHARS)},`;
    const json = snapshots.of(value, site.secret || (name !== undefined && secrets.isName(name)));
    const concealed = (): string => `${property}"value":${REDACTED}`;
    this.records.addInTransit(site, frame.seq, `${property}"value":${json}`, value, concealed);
  }

  #arguments(sites: LiveSite[], frame: Frame): void {
    const { secrets, snapshots } = this.records;
    const values = sites.map((site) => take(frame, site));
    const positions = this.secretPositions.get(sites[0]?.fields?.functionName);
    // As in `setHeader('Authorization', value)`.
    const named = values.length === 2 && typeof values[0] === 'string' && secrets.isName(values[0]);
    sites.forEach((site, index) => {
      const { source = '' } = site;
      const value = values[index];
      const json = snapshots.of(value, site.secret || positions?.includes(index) || (named && index === 1));
      const concealed = (): string =>
        `"source":${NAME_CHAIN.test(source) ? secrets.text(source, MAX_NAME_CHARS) : REDACTED},"value":${REDACTED}`;
      const fields =
        json === REDACTED ? concealed() : `"source":${this.#source(source, json)},"value":${json}`;
      this.records.addInTransit(site, frame.seq, fields, value, concealed);
    });
  }

  /** A literal such as `{ pin: 1, pass: 'x' }` would show in its source what its value hides. */
  #source(source: string, json: string): string {
    const hides = json.includes(REDACTED);
    const shown = hides
      ? source.replace(/(["'`])(?:\\.|(?!\1)[^\\])*(\1(?!\s*:)|$)|\b\d[\w.]*/gs, '…')
      : source;
    return this.records.secrets.text(shown, MAX_NAME_CHARS);
  }

  #template(site: LiveSite, frame: Frame, result: unknown): void {
    const { snapshots } = this.records;
    let shown = result;
    const expressions = partsOf(site).map((part) => {
      const value = take(frame, part);
      const json = snapshots.of(value, part.secret);
      if (json === REDACTED && typeof shown === 'string') {
        shown = Object(value) === value ? '[REDACTED]' : shown.replaceAll(String(value), '[REDACTED]');
      }
      return json;
    });
    const fields = `"expressions":[${expressions.join()}],"result":${snapshots.of(shown)}`;
    const concealed = (): string =>
      `"expressions":[${expressions.map(() => REDACTED).join()}],"result":${REDACTED}`;
    this.records.addInTransit(site, frame.seq, fields, result, concealed);
  }
}

function partsOf({ parts = [], siblings }: LiveSite): LiveSite[] {
  return parts.map((index) => siblings[index] as LiveSite);
}

function keep(frame: Frame, site: LiveSite, value: unknown): void {
  (frame.kept ??= new Map()).set(site, value);
}

function take(frame: Frame, site: LiveSite): unknown {
  const value = frame.kept?.get(site);
  frame.kept?.delete(site);
  return value;
}

function stepped({ step }: LiveSite, value: unknown): unknown {
  if (step === undefined) return value;
  return typeof value === 'bigint' ? value + BigInt(step) : Number(value) + step;
}
