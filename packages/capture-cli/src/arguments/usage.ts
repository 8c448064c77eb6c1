import yargs from 'yargs';
import { FLAGS, LEVEL_RULES, toSettings, type Settings } from './flags.js';

const USAGE = `Runs a command exactly as before, and records what it prints.

Usage:
  $0 [options] <name> <command> [args…]
  $0 [options] <name> "<shell line>"
  producer | $0 [options] <name> -`;

const EPILOGUE = `Options stand before the name. All that follows it belongs to the command.
Logs go to CONSOLE_LOG_DIR (default ~/.console-logs). Read them with console-mcp.`;

type Reading = Settings | { text: string } | { mistake: string };

/** Gives the settings, the text that `--help` or `--version` asks for, or what is wrong. */
export function readFlags(flags: string[], version: string): Reading {
  const parser = yargs()
    .scriptName('console-logger')
    .parserConfiguration({
      'boolean-negation': false,
      'camel-case-expansion': false,
      'dot-notation': false,
      'greedy-arrays': false,
    })
    .locale('en')
    .usage(USAGE)
    .option('levels', {
      choices: LEVEL_RULES,
      default: 'auto' as const,
      requiresArg: true,
      describe: 'With simple, stderr is error and words decide the rest. Implies --no-pty',
    })
    .option('follow', {
      type: 'string',
      array: true,
      requiresArg: true,
      describe: 'Also record what is appended to this file or quoted glob. It repeats, and needs no command',
    })
    .option('browser', {
      type: 'string',
      describe:
        'Open and record the first local address that the command prints. --browser=URL needs no command',
    })
    .example('$0 api npm start', 'Record a server as "api"')
    .example('$0 build "make && make test"', 'Record a shell line')
    .example('$0 --browser web npm run dev', 'Record the page in the browser too')
    .example('$0 --trace job node job.js', 'Record function calls too')
    .example('docker logs -f db | $0 db -', 'Record what a pipe delivers')
    .epilogue(EPILOGUE)
    .version(version)
    .alias('help', 'h')
    .strict()
    .wrap(100);
  for (const [flag, { describe }] of Object.entries(FLAGS))
    parser.option(flag, { type: 'boolean', describe });

  let reading: Reading = { text: '' };
  void parser.parse(flags, {}, (error, parsed, text) => {
    if (error) reading = { mistake: explain(flags, error) };
    else if (text) reading = { text };
    else {
      const settings = toSettings((flag) => parsed[flag] === true, [parsed.levels].flat().at(-1)!);
      const browser = [parsed.browser].flat().at(-1);
      reading = { ...settings, follow: parsed.follow, browser: browser === '' || browser };
    }
  });
  return reading;
}

function explain(flags: string[], error: Error): string {
  const accepted = [
    ...Object.keys(FLAGS),
    `levels ${LEVEL_RULES.join('|')}`,
    'follow FILE',
    'browser[=URL]',
  ].map((flag) => `--${flag}`);
  const reason = error.message.replace(/\s+/g, ' ');
  return `Cannot use ${JSON.stringify(flags.join(' '))}. ${reason}. Options: ${accepted.join(', ')}. See --help.`;
}
