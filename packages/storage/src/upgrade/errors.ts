import { classifyLevel, ErrorDetector } from '@console-mcp/core';
import type { StoredLine } from '../chunks/encoding.js';
import type { PlacedError } from '../write/pending.js';

/** The first generation wrote lines of its own at both ends of a run. */
const OWN_LINE = /^Process (?:started: .* \(PID: \d+\)$|exited with )/;
const FAILED_EXIT = /^Process exited with code ([1-9]\d*)$/;
const FRAME = /^(?:at |File "|from \S+:\d+|\.\.\. \d+ more$|[~^]+$)/;
const PYTHON_EXCEPTION = /^(?:\w+\.)*[A-Z]\w*(?:: |$)/;

/** The errors in some consecutive lines of one first-generation run. */
export function findErrors(lines: readonly StoredLine[]): PlacedError[] {
  const last = lines.at(-1)!;
  const printed = lines.filter(({ text }) => !OWN_LINE.test(text));
  const detector = new ErrorDetector({});
  printed.forEach((line, index) => {
    const text = wasIndented(line.text, printed[index - 1]?.text) ? `    ${line.text}` : line.text;
    detector.push({ ...line, text, level: classifyLevel(text) });
  });
  const code = Number(FAILED_EXIT.exec(last.text)?.[1] ?? 0);
  const { errors, hints } = detector.finish({ code, signal: null, stopped: false }, last.time);
  return [...errors, ...hints].map(({ repeats, ...error }) => {
    const logId = printed[error.lineIndex ?? -1]?.position ?? null;
    const earlier = repeats?.map(({ lineIndex, time }) => ({ position: printed[lineIndex]!.position, time }));
    return {
      ...error,
      repeats: earlier,
      position: error.fromExit ? last.position : (logId ?? last.position),
      logId,
    };
  });
}

/** The first generation trimmed each line, and a trace is held together by its indentation. */
function wasIndented(text: string, previous = ''): boolean {
  return FRAME.test(text) || (previous.startsWith('File "') && !PYTHON_EXCEPTION.test(text));
}
