// Writes docs/tools.md from the built tools' declarations. With --check it fails if the page is stale.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { listTools, TOOLSETS, type ToolListing } from '@console-mcp/tools';
import { format, resolveConfig } from 'prettier';

const page = fileURLToPath(new URL('../docs/tools.md', import.meta.url));
const sections = [
  '# Tool reference',
  "Generated from the tools' declarations by `npm run docs`. [Replies](replies.md) has the JSON shapes and the rules that all tools share.",
];
for (const toolset of TOOLSETS) {
  const tools = listTools().filter((tool) => tool.toolset === toolset);
  sections.push(`## Toolset \`${toolset}\``, ...tools.map(describeTool));
}
const text = await format(sections.join('\n\n'), { ...(await resolveConfig(page)), filepath: page });

if (!process.argv.includes('--check')) {
  writeFileSync(page, text);
} else if (readFileSync(page, 'utf8') !== text) {
  console.error('docs/tools.md is stale. Run: npm run docs');
  process.exitCode = 1;
}

function describeTool({ name, description, inputSchema, effect }: ToolListing): string {
  const warning =
    effect === 'reads' ? '' : effect === 'adds' ? ' It adds data.' : ' It can delete or change data.';
  const rows = Object.entries(inputSchema.properties).map(([key, property]) => {
    const type =
      property.enum?.map(code).join(', ') ??
      (property.items ? `array of ${property.items.type}s` : property.type);
    const fallback = inputSchema.required?.includes(key)
      ? 'required'
      : property.default === undefined
        ? ''
        : code(String(property.default));
    return `| ${[code(key), type, fallback, escape(property.description ?? '')].join(' | ')} |`;
  });
  return [
    `### ${code(name)}\n`,
    `${escape(description)}${warning}\n`,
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
