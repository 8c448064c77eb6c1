import { basename } from 'node:path';
import { InputError } from '@console-mcp/core';
import { openStore } from '@console-mcp/storage';
import type { Command } from '../command.js';
import { candidates } from '../completion/candidates.js';
import { SCRIPTS } from '../completion/scripts.js';
import type { CommandContext } from '../context.js';
import { printable } from '../output/printable.js';
import { OK } from '../status.js';

const SHELLS = Object.keys(SCRIPTS);

export function completionOf(commands: () => readonly Command[]): Command {
  return {
    name: 'completion',
    also: ['completions'],
    summary: 'Print the script that completes commands, options and process names',
    usage: [`[${SHELLS.join('|')}]`],
    operands: { most: Infinity, complete: SHELLS },
    flags: { for: { describe: 'Print what the last operand may become; the scripts call this' } },
    examples: [
      ['eval "$($0 completion bash)"', 'In ~/.bashrc'],
      ['eval "$($0 completion zsh)"', 'In ~/.zshrc, after compinit'],
      ['$0 completion fish | source', 'In ~/.config/fish/config.fish'],
    ],
    async run(input, context) {
      if (input.has('for')) {
        const names = await listNames(context);
        await context.out.lines(candidates(input.operands, commands(), (kind) => names[kind]).map(printable));
        return OK;
      }
      const shell = input.operands.join(' ') || basename(context.env.SHELL || 'bash');
      if (!SHELLS.includes(shell))
        throw new InputError(
          `No completion for ${JSON.stringify(shell)}. It takes one of: ${SHELLS.join(', ')}.`,
        );
      await context.out.lines([SCRIPTS[shell as keyof typeof SCRIPTS]]);
      return OK;
    },
  };
}

/** Pressing Tab must not create or upgrade a database. */
async function listNames({ storeOptions }: CommandContext): Promise<Record<'process' | 'project', string[]>> {
  const store = openStore({ ...storeOptions, readOnly: true });
  try {
    return { process: await store.listNames('process'), project: await store.listNames('project') };
  } finally {
    store.close();
  }
}
