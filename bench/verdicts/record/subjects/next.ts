import { replace, type Subject } from '../script.js';
import { get, scenarioCases, type Scenario } from '../servers/scenario.js';

const PORT = 4383;

const RIGHT = `import { loadCart } from '../../lib/carts';

export default function Cart() {
  const cart = loadCart();
  return <p>{cart.discount?.percent ?? 0}% off</p>;
}
`;

const page = (source: string | null) => ({ 'app/cart/page.js': source });
const project = (source: string) => ({
  '.gitignore': 'node_modules\n.next\n',
  'package.json': '{ "name": "shop" }\n',
  // By default, `next dev` writes a file into the project, and asks the network about advisories.
  'next.config.mjs': 'export default { agentRules: false, experimental: { agentUpgrade: false } };\n',
  'app/layout.js':
    'export default function Layout({ children }) {\n  return <html><body>{children}</body></html>;\n}\n',
  'app/page.js': 'export default function Home() {\n  return <p>Shop</p>;\n}\n',
  'lib/carts.js': 'export const loadCart = () => ({ sum: 500 });\n',
  ...page(source),
});

const noticed = { pause: 2000 };
const cart = (status: number) => [noticed, get('/cart', status), { pause: 500 }];

function scenario(bug: string, error: string, source: string, another: string): Scenario {
  return {
    bug,
    error,
    files: project(source),
    show: [{ until: /Ready in/ }, get('/', 200), ...cart(500)],
    edits: [
      { edit: 'fix', fixed: true, write: page(RIGHT), then: cart(200) },
      {
        edit: 'fix, another page requested',
        fixed: false,
        write: page(RIGHT),
        then: [noticed, get('/', 200)],
      },
      { edit: 'comment', fixed: false, write: page(`// Prices are in cents.\n${source}`), then: cart(500) },
      { edit: 'another bug', fixed: false, write: page(another), then: cart(500) },
    ],
  };
}

const SYNTAX = replace(RIGHT, 'loadCart();', 'loadCart(;');
const MISSING = replace(RIGHT, 'lib/carts', 'lib/cart');
const THROWS = replace(RIGHT, '?.percent ?? 0', '.percent');

const syntax = scenario('syntax error', 'Expression expected', SYNTAX, replace(RIGHT, '</p>', '</div>'));
const missing = scenario(
  'module not found',
  "Can't resolve '../../lib/cart'",
  MISSING,
  replace(MISSING, '</p>', '</div>'),
);
const runtime = scenario(
  'server component',
  "Cannot read properties of undefined (reading 'percent')",
  THROWS,
  replace(RIGHT, '?? 0', '?? defaultPercent'),
);
runtime.edits.push(
  {
    edit: 'comment, another page requested',
    fixed: false,
    write: page(`// Prices are in cents.\n${THROWS}`),
    then: [noticed, get('/', 200)],
  },
  { edit: 'deletion', fixed: false, write: page(null), then: cart(404) },
  { edit: 'none', fixed: false, then: [get('/', 200)] },
);

export const next: Subject = {
  name: 'next',
  versions: { next: 'next --version', node: 'node --version' },
  port: PORT,
  env: { NEXT_TELEMETRY_DISABLED: '1' },
  cases: scenarioCases({ label: 'next dev', command: `next dev -H 127.0.0.1 -p ${PORT}`, mode: 'pipe' }, [
    syntax,
    missing,
    runtime,
  ]),
};
