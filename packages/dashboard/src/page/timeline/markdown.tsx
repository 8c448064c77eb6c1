import { decodeHTMLStrict } from 'entities/decode';
import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import { h, type ComponentChild, type VNode } from 'preact';
import { useMemo } from 'preact/hooks';

const MAX_DEPTH = 30;

/** Tokens become elements and all else becomes text. No string is ever parsed as HTML. */
export function Markdown({ text }: { text: string }): VNode {
  return useMemo(() => <div class="markdown">{parse(text) ?? <pre>{text}</pre>}</div>, [text]);
}

function parse(text: string): ComponentChild[] | undefined {
  try {
    return renderAll(Lexer.lex(text), 0);
  } catch {
    // Nesting deep enough overflows the lexer's stack.
    return undefined;
  }
}

function renderAll(tokens: Token[], depth: number): ComponentChild[] {
  return tokens.map((token) => (depth > MAX_DEPTH ? token.raw : render(token as MarkedToken, depth + 1)));
}

function render(token: MarkedToken, depth: number): ComponentChild {
  const inner = ({ tokens }: { tokens: Token[] }) => renderAll(tokens, depth);
  switch (token.type) {
    case 'space':
    case 'def':
      return null;
    case 'paragraph':
      return <p>{inner(token)}</p>;
    case 'heading':
      return h(token.depth <= 2 ? 'h5' : 'h6', null, inner(token));
    case 'strong':
    case 'em':
    case 'del':
    case 'blockquote':
      return h(token.type, null, inner(token));
    case 'br':
    case 'hr':
      return h(token.type, null);
    case 'code':
      return <pre>{token.text}</pre>;
    case 'codespan':
      return <code>{token.text}</code>;
    case 'list': {
      const items = token.items.map((item) => <li>{inner(item)}</li>);
      return token.ordered ? <ol start={Number(token.start)}>{items}</ol> : <ul>{items}</ul>;
    }
    case 'checkbox':
      return token.checked ? '☑ ' : '☐ ';
    case 'table':
      return renderTable(token, inner);
    case 'link':
      return renderLink(token, inner(token));
    // An image is offered as a link: the page loads nothing from elsewhere.
    case 'image':
      return renderLink(token, decodeHTMLStrict(token.text) || token.href);
    case 'html':
      return token.block ? <pre>{token.raw.trimEnd()}</pre> : token.raw;
    case 'escape':
      return token.text;
    case 'text':
      return token.tokens ? renderAll(token.tokens, depth) : decodeHTMLStrict(token.raw);
    default:
      return token.raw;
  }
}

/** A link to anything but the web, such as a file of the project, shows its text and tells its target. */
function renderLink(token: Tokens.Link | Tokens.Image, content: ComponentChild): ComponentChild {
  const href = decodeHTMLStrict(token.href);
  if (!/^(https?:\/\/|mailto:)/i.test(href)) return <abbr title={href}>{content}</abbr>;
  return (
    <a href={href} title={href} target="_blank" rel="noopener noreferrer">
      {content}
    </a>
  );
}

function renderTable(
  { header, rows }: Tokens.Table,
  inner: (cell: Tokens.TableCell) => ComponentChild,
): VNode {
  const row = (cells: Tokens.TableCell[]) => (
    <tr>
      {cells.map((cell) => h(cell.header ? 'th' : 'td', { style: { textAlign: cell.align } }, inner(cell)))}
    </tr>
  );
  return (
    <table>
      <thead>{row(header)}</thead>
      <tbody>{rows.map(row)}</tbody>
    </table>
  );
}
