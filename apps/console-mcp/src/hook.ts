import { writeSync } from 'node:fs';
import { join } from 'node:path';
import { runHook } from '@console-mcp/inspect-cli/hook';
import { loadHookWork } from './hook-work.js';
import { workingFolder } from './working-folder.js';

const { argv, env, stdin } = process;
const host = {
  argv: argv.slice(2),
  env,
  cwd: workingFolder(),
  stdin,
  script: join(__dirname, 'console-mcp.js'),
};

// The answer is far smaller than a pipe, so it needs no stream. Whatever happens, the exit is 0.
void runHook(host, loadHookWork)
  .then(({ stdout, stderr }) => [stdout, stderr].forEach((text, at) => text && writeSync(at + 1, text)))
  .finally(() => process.exit(0));
