import { setTimeout as delay } from 'node:timers/promises';
import type { CDPSession, Protocol } from 'puppeteer-core';

type Value = Protocol.Runtime.RemoteObject;

/** A page that is busy or paused does not answer. */
export const ANSWER_MS = 1000;
/** Each command that waits for its answer holds kilobytes. */
const MAX_UNANSWERED = 200;
const RELEASE_MS = 5000;

/** Runs in the page, on the object. It calls no getter of the app's, and shows no field's value. */
const INSPECT = String.raw`function () {
  let room = 200;
  let causesLeft = 15;
  // As in an AggregateError.
  const gathered = (error) => {
    const errors = Object.getOwnPropertyDescriptor(error, 'errors')?.value;
    return Array.isArray(errors) ? errors : [];
  };
  const show = (value, above) => {
    if (typeof value === 'string') return JSON.stringify(value.length > 2000 ? value.slice(0, 2000) + '…' : value);
    if (typeof value === 'function') return '[Function ' + value.name + ']';
    if (typeof value !== 'object' || value === null) return String(value);
    if (above.includes(value)) return '[Circular]';
    if (value instanceof Error || value instanceof DOMException) {
      const title = value.name + ': ' + value.message;
      if (above.length > 0) return '[' + title + (above.length < 5 && gathered(value).length > 0 ? ' ' + show(gathered(value), [...above, value]) : '') + ']';
      const describe = (error, depth) => {
        const stack = String(error.stack ?? '');
        const head = error.name + ': ' + error.message;
        const text = stack.includes(error.message) && stack ? stack : [head, stack.slice(stack.indexOf('\n') + 1)].join('\n');
        if (depth > 2) return text;
        const causes = [...(error.cause === undefined ? [] : [error.cause]), ...gathered(error)];
        const each = (cause) => (cause instanceof Error ? describe(cause, depth + 1) : show(cause, [value]));
        const shown = [];
        for (const cause of causes) if (shown.length < 10 && causesLeft-- > 0) shown.push(each(cause)); else break;
        if (causes.length > shown.length) shown.push('… ' + (causes.length - shown.length) + ' more');
        return [text, ...shown].join('\nCaused by: ');
      };
      return describe(value, 0);
    }
    if (globalThis.Element && value instanceof Element) return '<' + value.localName + (value.id ? '#' + value.id : '') + '>';
    if (value instanceof Date) return String(value.toJSON());
    if (value instanceof RegExp || value instanceof URL) return String(value);
    if (value instanceof Response) return 'Response {status: ' + value.status + ', url: ' + JSON.stringify(value.url) + '}';
    const type = Object.getPrototypeOf(value)?.constructor?.name ?? 'Object';
    if (above.length >= 5 || room <= 0 || value === globalThis) return '[' + type + ']';
    const inner = (item) => show(item, [...above, value]);
    const list = (items, count, each) => {
      const shown = [];
      for (const item of items) if (shown.length < 50 && room-- > 0) shown.push(each(item)); else break;
      return shown.concat(count > shown.length ? '… ' + (count - shown.length) + ' more' : []).join(', ');
    };
    if (Array.isArray(value)) return '[' + list(value, value.length, inner) + ']';
    if (value instanceof Set || (ArrayBuffer.isView(value) && value.length >= 0)) return type + ' [' + list(value, value.size ?? value.length, inner) + ']';
    if (value instanceof Map) return 'Map {' + list(value, value.size, ([key, item]) => inner(key) + ' => ' + inner(item)) + '}';
    const keys = Object.keys(value);
    const field = (key) => {
      const property = Object.getOwnPropertyDescriptor(value, key);
      return (/^[\w$]+$/.test(key) ? key : JSON.stringify(key)) + ': ' + (property.get ? '[Getter]' : inner(property.value));
    };
    return (type === 'Object' ? '' : type + ' ') + '{' + list(keys, keys.length, field) + '}';
  };
  return show(this, []);
}`;

/** Shows the values of one tab, frame or worker as text. */
export class Values {
  private unanswered = 0;
  private releasing: NodeJS.Timeout | undefined;

  constructor(private readonly session: CDPSession) {}

  /** The page is asked for more of an object than came with the event, unless it is behind with its answers. */
  async show(value: Value): Promise<string> {
    const { objectId } = value;
    if (!objectId) return 'value' in value ? String(value.value) : (value.description ?? value.type);
    // An error in the midst of a flood is still shown in full.
    if (this.unanswered >= (value.subtype === 'error' ? 2 : 1) * MAX_UNANSWERED) {
      this.releaseAllSoon();
      return preview(value);
    }
    const asked =
      value.type === 'object' &&
      this.session
        .send('Runtime.callFunctionOn', { objectId, functionDeclaration: INSPECT, silent: true })
        .catch(() => null);
    void this.release(objectId);
    const answer = asked ? await Promise.race([asked, delay(ANSWER_MS, null)]) : null;
    return typeof answer?.result.value === 'string' ? answer.result.value : preview(value);
  }

  /** The page keeps an object alive for us until it is told. */
  private async release(objectId: string): Promise<void> {
    this.unanswered++;
    await this.session.send('Runtime.releaseObject', { objectId }).catch(() => {});
    this.unanswered--;
  }

  /** One command for all of a flood's objects. It would also take those that we have yet to ask about, so it is rare. */
  private releaseAllSoon(): void {
    this.releasing ??= setTimeout(async () => {
      // A busy page answers the first only when it has ended its loop, and by then we have asked about the loop's errors.
      await this.session.send('Runtime.evaluate', { expression: '0' }).catch(() => {});
      await this.session.send('Runtime.releaseObjectGroup', { objectGroup: 'console' }).catch(() => {});
      this.releasing = undefined;
    }, RELEASE_MS);
  }
}

/** Joins a console call's arguments as the console does. */
export function joinArguments(texts: readonly string[], hasFormat: boolean): string {
  const [first = '', ...rest] = texts;
  const filled =
    !hasFormat || rest.length === 0
      ? first
      : first.replace(/%[%sdifoOc]/g, (mark) => {
          if (mark === '%%') return '%';
          const text = rest.shift();
          return text === undefined ? mark : mark === '%c' ? '' : text;
        });
  return [filled, ...rest].join(' ');
}

function preview({ preview, subtype, description = 'Object' }: Value): string {
  if (!preview || subtype === 'error') return description;
  const items = preview.properties.map(({ name, type, value }) => {
    const text = type === 'string' ? JSON.stringify(value) : value;
    return subtype === 'array' ? text : `${name}: ${text}`;
  });
  const all = [...items, ...(preview.overflow ? ['…'] : [])].join(', ');
  return subtype === 'array' ? `[${all}]` : `{${all}}`;
}
