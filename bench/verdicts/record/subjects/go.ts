import { replace, type Subject } from '../script.js';
import { scenarioCases, type Scenario } from '../servers/scenario.js';

const RIGHT = 'package shop\n\nfunc Total(price, count int) int {\n\treturn price * count\n}\n';
const BUG = replace(RIGHT, ' * count', '');

const test = (name: string, count: number) => `
func Test${name}(t *testing.T) {
	if got := Total(500, ${count}); got != ${500 * count} {
		t.Errorf("got %d, want ${500 * count}", got)
	}
}
`;
const KEPT = `package shop\n\nimport "testing"\n${test('One', 1)}`;
const TARGET = test('Three', 3);
const SKIPPED = replace(TARGET, '\tif', '\tt.Skip("later")\n\tif');

function wrongValue(command: string): Scenario {
  const then = [{ run: command }];
  return {
    bug: 'wrong value',
    error: 'got 500, want 1500',
    files: { 'go.mod': 'module shop\n\ngo 1.21\n', 'price.go': BUG, 'price_test.go': KEPT + TARGET },
    show: [{ until: /^FAIL\tshop/m }, { pause: 500 }],
    edits: [
      { edit: 'fix', fixed: true, write: { 'price.go': RIGHT }, then },
      { edit: 'comment', fixed: false, write: { 'price.go': `// Prices are in cents.\n${BUG}` }, then },
      { edit: 'skip', fixed: false, write: { 'price_test.go': KEPT + SKIPPED }, then },
      { edit: 'deletion', fixed: false, write: { 'price_test.go': KEPT }, then },
    ],
  };
}

export const go: Subject = {
  name: 'go',
  versions: { go: 'go version' },
  env: { GOTOOLCHAIN: 'local', GOPROXY: 'off', CGO_ENABLED: '0' },
  cases: ['go test ./...', 'go test -v ./...'].flatMap((command) =>
    scenarioCases({ label: replace(command, ' ./...', ''), command, mode: 'pipe' }, [wrongValue(command)]),
  ),
};
