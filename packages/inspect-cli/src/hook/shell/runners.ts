import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

// Only what is known here is ever recorded. An unknown program may print anything, such as a key.

const words = (text: string): Set<string> => new Set(text.trim().split(/\s+/));

/** Test runners, compilers, linters and build tools. */
const TOOLS = words(`
  vitest jest mocha ava tap tape uvu jasmine karma playwright cypress c8 nyc bats
  tsc tsgo vue-tsc svelte-check eslint biome oxlint prettier stylelint knip
  vite next nuxt astro ng nest remix webpack rollup rspack esbuild tsup parcel turbo nx lerna gulp grunt
  pytest py.test unittest doctest tox nox coverage mypy pyright ruff flake8 pylint black py_compile compileall
  make gmake cmake ctest ninja meson bazel just gcc g++ cc c++ clang clang++ clang-tidy shellcheck
  rustc golangci-lint staticcheck javac kotlinc mvn mvnw gradle gradlew sbt swiftc xcodebuild
  rspec rake rubocop phpunit pest phpstan psalm`);
const SERVERS = words(
  'nodemon ts-node-dev uvicorn gunicorn hypercorn daphne puma http.server webpack-dev-server',
);
/** Programs that also do other things, with the subcommands that count. */
const SUBCOMMANDS: Record<string, Set<string>> = {
  cargo: words('test t nextest build b check c clippy run r bench'),
  go: words('test build vet run'),
  deno: words('test check lint run task'),
  dotnet: words('test build run'),
  swift: words('test build run'),
  zig: words('test build run'),
  mix: words('test compile run'),
  dart: words('test analyze run'),
  flutter: words('test analyze build'),
  rails: words('test server s'),
  flask: words('run'),
  fastapi: words('dev run'),
  composer: words('test'),
};
/** Each runs the command that follows it. */
const LAUNCHER =
  /^(?:npx|pnpx|bunx|uvx|(?:npm|pnpm|yarn|bun) (?:exec|dlx|x)|(?:uv|poetry|pipenv|pdm|hatch|pipx) run|bundle exec)$/;
const PACKAGE_MANAGER = /^(?:npm|pnpm|yarn|bun)$/;
const INTERPRETER =
  /^(?:node|tsx|ts-node|bun|deno|python[\d.]*|py|ruby|php|perl|java|lua|rscript|elixir|(?:ba|z)?sh)$/;
const SCRIPT = /^[^-].*\.(?:[cm]?[jt]sx?|py|rb|php|pl|java|jar|lua|r|exs|(?:ba|z)?sh)$/i;
const INLINE_CODE = /^(?:-[a-zA-Z]*[ceEp]|--eval|--print|eval|-)$/;
const TAKES_VALUE =
  /^(?:-[CFpw]|--(?:prefix|workspace|filter|dir|cwd|package|with|python|project|extra|group))$/;
const ONLY_TELLS = /^(?:--version|--help|-h|--print-config|--showConfig)$/;
const SERVES = /^(?:(?:dev|serve|server|preview)(?::(?:server|web|api|app|client))?|runserver)$/;
/** With these words a tool prints the environment or a file. */
const PRINTS_INPUT: Record<string, RegExp> = {
  make: /(?:^| )(?:-[a-zA-Z]*p|--print-data-base)/,
  prettier: /^(?!.*(?:^| )-(?:[clw]|-check|-write|-list-different)\b)/,
  esbuild: /^(?!.*--out(?:file|dir))/,
  ...Object.fromEntries(['gcc', 'g++', 'cc', 'c++', 'clang', 'clang++'].map((name) => [name, /(?:^| )-E\b/])),
};
const FRAMEWORK = /^(?:vite|next|nuxt|astro|ng|remix|webpack|turbo)$/;

