import { resolve } from 'node:path';
import { readShellCall, type ShellCall } from './shell-call.js';
import { fieldsOf, textIn, type Fields } from './shell-results.js';

/** What a client tells its hook, whichever client it is. */
export interface HookEvent {
  kind: 'edit' | 'prompt' | 'command';
  /** Set for a command. */
  call?: ShellCall;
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

const AFTER_TOOL = /^(?:postToolUse|afterTool)$/i;
const BEFORE_PROMPT = /^(?:UserPromptSubmit|BeforeAgent)$/;
/** Some clients run a hook after every tool, whatever its matcher. */
const EDITS = /^(?!todo|mcp)(?:.*(?:edit|patch|replace)|(?:write|create|delete)(?:_?files?)?$)/i;
const PATCHED = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)/gm;

/** Undefined for an event that is no edit, command or prompt. */
export function readEvent(input: Fields, cwd: string, env: NodeJS.ProcessEnv): HookEvent | undefined {
  const text = (...names: string[]): string | undefined => textIn(input, ...names);
  const tool = text('tool_name', 'toolName');
  // Copilot does not name the event.
  const name = text('hook_event_name', 'hookEventName') ?? (tool ? 'postToolUse' : '');
  const call = readShellCall(input, cwd);
  const kind = call
    ? 'command'
    : BEFORE_PROMPT.test(name)
      ? 'prompt'
      : AFTER_TOOL.test(name) && EDITS.test(tool ?? 'edit') && 'edit';
  // Copilot also runs Claude Code's hooks, and drops their answer to a prompt. Only its events have a timestamp there.
  const isCopilot = env.COPILOT_CLI === '1';
  if (!kind || (name === 'UserPromptSubmit' && (isCopilot || 'timestamp' in input))) return undefined;

  const roots = Array.isArray(input.workspace_roots) ? input.workspace_roots.map(String) : [];
  const folders = roots.length > 0 ? roots : [resolve(cwd, text('cwd') ?? '.')];
  // Cursor and Copilot begin their events' names with a small letter.
  const isClaudeLike = /^[A-Z]/.test(name) && !isCopilot;
  const isCursor = 'cursor_version' in input || 'conversation_id' in input;
  return {
    kind,
    call,
    // A subagent has a context of its own.
    conversation: [text('conversation_id', 'session_id', 'sessionId') ?? 'unnamed', text('agent_id') ?? []]
      .flat()
      .join('-'),
    hearsPrompts: isClaudeLike,
    folders,
    files: filesIn(call ? undefined : (input.tool_input ?? input.toolArgs)).map((file) =>
      resolve(text('cwd') ?? folders[0]!, file),
    ),
    answer(additionalContext) {
      if (isClaudeLike) return { hookSpecificOutput: { hookEventName: name, additionalContext } };
      return isCursor ? { additional_context: additionalContext } : { additionalContext };
    },
  };
}

function filesIn(given: unknown): string[] {
  const input = fieldsOf(given);
  const file = textIn(input, 'file_path', 'filePath', 'path');
  const patch = textIn(input, 'command', 'input', 'patch') ?? (typeof given === 'string' ? given : '');
  return file ? [file] : [...patch.matchAll(PATCHED)].map(([, path]) => path!.trim());
}
