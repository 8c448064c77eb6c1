import { formatPlain, type LintReport } from '@console-mcp/lint';
import { runTool } from '@console-mcp/tools';
import * as flags from '../arguments/flags.js';
import type { Input } from '../arguments/input.js';
import type { Flag } from '../arguments/flag.js';
import type { Command } from '../command.js';
import type { Output } from '../output/output.js';
import { printable } from '../output/printable.js';

export const reporterFlag: Flag = {
  describe: 'How to report',
  value: 'NAME',
  choices: ['plain', 'mcp'],
};

export const lint: Command = {
  name: 'lint',
  summary: "Run the project's linters and type checkers, and list their failures by file",
  usage: ['[FILE_OR_FOLDER…] [options]'],
  operands: { most: Infinity, complete: 'file' },
  tool: 'lint-files',
  flags: {
    files: { describe: 'In place of an operand', value: 'FILE', many: true, complete: 'file' },
    fix: { describe: 'Fix what can be fixed, and list what remains' },
    'config-path': {
      describe: "The linter's config file",
      value: 'FILE',
      short: 'c',
      also: ['config'],
      complete: 'file',
    },
    workspace: { ...flags.SERVER_FLAGS.workspace, describe: 'The folder that paths count from' },
    // No client is waiting here, so a large project may take its time.
    timeout: flags.timeout('10m'),
    reporter: reporterFlag,
    json: { ...flags.json, describe: 'The same as --reporter mcp' },
  },
  examples: [
    ['lint', 'Everything in this folder'],
    ['lint --fix src api/user.proto', 'Fix some files'],
    ['lint --reporter mcp src', 'As JSON, for an agent or CI'],
  ],
  status: '0 clean; 1 findings',
  async run(input, context) {
    context.trapSignals();
    const files = [...input.operands, ...(input.list('files') ?? [])];
    const request = {
      ...input.toolArguments(),
      files: files.length > 0 ? files : ['.'],
      timeout_seconds: input.timeoutSeconds(),
    };
    // Not context.call, which opens the database. Linting needs none.
    const report = await runTool('lint-files', request, context);
    context.signal?.throwIfAborted();
    await printReport(report, input, context.out);
    return report.exit_code;
  },
};

export function printReport(report: LintReport, input: Input, out: Output): Promise<void> {
  if (input.has('json') || input.text('reporter') === 'mcp') return out.json(report);
  const { cyan, red, yellow } = out.colors;
  const paint = (_: string, place: string, severity: string) =>
    `${cyan(place)}: ${(severity === 'error' ? red : yellow)(severity)}:`;
  const lines = formatPlain(report).trimEnd().split('\n');
  return out.lines(lines.map((line) => printable(line).replace(/^(.*?:\d+:\d+): (error|warning):/, paint)));
}
