import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import events from './fixtures/shell-events.json' with { type: 'json' };
import { readShellCall } from './shell-call.js';

// The events were recorded from Claude Code 2.1.358, Codex 0.177.3 and Gemini CLI 0.72.0. Runs of numbered lines
// are shortened to their first and last. None of the three sends an event for a command that it has denied.
//
// After a failed command, all three pass on `{ hookSpecificOutput: { hookEventName, additionalContext } }` with the
// event's own name: `PostToolUseFailure` in Claude Code, `PostToolUse` in Codex and `AfterTool` in Gemini.

const { claude, codex, gemini, codexTranscript } = events;
const SHOP = resolve('/shop');
const SUB = resolve('/shop/sub');
const WHOLE = { isCut: false, wasStopped: false };

function read(event) {
  const call = readShellCall(event, '/elsewhere');
  return call && { ...call, ...call.outcome() };
}

function scratch(content) {
  const folder = mkdtempSync(join(tmpdir(), 'shell-call-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  if (content !== undefined) writeFileSync(join(folder, 'file'), content);
  return join(folder, 'file');
}

const numbers = ({ output }) => output.match(/(?<=^line )\d+/gm).map(Number);

describe('Claude Code', () => {
  it.each([
    ['passes', { ...WHOLE, id: 'id_1', line: 'echo ok', output: 'ok', exitCode: 0, durationMs: 312 }],
    ['fails', { ...WHOLE, output: 'bad', exitCode: 3, isBackground: false }],
    ['both streams', { output: 'out\nerr', exitCode: 1 }],
    ['silent', { ...WHOLE, output: '', exitCode: 0 }],
    ['excused failure', { exitCode: null, hasMoved: false }],
    ['long failure', { isCut: true, exitCode: 1, output: expect.not.stringContaining('truncated') }],
    ['timeout', { isBackground: true, exitCode: null }],
    ['timeout that kills', { output: 'begun', wasStopped: true, exitCode: 143 }],
    ['background', { isBackground: true, exitCode: null }],
    ['cd', { cwd: SUB, hasMoved: true }],
    ['failing cd', { cwd: SHOP, hasMoved: false }],
    ['subshell', { cwd: SHOP, hasMoved: true }],
    ['subagent', { cwd: SHOP, hasMoved: false }],
    ['cd outside', { cwd: SHOP, hasMoved: false, output: '/tmp' }],
  ])('%s', (name, expected) => expect(read(claude[name])).toMatchObject(expected));

  const savedIn = (persistedOutputPath) => {
    const event = claude['long pass'];
    return read({ ...event, tool_response: { ...event.tool_response, persistedOutputPath } });
  };

  it('reads a long output from its file', () => {
    const { stdout } = claude['long pass'].tool_response;
    expect(savedIn(scratch('all\n'))).toMatchObject({ ...WHOLE, output: 'all\n', shown: stdout });
  });

  it('keeps whole lines of both ends of a file over 2 MB', () => {
    const { output, isCut } = savedIn(scratch(`first\n${'middle\n'.repeat(500_000)}last\n`));
    expect([...new Set(output.split('\n'))]).toEqual(['first', 'middle', 'last', '']);
    expect(output.length).toBeLessThanOrEqual(2 * 2 ** 20);
    expect(isCut).toBe(true);
  });

  it.skipIf(process.platform === 'win32')('calls it cut if the file is missing, a folder or a pipe', () => {
    const pipe = scratch();
    execFileSync('mkfifo', [pipe]);
    for (const path of [scratch(), tmpdir(), pipe]) {
      expect(savedIn(path).isCut).toBe(true);
      expect(numbers(savedIn(path))).toEqual([1, 600]);
    }
  });
});

describe('Codex', () => {
  const transcript = () => scratch(codexTranscript.map((line) => `${JSON.stringify(line)}\n`).join(''));
  const withTranscript = (event) => read({ ...event, transcript_path: transcript() });

  it.each([
    ['passes', { ...WHOLE, id: 'id_1', output: 'ok\n', exitCode: 0 }],
    ['fails', { ...WHOLE, output: 'bad\n', exitCode: 3 }],
    ['both streams', { output: 'err\nout\n', exitCode: 1 }],
    ['silent', { ...WHOLE, output: '', exitCode: 0 }],
    ['polled', { ...WHOLE, output: 'begun\nended\n', exitCode: 4, durationMs: 1963 }],
    ['long failure', { ...WHOLE, exitCode: 1, shown: expect.stringContaining('line 000801') }],
    ['huge', { isCut: true, exitCode: 1, output: expect.not.stringContaining('truncated') }],
    ['cd', { cwd: SHOP, hasMoved: false }],
    ['folder', { cwd: SUB, hasMoved: false }],
  ])('%s', (name, expected) => expect(withTranscript(codex[name])).toMatchObject(expected));

  it('knows neither the exit code nor that it has all, unless the transcript has this very call', () => {
    const unknown = { output: 'ended\n', exitCode: null, isCut: true };
    expect(read(codex.polled)).toMatchObject(unknown);
    expect(read({ ...codex.polled, transcript_path: null })).toMatchObject(unknown);
    expect(withTranscript({ ...codex.polled, tool_use_id: 'id_' })).toMatchObject(unknown);
    expect(read(codex.huge).output).not.toMatch(/truncated|omitted/);
  });
});

describe('Gemini CLI', () => {
  it.each([
    ['passes', { ...WHOLE, id: undefined, output: 'ok', exitCode: 0, durationMs: undefined }],
    ['fails', { ...WHOLE, output: 'bad', exitCode: 3 }],
    ['both streams', { output: 'out\nerr', exitCode: 1 }],
    ['silent', { ...WHOLE, output: '', exitCode: 0 }],
    ['silent failure', { output: '', exitCode: 2 }],
    ['long failure', { ...WHOLE, exitCode: 1, output: expect.stringMatching(/001200 of the output\.+$/) }],
    ['timeout', { output: 'begun', wasStopped: true, exitCode: null }],
    ['killed', { output: 'begun', wasStopped: true, exitCode: null }],
    ['background', { isBackground: true }],
    ['cd', { cwd: SHOP, hasMoved: false }],
    ['folder', { cwd: SUB, hasMoved: false }],
  ])('%s', (name, expected) => expect(read(gemini[name])).toMatchObject(expected));

  const printing = (text) =>
    read({
      ...gemini.passes,
      tool_response: { llmContent: `Output: ${text}\nProcess Group PGID: 1`, returnDisplay: text },
    });

  it.each(['done\nExit Code: 7', 'done\nError: logged'])('takes %j for output', (output) =>
    expect(printing(output)).toMatchObject({ output, exitCode: 0 }),
  );

  it('knows that the model sees only the ends of a long output', () => {
    const { output, shown, isCut } = printing(`${'a'.repeat(9000)}cause${'z'.repeat(33_000)}`);
    expect([output.includes('cause'), shown.includes('cause'), isCut]).toEqual([true, false, false]);
  });
});

describe('events written from documents, not recorded', () => {
  const tool_input = { command: 'npm test' };
  const cursor = {
    hook_event_name: 'postToolUse',
    tool_name: 'Shell',
    tool_input,
    workspace_roots: ['/shop'],
  };
  const failure = { ...cursor, hook_event_name: 'postToolUseFailure', error_message: 'bad' };
  const copilot = (textResultForLlm, resultType = 'success') => ({
    toolName: 'bash',
    toolArgs: JSON.stringify(tool_input),
    toolResult: { resultType, textResultForLlm },
  });
  const vscode = (tool_response) => ({
    hook_event_name: 'PostToolUse',
    tool_name: 'run_in_terminal',
    tool_input,
    tool_response,
  });

  it.each([
    [
      { ...cursor, cwd: '', duration: 5, tool_output: '{"exitCode":1,"output":"bad"}' },
      { ...WHOLE, cwd: SHOP, durationMs: 5, output: 'bad', exitCode: 1 },
    ],
    [
      { ...failure, failure_type: 'timeout' },
      { wasStopped: true, isCut: true, exitCode: null },
    ],
    [copilot('bad\n<exited with exit code 1>'), { line: 'npm test', output: 'bad', exitCode: 1 }],
    [copilot('ok\n<shellId: 0 completed with exit code 0>'), { ...WHOLE, output: 'ok', exitCode: 0 }],
    [copilot('Output too large to read at once\nok\n<exited with exit code 0>'), { isCut: true }],
    [copilot('listening'), { isBackground: true }],
    [vscode('ok'), { output: 'ok', exitCode: null }],
    [vscode('bad\nCommand exited with code 2'), { output: 'bad\n', exitCode: 2 }],
    [vscode('Large tool result (20KB) written to file.'), { isCut: true }],
    [vscode('Command is running in terminal with ID=1'), { isBackground: true }],
  ])('reads %j', (event, expected) => expect(read(event)).toMatchObject(expected));

  it.each([
    {},
    { ...claude.passes, hook_event_name: 'PreToolUse' },
    { ...claude.passes, tool_name: 'mcp__other__bash' },
    { ...claude.passes, tool_input: null },
    { ...claude.fails, error: 'Permission to use Bash has been denied.' },
    { ...codex.passes, tool_name: 'apply_patch' },
    { ...gemini.passes, tool_response: { llmContent: 'Command rejected' } },
    { ...failure, failure_type: 'permission_denied' },
    copilot('The user rejected it', 'denied'),
    vscode('The user chose to skip the tool call, they want to proceed without running it'),
  ])('finds no command that has run in %j', (event) => expect(read(event)).toBeUndefined());
});
