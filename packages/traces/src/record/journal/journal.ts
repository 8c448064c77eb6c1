import { resolve } from 'node:path';
import { Lookout, type LookoutHost } from '../../inspect/node/thread/lookout.js';
import { instrument, type Format, type Instrumented } from '../instrument/instrument.js';
import { withoutProbes } from '../instrument/marks.js';
import { isProjectFile, shownPath } from '../project-files.js';
import type { Settings, SiteTable } from '../protocol.js';
import { CallRecords } from './call-records.js';
import { Columns } from './columns.js';
import { readData, UNKNOWN } from './data-properties.js';
import { EvaluatedModules } from './evaluated.js';
import { excerptFor, type Touched } from './excerpt.js';
import { limitsFor } from './limits.js';
import { Operations } from './operations.js';
import { Records, type LiveSite } from './records.js';
import { Requests } from './requests.js';
import { Spans } from './spans.js';
import { UnpackedSecrets } from './unpacked-secrets.js';
import { ValueRecords } from './value-records.js';

/** Parsing takes about a second for each megabyte, and larger files are bundles. */
const MAX_SOURCE_CHARS = 10_000_000;

export interface Host {
  /** Asks for `flush` at the end of the current callback, and for `settle` shortly after. */
  onWaiting: () => void;
  /** Asks for `writeLatest` in a while. */
  onHot: () => void;
  /** The process's arguments, or null for a thread or a test runner's worker. */
  command: string | null;
  pid: number;
  /** Tells the user what the spool cannot carry. */
  warn: (text: string) => void;
}

/**
 * All of the recorder that uses built-ins. It runs in a context of its own, so a program that patches
 * `Array.prototype` or `JSON` neither disturbs it nor sees its calls.
 */
export class Journal {
  readonly records: Records;
  readonly spans: Spans;
  readonly operations: Operations;
  readonly requests: Requests;
  readonly columns = new Columns();
  readonly evaluated = new EvaluatedModules(this.columns, (path, read) =>
    this.isProjectFile(path) ? this.instrument(path, read, undefined) : undefined,
  );
  readonly values: ValueRecords;
  readonly withoutProbes = withoutProbes;
  readonly readData = readData;
  readonly unknown = UNKNOWN;
  readonly #calls: CallRecords;
  /** The first line, until there is a module to follow it. */
  #start: string;
  readonly #touched: Touched = new Map();

  constructor(
    private readonly settings: Settings,
    { onWaiting, onHot, warn, command, pid }: Host,
  ) {
    this.records = new Records(
      settings,
      onWaiting,
      (error) => warn(`tracing has stopped: ${error.message}`),
      (value) => {
        this.#calls.conceal(value);
        this.spans.conceal(value);
      },
    );
    this.#calls = new CallRecords(this.records, onWaiting);
    this.spans = new Spans(this.records, this.#calls, settings.maxRecords, onHot);
    this.operations = new Operations(this.records, this.spans, limitsFor(settings.maxRecords).maxThrown);
    this.requests = new Requests(this.records, this.spans, this.operations);
    this.#start = `["start",${Date.now()},${command === null ? null : this.records.secrets.text(command, 1000)},${pid}]\n`;
    this.values = new ValueRecords(this.records);
  }

  /** It is made here to share the journal's built-ins, and what that knows of secrets. */
  createLookout(host: LookoutHost): Lookout {
    return new Lookout(host, this, this.settings.root);
  }

  isProjectFile(path: string): boolean {
    return isProjectFile(path, this.settings.root);
  }

  /** As `pg/lib/client.js`. */
  pathInPackages(path: string): string {
    return path.replaceAll('\\', '/').split('/node_modules/').at(-1)!;
  }

  /** A module's source with probes, or undefined, with a notice, where it has to run untouched. */
  instrument(path: string, read: () => string, format: Format | undefined): Instrumented | undefined {
    try {
      this.introduce(`${JSON.stringify(['module', Date.now(), path])}\n`);
      const source = read();
      if (source.length > MAX_SOURCE_CHARS)
        throw new Error(`it has more than ${MAX_SOURCE_CHARS} characters`);
      return instrument(source, path, format, this.settings);
    } catch (error) {
      const [reason] = String((error as Error).message).split('\n');
      this.notice(
        `${shownPath(path, this.settings.root)} runs untraced, as it could not be instrumented: ${reason}`,
      );
      return undefined;
    }
  }

  notice(text: string): void {
    this.records.lines.addAhead(`["notice",${this.records.secrets.text(text, 1000)}]\n`);
    this.flush();
  }

  /** Takes in a module's `SiteTable`. */
  load(json: string): LiveSite[] {
    const { sites, path, shifts, originals, secretSources } = JSON.parse(json) as {
      sites: LiveSite[];
    } & SiteTable;
    this.columns.loaded.set(path, { shifts, firstLineOffset: 0, hasOwnMap: originals !== undefined });
    this.#touched.set(path, shifts);
    for (const file of originals ?? []) this.#touched.set(file, true);
    for (const name of secretSources) this.#calls.secretSources.add(name);
    this.introduce();
    for (const site of sites) {
      site.siblings = sites;
      const name = site.fields?.functionName;
      if (site.secretParams && name !== '(anonymous)')
        this.values.secretPositions.set(name, site.secretParams);
    }
    return sites;
  }

  concealUnpacked(values: readonly unknown[]): void {
    if (!this.settings.redact || this.records.full) return;
    const unpacked = new UnpackedSecrets(values, this.records);
    this.#calls.concealUnpacked(unpacked);
    this.spans.concealUnpacked(unpacked);
  }

  /** A thread that loads none of the project's code, and serves no request, writes nothing. */
  introduce(line = ''): void {
    if (this.#start + line !== '') this.records.lines.add(this.#start + line, Date.now());
    this.#start = '';
  }

  get isIntroduced(): boolean {
    return this.#start === '';
  }

  flush(): void {
    this.records.lines.flush();
  }

  /** Writes all that is waiting, the stacks of errors too. */
  settle(): void {
    this.#calls.writeResults();
    this.#calls.writeStacks();
    this.flush();
  }

  /** `site` is the `throw` statement, where it is known. */
  excerptFor(thrown: unknown, rethrown: boolean, site: LiveSite | undefined): string {
    const { fields } = site ?? {};
    const place = fields && { file: resolve(this.settings.root, fields.file), line: fields.line };
    return excerptFor(thrown, { rethrown, place }, this.#touched);
  }
}
