import { isProxy, readData, readString } from './data-properties.js';

/** How a class's instances are shown. */
export interface Kind {
  form: 'fields' | 'label' | 'error' | 'map' | 'set' | 'date' | 'regexp' | 'bytes' | 'url';
  className: string;
  /** The only fields worth showing, for Node's large HTTP objects. */
  only?: readonly string[];
}

/** By the name of a class, or of one that it extends: the program's built-ins are not those of this context. */
const BY_NAME = new Map<string, Omit<Kind, 'className'>>([
  ['IncomingMessage', { form: 'fields', only: ['method', 'url', 'statusCode', 'params', 'query', 'body'] }],
  ['ServerResponse', { form: 'fields', only: ['statusCode'] }],
  ['ClientRequest', { form: 'fields', only: ['method', 'host', 'path'] }],
  ['Error', { form: 'error' }],
  ['Map', { form: 'map' }],
  ['Set', { form: 'set' }],
  ['Date', { form: 'date' }],
  ['RegExp', { form: 'regexp' }],
  ['URL', { form: 'url' }],
  ...['TypedArray', 'ArrayBuffer', 'SharedArrayBuffer', 'DataView'].map(
    (name) => [name, { form: 'bytes' }] as const,
  ),
]);

/** Node's own classes whose fields are many and tell nothing. They are known by a method as well as by name. */
const OPAQUE = new Map([
  ['Stream', 'pipe'],
  ['Server', '_listen2'],
  ['Timeout', 'refresh'],
  ['Immediate', 'hasRef'],
  ['ChildProcess', 'spawn'],
  ['Promise', 'then'],
  ['String', 'charCodeAt'],
]);

const PLAIN: Kind = { form: 'fields', className: 'Object' };
const known = new WeakMap<object, Kind>();

export function kindOf(object: object): Kind {
  const prototype: object | null = Object.getPrototypeOf(object);
  if (!prototype) return PLAIN;
  let kind = known.get(prototype);
  if (!kind) known.set(prototype, (kind = classify(prototype)));
  return kind;
}

function classify(prototype: object): Kind {
  const className = nameOfClass(prototype) || 'Object';
  for (let link: object | null = prototype; link && !isProxy(link); link = Object.getPrototypeOf(link)) {
    const name = nameOfClass(link);
    const kind = BY_NAME.get(name);
    if (kind) return { ...kind, className };
    const method = OPAQUE.get(name);
    if (method && Object.hasOwn(link, method)) return { form: 'label', className };
  }
  return { form: 'fields', className };
}

function nameOfClass(prototype: object): string {
  return readString(readData(prototype, 'constructor'), 'name') ?? '';
}
