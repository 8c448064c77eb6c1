import { jsonStart } from '../lines/json-escapes.js';
import { decodeString } from '../parsing/json.js';

/** What this needs of a `LineRedactor`. */
interface Redactor {
  readonly expecting: boolean;
  copy(): Redactor;
  line(text: string): string;
  partial(text: string): string;
}

/** The redaction state of one program, whose lines are spread over several records. */
interface StreamState {
  redactor: Redactor;
  /** The last line so far, if no newline has ended it. */
  open?: { printed: string; shown: string };
}

/** A string with its key, if it has one. The line may end inside it. */
const STRING = /(?:"([^"\\]*)" ?: ?)?"([^"\\]*(?:\\.[^"\\]*)*)("|\\?$)/g;
/** Where Docker, systemd, `go test -json`, log collectors and loggers put a line. */
const LINE_KEY = /^(?:log|@?message|msg|output|textPayload|body|stringValue|line)$/i;
const STREAM = /"(?:stream|_PID|container_name|pod_name|logStreamName|Package)" ?: ?"[^"]*"/g;
/** How many lines of other programs may come between a name and its value. */
const MAX_GAP = 32;
const MAX_STREAMS = 64;

/** Redacts the text inside the strings of JSON records, as it would be redacted if it were printed bare. */
export class JsonStrings {
  private readonly streams = new Map<string, StreamState>();
  private linesLeft = 0;

  constructor(private readonly newRedactor: () => Redactor) {}

  /** Whether the next record may hold a secret that only an earlier one gives away. */
  get expecting(): boolean {
    return this.streams.size > 0;
  }

  copy(): JsonStrings {
    const copy = new JsonStrings(this.newRedactor);
    copy.linesLeft = this.linesLeft;
    for (const [id, one] of this.streams) copy.streams.set(id, { ...one, redactor: one.redactor.copy() });
    return copy;
  }

  /** `hasTrigger` says that the line holds a rule's trigger. */
  redact(line: string, hasTrigger: boolean): string {
    if (this.expecting && (--this.linesLeft < 0 || this.streams.size > MAX_STREAMS)) this.streams.clear();
    const start = jsonStart(line);
    if (start < 0) return line;
    const stream = streamOf(line);
    const json = line.slice(start).replace(STRING, (whole, key: string = '', inside: string, end: string) => {
      const isLine = LINE_KEY.test(key);
      const text = isLine || /\\[^/]/.test(inside) ? decodeString(inside) : undefined;
      if (text === undefined) return whole;
      const id = isLine ? key + stream : '';
      const state = this.streams.get(id) ?? { redactor: this.newRedactor() };
      const redacted = redactLines(text, state, end !== '"');
      // Only Docker's `log` and Go's `Output` keep the newline, so only there does its absence show a split line.
      if (!hasTrigger || (key !== 'log' && key !== 'Output')) state.open = undefined;
      if (isLine) this.keep(id, state);
      if (redacted === text) return whole;
      return whole.slice(0, -inside.length - end.length) + JSON.stringify(redacted).slice(1, -1) + end;
    });
    return line.slice(0, start) + json;
  }

  private keep(id: string, state: StreamState): void {
    if (!state.redactor.expecting && !state.open) return void this.streams.delete(id);
    this.streams.set(id, state);
    this.linesLeft = MAX_GAP;
  }
}

function redactLines(text: string, state: StreamState, unfinished: boolean): string {
  const { redactor, open } = state;
  // Lines and their ends alternate.
  const parts = text.split(/(\r*\n|\r)/);
  const last = parts.length - 1;
  const shown = parts.map((part, at) => {
    if (at % 2 === 1 || (at === last && part === '')) return part;
    const redact = (line: string) =>
      at === last && unfinished ? redactor.partial(line) : redactor.line(line);
    // Some collectors drop every newline, so a record is joined to the previous one only if it has a newline itself.
    if (!open || at > 0 || (last === 0 && !unfinished)) return redact(part);
    const joined = redact(open.printed + part);
    return joined === open.printed + part ? part : joined.slice(commonLength(joined, open.shown));
  });
  state.open = parts[last] ? { printed: parts[last], shown: shown[last]! } : undefined;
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
