// Writes docs/tools.md from what the built server publishes. With --check it fails if the page is stale.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { TOOLSETS } from '@console-mcp/tools';
import type { Tool } from '@modelcontextprotocol/sdk/types.js';
import { format, resolveConfig } from 'prettier';
import { connect } from './client.js';

interface Property {
  type: string;
  description?: string;
  enum?: string[];
  default?: unknown;
  items?: { type: string };
}

const page = fileURLToPath(new URL('../docs/tools.md', import.meta.url));
const sections = [
  '# Tool reference',
  "Generated from the tools' declarations by `npm run docs`. [Replies](replies.md) has the JSON shapes and the rules that all tools share.",
];
const logDir = mkdtempSync(join(tmpdir(), 'console-mcp-docs-'));
for (const toolset of TOOLSETS) {
  const server = await connect(logDir, ['--toolsets', toolset]);
  sections.push(`## Toolset \`${toolset}\``, ...(await server.client.listTools()).tools.map(describeTool));
  await server.close();
}
rmSync(logDir, { recursive: true });
const text = await format(sections.join('\n\n'), { ...(await resolveConfig(page)), filepath: page });

if (!process.argv.includes('--check')) {
  writeFileSync(page, text);
} else if (readFileSync(page, 'utf8') !== text) {
  console.error('docs/tools.md is stale. Run: npm run docs');
  process.exitCode = 1;
}

function describeTool({ name, description = '', inputSchema, annotations }: Tool): string {
  const effect = annotations?.readOnlyHint
    ? ''
    : annotations?.destructiveHint
      ? ' It can delete or change data.'
      : ' It adds data.';
  const rows = Object.entries((inputSchema.properties ?? {}) as Record<string, Property>).map(
    ([key, property]) => {
      const type =
        property.enum?.map(code).join(', ') ??
        (property.items ? `array of ${property.items.type}s` : property.type);
      const fallback = inputSchema.required?.includes(key)
        ? 'required'
        : property.default === undefined
          ? ''
          : code(String(property.default));
      return `| ${[code(key), type, fallback, escape(property.description ?? '')].join(' | ')} |`;
    },
  );
  return [
    `### ${code(name)}\n`,
    `${escape(description)}${effect}\n`,
    '| Argument | Type | Default | Note |',
    '| - | - | - | - |',
    ...rows,
  ].join('\n');
}

function code(text: string): string {
  return `\`${text}\``;
}

function escape(text: string): string {
  return text.replace(/[|*<$[]/g, '\\$&');
}
