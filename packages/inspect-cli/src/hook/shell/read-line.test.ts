import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { readLine } from './read-line.js';

const cwd = mkdtempSync(join(tmpdir(), 'console-mcp-line-'));
mkdirSync(join(cwd, 'api'));
writeFileSync(join(cwd, 'package.json'), '{"scripts": {"seed": "node seed.js"}}');
afterAll(() => rmSync(cwd, { recursive: true }));

const read = (line, more) => readLine({ line, cwd, hasMoved: false, isBackground: false, ...more });
const lines = (text) => text.trim().split(/\n\s*/);

it.each(
  lines(`
    npm test
    npm t -- --grep 'a b'
    npm --prefix api run build
    pnpm -r --filter web test:unit
    pnpm seed
    pnpm vitest run
    yarn workspace web lint
    bun test
    npx -y vitest@3 run src/a.test.ts
    pnpm exec tsc -p .
    ./node_modules/.bin/jest
    node --test
    node -r dotenv/config src/job.js -c 2
    tsx scripts/seed.ts
    python3.12 -m pytest -q
    .venv/bin/python manage.py test
    uv run --with httpx pytest
    uv run job.py
    bundle exec rspec
    cargo +nightly test
    go test ./...
    ./gradlew build
    make -j4 check
    bash scripts/check.sh
    target/debug/app --port 1`),
)('records %s', (line) => {
  const { recordable } = read(line);
  expect(recordable).toMatchObject({ cwd, isCut: false, hidesExit: false });
  expect(recordable.commands.map(({ words }) => words.join(' '))).toEqual([line.replaceAll("'", '')]);
});

it.each([
  ...lines(`
    cat .env
    grep -r "npm test" .
    git commit -m "npm test"
    env
    env FOO=1
    export
    set
    curl localhost:3000
    aws sts get-session-token
    echo npm test
    npm install
    npm run
    npm run env
    npm token list
    pnpm config list
    yarn env
    npx cowsay hi
    node_modules/.bin/vercel env pull
    go env
    cargo login
    node
    node -e "console.log(process.env)" a.js
    node -p process.env
    python -c "import os; print(os.environ)"
    python -m pip config list
    python -m json.tool secrets.json
    uv run env
    tsc --version
    /usr/bin/printenv
    bash -c "cat key.pem"
    npm test && cat .env
    cat .env; npm test
    npm test; echo $TOKEN
    npm test || env
    cat input.json | node job.js
    npm test | cat - .env
    npm test | tail -5 .env
    npm test | grep pass
    npm test | cat -n .env
    npm test | xargs cat
    npm test | cat < .env
    npm test && echo *
    node a.js || npm test
    node job.js <<< text
    command -v jest
    make -pn
    prettier config.json
    esbuild config.json
    gcc -E keys.h
    npm test "$(cat .env)"
    npm test \`env\`
    KEY=$(cat key) npm test
    npm test \${X:-$(env)}
    node job.js <(cat .env)
    source .env && npm test
    for i in 1 2; do npm test; done
    ! npm test
    npm test &
    cd missing && npm test
    cd $DIR && npm test
    npm test && cd api && npm test
    npm test 'unclosed
    node /opt/console-logger.js unit npm test
    console-logger unit npm test`),
  'npm test\ncat .env',
  'cat > a.js <<EOF\nnpm test\nEOF',
  "python - <<'EOF'\nprint(1)\nEOF",
  `npm test ${'x'.repeat(200_000)}`,
  '',
])('never records %#: %s', (line) => expect(read(line).recordable).toBeUndefined());

it.each([
  ['cd api && npm test', { cwd: join(cwd, 'api') }],
  ['(cd api; npm test) 2>&1', { cwd: join(cwd, 'api'), isCut: false, hidesExit: false }],
  [`cd "${cwd}/api"\nnpm test`, { cwd: join(cwd, 'api'), hidesExit: false }],
  [
    'CI=1 KEY="a b" npm test',
    {
      variables: [
        ['CI', '1'],
        ['KEY', 'a b'],
      ],
    },
  ],
  [
    'export KEY=a && env -u B C=d time npm test',
    {
      variables: [
        ['KEY', 'a'],
        ['C', 'd'],
      ],
    },
  ],
  ['timeout -k 5 60s npm test', { hasTimeout: true, hidesExit: false }],
  ["bash -lc 'cd api && npm test'", { cwd: join(cwd, 'api') }],
  ['source .venv/bin/activate && npm test # again', { hidesExit: false }],
  ['npm test 2>&1 | tail -n 20', { isCut: true, hidesExit: true }],
  ['set -o pipefail; npm test |& cat | head -c 900', { isCut: true, hidesExit: true }],
  ['npm test | tee out.log', { isCut: false, hidesExit: true }],
  ['npm test 2>/dev/null', { isCut: true, hidesExit: false }],
  ['npm test > out.log 2>&1', { isCut: true, hidesExit: false }],
  ['npm test; echo "exit: $?"', { isCut: false, hidesExit: true }],
  ['pushd api && { command npm test; } && echo OK', { cwd: join(cwd, 'api'), hidesExit: false }],
  ['npm test || true', { isCut: false, hidesExit: true }],
])('sees npm test in %s', (line, expected) =>
  expect(read(line).recordable).toMatchObject({ commands: [{ words: ['npm', 'test'] }], ...expected }),
);

it('takes joined commands as one run, whose exit only && keeps', () => {
  const commands = [{ words: ['tsc'] }, { words: ['npm', 'test'] }];
  expect(read('tsc && npm test').recordable).toMatchObject({ commands, hidesExit: false });
  expect(read('tsc; npm test').recordable).toMatchObject({ commands, hidesExit: true });
});

it('does not follow a cd twice where the shell has stayed there', () => {
  const moved = { cwd: join(cwd, 'api'), hasMoved: true };
  expect(read('cd api && npm test', moved).recordable.cwd).toBe(join(cwd, 'api'));
  expect(read('(cd api && npm test)', { hasMoved: true }).recordable.cwd).toBe(join(cwd, 'api'));
  expect(read('cd api && npm test && cd ..', { hasMoved: true }).recordable).toBeUndefined();
});

it.each([
  ['ls -la | head; git diff', 'no', false],
  ['grep -i a b 2>/dev/null', 'no', false],
  ['curl -s localhost:3000 | jq .', 'no', true],
  ["sed -i 's/a/b/' a.js", 'yes', false],
  ['cat > a.js <<EOF\n1\nEOF', 'yes', false],
  ['git checkout a.js', 'yes', false],
  ['ls > /tmp/list', 'maybe', false],
  ['codemod --all', 'maybe', true],
  ['npm test | tee out.log', 'maybe', true],
])('tells the effects of %s', (line, edits, mayRequest) =>
  expect(read(line)).toMatchObject({ edits, mayRequest }),
);

it.each([
  ['npm run dev', true],
  ['cd api && nohup npm start > dev.log 2>&1 &', true],
  ['node server.js & sleep 1; curl localhost:3000', true],
  ['uv run uvicorn app:app --reload', true],
  ['npx vite', true],
  ['python manage.py runserver', true],
  ['npx next dev', true],
  ['node --watch api.js', true],
  ['npx vite build', false],
  ...[
    'npm test -w server',
    'cargo build --profile dev',
    'pytest server',
    'npm run dev:migrate',
    'make server',
  ].map((line) => [line, false]),
  ['npm test &', false],
  ['npm test -- server', false],
  ['node app.js', false],
  ['console-logger -- npm run dev &', false],
])('knows whether %s starts a server bare', (line, is) => expect(read(line).server !== undefined).toBe(is));
