import { InputError } from '@console-mcp/core';
import yargs from 'yargs';
import type { Command, Flag } from '../command.js';
import { COMMON_FLAGS, SERVER_FLAGS } from './flags.js';
import { Input } from './input.js';
import { suggest } from './suggest.js';

type Grammar = Pick<Command, 'name' | 'flags' | 'operands'>;
type Flags = Command['flags'];

const SYNONYMS = new Map([
  ['warning', ['warn']],
  ['ndjson', ['jsonl']],
  ['json', ['jsonl', 'mcp']],
  ['txt', ['text']],
  ['text', ['plain']],
]);

/** The tools' way to ask for JSON. */
const FORMAT: Flag = { describe: 'With json, the same as --json', value: 'NAME', choices: ['text', 'json'] };

/** Every value stays the text that was typed: `404` and `1e3` are queries, not numbers. */
const AS_TYPED = {
  'boolean-negation': false,
  'camel-case-expansion': false,
  'dot-notation': false,
  'parse-numbers': false,
  'parse-positional-numbers': false,
  'nargs-eats-options': true,
};

/** Takes the command's name out. Flags may stand before it. */
export function splitAtCommand(argv: readonly string[]): { name?: string; args: string[] } {
  let at = 0;
  while (argv[at]?.startsWith('-')) at += findFlag(SERVER_FLAGS, argv[at]!)?.[1].value ? 2 : 1;
  return { name: argv[at], args: argv.toSpliced(at, 1) };
}

/** Reads a command's flags and operands. Throws an `InputError` for a mistake. */
export function parseCommandLine(args: readonly string[], grammar: Grammar): Input {
  const flags: Flags = { ...COMMON_FLAGS, ...grammar.flags };
  const takesFormat = 'json' in flags && !findFlag(flags, '--format');
  if (takesFormat) Object.assign(flags, { format: FORMAT });
  const seeHelp = `See: ${['console-mcp', grammar.name, '--help'].filter(Boolean).join(' ')}`;
  // yargs would take an operand "help" as a request, and read declared operands again as flags.
  const parser = yargs().parserConfiguration(AS_TYPED).help(false).version(false).locale('en');
  for (const [name, { value, short }] of Object.entries(flags)) {
    parser.option(name, {
      type: value ? 'string' : 'boolean',
      nargs: value ? 1 : 0,
      ...(short && { alias: short }),
    });
  }
  const { _: operands, ...parsed } = parser
    .fail((message) => {
      throw new InputError(
        `${message.replace(/^Not enough arguments following: (.*)/, 'A value must follow --$1')}. ${seeHelp}`,
      );
    })
    .parseSync(spellOut(args, flags, seeHelp));

  const values = new Map<string, string[]>();
  for (const [name, flag] of Object.entries(flags)) {
    if (parsed[name] !== undefined)
      values.set(name, readValues(name, flag, [parsed[name]].flat().map(String)));
  }
  if (takesFormat && values.get('format')?.[0] === 'json') values.set('json', []);
  const extra = operands[grammar.operands?.most ?? 0];
  if (extra !== undefined && !values.has('help')) {
    throw new InputError(`${JSON.stringify(extra)} is one argument too many. ${seeHelp}`);
  }
  return new Input(operands.map(String), values);
}

/** By any of its names: `--dry-run`, `--dry_run`, `--dryRun`, `-n`. */
export function findFlag(flags: Flags, word: string): [string, Flag] | undefined {
  const name = word
    .slice(2)
    .replaceAll('_', '-')
    .replace(/(?<=[a-z])[A-Z]/g, '-$&')
    .toLowerCase();
  return Object.entries(flags).find(([own, { short, also }]) =>
    word.startsWith('--') ? own === name || also?.includes(name) : word === `-${short}`,
  );
}

/** Gives each flag its one long name, and refuses the unknown. */
function spellOut(args: readonly string[], flags: Flags, seeHelp: string): string[] {
  const words = [...args];
  const spelt: string[] = [];
  const counter = Object.keys(flags).find((name) => flags[name]!.takesBareNumber);
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    if (word === '--') return [...spelt, word, ...words];
    if (counter && /^-\d+$/.test(word)) word = `--${counter}=${word.slice(1)}`;
    if (!/^-./.test(word) || /^-[\d.]+$/.test(word)) {
      spelt.push(word);
      continue;
    }
    const [, given = '', attached] = /^(--[^=]*|-.)(?:=?(.*))?$/su.exec(word)!;
    const [name, flag] = findFlag(flags, given) ?? refuseFlag(given, flags, seeHelp);
    const value = word === given ? undefined : attached!;
    if (flag.value) {
      const next = value ?? words.shift();
      if (next === undefined || (value === undefined && findFlag(flags, next))) {
        throw new InputError(`${given} needs a value: --${name} ${flag.value}. ${seeHelp}`);
      }
      spelt.push(`--${name}`, next);
    } else if (value !== undefined && !given.startsWith('--')) {
      spelt.push(`--${name}`);
      words.unshift(`-${value}`);
    } else if (value === undefined || ['true', 'always'].includes(value)) {
      spelt.push(`--${name}`);
    } else if (flag.leadsOperand && value !== 'false') {
      spelt.push(`--${name}`, value);
    } else if (name === 'color' && ['never', 'auto'].includes(value)) {
      if (value === 'never') spelt.push('--no-color');
    } else if (value !== 'false') {
      throw new InputError(`${given} takes no value, but was given ${JSON.stringify(value)}. ${seeHelp}`);
    }
  }
  return spelt;
}

function refuseFlag(word: string, flags: Flags, seeHelp: string): never {
  const known = Object.keys(flags).map((name) => `--${name}`);
  const hint =
    suggest(word, known) || (word.startsWith('--') ? '' : 'Text that begins with a dash goes after "--". ');
  throw new InputError(`Unknown option ${word}. ${hint}${seeHelp}`);
}

function readValues(name: string, { value, many, choices }: Flag, given: string[]): string[] {
  if (!value) return [];
  if (given.length > 1 && !many)
    throw new InputError(`--${name} is given ${given.length} times. It takes one value.`);
  // An unset shell variable must not turn a filter off.
  if (given.includes('')) throw new InputError(`--${name} is empty. It takes a value: --${name} ${value}`);
  return given.map((text) => {
    if (!choices) return text;
    const lower = text.toLowerCase();
    const choice = [lower, ...(SYNONYMS.get(lower) ?? [])].find((option) => choices.includes(option));
    if (choice) return choice;
    throw new InputError(`Bad --${name}: ${JSON.stringify(text)}. It takes one of: ${choices.join(', ')}.`);
  });
}
