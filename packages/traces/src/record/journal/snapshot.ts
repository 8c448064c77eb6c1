import { types } from 'node:util';
import { isProxy, readString, UNKNOWN } from './data-properties.js';
import { headlineOf } from './errors.js';
import { kindOf, type Kind } from './kinds.js';
import { MAX_DEPTH, MAX_ENTRIES, MAX_NAME_CHARS, MAX_STRING_CHARS, MAX_VALUE_CHARS } from './limits.js';
import { REDACTED, type Secrets } from './secrets.js';
import { nameOfField, nameOfItem } from './value-names.js';

/** Listing the keys of an object takes as long as it is large, so past this size they are listed once. */
const MANY_KEYS = 1000;

const getter = (prototype: object, key: string): (() => unknown) =>
  Object.getOwnPropertyDescriptor(prototype, key)?.get ?? String;
const typedLength = getter(Object.getPrototypeOf(Uint8Array.prototype), 'byteLength');
const regExpSource = getter(RegExp.prototype, 'source');
const urlText = getter(URL.prototype, 'href');
const sizes = { map: getter(Map.prototype, 'size'), set: getter(Set.prototype, 'size') };

/** Writes values as bounded, redacted JSON. It runs no getter, proxy trap, iterator or `toJSON` of the program's. */
export class Snapshots {
  readonly #path: object[] = [];
  readonly #longKeyLists = new WeakMap<object, string[]>();
  #room = 0;

  constructor(private readonly secrets: Secrets) {}

  of(value: unknown, secret?: boolean): string {
    if (secret && this.secrets.conceal(value)) return REDACTED;
    if (this.#path.length > 0) this.#path.length = 0;
    this.#room = MAX_VALUE_CHARS;
    return this.#value(value);
  }

  #value(value: unknown): string {
    if (typeof value !== 'object' || value === null) return this.#spend(this.#primitive(value));
    if (isProxy(value)) return this.#label('Proxy');
    if (this.#path.includes(value)) return this.#label('Circular');
    this.#path.push(value);
    this.#room -= 2;
    try {
      return Array.isArray(value) ? this.#array(value) : this.#object(value, kindOf(value));
    } catch {
      // A class that only shares a built-in's name, or a module whose exports are not yet set.
      return this.#fieldsIfAny(value);
    } finally {
      this.#path.pop();
    }
  }

  #primitive(value: unknown): string {
    switch (typeof value) {
      case 'string':
        return this.secrets.text(value, MAX_STRING_CHARS);
      case 'number':
        return Number.isFinite(value) ? `${value}` : `"[${value}]"`;
      case 'bigint':
        return this.secrets.text(`${value}n`, MAX_STRING_CHARS);
      case 'undefined':
        return '"[undefined]"';
      case 'symbol':
        return value === UNKNOWN ? '"[Getter]"' : this.secrets.text(`[${value.toString()}]`, MAX_NAME_CHARS);
      case 'function':
        return this.secrets.text(`[Function ${readString(value, 'name') || '(anonymous)'}]`, MAX_NAME_CHARS);
      default:
        return `${value}`;
    }
  }

  #object(object: object, { form, className, only }: Kind): string {
    switch (form) {
      case 'fields':
        if (only)
          return this.#fields(
            object,
            className,
            only.filter((key) => hasData(object, key)),
          );
        return this.#fields(object, className, this.#keysOf(object));
      case 'error': {
        const { name, message } = headlineOf(object);
        const extra = [...this.#keysOf(object), ...(Object.hasOwn(object, 'cause') ? ['cause'] : [])];
        const keys = [...new Set(extra)].filter((key) => !/^(name|message|stack)$/.test(key));
        return this.#fields(
          object,
          className,
          keys,
          `"name":${this.#value(name)},"message":${this.#value(message)}`,
        );
      }
      case 'map':
      case 'set': {
        const size = Number(sizes[form].call(object));
        const entries =
          form === 'map' ? Map.prototype.entries.call(object) : Set.prototype.values.call(object);
        return this.#list(className, size, () => this.#value(entries.next().value));
      }
      case 'date': {
        const time = Date.prototype.getTime.call(object);
        return Number.isNaN(time)
          ? this.#label('Invalid Date')
          : this.#spend(`"${new Date(time).toISOString()}"`);
      }
      case 'regexp':
        return this.#value(`/${regExpSource.call(object)}/`);
      case 'url':
        return this.#value(urlText.call(object));
      case 'bytes':
        return this.#label(
          types.isTypedArray(object) ? `${className} of ${typedLength.call(object)} bytes` : className,
        );
      case 'label':
        return this.#label(className);
    }
  }

  #array(array: unknown[]): string {
    let previous: unknown;
    return this.#list('Array', array.length, (index) => {
      const value = ownData(array, index);
      const name = nameOfItem(previous, array.length);
      previous = value;
      return this.#named(name, value);
    });
  }

  #list(className: string, length: number, item: (index: number) => string): string {
    if (this.#path.length > MAX_DEPTH && length > 0) return this.#label(`${className} of ${length}`);
    let json = '';
    let index = 0;
    for (; index < length && index < MAX_ENTRIES && this.#room > 0; index++)
      json += `${json && ','}${item(index)}`;
    if (index < length) json += `${json && ','}"[${length - index} more]"`;
    return `[${json}]`;
  }

  #fields(object: object, className: string, keys: readonly string[], start = ''): string {
    if (keys.length === 0 && start === '') return className === 'Object' ? '{}' : this.#label(className);
    if (this.#path.length > MAX_DEPTH) return this.#label(className);
    let json = start;
    let shown = 0;
    for (const key of keys) {
      if (shown === MAX_ENTRIES || this.#room <= 0) break;
      const name = this.#spend(this.secrets.text(key, MAX_NAME_CHARS));
      json += `${json ? ',' : ''}${name}:${this.#named(nameOfField(object, key, ownData), ownData(object, key))}`;
      shown++;
    }
    if (shown < keys.length) json += `${json ? ',' : ''}"…":"[${keys.length - shown} more]"`;
    return `{${json}}`;
  }

  #fieldsIfAny(object: object): string {
    try {
      return this.#fields(object, kindOf(object).className, this.#keysOf(object));
    } catch {
      return this.#label('Unreadable');
    }
  }

  #named(name: string, value: unknown): string {
    const secret =
      name !== '' && value !== UNKNOWN && this.secrets.isName(name) && this.secrets.conceal(value);
    return secret ? this.#spend(REDACTED) : this.#value(value);
  }

  #keysOf(object: object): string[] {
    const keys = this.#longKeyLists.get(object) ?? Object.keys(object);
    if (keys.length > MANY_KEYS) this.#longKeyLists.set(object, keys);
    return keys;
  }

  #label(text: string): string {
    return this.#spend(this.secrets.text(`[${text}]`, MAX_NAME_CHARS));
  }

  #spend(json: string): string {
    this.#room -= json.length + 1;
    return json;
  }
}

function ownData(object: object, key: PropertyKey): unknown {
  const descriptor = Object.getOwnPropertyDescriptor(object, key);
  return !descriptor || 'value' in descriptor ? descriptor?.value : UNKNOWN;
}

function hasData(object: object, key: string): boolean {
  const value = ownData(object, key);
  return value != null && value !== UNKNOWN;
}
