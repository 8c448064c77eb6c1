import type {
  AnyNode,
  CallExpression,
  NewExpression,
  TaggedTemplateExpression,
  TemplateLiteral,
} from 'acorn';
import { isHelperCall } from './compiled.js';
import { afterPeek, peekAtReceiver } from './properties.js';
import type { Rewriter, Use } from './rewriter.js';

/** These quote their argument's source in their message, so it must stay as written. */
const QUOTES_SOURCE = /^assert(\.ok|\.strict)?$/;

export function visitCall(rewriter: Rewriter, node: CallExpression | NewExpression, use: Use): void {
  const { callee } = node;
  if (callee.end - callee.start < 20 && QUOTES_SOURCE.test(rewriter.text(callee))) {
    rewriter.all = false;
    for (const argument of node.arguments) rewriter.visit(argument);
    rewriter.all = true;
    return;
  }
  const peek = use === 'value' ? peekAtReceiver(rewriter, callee) : undefined;
  afterPeek(rewriter, node, peek, () => {
    rewriter.visit(callee, 'quoted');
    const sites = isHelperCall(rewriter, node) ? [] : argumentSites(rewriter, node);
    node.arguments.forEach((argument, index) => {
      const value = argument.type === 'SpreadElement' ? argument.argument : argument;
      rewriter.wrap(value, rewriter.note(sites[index]), () => rewriter.visit(value));
    });
  });
}

export function visitTemplate(
  rewriter: Rewriter,
  node: TemplateLiteral | TaggedTemplateExpression,
  use: Use,
): void {
  const tag = node.type === 'TaggedTemplateExpression' ? node.tag : undefined;
  const { expressions } = node.type === 'TemplateLiteral' ? node : node.quasi;
  const parts = expressions.map((expression) => rewriter.part({ secret: rewriter.isSecret(expression) }));
  // In new tag`x`() a probe would be taken for the constructor.
  const site = tag && use === 'quoted' ? undefined : rewriter.site(node, 'templateLiteral', {}, { parts });
  rewriter.wrap(node, rewriter.note(site), () => {
    rewriter.visit(tag, 'quoted');
    expressions.forEach((expression, index) => {
      const opening = site === undefined ? undefined : rewriter.note(parts[index]);
      rewriter.wrap(expression, opening, () => rewriter.visit(expression));
    });
  });
}

/** Arguments are kept until the last has its value: only then are they passed, and recorded. */
function argumentSites(
  rewriter: Rewriter,
  { callee, arguments: args }: CallExpression | NewExpression,
): (number | undefined)[] {
  if (args.length === 0) return [];
  const functionName = callee.type === 'Super' ? 'super' : (rewriter.nameOf(callee) ?? '(anonymous)');
  const sites = args.map((argument: AnyNode, index) => {
    const secret = rewriter.isSecret(argument.type === 'SpreadElement' ? argument.argument : argument);
    const details = { secret, source: rewriter.text(argument) };
    return rewriter.site(
      argument,
      'argumentFlow',
      { functionName, callee: rewriter.text(callee), index },
      details,
    );
  });
  const parts = sites.filter((site) => site !== undefined);
  const last = rewriter.sites[parts.at(-1) ?? -1];
  if (last) last.parts = parts;
  return sites;
}
