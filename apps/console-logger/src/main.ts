import { capture, parseCommandLine } from '@console-mcp/capture-cli';
import { InputError } from '@console-mcp/core';
import manifest from '../package.json' with { type: 'json' };
import { readLaunch } from './launcher.js';
import { closeInspector, exitAs, print, warn, workingFolder } from './process.js';

async function main(): Promise<void> {
  const commandLine = await parseCommandLine(process.argv.slice(2), manifest.version);
  if ('text' in commandLine) return print(1, `${commandLine.text}\n`);
  closeInspector();
  exitAs(await capture(commandLine.options, { cwd: workingFolder(), ...readLaunch(process.env), warn }));
}

main().catch((error: Error) => {
  warn(error.message);
  process.exit(error instanceof InputError ? 2 : 1);
});
