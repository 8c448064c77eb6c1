import { MAX_NAME_CHARS, MAX_STACK_CHARS } from '../record/journal/limits.js';
import { concealNamed, redactJson } from '../record/journal/redact-json.js';
import type { Secrets } from '../record/journal/secrets.js';
import { nameOfItem } from '../record/journal/value-names.js';
import type { JournalLine, StaticFields } from '../record/protocol.js';

/** As in a journal, except that a result also has the name that its caller gives to it, or "". `named` is only noted. */
export type PythonLine =
  | Exclude<JournalLine, { 0: 'result' }>
  | [kind: 'named', name: string, value: string]
  | [kind: 'result', seq: number, duration: number, selfDuration: number, result: unknown, target: string];

interface CallFields {
  params: unknown[];
  test?: string;
}

/** Redacts the lines of one Python process. Each is first noted, so that it can tell of secrets in earlier ones. */
export class LineRedactor {
  readonly #sites = new Map<number, StaticFields>();
  /** Open calls of functions such as `get_token`, with that name. */
  readonly #secretSources = new Map<number, string>();
  /** Of the latest error. Its stack comes next, with only the frames. */
  #headline = '';

  constructor(private readonly secrets: Secrets) {}

  note(line: PythonLine): void {
    if (line[0] === 'site') this.#sites.set(line[1], line[2]);
    if (line[0] === 'locals') redactJson(line[2], this.secrets);
    if (line[0] === 'named') concealNamed(line[2], this.secrets, line[1]);
    if (line[0] === 'result') concealNamed(line[4], this.secrets, line[5]);
    if (line[0] !== 'record') return;
    const { params } = line[5] as CallFields;
    params.forEach((value, at) => concealNamed(value, this.secrets, this.#nameOfParam(line[1], params, at)));
  }

  redact(line: PythonLine): string {
    const { secrets } = this;
    switch (line[0]) {
      case 'record': {
        const [, site, seq, parent, time] = line;
        const { params, ...rest } = line[5] as CallFields;
        const name = String(this.#sites.get(site)?.functionName);
        if (secrets.isName(name)) this.#secretSources.set(seq, name);
        const shown = params.map((value, at) =>
          redactJson(value, secrets, this.#nameOfParam(site, params, at)),
        );
        const more = redactJson(rest, secrets).slice(1, -1);
        return `["record",${site},${seq},${parent},${time},{"params":[${shown.join()}]${more && ','}${more}}]`;
      }
      case 'result': {
        const [, seq, duration, selfDuration, result, target] = line;
        // `get_token` returns a secret; `check_password` does not.
        const name = typeof result === 'string' ? (this.#secretSources.get(seq) ?? target) : '';
        this.#secretSources.delete(seq);
        return `["result",${seq},${duration},${selfDuration},${redactJson(result, secrets, name)}]`;
      }
      case 'error':
        this.#secretSources.delete(line[1]);
        this.#headline = `${line[4].name.slice(0, MAX_NAME_CHARS)}: ${JSON.parse(redactJson(line[4].message, secrets))}`;
        return redactJson(line, secrets);
      case 'stack':
        return `["stack",[${line[1].join()}],${secrets.text(this.#headline + line[2], MAX_STACK_CHARS)}]`;
      case 'start':
      case 'locals':
        return redactJson(line, secrets);
      default:
        return JSON.stringify(line);
    }
  }

  /** In `set_header(self, "Authorization", value)`, the value goes by the argument before it. */
  #nameOfParam(site: number, params: readonly unknown[], at: number): string {
    const names = this.#sites.get(site)?.paramNames as string[];
    const own = names[at] ?? '';
    const count = params.length - Number(names[0] === 'self');
    return this.secrets.isName(own) ? own : nameOfItem(params[at - 1], count);
  }
}
