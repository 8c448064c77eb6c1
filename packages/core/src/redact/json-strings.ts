import { jsonStart } from '../lines/json-escapes.js';

/** What this needs of a `LineRedactor`. */
interface Redactor {
  readonly expecting: boolean;
  copy(): Redactor;
  line(text: string): string;
  partial(text: string): string;
}

/** The lines of one program, which go on from one record to the next. */
interface Carried {
  redactor: Redactor;
  /** The last line so far, if no newline has ended it. */
  open?: { printed: string; shown: string };
}

/** A string with its key, if it has one. The line may end inside it. */
const STRING = /(?:"([^"\\]*)" ?: ?)?"([^"\\]*(?:\\.[^"\\]*)*)("|\\?$)/g;
/** Where Docker, systemd, `go test -json`, log collectors and loggers put a line. */
const LINE_KEY = /^(?:log|@?message|msg|output|textPayload|body|stringValue|line)$/i;
const STREAM = /"(?:stream|_PID|container_name|pod_name|logStreamName|Package)" ?: ?"[^"]*"/g;
/** Lines of other programs that may come between a name and its value. */
const PATIENCE = 32;
const MAX_STREAMS = 64;

/** Redacts the text inside the strings of JSON records, as it would be redacted if it were printed bare. */
export class JsonStrings {
  private readonly streams = new Map<string, Carried>();
  private patience = 0;

  constructor(private readonly newRedactor: () => Redactor) {}

  /** Whether the next record may hold a secret that only an earlier one gives away. */
  get expecting(): boolean {
    return this.streams.size > 0;
  }

  copy(): JsonStrings {
    const copy = new JsonStrings(this.newRedactor);
    copy.patience = this.patience;
    for (const [id, one] of this.streams) copy.streams.set(id, { ...one, redactor: one.redactor.copy() });
    return copy;
  }

  /** `suspect` says that the line holds a rule's trigger. */
  redact(line: string, suspect: boolean): string {
    if (this.expecting && (--this.patience < 0 || this.streams.size > MAX_STREAMS)) this.streams.clear();
    const start = jsonStart(line);
    if (start < 0) return line;
    const stream = streamOf(line);
    const json = line.slice(start).replace(STRING, (whole, key: string = '', inside: string, end: string) => {
      const isLine = LINE_KEY.test(key);
      const text = isLine || /\\[^/]/.test(inside) ? decode(inside) : undefined;
      if (text === undefined) return whole;
      const id = isLine ? key + stream : '';
      const carried = this.streams.get(id) ?? { redactor: this.newRedactor() };
      const redacted = redactLines(text, carried, end !== '"');
      // Only Docker and Go keep a line's newline, and so show where a record holds a part of one.
      if (!suspect || (key !== 'log' && key !== 'Output')) carried.open = undefined;
      if (isLine) this.keep(id, carried);
      if (redacted === text) return whole;
      return whole.slice(0, -inside.length - end.length) + JSON.stringify(redacted).slice(1, -1) + end;
    });
    return line.slice(0, start) + json;
  }

  private keep(id: string, carried: Carried): void {
    if (!carried.redactor.expecting && !carried.open) return void this.streams.delete(id);
    this.streams.set(id, carried);
    this.patience = PATIENCE;
  }
}

function redactLines(text: string, carried: Carried, unfinished: boolean): string {
  const { redactor, open } = carried;
  // Lines and their ends alternate.
  const parts = text.split(/(\r*\n|\r)/);
  const last = parts.length - 1;
  const shown = parts.map((part, at) => {
    if (at % 2 === 1 || (at === last && part === '')) return part;
    const redact = (line: string) =>
      at === last && unfinished ? redactor.partial(line) : redactor.line(line);
    // Some collectors drop every newline, so a record goes on from the last only if it has one.
    if (!open || at > 0 || (last === 0 && !unfinished)) return redact(part);
    const joined = redact(open.printed + part);
    return joined === open.printed + part ? part : joined.slice(commonLength(joined, open.shown));
  });
  carried.open = parts[last] ? { printed: parts[last], shown: shown[last]! } : undefined;
  return shown.join('');
}

/** Tells apart the programs whose records are mixed in one log. */
export function streamOf(record: string): string {
  return record.match(STREAM)?.join() ?? '';
}

/** How many characters two texts begin with alike. */
export function commonLength(text: string, other: string): number {
  let at = 0;
  while (at < other.length && text[at] === other[at]) at++;
  return at;
}

export function decode(inside: string): string | undefined {
  if (!inside.includes('\\')) return inside;
  try {
    return JSON.parse(`"${inside}"`) as string;
  } catch {
    return undefined;
  }
}
