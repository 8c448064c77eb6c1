import { replace, type Subject } from '../script.js';
import { scenarioCases, type Scenario } from '../servers/scenario.js';

const RIGHT = 'export function total(price: number, count: number): number {\n  return price * count;\n}\n';
const BUG = replace(RIGHT, 'price * count', '(price * count).toFixed(2)');
const STOCK = 'export const remaining = (stock: number, sold: number): number => stock - sold;\n';

const built = [{ until: /Watching for file changes/ }, { pause: 500 }];

const typeError: Scenario = {
  bug: 'type error',
  error: "Type 'string' is not assignable to type 'number'",
  files: {
    '.gitignore': 'node_modules\n',
    'tsconfig.json':
      '{ "compilerOptions": { "strict": true, "noEmit": true, "types": [] }, "include": ["src"] }\n',
    'src/price.ts': BUG,
    'src/stock.ts': STOCK,
  },
  show: built,
  edits: [
    { edit: 'fix', fixed: true, write: { 'src/price.ts': RIGHT }, then: built },
    {
      edit: 'comment',
      fixed: false,
      write: { 'src/price.ts': `// Prices are in cents.\n${BUG}` },
      then: built,
    },
    {
      edit: 'fix, another error elsewhere',
      fixed: true,
      write: { 'src/price.ts': RIGHT, 'src/stock.ts': replace(STOCK, '- sold', '- sale') },
      then: [...built, { pause: 1000 }],
    },
    {
      edit: 'another bug',
      fixed: false,
      write: { 'src/price.ts': replace(BUG, 'toFixed', 'toFix') },
      then: built,
    },
    // While any file has a syntax error, tsc reports no type errors.
    {
      edit: 'syntax error',
      fixed: false,
      write: { 'src/stock.ts': replace(STOCK, '- sold', '-') },
      then: built,
    },
    { edit: 'none', fixed: false, then: [{ pause: 2000 }] },
  ],
};

/** Two versions are installed under two names, and each has a `tsc` in its `bin`. */
function subject(name: string, installedAs: string): Subject {
  return {
    name,
    versions: { typescript: 'tsc --version' },
    path: [`node_modules/${installedAs}/bin`],
    cases: [
      ...scenarioCases({ label: `${name} --watch`, command: 'tsc --watch', mode: 'pipe' }, [typeError]),
      ...scenarioCases({ label: `${name} --watch, terminal`, command: 'tsc --watch', mode: 'pty' }, [
        typeError,
      ]),
    ],
  };
}

export const tsc5 = subject('tsc-5', 'typescript5');
export const tsc7 = subject('tsc-7', 'typescript');
