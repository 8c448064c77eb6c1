import { expect, test } from 'vitest';
import { nameOfCommand } from './command-name.js';

test.each([
  ['npm run dev', 'dev'],
  ['npm test', 'test'],
  ['npm t', 'test'],
  ['pnpm test', 'test'],
  ['npm run --silent test:e2e -- --grep cart', 'test:e2e'],
  ['pnpm --filter api build', 'build'],
  ['npx -y vitest@3 run a.test.ts', 'vitest'],
  ['pnpm exec tsc --noEmit', 'tsc'],
  ['python -m pytest', 'pytest'],
  ['uv run pytest -x', 'pytest'],
  ['uv run python3 -u tools/seed.py', 'seed'],
  ['node src/server.js', 'server'],
  ['node --import tsx --watch src/server.ts', 'server'],
  ['node --test', 'node-test'],
  ['bun run src/main.ts', 'main'],
  ['cargo test', 'cargo-test'],
  ['go run main.go', 'go-run'],
  ['./scripts/build.sh', 'build'],
  ['env CI=1 timeout 60 npm test', 'test'],
  // What may be code, a flag's value or a secret gives no name.
  ['node -e process.exit', 'node'],
  ['python -c app.run', 'python'],
  ['node --token hunter.two app.js', 'node'],
  ['npm --otp hunter publish', 'npm'],
  ['npx --token hunter deploy', 'npx'],
  ['mysql hunter', 'mysql'],
  ['make TOKEN=hunter', 'make'],
  ['npm run a81Kq09ZxW', 'npm'],
  ['deno run https://example.com/hunter.ts', 'deno-run'],
  ['-', 'command'],
  ['', 'command'],
])('%s is named %s', (line, name) => {
  expect([nameOfCommand(line.split(' ')), nameOfCommand([line])]).toEqual([name, name]);
});

test.each([
  ['cd api && npm test 2>&1 | tail -5', 'test'],
  ['KEY="two words; more" node app.js', 'app'],
  ['KEY=$(pass show hunter); export A=1; make', 'make'],
  ['sh -c "hunter two"', 'sh'],
])('the shell line %s is named %s', (line, name) => {
  expect(nameOfCommand([line])).toBe(name);
});
