import { getStaticTOMLValue, ParseError, parseTOML, type AST } from 'toml-eslint-parser';
import { indentAt, isTable, listWithComments, splice, type Key, type Syntax, type Value } from './syntax.js';

/** Something that holds keys, with its own full key. */
interface Holder {
  path: (string | number)[];
  node: AST.TOMLTopLevelTable | AST.TOMLTable | AST.TOMLInlineTable;
  pairs: AST.TOMLKeyValue[];
}

const OPTIONS = { tomlVersion: '1.1' } as const;
/** A server is `[mcp_servers.NAME]`. */
const HEADER_DEPTH = 2;

export const toml: Syntax = {
  name: 'TOML',
  parse(text) {
    try {
      return getStaticTOMLValue(parseTOML(text, OPTIONS));
    } catch (error) {
      throw error instanceof ParseError
        ? new SyntaxError(`line ${error.lineNumber}: ${error.message}`)
        : error;
    }
  },
  set(text, path, value, eol) {
    const program = parseTOML(text, OPTIONS);
    const holders = holdersIn([], program.body[0]).filter((holder) => startsWith(path, holder.path));
    const pairs = holders.flatMap((holder) =>
      holder.pairs.map((pair) => ({ pair, path: [...holder.path, ...getStaticTOMLValue(pair.key)] })),
    );
    const existing = pairs.find((pair) => pair.path.length === path.length && startsWith(path, pair.path));
    if (existing) return replace(text, existing.pair.value, value, program.comments, eol);

    const holder = holders.sort((a, b) => b.path.length - a.path.length)[0]!;
    const header = (isTable(value) ? path : path.slice(0, -1)).slice(0, HEADER_DEPTH);
    // TOML allows no header for a table that has been given keys in another way.
    if (
      holder.node.type === 'TOMLInlineTable' ||
      holder.path.length >= header.length ||
      pairs.some((pair) => startsWith(pair.path, header))
    ) {
      return insert(text, holder, assignment(path.slice(holder.path.length), value), eol);
    }
    const body =
      path.length === HEADER_DEPTH && isTable(value)
        ? Object.entries(value).map(([key, inner]) => assignment([key], inner))
        : [assignment(path.slice(header.length), value)];
    const gap = text.trim() === '' || /\n\r?\n$/.test(text) ? '' : text.endsWith('\n') ? eol : eol + eol;
    return `${text}${gap}${[`[${dotted(header)}]`, ...body].join(eol)}${eol}`;
  },
  remove(text, path) {
    const cuts = holdersIn([], parseTOML(text, OPTIONS).body[0]).flatMap((holder): [number, number][] => {
      if (startsWith(holder.path, path))
        return holder.node.type === 'TOMLTable' ? [linesOf(text, holder.node.range, true)] : [];
      return holder.pairs
        .filter((pair) => startsWith([...holder.path, ...getStaticTOMLValue(pair.key)], path))
        .map(({ range }) =>
          holder.node.type === 'TOMLInlineTable' ? withComma(text, range) : linesOf(text, range, false),
        );
    });
    return cuts
      .sort((a, b) => b[0] - a[0])
      .reduce((edited, [start, end]) => splice(edited, start, end, ''), text);
  },
};

/** The whole lines of a range. A table takes the empty line above it along. */
function linesOf(text: string, [start, end]: [number, number], isHeader: boolean): [number, number] {
  const above =
    (isHeader ? /(?<=\n)(?:\r?\n)?[ \t]*$/ : /(?<=\n)[ \t]*$/).exec(text.slice(0, start))?.[0] ?? '';
  return [start - above.length, end + /^[^\n]*\n?/.exec(text.slice(end))![0].length];
}

function withComma(text: string, [start, end]: [number, number]): [number, number] {
  const after = /^\s*,\s*/.exec(text.slice(end))?.[0];
  return after
    ? [start, end + after.length]
    : [start - (/,\s*$/.exec(text.slice(0, start))?.[0].length ?? 0), end];
}

function holdersIn(path: Holder['path'], node: Holder['node']): Holder[] {
  const inner = node.body.flatMap((item) => {
    if (item.type === 'TOMLTable') return holdersIn(item.resolvedKey, item);
    return item.value.type === 'TOMLInlineTable'
      ? holdersIn([...path, ...getStaticTOMLValue(item.key)], item.value)
      : [];
  });
  return [{ path, node, pairs: [...node.body].filter((item) => item.type === 'TOMLKeyValue') }, ...inner];
}

function replace(
  text: string,
  { range: [start, end] }: AST.TOMLContentNode,
  value: Value,
  all: AST.Comment[],
  eol: string,
): string {
  const comments = all
    .filter(({ range }) => range[0] > start && range[1] < end)
    .map(({ range }) => text.slice(...range));
  const keeps = Array.isArray(value) && comments.length > 0;
  return splice(
    text,
    start,
    end,
    keeps ? listWithComments(value.map(render), comments, indentAt(text, start), '  ', eol) : render(value),
  );
}

function insert(text: string, { node, pairs }: Holder, line: string, eol: string): string {
  const last = pairs.at(-1);
  if (node.type === 'TOMLInlineTable') {
    const at = last ? last.range[1] : node.range[0] + 1;
    return splice(text, at, at, last ? `, ${line}` : ` ${line} `);
  }
  const [start, end] = (last ?? node).range;
  const at = end + text.slice(end).search(/\r?\n|$/);
  return splice(text, at, at, eol + indentAt(text, start) + line);
}

function assignment(path: readonly Key[], value: Value): string {
  return `${dotted(path)} = ${render(value)}`;
}

function dotted(path: readonly Key[]): string {
  return path.map((key) => (/^[\w-]+$/.test(`${key}`) ? key : render(key))).join('.');
}

/** A JSON string is a TOML one too. */
function render(value: Value): string {
  if (typeof value !== 'object') return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(render).join(', ')}]`;
  return `{ ${Object.entries(value)
    .map(([key, inner]) => assignment([key], inner))
    .join(', ')} }`;
}

function startsWith(path: readonly (string | number)[], start: readonly (string | number)[]): boolean {
  return start.every((key, index) => path[index] === key);
}
