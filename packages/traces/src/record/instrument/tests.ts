import type { AnyNode } from 'acorn';
import type { Rewriter } from './rewriter.js';

const TEST_FILE = /test|spec/i;

/**
 * For a function that is written as a test's body: `suite > test`, as far as the source spells it out, and else "".
 * That names the tests of any runner, and tells apart those that run at the same time.
 */
export function testNameOf(rewriter: Rewriter): string | undefined {
  const { ancestors, module } = rewriter;
  const holder = ancestors.at(-2);
  if (
    !TEST_FILE.test(module.path.replace(module.root, '')) ||
    !holder ||
    !declares(rewriter, holder, /^(it|test)$/)
  )
    return undefined;
  const suites = ancestors.filter(
    (node) => node !== holder && declares(rewriter, node, /^(describe|suite|it|test)$/),
  );
  const titles = [...suites, holder].map((node) => titleOf(rewriter, node));
  return titles.at(-1) === undefined ? '' : titles.filter(Boolean).join(' > ');
}

function declares(rewriter: Rewriter, node: AnyNode, name: RegExp): boolean {
  return (
    node.type === 'CallExpression' &&
    node.arguments.length > 1 &&
    namesIn(rewriter, node.callee).some((own) => name.test(own))
  );
}

function titleOf(rewriter: Rewriter, node: AnyNode): string | undefined {
  if (
    node.type !== 'CallExpression' ||
    namesIn(rewriter, node.callee).some((name) => /^(each|for)$/.test(name))
  )
    return undefined;
  const [title] = node.arguments;
  return title?.type === 'Literal' && typeof title.value === 'string' ? title.value : undefined;
}

/** `it`, `concurrent` and `each` for `it.concurrent.each(…)`. */
function namesIn(rewriter: Rewriter, node: AnyNode): string[] {
  if (node.type === 'CallExpression') return namesIn(rewriter, node.callee);
  if (node.type === 'TaggedTemplateExpression') return namesIn(rewriter, node.tag);
  if (node.type === 'SequenceExpression') return namesIn(rewriter, node.expressions.at(-1)!);
  return [
    ...(node.type === 'MemberExpression' ? namesIn(rewriter, node.object) : []),
    rewriter.nameOf(node) ?? '',
  ];
}
