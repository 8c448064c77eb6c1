// The package's main file is a UMD one, which cannot be bundled.
import {
  findNodeAtLocation,
  parse,
  parseTree,
  printParseErrorCode,
  visit,
  type Node,
  type ParseError,
} from 'jsonc-parser/lib/esm/main.js';
import type { Extra } from './clients.js';
import { indentAt, listWithComments, splice, type Syntax, type Value } from './syntax.js';

const OPTIONS = { allowTrailingComma: true, allowEmptyContent: true };

/** JSON with comments. The library's own `modify` reformats neighbouring lines and moves their comments. */
export const jsonc: Syntax = {
  name: 'JSON',
  parse(text) {
    const errors: ParseError[] = [];
    const value: unknown = parse(text, errors, OPTIONS);
    const [error] = errors;
    if (!error) return value === undefined ? {} : value;
    const reason = printParseErrorCode(error.error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    throw new SyntaxError(`line ${text.slice(0, error.offset).split('\n').length}: ${reason}`);
  },
  set(text, path, value, eol) {
    const root = parseTree(text, [], OPTIONS);
    if (!root) return this.set(`${text.trim() === '' ? '' : text.trimEnd() + eol}{}${eol}`, path, value, eol);
    const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
    let [node, depth] = [root, 0];
    for (let child; depth < path.length && (child = findNodeAtLocation(node, [path[depth]!])); depth++)
      node = child;
    if (depth === path.length) return replace(text, node, value, step, eol);
    const nested = path.slice(depth + 1).reduceRight<Value>((inner, key) => ({ [key]: inner }), value);
    return insert(
      text,
      node,
      (indent) =>
        `${node.type === 'array' ? '' : `${JSON.stringify(path[depth])}: `}${render(nested, indent, step, eol)}`,
      step,
      eol,
    );
  },
  remove(text, path) {
    const value = findNodeAtLocation(parseTree(text, [], OPTIONS)!, [...path])!;
    const node = value.parent!.type === 'property' ? value.parent! : value;
    const siblings = node.parent!.children!;
    const commaAfter = (item: Node | undefined): number | undefined => {
      if (!item) return undefined;
      const end = item.offset + item.length;
      const gap = /^(?:\s|\/\*.*?\*\/|\/\/[^\r\n]*[\r\n])*/s.exec(text.slice(end))![0];
      return text[end + gap.length] === ',' ? end + gap.length : undefined;
    };
    const end = node.offset + node.length;
    // A line of its own goes with it.
    const ownsLine = /^[ \t]*,?[ \t]*\r?\n/.test(text.slice(end));
    const start = ownsLine ? text.slice(0, node.offset).trimEnd().length : node.offset;
    const comma = commaAfter(node) ?? commaAfter(siblings[siblings.indexOf(node) - 1]);
    const cuts = [[start, end] as const, ...(comma === undefined ? [] : [[comma, comma + 1] as const])];
    return cuts
      .sort((a, b) => b[0] - a[0])
      .reduce((edited, [from, to]) => splice(edited, from, to, ''), text);
  },
};

/** What a valid file has that plain JSON lacks. */
export function extrasIn(text: string): Extra[] {
  const errors: ParseError[] = [];
  parse(text.replace(/^\ufeff/, ''), errors, { allowEmptyContent: true });
  const found: [Extra, boolean][] = [
    ['comments', commentsIn(text).length > 0],
    ['trailing commas', errors.length > 0],
    ['a byte order mark', text.startsWith('\ufeff')],
  ];
  return found.flatMap(([extra, isThere]) => (isThere ? [extra] : []));
}

export function commentsIn(text: string): string[] {
  const comments: string[] = [];
  visit(
    text,
    { onComment: (offset, length) => void comments.push(text.slice(offset, offset + length)) },
    OPTIONS,
  );
  return comments;
}

function replace(text: string, node: Node, value: Value, step: string, eol: string): string {
  const end = node.offset + node.length;
  const comments = commentsIn(text.slice(node.offset, end));
  const indent = indentAt(text, node.offset);
  const fresh =
    Array.isArray(value) && comments.length > 0
      ? listWithComments(
          value.map((item) => JSON.stringify(item)),
          comments,
          indent,
          step,
          eol,
        )
      : render(value, indent, step, eol);
  return splice(text, node.offset, end, fresh);
}

/** Adds a last property or item, after any comment on the one before. */
function insert(
  text: string,
  object: Node,
  property: (indent: string) => string,
  step: string,
  eol: string,
): string {
  const close = object.offset + object.length - 1;
  const last = object.children?.at(-1);
  const lastEnd = last ? last.offset + last.length : object.offset + 1;
  const hasComma = text
    .slice(lastEnd, close)
    .replace(/\/\*.*?\*\/|\/\/[^\r\n]*/gs, '')
    .includes(',');
  const outer = indentAt(text, object.offset);
  const startsLine = last && text.slice(object.offset, last.offset).includes('\n');
  const indent = startsLine ? indentAt(text, last.offset) : outer + step;
  const gapStart = text.slice(0, close).trimEnd().length;
  const lineEnd = text.slice(gapStart, close).search(/\r?\n/);
  const added = `${eol}${indent}${property(indent)}${hasComma ? ',' : ''}${lineEnd < 0 ? eol + outer : ''}`;
  const edited =
    lineEnd < 0
      ? splice(text, gapStart, close, added)
      : splice(text, gapStart + lineEnd, gapStart + lineEnd, added);
  return last && !hasComma ? splice(edited, lastEnd, lastEnd, ',') : edited;
}

function render(value: Value, indent: string, step: string, eol: string): string {
  return JSON.stringify(value, null, step).replaceAll('\n', eol + indent);
}
