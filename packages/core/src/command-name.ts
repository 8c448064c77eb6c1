const FALLBACK = 'command';
const ASSIGNMENT = /^\w+=/;
/** These run the command that follows them. */
const LAUNCHER =
  /^(?:npx|pnpx|bunx|uvx|env|cross-env|time|nice|nohup|exec|sudo|timeout|(?:npm|pnpm|yarn|bundle) (?:exec|dlx)|(?:uv|poetry|pipenv|pdm|hatch) run)$/;
const PACKAGE_MANAGER = /^(?:npm|pnpm|yarn|bun)$/;
const INTERPRETER = /^(?:node|nodemon|tsx|ts-node|deno|python[\d.]*|py|ruby|perl|php|(?:ba|z|da)?sh)$/;
const HAS_SUBCOMMANDS = /^(?:cargo|go|make|just|dotnet|gradlew?|mvnw?|mix|rake|swift|deno|turbo|vite|next)$/;
/** After a flag that is in neither list, a word may be its value, so no name is taken from there on. */
const SWITCH =
  /^(?:--|--[\w-]+=.*|-[uyq]|--(?:yes|silent|quiet|watch|inspect|recursive|no-[\w-]+|(?:experimental|enable)-[\w-]+))$/s;
const TAKES_VALUE = /^(?:-[CF]|--(?:filter|prefix|workspace|dir|cwd|package|require|import|env-file|with))$/;
const PLAIN_NAME = /^[a-z][\w:.-]{0,39}$/i;
/** `a81Kq09ZxW` may be a key, where `e2e` and `python3` are words. */
const MAY_BE_SECRET = /(?=[a-z]*\d+[a-z\d])[a-z\d]{8}|[a-z]{21}/i;

/** A process name for a program and its arguments, or for one shell line: `npm run dev` is `dev`. */
export function nameOfCommand(words: readonly string[]): string {
  return nameOf(words.length === 1 ? firstCommandOf(words[0]!) : words) ?? FALLBACK;
}

function nameOf(words: readonly string[]): string | undefined {
  const [path, ...args] = words;
  if (path === undefined) return undefined;
  // The number is the limit in `timeout 60 npm test`.
  if (ASSIGNMENT.test(path) || /^\d+[smh]?$/.test(path)) return nameOf(args);
  const program = stemOf(path);
  const [first = '', ...rest] = afterFlags(args);
  if (program === undefined || LAUNCHER.test(program))
    return (program && nameOf([first, ...rest])) ?? program;
  if (LAUNCHER.test(`${program} ${first}`)) return nameOf(afterFlags(rest)) ?? program;

  const [subject = ''] = /^run(?:-script)?$/.test(first) ? afterFlags(rest) : [first];
  const file = /\.[a-z]+$/.test(subject) ? stemOf(subject) : undefined;
  if (PACKAGE_MANAGER.test(program)) return file ?? safe(subject === 't' ? 'test' : subject) ?? program;
  if (INTERPRETER.test(program)) {
    if (first === '-m' && program.startsWith('py')) return safe(rest[0] ?? '') ?? program;
    if (first === '--test') return `${program}-test`;
    if (file) return file;
  }
  return (HAS_SUBCOMMANDS.test(program) && /^[a-z]+$/.test(first) && safe(`${program}-${first}`)) || program;
}

function afterFlags(args: readonly string[]): readonly string[] {
  const [first = ''] = args;
  if (SWITCH.test(first)) return afterFlags(args.slice(1));
  return TAKES_VALUE.test(first) ? afterFlags(args.slice(2)) : args;
}

/** `./scripts/build.sh` is `build`, and `vitest@3` is `vitest`. */
function stemOf(path: string): string | undefined {
  if (path.startsWith('-') || path.includes('://')) return undefined;
  const file = path.split(/[/\\]/).at(-1)!;
  return safe(file.replace(/@[\w.^~-]+$|\.[a-z]+$/i, ''));
}

function safe(word: string): string | undefined {
  return PLAIN_NAME.test(word) && !MAY_BE_SECRET.test(word) ? word : undefined;
}

/** The words of the first real command: in `cd api && npm test`, that is `npm test`. */
function firstCommandOf(line: string): string[] {
  const commands: string[][] = [[]];
  for (const [word] of line.matchAll(
    /(?:'[^']*'|"(?:\\.|[^"\\])*"|\$\([^)]*\)|`[^`]*`|\\.|[^\s;&|()])+|[;&|\n]/gs,
  )) {
    if (/^[;&|\n]$/.test(word)) commands.push([]);
    else commands.at(-1)!.push(word.replace(/^(['"])(.*)\1$/s, '$2'));
  }
  const prepares = (words: string[]) =>
    /^(?:cd|export|set|source|\.)$/.test(words[0] ?? '') || words.every((word) => ASSIGNMENT.test(word));
  return commands.find((words) => !prepares(words)) ?? [];
}
