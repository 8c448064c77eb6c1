import type { Level, Source } from '../types.js';

/** The plain rule: stderr is `error`; else error words, then warning words, then debug words; else `info`. */
export function classifyLevelSimply(text: string, source: Source): Level {
  if (source === 'stderr' || /error|exception|fail|fatal|panic|critical/i.test(text)) return 'error';
  if (/warn|deprecat/i.test(text)) return 'warn';
  return /debug|trace|verbose/i.test(text) ? 'debug' : 'info';
}
