import { readRequest, REQUEST_FIELDS, type Neighbours, type Request } from './access-logs.js';
import { readColonPairs } from './colon-pairs.js';
import { findJson, fromJson, layoutOf, listJsonFields, type JsonField } from './json.js';
import { readPairs } from './pairs.js';
import { readRequestEnd } from './request-records.js';
import { detach, type FieldValue } from './values.js';

/** In order of preference. */
const MESSAGE_NAMES =
  'msg message Message MESSAGE @message @m @mt short_message textPayload jsonPayload.message fields.message log event'.split(
    ' ',
  );
const MAX_LAYOUTS = 32;
/** Compiling a layout costs as much as parsing some tens of records. */
const MAX_COMPILED = 500;
const LONGEST_LAYOUT = 100;
const MAX_READ_CHARS = 256_000;

export interface LineFields {
  fields: Map<string, FieldValue>;
  /** What the line says: a record's message, or else its text without the record. */
  message: string;
  /** The field that holds the message. */
  messageName?: string;
  /** The text before the JSON record, if there is one. */
  prefix?: string;
  /** How many of the fields, from the first, come from the JSON record itself. */
  own?: number;
}

/** All fields of a line: those of a JSON record, of pairs and of a request. The first of a name counts. */
export function readFields(line: string, neighbours?: Neighbours): LineFields {
  const all = readText(line, neighbours);
  for (const [name, value] of Object.entries(readRequestEnd(line, neighbours) ?? {}))
    if (value !== undefined && !all.fields.has(name)) all.fields.set(name, value as FieldValue);
  return all;
}

function readText(line: string, neighbours?: Neighbours): LineFields {
  const fields = new Map<string, FieldValue>();
  const add = (name: string, value: FieldValue | undefined) => {
    if (value !== undefined && !fields.has(name)) fields.set(name, value);
  };
  const addText = (text: string) => {
    readPairs(text.slice(0, MAX_READ_CHARS), add);
    for (const [name, value] of Object.entries(readRequest(text, neighbours) ?? {}))
      add(name, value as FieldValue);
  };
  const span = line.length <= MAX_READ_CHARS ? findJson(line) : undefined;
  const json = span && line.slice(...span);
  const listed = json && listJsonFields(json);
  if (!listed) {
    addText(line);
    const messageName = ['msg', 'message', 'event'].find((name) => fields.has(name));
    // These are read after the message is chosen: `message: 'x'` in a printed object is not the line's message.
    readColonPairs(line.slice(0, MAX_READ_CHARS), add);
    return { fields, message: messageName ? String(fields.get(messageName)) : line, messageName };
  }
  for (const { name, start, end } of listed) add(name, fromJson(json.slice(start, end)));
  const own = fields.size;
  const prefix = line.slice(0, span[0]);
  const outside = prefix + line.slice(span[1]);
  const messageName = MESSAGE_NAMES.find((name) => typeof fields.get(name) === 'string');
  // A container's record carries the program's own line.
  const inner = messageName === undefined ? undefined : readText(fields.get(messageName) as string);
  inner?.fields.forEach((value, name) => add(name, value));
  addText(outside);
  readColonPairs(outside, add);
  return { fields, message: inner?.message ?? outside, messageName, prefix, own };
}

interface Layout {
  expression: RegExp;
  /** The capture of each wanted field and of the message, or 0. */
  captures: number[];
  message: number;
}

/** Gives what `readFields` does for a few names, at a fraction of its cost where JSON records look alike. */
export class FieldReader {
  /** The values in the last line that was read, in the order of the names. */
  readonly values: (FieldValue | undefined)[] = [];
  /** The message of that line, if `needsMessage` is set. */
  message = '';
  readonly #names: readonly string[];
  readonly #needsMessage: boolean;
  readonly #needsRequest: boolean;
  readonly #layouts: Layout[] = [];
  #compiled = 0;

  /** `onFields` is told the fields of every line that is read in full, as the first of each layout is. */
  constructor(
    names: readonly string[],
    needsMessage: boolean,
    private readonly onFields?: (fields: LineFields) => void,
  ) {
    this.#names = names;
    this.#needsMessage = needsMessage;
    this.#needsRequest = names.some((name) => REQUEST_FIELDS.includes(name));
  }

