import type { Command } from './command.js';
import type { Host } from './host.js';
import { printable } from './output/printable.js';
import { readServerFlags } from './serving/server-flags.js';
import type * as Serving from './serving/serve.js';
import { FAULT, OK } from './status.js';

/**
 * Runs `console-mcp` and gives its exit status. `more` are subcommands from packages that this one may not
 * import. Serving and the subcommands are loaded apart, so that neither waits for the other's libraries.
 */
export async function runConsoleMcp(host: Host, more: readonly Command[] = []): Promise<number> {
  // Nobody is left to tell when stderr fails.
  host.stderr.on('error', () => {});
  try {
    if (host.argv.length === 1 && ['--version', '-v', '-V', 'version'].includes(host.argv[0]!)) {
      host.stdout.on('error', () => {}).write(`${host.version}\n`);
      return OK;
    }
    const flags = readServerFlags(host.argv);
    if (flags) return await (await load<typeof Serving>('serve')).serve(flags, host);
    return await (await import('./dispatch.js')).dispatch(host, more);
  } catch (error) {
    const interrupted = error instanceof Error && error.name === 'AbortError';
    if (!interrupted)
      host.stderr.write(`console-mcp: ${explain(error).split('\n').map(printable).join('\n  ')}\n`);
    return FAULT;
  }
}

/** A bundle of its own, since a shared one would make each wait for the libraries of the others. */
function load<Module>(name: string): Promise<Module> {
  return import(new URL(`./${name}.js`, import.meta.url).href) as Promise<Module>;
}

function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const incomplete = 'code' in error && String(error.code).endsWith('MODULE_NOT_FOUND');
  return incomplete
    ? `${error.message}\nThe installation is incomplete. Install Console MCP again.`
    : error.message;
}
