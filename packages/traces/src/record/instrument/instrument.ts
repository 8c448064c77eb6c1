import { parse, tokTypes, type Options, type Program, type Token } from 'acorn';
import { ANY_FUNCTION, PROBES_GLOBAL, type Settings, type Shift, type SiteTable } from '../protocol.js';
import { quote } from './insertions.js';
import { Origin } from './origin.js';
import { Rewriter, type Module } from './rewriter.js';
import { visit } from './visit.js';

export type Format = 'module' | 'commonjs';

export interface Instrumented {
  code: string;
  shifts: Shift[];
  /** The comment that holds its source map, if the source had one. */
  map(): string;
}

/**
 * Gives a module's source with probes in it, or as it is if there is nothing to record. Throws where it cannot be
 * parsed. Without a `format`, the source is CommonJS if it parses as such, as in Node.js.
 */
export function instrument(
  source: string,
  path: string,
  format: Format | undefined,
  { root, all }: Pick<Settings, 'root' | 'all'>,
): Instrumented {
  const untouched = { code: source, shifts: [], map: () => '' };
  if (source.includes(`${PROBES_GLOBAL}("`)) return untouched;
  const { program, mapReference, ...tokens } = read(source, format);
  const origin = mapReference === undefined ? undefined : Origin.read(mapReference, path);
  const rewriter = new Rewriter({ source, path, root, origin, ...tokens }, all, visit);
  rewriter.visit(program);
  // The first probe hands the table over. Stack traces need it once code has moved, and results must wait for a
  // pattern's secrets from the first call on.
  const neededAt = rewriter.secretSources.has(ANY_FUNCTION) ? 0 : rewriter.insertions.firstPlace;
  const first = program.body.find((statement) => !('directive' in statement) && statement.end >= neededAt);
  if (first) rewriter.insertions.addFirst(first.start, `;${rewriter.probes};`);
  const { code, shifts } = rewriter.insertions.apply(source);
  if (shifts.length === 0) return untouched;

  const table: SiteTable = {
    sites: rewriter.sites,
    secretSources: [...rewriter.secretSources],
    path,
    shifts,
    originals: origin?.paths,
  };
  // Hoisted, because in a cycle of imports a module's functions can run before its first statement.
  const { prefix } = rewriter;
  const load = `${PROBES_GLOBAL}(${quote(JSON.stringify(table))})`;
  const result = `${code}\n;var ${prefix}p;function ${prefix}(){return ${prefix}p??=${load}}\n`;
  // A fault of ours must cost the file its trace, not the program its run.
  parse(result, syntax(program.sourceType === 'module' ? 'module' : 'commonjs'));
  return {
    code: result,
    shifts,
    map: () => (origin ? `//# sourceMappingURL=${origin.shifted(shifts)}\n` : ''),
  };
}

interface Parsed extends Pick<Module, 'arrows' | 'mentions'> {
  program: Program;
  mapReference: string | undefined;
}

function read(source: string, format: Format | undefined): Parsed {
  const arrows: number[] = [];
  const mentions = new Map<string, number[]>();
  let isAfterDot = false;
  const onToken = ({ type, start, end, value }: Token & { value?: string }): void => {
    if (type === tokTypes.arrow) arrows.push(end);
    if (type === tokTypes.name && !isAfterDot && !mentions.get(value!)?.push(start))
      mentions.set(value!, [start]);
    isAfterDot = type === tokTypes.dot || type === tokTypes.questionDot;
  };
  let mapReference: string | undefined;
  try {
    const program = parse(source, {
      ...syntax(format ?? 'commonjs'),
      locations: true,
      onToken,
      onComment: (_block, text) => {
        mapReference = /^[#@] sourceMappingURL=(\S+)/.exec(text)?.[1] ?? mapReference;
      },
    });
    return { program, arrows, mentions, mapReference };
  } catch (error) {
    if (format) throw error;
    return read(source, 'module');
  }
}

function syntax(sourceType: Format): Options {
  return { ecmaVersion: 'latest', sourceType };
}
