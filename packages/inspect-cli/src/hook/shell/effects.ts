import { basename } from 'node:path';
import type { Step } from './steps.js';

/** Programs that change no file and ask no server. */
const READS =
  /^(?:cat|ls|grep|rg|find|fd|head|tail|wc|pwd|echo|printf|which|stat|file|tree|diff|du|env|sleep|ps|sort|uniq|cut|tr|jq|awk|sed|nl|test|date|console-mcp)$/;
const WRITES = /^(?:mv|cp|rm|touch|ln|patch|apply_patch|truncate|tee)$/;
const WRITING_FLAG = /^(?:-\w*i(?:\.\w+)?|--in-place.*)$/;
const GIT_READS =
  /^(?:status|diff|log|show|blame|branch|grep|ls-files|rev-parse|add|commit|fetch|push|remote)$/;
const GIT_WRITES =
  /^(?:checkout|switch|restore|reset|apply|stash|merge|rebase|pull|revert|cherry-pick|mv|rm)$/;
const REQUESTS = /^(?:curl|wget|https?|xh|grpcurl|nc)$/;

/** What a step that is no runner does. `prepares` prints nothing that is not on the line, as with `cd` and `echo done`. */
export function effectOf({ words, targets }: Step): 'prepares' | 'reads' | 'writes' | 'requests' | 'unknown' {
  const [path, ...rest] = words;
  const program = basename(path ?? '');
  const prepares =
    path === undefined ||
    /^(?:cd|pushd|true|:|unset)$/.test(program) ||
    (program === 'echo' && targets.length === 0 && !/\$(?!\?|\{PIPESTATUS)|\*/.test(rest.join(' '))) ||
    (program === 'export' && rest.length > 0 && rest.every((word) => /^\w+=/.test(word))) ||
    (program === 'set' && /^-[eu]*o?(?: pipefail)?$/.test(rest.join(' ')) && rest.at(-1) !== '-o') ||
    (/^(?:source|\.)$/.test(program) && /\/activate$/.test(rest[0] ?? ''));
  if (prepares) return 'prepares';
  if (
    WRITES.test(program) ||
    (/^(?:sed|perl)$/.test(program) && rest.some((word) => WRITING_FLAG.test(word)))
  )
    return 'writes';
  if (program === 'git')
    return GIT_READS.test(rest[0] ?? '') ? 'reads' : GIT_WRITES.test(rest[0] ?? '') ? 'writes' : 'unknown';
  if (REQUESTS.test(program)) return 'requests';
  return READS.test(program) && !rest.some((word) => /^-(?:delete|exec\w*)$/.test(word))
    ? 'reads'
    : 'unknown';
}

/**
 * Whether a step only passes on the output of the one before: all of it, or one end. `grep` is none, since it can
 * keep a runner's "pass 3" and drop its "fail 1".
 */
export function filterKind({
  words: [program, ...rest],
  isFilter,
  input,
}: Step): 'whole' | 'cuts' | undefined {
  const namesFile = rest.some(
    (word, at) => !/^[-+]./.test(word) && (program === 'cat' || !/^-[nc]$/.test(rest[at - 1] ?? '')),
  );
  if (!isFilter || input !== undefined || (namesFile && program !== 'tee')) return undefined;
  if (program === 'tee' || program === 'cat') return 'whole';
  return program === 'tail' || program === 'head' ? 'cuts' : undefined;
}
