import type { Level, Source } from '../types.js';
import { levelOfWord } from './words.js';

/** The level that a line declares, else the one that its shape shows. */
export function classifyLevel(text: string): Level {
  const head = text.slice(0, 200);
  const pino = /"level":(\d)0\b/.exec(head)?.[1];
  if (pino) return pino >= '5' ? 'error' : pino === '4' ? 'warn' : pino === '3' ? 'info' : 'debug';
  const word = /(?:\blevel"?[=:]"?|^|\[)(\w+)[\s:"\]]|\b(ERROR|FATAL|WARN(?:ING)?|INFO|DEBUG)\b/.exec(head);
  const declared = levelOfWord(word?.[1] ?? word?.[2] ?? '');
  return declared ?? (/^[\w.]*(?:Error|Exception)\b|: error\b|^Traceback /.test(head) ? 'error' : 'info');
}

/** The plain rule: stderr is `error`; else error words, then warning words, then debug words. */
export function classifyLevelSimply(text: string, source: Source): Level {
  if (source === 'stderr' || /error|exception|fail|fatal|panic|critical/i.test(text)) return 'error';
  if (/warn|deprecat/i.test(text)) return 'warn';
  return /debug|trace|verbose/i.test(text) ? 'debug' : 'info';
}
