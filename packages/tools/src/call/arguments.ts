import { InputError } from '@console-mcp/core';
import { clip } from '../render/clip.js';
import type { Format, InputOf, Tool } from '../tool.js';
import { inputSchemaOf, type InputSchema, type Property, type Signature } from './schema.js';

export type Arguments = Record<string, unknown> & { format?: Format; max_bytes?: number };

/** Callers send these even to tools that lack them, which is not worth a notice. */
const ALWAYS_ACCEPTED = ['format', 'max_bytes'];
const SYNONYMS = new Map([['warning', 'warn']]);

/** Parses leniently, as models send `runId`, `"5"` or null. Also gives the names that the tool does not know. */
export function parseArguments(tool: Signature, given: unknown): { input: Arguments; ignored: string[] } {
  const { parser, properties, required } = inputSchemaOf(tool);
  const values: Record<string, unknown> = {};
  const ignored: string[] = [];
  for (const [key, value] of Object.entries(asObject(given))) {
    const name = key.replace(/(?<=[a-z])[A-Z]/g, '_$&').toLowerCase();
    if (value == null || (value === '' && !required.includes(name))) continue;
    if (Object.hasOwn(properties, name)) values[name] = coerce(value, properties[name]!);
    else if (!ALWAYS_ACCEPTED.includes(name)) ignored.push(clip(key, 40));
  }
  // A misspelt dry_run must not delete.
  if (ignored.length > 0 && tool.effect === 'deletes') {
    throw new InputError(
      `Unknown argument ${show(ignored[0])}. This tool takes: ${Object.keys(properties).join(', ')}.`,
    );
  }

  const parsed = parser.safeParse(values);
  if (parsed.success) return { input: parsed.data, ignored: ignored.slice(0, 5) };
  const faults = new Map(parsed.error.issues.map((issue) => [String(issue.path[0]), issue]));
  const messages = [...faults].map(([name, issue]) => {
    const accepted = issue.code === 'custom' ? issue.message : `It takes ${describe(properties[name]!)}`;
    return `${values[name] === undefined ? `${name} is missing` : `Bad ${name}: ${show(values[name])}`}. ${accepted}.`;
  });
  throw new InputError(messages.join(' '));
}

/** The same lenient parsing for other input, such as the parameters of an HTTP route. */
export function parseInput<Shape extends Tool['input']>(input: Shape, given: object): InputOf<Shape> {
  return parseArguments({ input, effect: 'reads' }, given).input as InputOf<Shape>;
}

function asObject(given: unknown): object {
  const value = typeof given === 'string' ? (parseJson(given) ?? given) : (given ?? {});
  if (typeof value === 'object' && !Array.isArray(value)) return value;
  throw new InputError(`The arguments are ${show(given)}. They must be an object.`);
}

function coerce(value: unknown, property: Property): unknown {
  if (property.type === 'array') {
    const items =
      typeof value === 'string' && value.trimStart().startsWith('[') ? (parseJson(value) ?? value) : value;
    return [items].flat().map((item) => coerce(item, property.items ?? {}));
  }
  if (typeof value !== 'string') {
    // An argument that is published as JSON text may be given as the object itself.
    const asText = typeof value !== 'object' || /\bJSON\b/.test(property.description ?? '');
    return property.type === 'string' && asText ? JSON.stringify(value) : value;
  }
  const word = value.trim().toLowerCase();
  if (property.enum)
    return [word, SYNONYMS.get(word)].find((option) => property.enum!.includes(option!)) ?? value;
  if (property.type === 'string') return value;
  if (word === 'null') return undefined;
  if (property.type === 'boolean') return word === 'true' || (word === 'false' ? false : value);
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/.test(word.slice(0, 40)) ? Number(word) : value;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function describe(property: InputSchema['properties'][string]): string {
  if (property.enum) return `one of: ${property.enum.join(', ')}`;
  const bound = (key: string, words: string) => {
    const value = property[key];
    return typeof value === 'number' && Math.abs(value) < Number.MAX_SAFE_INTEGER
      ? words.replace('#', String(value))
      : '';
  };
  switch (property.type) {
    case 'boolean':
      return 'true or false';
    case 'array':
      return `a list${bound('minItems', ' of at least #')}${bound('maxItems', ' (# items at most)')}, each ${describe({ ...property.items })}`;
    case 'string':
      return `${bound('minLength', 'non-empty ')}text${bound('maxLength', ' of at most # characters')}`;
    default:
      return `a ${property.type === 'integer' ? 'whole ' : ''}number${bound('exclusiveMinimum', ' above #')}${bound('minimum', ' of # or more')}${bound('maximum', ', at most #')}`;
  }
}

function show(value: unknown): string {
  try {
    return clip(JSON.stringify(value), 120);
  } catch {
    return 'a value nested too deeply';
  }
}
