/** The start of `[{"a":…`, of `{"events":[{…`, or of pretty-printed objects one after another. */
const OPENING = /^\s*(?:(?:\{\s*"(?:events|entries|logs|records)"\s*:\s*)?\[\s*(?=\{\s*")|(?=\{\r?\n\s+"))/;
/** A start such as `{"eve`, which may still turn out to match `OPENING`. */
const UNDECIDED = /^\s*(?:\{\s*(?:"[a-z]*(?:"\s*(?::\s*)?)?)?)?(?:\[\s*(?:\{\s*)?)?$/;
const TOKEN = /"(?:[^"\\\n]|\\.)*"|\s+|[{}[\]]|[^"\s{}[\]]+/y;
/** A record that is still open after this many bytes is taken for plain text. */
const MAX_RECORD_BYTES = 1 << 24;

/** Puts each record of a JSON array on a line of its own. Any other text passes as it is. */
export class JsonRecords {
  private state: 'undecided' | 'records' | 'text' = 'undecided';
  /** In Latin-1, which keeps the bytes of UTF-8 as they are. */
  private held = '';

  write(bytes: Buffer, isLast: boolean): Buffer {
    if (this.state === 'text') return bytes;
    this.held += bytes.toString('latin1');
    if (this.state === 'undecided') {
      const opening = OPENING.exec(this.held);
      if (!opening && !isLast && this.held.length < 200 && UNDECIDED.test(this.held)) return Buffer.alloc(0);
      this.state = opening ? 'records' : 'text';
      this.held = this.held.slice(opening?.[0].length);
    }
    let lines = this.state === 'records' ? this.takeRecords() : '';
    if (isLast || this.state === 'text' || this.held.length > MAX_RECORD_BYTES) {
      lines += this.held;
      [this.state, this.held] = ['text', ''];
    }
    return Buffer.from(lines, 'latin1');
  }

  private takeRecords(): string {
    const { held } = this;
    let [lines, record, depth, taken] = ['', '', 0, 0];
    TOKEN.lastIndex = 0;
    for (let token = TOKEN.exec(held)?.[0]; token !== undefined; token = TOKEN.exec(held)?.[0]) {
      const isSpace = token[0]! <= ' ';
      if (token === '{' || (depth > 0 && token === '[')) depth++;
      if (depth === 0 && !isSpace && !/^[,[\]}]$/.test(token)) {
        this.state = 'text';
        break;
      }
      if (depth > 0 && !isSpace) record += token;
      if (depth > 0 && (token === '}' || token === ']') && --depth === 0)
        [lines, record] = [`${lines}${record}\n`, ''];
      if (depth === 0) taken = TOKEN.lastIndex;
    }
    this.held = held.slice(taken);
    return lines;
  }
}
