import { readEnds } from './file-ends.js';

// How each client words the result of a command.

export type Fields = Record<string, unknown>;

export interface ShellOutcome {
  /** Both streams, as fully as we can have them, and without the client's own remarks. */
  output: string;
  /** The client has left some of `output` out. */
  isCut: boolean;
  /** What the model is shown, where that is less than `output`. */
  shown?: string;
  /** That of the whole line. Null where the client does not tell it. */
  exitCode: number | null;
  /** It was interrupted, or passed the client's time limit. */
  wasStopped: boolean;
  /** Codex tells it only along with the output. */
  durationMs?: number;
}

/** A `ShellCall`'s fields of these names. */
interface Result {
  outcome(): ShellOutcome;
  hasMoved?: boolean;
  isBackground?: boolean;
}

/** What the clients put in place of the text that they leave out. */
const CUT_MARKS = [
  // Claude Code
  /\n*\.\.\. \[\d+ (?:characters|lines) truncated\] \.\.\.\n*/g,
  // Codex
  /^Warning: truncated output .*\n(?:Total output lines: \d+\n)?|…\d+ (?:tokens|chars) truncated…/g,
  /^\.\.\. (?:\d+ bytes omitted|command output truncated for persistence) \.\.\.$/gm,
  // Gemini
  /^\[GEMINI_CLI_WARNING: Output truncated.*/gm,
  // Copilot and VS Code
  /^(?:\[?Output too large|Large tool result \(|\[\.\.\. .{0,40}truncated).*/gim,
];
/** Of an output that it has saved in a file, Claude Code shows this many characters. */
const CLAUDE_PREVIEW = 2000;
/** Of a longer output than these two together, Gemini shows the ends. */
const GEMINI_HEAD = 8000;
const GEMINI_TAIL = 32_000;
const GEMINI_REMARKS =
  /(\nError: .*)?(?:\nExit Code: (-?\d+))?(\nSignal: \w+)?(?:\nBackground PIDs: .*)?(?:\nProcess Group PGID: \d+)?$/;

const BACKGROUND: Result = { isBackground: true, outcome: () => outcomeOf('', null, { isCut: true }) };

/** Undefined if the command never ran. The shape tells the client, since Cursor and Copilot run Claude Code's hooks too. */
export function readResult(input: Fields, tool: string): Result | undefined {
  const { tool_response: response, error } = input;
  if (tool === 'run_shell_command') return fromGemini(fieldsOf(response));
  if (tool === 'run_in_terminal') return typeof response === 'string' ? fromVsCode(response) : undefined;
  if ('tool_output' in input || 'error_message' in input) return fromCursor(input);
  if (typeof response === 'string') return { outcome: () => fromCodex(response, input) };
  if (response) return fromClaude(fieldsOf(response), input);
  if ('is_interrupt' in input) return fromClaudeFailure(String(error), input.is_interrupt === true);
  return fromCopilot(input);
}

/** Some clients send an object as a string of JSON. */
export function fieldsOf(value: unknown): Fields {
  try {
    return Object(typeof value === 'string' ? JSON.parse(value) : value) as Fields;
  } catch {
    return {};
  }
}

/** The first of these fields that holds some text. */
export function textIn(fields: Fields, ...names: string[]): string | undefined {
  return names
    .map((name) => fields[name])
    .find((value): value is string => typeof value === 'string' && value !== '');
}

function fromClaude(response: Fields, input: Fields): Result | undefined {
  const { stdout, stderr, persistedOutputPath: path } = response;
  // A command that passes its time limit is moved there too.
  if (response.backgroundTaskId) return BACKGROUND;
  if (typeof stdout !== 'string') return undefined;
  const wasStopped = response.interrupted === true;
  // `npm test && grep x log` is a success with "No matches found", even when it was the tests that exited with 1.
  const exitCode = wasStopped || response.returnCodeInterpretation ? null : 0;
  return {
    // The shell stays where a line that passed has left it, except outside the project and in a subagent.
    hasMoved: exitCode === 0 && !input.agent_id && !String(stderr).includes('Shell cwd was reset'),
    outcome() {
      // `stdout` holds both streams, and `stderr` only the client's remarks.
      if (!path) return outcomeOf(stdout, exitCode, { wasStopped });
      const { text, isCut } = readEnds(path) ?? { text: stdout, isCut: true };
      return outcomeOf(text, exitCode, { isCut, wasStopped, shown: stdout.slice(0, CLAUDE_PREVIEW) });
    },
  };
}

/** No file is kept of a failure. Past 10,000 characters its middle is lost, and past 30,000 its end too. */
function fromClaudeFailure(error: string, isInterrupt: boolean): Result | undefined {
  const [remarks = '', code, timeout] = /^Exit code (\d+)\n?(Command timed out .*\n?)?/.exec(error) ?? [];
  if (!code) return undefined;
  const wasStopped = isInterrupt || timeout !== undefined;
  return { outcome: () => outcomeOf(error.slice(remarks.length), Number(code), { wasStopped }) };
}

/**
 * The event has no exit code and, of a command that was polled, only what came after the last poll.
 * The transcript has both by the time that the hook runs. Without it we cannot know that we have all.
 */
function fromCodex(response: string, input: Fields): ShellOutcome {
  const item = (readEnds(input.transcript_path)?.text.split('\n') ?? [])
    .filter((line) => line.includes('"CommandExecution"') && line.includes(String(input.tool_use_id)))
    .map((line) => fieldsOf(fieldsOf(fieldsOf(line).payload).item))
    .findLast(({ id }) => id === input.tool_use_id);
  const { aggregated_output: all, exit_code: code, duration } = item ?? {};
  if (typeof all !== 'string' || typeof code !== 'number') return outcomeOf(response, null, { isCut: true });
  const { secs = 0, nanos = 0 } = fieldsOf(duration);
  const shown = outcomeOf(response, code);
  return outcomeOf(all, code, {
    durationMs: Math.round(Number(secs) * 1000 + Number(nanos) / 1e6),
    ...(shown.isCut && { shown: shown.output }),
  });
}

function fromGemini({ llmContent, returnDisplay }: Fields): Result | undefined {
  const text = String(llmContent).replace(/^<untrusted_context>\n([^]*)\n<\/untrusted_context>$/, '$1');
  if (text.startsWith('Command moved to background')) return BACKGROUND;
  const stop = /^Command was (?:automatically )?cancelled.*\n?/.exec(text)?.[0];
  if (stop) return { outcome: () => outcomeOf(text.slice(stop.length), null, { wasStopped: true }) };
  if (!text.startsWith('Output: ')) return undefined;
  return { outcome: () => geminiOutcome(text.slice('Output: '.length), returnDisplay) };
}

function geminiOutcome(text: string, display: unknown): ShellOutcome {
  // What the person is shown has no remarks, so it tells a program's own "Error: …" or "Exit Code: 7" from them.
  const known = typeof display === 'string' && text.startsWith(display) ? display.length : 0;
  const [remarks, error, code = 0, signal] = GEMINI_REMARKS.exec(text.slice(known))!;
  // An error is kept as output: it may be the program's, and otherwise says why that did not start.
  const output = (text.slice(0, text.length - remarks.length) + (error ?? '')).replace(/^\(empty\)$/, '');
  const isLong = output.length > GEMINI_HEAD + GEMINI_TAIL;
  // It leaves the exit code out when that is 0.
  return outcomeOf(output, signal || (error && !code) ? null : Number(code), {
    wasStopped: signal !== undefined,
    ...(isLong && { shown: `${output.slice(0, GEMINI_HEAD)}\n${output.slice(-GEMINI_TAIL)}` }),
  });
}

// The three below follow the clients' documents and their users' reports. They are untested against the real ones.

function fromCursor(input: Fields): Result | undefined {
  const { error_message: message, failure_type: failure } = input;
  if (failure === 'permission_denied') return undefined;
  if (typeof message === 'string') {
    const wasStopped = failure === 'timeout' || input.is_interrupt === true;
    // Nothing says that the message holds all the output.
    return { outcome: () => outcomeOf(message, null, { isCut: true, wasStopped }) };
  }
  const { output, stdout, stderr, exitCode } = fieldsOf(input.tool_output);
  if (typeof exitCode !== 'number') return BACKGROUND;
  return { outcome: () => outcomeOf([output ?? stdout, stderr].filter(Boolean).join('\n'), exitCode) };
}

function fromCopilot(input: Fields): Result | undefined {
  const result = fieldsOf(input.toolResult ?? input.tool_result);
  const text = String(result.textResultForLlm ?? result.text_result_for_llm ?? input.error);
  const end = /\n?<(?:exited|shellId: \S+ completed) with exit code (-?\d+)>\s*$/.exec(text);
  if (end) return { outcome: () => outcomeOf(text.slice(0, end.index), Number(end[1])) };
  return (result.resultType ?? result.result_type) === 'success' ? BACKGROUND : undefined;
}

function fromVsCode(response: string): Result | undefined {
  if (/^The user (?:chose to skip|cancelled)/.test(response)) return undefined;
  if (/^(?:Note: )?(?:The c|C)ommand (?:is (?:still )?running|timed out)/m.test(response)) return BACKGROUND;
  const code = /^Command exited with code (\d+)\s*$/m.exec(response)?.[1];
  const remarks =
    /^(?:Command (?:produced no output|exited with code \d+)|Note: The tool simplified .*)$\n?/gm;
  return { outcome: () => outcomeOf(response.replace(remarks, ''), code ? Number(code) : null) };
}

function outcomeOf(text: string, exitCode: number | null, more: Partial<ShellOutcome> = {}): ShellOutcome {
  const output = CUT_MARKS.reduce((rest, mark) => rest.replace(mark, '\n'), text);
  return { output, exitCode, wasStopped: false, ...more, isCut: more.isCut === true || output !== text };
}
