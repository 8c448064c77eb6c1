import * as z from 'zod';
import type { Tool } from '../tool.js';

/** As much of JSON Schema as every client takes. */
export interface Property {
  type?: string;
  description?: string;
  enum?: string[];
  default?: unknown;
  items?: Property;
}

export interface InputSchema {
  parser: z.ZodObject;
  /** With their bounds, for error messages. */
  properties: Record<string, Property & Record<string, unknown>>;
  required: string[];
}

export type Signature = Pick<Tool, 'input' | 'effect' | 'anyHost' | 'render' | 'list'>;

const schemas = new WeakMap<Signature, InputSchema>();

/** A tool's own arguments, with `host`, `format` and `max_bytes` where they apply. */
export function inputSchemaOf(tool: Signature): InputSchema {
  let schema = schemas.get(tool);
  if (!schema) {
    const parser = z.object({
      ...tool.input,
      ...(tool.anyHost && { host: z.string().max(1000).optional() }),
      ...(tool.render && { format: z.enum(['text', 'json']).optional() }),
      ...(tool.list && { max_bytes: z.int().min(1).optional() }),
    });
    const { properties = {}, required = [] } = z.toJSONSchema(parser, {
      io: 'input',
      unrepresentable: 'any',
    });
    schema = { parser, properties: properties as InputSchema['properties'], required };
    schemas.set(tool, schema);
  }
  return schema;
}

export function publishedSchemaOf(
  tool: Tool,
  withCluster: boolean,
): {
  type: 'object';
  properties: Record<string, Property>;
  required?: string[];
} {
  const { properties, required } = inputSchemaOf(tool);
  return {
    type: 'object',
    properties: Object.fromEntries(
      Object.entries(properties)
        .filter(([name]) => withCluster || !/^(?:base_)?host$/.test(name))
        .map(([name, property]) => [name, flatten(property)]),
    ),
    ...(required.length > 0 && { required }),
  };
}

function flatten(property: Property): Property {
  const { type, description, items } = property;
  // A default of false goes without saying.
  return {
    type,
    description,
    enum: property.enum,
    default: property.default || undefined,
    items: items && flatten(items),
  };
}
