import { InputError } from '@console-mcp/core';
import yargs from 'yargs';
import type { Flag, Flags } from './flag.js';
import type { Command } from '../command.js';
import { COMMON_FLAGS, SERVER_FLAGS } from './flags.js';
import { Input } from './input.js';
import { suggest } from './suggest.js';
import { flagsOf } from './tool-flags.js';

/** The tools' way to ask for JSON. */
const FORMAT: Flag = { describe: 'With json, the same as --json', value: 'NAME', choices: ['text', 'json'] };

/** Every value stays the text that was typed: `404` and `1e3` are queries, not numbers. */
const AS_TYPED = {
  'boolean-negation': false,
  'dot-notation': false,
  'parse-numbers': false,
  'parse-positional-numbers': false,
  'nargs-eats-options': true,
};

/** Takes the command's name out. Flags may stand before it. */
export function splitAtCommand(argv: readonly string[]): { name?: string; args: string[] } {
  let at = 0;
  while (argv[at]?.startsWith('-')) at += findFlag(SERVER_FLAGS, argv[at]!)?.value ? 2 : 1;
  return { name: argv[at], args: argv.toSpliced(at, 1) };
}

/** Reads a command's flags and operands. Throws an `InputError` for a mistake. */
export function parseCommandLine(
  args: readonly string[],
  command: Pick<Command, 'name' | 'tool' | 'flags' | 'operands'>,
): Input {
  const own = { ...COMMON_FLAGS, ...flagsOf(command) };
  const takesFormat = 'json' in own && !findFlag(own, '--format');
  const flags: Flags = takesFormat ? { ...own, format: FORMAT } : own;
  const refuse = (fault: string): never => {
    throw new InputError(
      `${fault} See: ${['console-mcp', command.name, '--help'].filter(Boolean).join(' ')}`,
    );
  };
  // yargs would take an operand "help" as a request, and read declared operands again as flags.
  const parser = yargs()
    .parserConfiguration(AS_TYPED)
    .help(false)
    .version(false)
    .locale('en')
    .strictOptions();
  for (const [name, { value, short, also = [] }] of Object.entries(flags)) {
    const alias = [name.replaceAll('-', '_'), short ?? name, ...also].filter((other) => other !== name);
    parser.option(name, { type: value ? 'string' : 'boolean', nargs: value ? 1 : 0, alias });
  }
  const { _: operands, ...parsed } = parser.fail((fault) => refuse(reword(fault, flags))).parseSync(args);

  const values = new Map<string, string[]>();
  for (const [name, flag] of Object.entries(flags)) {
    if (parsed[name] === undefined) continue;
    const given = flag.value ? [parsed[name]].flat().map(String) : [];
    if (given.some((text) => findFlag(flags, text) && args.includes(text)))
      refuse(`--${name} needs a value.`);
    values.set(name, checkValues(name, flag, given));
  }
  if (takesFormat && values.get('format')?.[0] === 'json') values.set('json', []);
  const extra = operands[command.operands?.most ?? 0];
  if (extra !== undefined && !values.has('help'))
    refuse(`${JSON.stringify(extra)} is one argument too many.`);
  return new Input(operands.map(String), values, flags);
}

export function findFlag(flags: Flags, word: string): Flag | undefined {
  return Object.entries(flags).find(
    ([name, { short, also = [] }]) =>
      word === `-${short}` || [name, ...also].some((own) => word === `--${own}`),
  )?.[1];
}

/** yargs names a flag without its dashes, and gives no next step. */
function reword(fault: string, flags: Flags): string {
  const [, kind = '', name = ''] = /^(.*?): ([^,]*)/.exec(fault) ?? [];
  const word = `${name.length === 1 ? '-' : '--'}${name}`;
  if (kind.startsWith('Not enough')) return `${word} needs a value.`;
  if (kind.startsWith('Argument unexpected')) return `${word} takes no value.`;
  if (!kind.startsWith('Unknown')) return `${fault}.`;
  const known = Object.keys(flags).map((flag) => `--${flag}`);
  return `Unknown option ${word}. ${suggest(word, known) || 'Text that begins with a dash goes after "--".'}`.trim();
}

function checkValues(name: string, { value, many, choices }: Flag, given: string[]): string[] {
  if (given.length > 1 && !many)
    throw new InputError(`--${name} is given ${given.length} times. It takes one value.`);
  // An unset shell variable must not turn a filter off.
  if (given.includes('')) throw new InputError(`--${name} is empty. It takes a value: --${name} ${value}`);
  const texts =
    many === 'commas' ? given.flatMap((list) => list.split(',').map((item) => item.trim())) : given;
  return texts.filter(Boolean).map((text) => {
    const choice = text.toLowerCase().replace(/^warning$/, 'warn');
    if (!choices || choices.includes(choice)) return choices ? choice : text;
    throw new InputError(`Bad --${name}: ${JSON.stringify(text)}. It takes one of: ${choices.join(', ')}.`);
  });
}