/** `server` is a run that is not meant to end. Undefined for all that is no test, build, check or program of a project. */
export function runnerKind(command: readonly string[], cwd: string): 'run' | 'server' | undefined {
  const [path = '', ...rest] = command;
  const program = basename(path)
    .replace(/\.(?:exe|cmd|bat)$|(?<=.)@.*/i, '')
    .toLowerCase();
  const operands = rest.slice(firstOperand(rest));
  const [first = ''] = operands;
  if (
    rest.some((word) => ONLY_TELLS.test(word)) ||
    (Object.hasOwn(PRINTS_INPUT, program) && PRINTS_INPUT[program]!.test(rest.join(' ')))
  )
    return undefined;

  if (LAUNCHER.test(program)) return launched(operands, cwd);
  if (LAUNCHER.test(`${program} ${first}`)) return launched(operands.slice(1), cwd);
  if (PACKAGE_MANAGER.test(program)) {
    const [name = '', script] = first === 'workspace' ? operands.slice(2) : operands;
    // `npm run` lists the scripts, and `npm run env` the environment.
    if (/^run(?:-script)?$/.test(name))
      return script === undefined || script === 'env' ? undefined : kind(SERVES.test(script));
    if (/^(?:test|t|start)$/.test(name) || (program !== 'npm' && isScript(name, cwd)))
      return kind(SERVES.test(name));
    if (program !== 'npm' && TOOLS.has(name)) return runnerKind(operands, cwd);
  }
  if (
    Object.hasOwn(SUBCOMMANDS, program) &&
    SUBCOMMANDS[program]!.has(first.startsWith('+') ? operands[1]! : first)
  )
    return kind(/^(?:flask|fastapi)$/.test(program) || (program === 'rails' && first !== 'test'));
  if (INTERPRETER.test(program)) return interpreted(rest, cwd);
  if (TOOLS.has(program) || SERVERS.has(program))
    return kind(
      SERVERS.has(program) ||
        (FRAMEWORK.test(program) && SERVES.test(first)) ||
        (program === 'vite' && first === ''),
    );
  // A program in the project, as in `./run-tests.sh` or `target/debug/app`. What a package has put there is not.
  return /^(?![/~$]|\.\.|.*(?:node_modules|venv)\/).*\//.test(path) ? kind(false) : undefined;
}

function launched(command: readonly string[], cwd: string): ReturnType<typeof runnerKind> {
  const own = command.slice(firstOperand(command));
  return runnerKind(SCRIPT.test(own[0] ?? '') ? ['python', ...own] : own, cwd);
}

function interpreted(rest: readonly string[], cwd: string): ReturnType<typeof runnerKind> {
  const isScriptFile = (word: string) =>
    SCRIPT.test(word) || (/^[\w./]/.test(word) && existsSync(join(cwd, `${word}.js`)));
  for (const [at, word] of rest.entries()) {
    if (word === '-m') return runnerKind(rest.slice(at + 1), cwd);
    if (word === '--test' || word === '--run' || isScriptFile(word))
      return kind(
        (/^(?:--)?watch$/.test(rest[0]!) && !rest.includes('--test')) || rest[at + 1] === 'runserver',
      );
    if (INLINE_CODE.test(word)) return undefined;
  }
  return undefined;
}

function kind(isServer: boolean): 'run' | 'server' {
  return isServer ? 'server' : 'run';
}

function firstOperand(list: readonly string[]): number {
  let at = 0;
  while (list[at]?.startsWith('-')) at += TAKES_VALUE.test(list[at]!) ? 2 : 1;
  return at;
}

/** pnpm, Yarn and Bun run a script by its bare name. */
function isScript(name: string, cwd: string): boolean {
  if (/^(?:build|dev|lint|typecheck|check|serve|e2e|test)(?::|$)/.test(name)) return true;
  if (/^(?:env|config|info|publish|login|token)$/.test(name)) return false;
  try {
    const { scripts = {} } = JSON.parse(readFileSync(join(cwd, 'package.json'), 'utf8')) as {
      scripts?: object;
    };
    return Object.hasOwn(scripts, name);
  } catch {
    return false;
  }
}
