import { InputError } from '@console-mcp/core';
import { renderElsewhere, type Elsewhere } from '../logs/error-report.js';
import { isVacant } from '../logs/scope.js';
import { clip } from '../render/clip.js';
import type { AnyHostContext, Tool, ToolContext } from '../tool.js';
import { TOOLS, type ToolName } from '../registry.js';
import { onHost } from '../team.js';
import { parseArguments, type Arguments } from './arguments.js';
import { composeReply, toText } from './budget.js';

export type ToolData<Name extends ToolName> = Awaited<ReturnType<(typeof TOOLS)[Name]['run']>>;

export interface ToolReply {
  text: string;
  isError: boolean;
}

/** Gives a tool's data in full, with no byte budget. Bad arguments throw an `InputError`. */
export async function runTool<Name extends ToolName>(
  name: Name,
  given: unknown,
  context: ToolContext,
): Promise<ToolData<Name>> {
  const tool = requireTool(name, context);
  const { input } = parseArguments(tool, given);
  return (await tool.run(input, await contextFor(input, context))) as ToolData<Name>;
}

/** Gives the reply that an MCP client gets. It never throws. */
export async function callTool(name: ToolName, given: unknown, local: ToolContext): Promise<ToolReply> {
  try {
    const tool = requireTool(name, local);
    const { input, ignored } = parseArguments(tool, given);
    const context = await contextFor(input, local);
    const data = await tool.run(input, context);
    const notices = [
      ...noticesOf(data),
      ...(ignored.length > 0 ? [`Ignored unknown arguments: ${ignored.join(', ')}`] : []),
      ...(tool.toolset === 'logs' && !context.remote ? upgradeNotices(context) : []),
    ];
    if (isVacant(data) && tool.toolset === 'logs' && tool.render && input.format !== 'json') {
      const cursor = 'cursor' in data ? [`cursor ${String(data.cursor)}`] : [];
      const render = () => [...notices, ...cursor].join('\n');
      return { text: composeReply({ ...tool, render }, data, input, [], context), isError: false };
    }
    return { text: composeReply(tool, data, input, notices, context), isError: tool.failed?.(data) ?? false };
  } catch (error) {
    const message = toText(clip(error instanceof Error ? error.message : String(error), 2500));
    return { text: (TOOLS[name] as Tool | undefined)?.renderError?.(message) ?? message, isError: true };
  }
}

/** Gives the text reply for a tool's data, whole and without its notices. */
export function renderTool<Name extends ToolName>(name: Name, data: ToolData<Name>, given: object): string {
  const tool: Tool = TOOLS[name];
  return tool.render!(data, { ...parseArguments(tool, given).input, max_bytes: Infinity });
}

/** What a tool has to say about its answer, such as that it comes from outside the workspace. */
export function noticesOf(data: object): string[] {
  const { notices = [], elsewhere } = data as Elsewhere & { notices?: string[] };
  // "Elsewhere: 2 errors" says more than "Elsewhere: 5 runs", so it takes that notice's place.
  return isVacant(data) && elsewhere ? notices.toSpliced(1, 1, ...renderElsewhere({ elsewhere })) : notices;
}

/** Only the schema of an `anyHost` tool has `host`, so no other tool is given a cluster's store. */
async function contextFor({ host }: Arguments, context: ToolContext): Promise<AnyHostContext> {
  return typeof host === 'string' ? onHost(context, host) : context;
}

export function needsWriting(tool: Tool): boolean {
  return tool.effect === 'adds' || tool.effect === 'deletes';
}

/** While a first-generation database is being copied, a search may miss lines. */
function upgradeNotices({ store }: ToolContext): string[] {
  const upgrade = store.upgrade();
  if (!upgrade || upgrade.progress === 1 || upgrade.fault) return [];
  return [`Old logs are still being upgraded (${Math.floor(upgrade.progress * 100)}%)`];
}

function requireTool(name: ToolName, { store }: ToolContext): Tool<Tool['input'], object, AnyHostContext> {
  if (!Object.hasOwn(TOOLS, name)) {
    throw new InputError(`No tool named ${JSON.stringify(name)}. Known: ${Object.keys(TOOLS).join(', ')}.`);
  }
  const tool: Tool = TOOLS[name];
  if (store.readOnly && needsWriting(tool))
    throw new InputError(`${name} is off, since this server is --read-only.`);
  return tool;
}
