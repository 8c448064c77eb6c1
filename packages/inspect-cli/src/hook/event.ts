import { resolve } from 'node:path';

/** What a client tells its hook, whichever client it is. */
export interface HookEvent {
  kind: 'edit' | 'prompt';
  conversation: string;
  /** The client shows the model what a hook says before a prompt. */
  hearsPrompts: boolean;
  /** The workspace. */
  folders: string[];
  /** Those that were edited, where the client says. */
  files: string[];
  /** Puts a message in the client's format. */
  answer(text: string): object;
}

type Json = Record<string, unknown>;

const AFTER_TOOL = /^(?:postToolUse|afterTool)$/i;
const BEFORE_PROMPT = /^(?:UserPromptSubmit|BeforeAgent)$/;
/** Some clients run a hook after every tool, whatever its matcher. */
const EDITS = /^(?!todo|mcp)(?:.*(?:edit|patch|replace)|(?:write|create|delete)(?:_?files?)?$)/i;
const PATCHED = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)/gm;

/** Undefined for an event that is neither an edit nor a prompt. */
export function readEvent(input: Json, cwd: string, env: NodeJS.ProcessEnv): HookEvent | undefined {
  const text = (...names: string[]): string | undefined => textIn(input, names);
  const tool = text('tool_name', 'toolName');
  // Copilot does not name the event.
  const name = text('hook_event_name', 'hookEventName') ?? (tool ? 'postToolUse' : '');
  const kind = BEFORE_PROMPT.test(name)
    ? 'prompt'
    : AFTER_TOOL.test(name) && EDITS.test(tool ?? 'edit') && 'edit';
  // Copilot also runs Claude Code's hooks, and drops their answer to a prompt. Only its events have a timestamp there.
  const isCopilot = env.COPILOT_CLI === '1';
  if (!kind || (name === 'UserPromptSubmit' && (isCopilot || 'timestamp' in input))) return undefined;

  const roots = Array.isArray(input.workspace_roots) ? input.workspace_roots.map(String) : [];
  const folders = roots.length > 0 ? roots : [resolve(cwd, text('cwd') ?? '.')];
  const isCursor = 'cursor_version' in input || 'conversation_id' in input;
  return {
    kind,
    // A subagent has a context of its own.
    conversation: [text('conversation_id', 'session_id', 'sessionId') ?? 'unnamed', text('agent_id') ?? []]
      .flat()
      .join('-'),
    hearsPrompts: name !== 'postToolUse' && !isCopilot,
    folders,
    files: filesIn(input.tool_input ?? input.toolArgs).map((file) =>
      resolve(text('cwd') ?? folders[0]!, file),
    ),
    answer(additionalContext) {
      if (name !== 'postToolUse' && !isCopilot)
        return { hookSpecificOutput: { hookEventName: name, additionalContext } };
      return isCursor ? { additional_context: additionalContext } : { additionalContext };
    },
  };
}

function filesIn(given: unknown): string[] {
  const input = (typeof given === 'string' && given.startsWith('{') ? JSON.parse(given) : given) as
    Json | string | undefined;
  const file = textIn(input, ['file_path', 'filePath', 'path']);
  const patch = typeof input === 'string' ? input : (textIn(input, ['command', 'input', 'patch']) ?? '');
  return file ? [file] : [...patch.matchAll(PATCHED)].map(([, path]) => path!.trim());
}

function textIn(input: unknown, names: string[]): string | undefined {
  return names
    .map((name) => (input as Json | undefined)?.[name])
    .find((value): value is string => typeof value === 'string' && value !== '');
}
