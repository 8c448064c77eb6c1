import * as flags from '../arguments/flags.js';
import type { Command } from '../command.js';
import type { CommandContext } from '../context.js';
import { checkCluster } from '../doctor/cluster.js';
import { checkEditors } from '../doctor/editors.js';
import { fail, reasonOf, type Finding } from '../doctor/finding.js';
import { checkNode, checkSqlite, checkWrapper } from '../doctor/runtime.js';
import { checkDatabase, checkFolder } from '../doctor/store.js';
import type { Colors } from '../output/output.js';
import { printable } from '../output/printable.js';
import { OK } from '../status.js';

const UNWELL = 1;

export const doctor: Command = {
  name: 'doctor',
  summary:
    'Check the installation, the store and the editors, and say how to mend each fault. It changes nothing',
  usage: ['[options]'],
  flags: { json: { ...flags.json, describe: 'Print the checks as JSON' } },
  examples: [['doctor', 'Why does my editor show no tools?']],
  status: '0 nothing fails, though it may warn; 1 a check fails',
  async run(_input, context) {
    const { out } = context;
    out.status('Checking…');
    const checks = await examine(context);
    const healthy = checks.every(({ status }) => status !== 'fail');
    await context.result({ ok: healthy, checks }, ...report(checks, out.colors));
    return healthy ? OK : UNWELL;
  },
};

async function examine(context: CommandContext): Promise<Finding[]> {
  const { host } = context;
  const sqlite = checkSqlite();
  const findings = [checkNode(host), sqlite, ...checkWrapper(host)];
  let dir: string | undefined;
  try {
    ({ dir } = context.storeOptions);
  } catch (error) {
    findings.push(fail('Settings', reasonOf(error), 'Correct the variable, or unset it.'));
  }
  const database = dir !== undefined && sqlite.status === 'ok' ? [checkDatabase(dir)] : [];
  if (dir !== undefined) findings.push(checkFolder(dir, host.platform), ...database);
  const { checkHandshake } = await import('../doctor/handshake.js');
  findings.push(await checkHandshake(host, database[0]?.status === 'ok'));
  const cluster = await checkCluster(host, database[0]?.status === 'ok' ? dir : undefined);
  return [...findings, ...checkEditors(host, context.workspace, dir), ...cluster];
}

function report(checks: readonly Finding[], colors: Colors): string[] {
  const paints = { ok: colors.green, warn: colors.yellow, fail: colors.red };
  const width = Math.max(...checks.map(({ name }) => name.length));
  return checks.flatMap(({ name, status, detail, fix }) => [
    `${paints[status](status.padEnd(4))}  ${colors.bold(name.padEnd(width))}  ${printable(detail)}`,
    ...(fix ? [`${' '.repeat(width + 8)}${printable(fix)}`] : []),
  ]);
}
