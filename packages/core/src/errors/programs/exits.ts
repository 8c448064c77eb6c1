import { pattern } from '../../pattern.js';
import type { Exit } from '../../types.js';

const STATUS = /(?<status>-?\d+|SIG[A-Z]+|null)/;

/** How runners say that one of their programs has ended. A line with no `part` group has that part's prefix. */
export const EXITS: {
  pattern: RegExp;
  samples: [line: string, part: string | undefined, status?: string][];
}[] = [
  {
    pattern: pattern`^(?:(?<subject>\S.*) )?(?:[Ee]xited with (?:exit )?code|terminated by) ${STATUS}(?: \(restarting\))?$`,
    samples: [
      ['node a.js exited with code 1', undefined, '1'],
      ['terminated by SIGSEGV', undefined, 'SIGSEGV'],
    ],
  },
  {
    pattern: pattern`^(?<part>\S+) (?:stopped \(rc=${STATUS}\)$)`,
    samples: [['web.1 stopped (rc=1)', 'web.1', '1']],
  },
  {
    pattern: pattern`^ERROR: "(?<part>[^"]+)" exited with ${STATUS}\.$`,
    samples: [['ERROR: "dev:api" exited with 1.', 'dev:api', '1']],
  },
  {
    pattern: pattern`^(?:(?<part>\S+#\S+): +)?(?:ERROR:? +|WARNING +)?command (?:finished with error|\(.*\) .* exited \()(?:.* exited \()?${STATUS}?`,
    samples: [
      ['api#dev:  ERROR  command (/app/api) npm run dev exited (1)', 'api#dev', '1'],
      ['ERROR: command finished with error: command (/app/api) pnpm run build exited (2)', undefined, '2'],
      ['api#dev:  WARNING  command finished with error, but continuing...', 'api#dev'],
    ],
  },
  { pattern: /^Failed$/, samples: [['Failed', undefined]] },
];

/** Parses the status in such a line, which may have none. */
export function exitOf(status = 'null'): Exit {
  const isSignal = status.startsWith('SIG');
  const code = isSignal || status === 'null' ? null : Number(status);
  const stopped = /^(?:SIG(?:INT|TERM|HUP)|129|130|143|-1|-2|-15)$/.test(status);
  return { code, signal: isSignal ? status : null, stopped };
}

/** A pipe hid how a whole run ended, or whoever ran it did not tell. `isFailure` is true of such an exit too. */
export function isUnknown({ code, signal, stopped }: Exit): boolean {
  return code === null && signal === null && !stopped;
}

export function isFailure({ code, signal, stopped }: Exit): boolean {
  return !stopped && signal !== 'SIGPIPE' && code !== 0;
}
