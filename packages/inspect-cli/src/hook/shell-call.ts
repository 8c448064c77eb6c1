import { resolve } from 'node:path';
import { fieldsOf, readResult, textIn, type Fields, type ShellOutcome } from './shell-results.js';

/** What a client tells of a command that its shell has run. */
export interface ShellCall {
  /** The same for every hook that hears of this call, within a conversation. Gemini and Copilot give none. */
  id: string | undefined;
  /** As the model wrote it. */
  line: string;
  /** The folder that it began in or, with `hasMoved`, the one that its `cd` left the shell in. */
  cwd: string;
  hasMoved: boolean;
  /** It was sent to the background, or had not ended. There is no output to record. */
  isBackground: boolean;
  durationMs: number | undefined;
  /** Reads the outcome, which may lie in a file. It is called only for a command that is recorded. */
  outcome(): ShellOutcome;
}

const AFTER_TOOL = /^(?:postToolUse(?:Failure)?|afterTool)$/i;
const SHELL_TOOLS = /^(?:bash|powershell|shell|run_shell_command|run_in_terminal)$/i;

/** Undefined unless the event says that a shell command has run. This follows every command, so it reads no file. */
export function readShellCall(input: Fields, cwd: string): ShellCall | undefined {
  // Copilot does not name the event.
  const event = textIn(input, 'hook_event_name', 'hookEventName') ?? 'postToolUse';
  const tool = textIn(input, 'tool_name', 'toolName') ?? '';
  if (!AFTER_TOOL.test(event) || !SHELL_TOOLS.test(tool)) return undefined;
  const args = fieldsOf(input.tool_input ?? input.toolArgs);
  const line = textIn(args, 'command');
  const result = readResult(input, tool);
  if (!line || !result) return undefined;

  // Cursor may leave `cwd` empty. Codex has already put a command's `workdir` in it.
  const base = textIn(input, 'cwd') ?? textIn(fieldsOf(input.workspace_roots), '0') ?? '.';
  const own = textIn(args, 'dir_path', 'working_directory', 'cwd') ?? '.';
  const duration = input.duration_ms ?? input.duration;
  return {
    id: textIn(input, 'tool_use_id'),
    line,
    cwd: resolve(cwd, base, own),
    hasMoved: result.hasMoved ?? false,
    isBackground: Boolean(result.isBackground || args.isBackground || args.mode === 'async'),
    durationMs: typeof duration === 'number' ? duration : undefined,
    outcome: result.outcome,
  };
}