  read(line: string, neighbours?: Neighbours): void {
    const span = findJson(line);
    if (!span && this.#lacksAll(line)) {
      this.values.fill(undefined);
      this.message = line;
      return this.#addRequestEnd(line, neighbours);
    }
    if (!span && !this.#needsMessage && this.#readPairs(line)) return;
    const json = span && (span[1] - span[0] === line.length ? line : line.slice(...span));
    if (json && this.#readByLayout(json, json === line ? '' : line.slice(0, span[0]) + line.slice(span[1])))
      return this.#addRequestEnd(line, neighbours);
    const all = readFields(line, neighbours);
    this.#names.forEach((name, index) => (this.values[index] = all.fields.get(name)));
    this.message = all.message;
    this.onFields?.(all);
    if (json && all.prefix !== undefined) this.#learn(json);
  }

  /** Reads `key=value` pairs, and tells whether they gave every name. In plain text they override all other fields. */
  #readPairs(line: string): boolean {
    this.values.fill(undefined);
    const take = (name: string, value: FieldValue) => (this.values[this.#names.indexOf(name)] ??= value);
    readPairs(line.slice(0, MAX_READ_CHARS), take, this.#names);
    return this.#names.every((_, at) => this.values[at] !== undefined);
  }

  #addRequestEnd(line: string, neighbours: Neighbours | undefined): void {
    if (!this.#needsRequest) return;
    const isMissing = (name: string, at: number) =>
      this.values[at] === undefined && REQUEST_FIELDS.includes(name);
    const request = this.#names.some(isMissing) && readRequestEnd(line, neighbours);
    if (!request) return;
    this.#names.forEach((name, at) => {
      if (isMissing(name, at)) this.values[at] = request[name as keyof Request];
    });
  }

  /** A quick test that plain text has none of the `missing` fields. */
  #lacksAll(text: string, missing = this.#names): boolean {
    if (this.#needsRequest && missing.some((name) => REQUEST_FIELDS.includes(name)) && readRequest(text))
      return false;
    if (text.includes(': ') && missing.some((name) => text.includes(`${name}: `))) return false;
    if (!text.includes('=')) return true;
    if (this.#needsMessage && /\b(?:msg|message|event)=/.test(text)) return false;
    return !missing.some((name) => text.includes(`${name}=`));
  }

  #readByLayout(json: string, outside: string): boolean {
    const layouts = this.#layouts;
    for (let index = 0; index < layouts.length; index++) {
      const layout = layouts[index]!;
      const match = layout.expression.exec(json);
      if (!match) continue;
      // The common ones rise to the front.
      if (index > 0) [layouts[index - 1], layouts[index]] = [layout, layouts[index - 1]!];
      let isWhole = true;
      for (let at = 0; at < layout.captures.length; at++) {
        const capture = layout.captures[at]!;
        this.values[at] = capture === 0 ? undefined : fromJson(match[capture]!);
        if (capture === 0) isWhole = false;
      }
      if (isWhole && !this.#needsMessage) return true;
      const message = layout.message === 0 ? outside : fromJson(match[layout.message]!);
      if (typeof message !== 'string' || findJson(message)) return false;
      this.message = message;
      const missing = isWhole ? [] : this.#names.filter((_, at) => layout.captures[at] === 0);
      return this.#lacksAll(message, missing) && (outside === '' || this.#lacksAll(outside, missing));
    }
    return false;
  }

  #learn(text: string): void {
    if (this.#compiled >= MAX_COMPILED || this.#layouts.some(({ expression }) => expression.test(text)))
      return;
    const json = detach(text);
    const fields = listJsonFields(json)!;
    if (fields.length > LONGEST_LAYOUT) return;
    const named = (name: string) => fields.find((field) => field.name === name);
    const wanted = this.#names.map(named);
    const message = MESSAGE_NAMES.map(named).find(Boolean);
    const chosen = fields.filter((field) => wanted.includes(field) || field === message);
    const captureOf = (field: JsonField | undefined) => (field ? chosen.indexOf(field) + 1 : 0);
    this.#compiled++;
    this.#layouts.length = Math.min(this.#layouts.length, MAX_LAYOUTS - 1);
    this.#layouts.push({
      expression: layoutOf(json, fields, chosen),
      captures: wanted.map(captureOf),
      message: captureOf(message),
    });
  }
}
