import { existsSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { InputError } from '@console-mcp/core';
import type { CaptureOptions } from '../options.js';

/** Refuses a `--follow` or `--browser` that cannot be what was meant, and completes an address. */
export function checkSources(options: CaptureOptions): void {
  const { follow = [], name, browser } = options;
  for (const path of follow) {
    if (path.trim() === '')
      throw new InputError('--follow needs a file, as in: --follow log/development.log');
    if (existsSync(path) && !statSync(path).isFile())
      throw new InputError(
        `Cannot follow ${JSON.stringify(path)}, which is no ordinary file. For a folder, use: --follow '${path.replace(/\/$/, '')}/*.log'`,
      );
  }
  const last = follow.at(-1);
  if (last && extname(name) !== '' && extname(name) === extname(last) && existsSync(name))
    throw new InputError(
      `The name ${JSON.stringify(name)} is a file. Put quotes around a glob, or repeat --follow.`,
    );
  if (typeof browser !== 'string') return;
  const address = /^[a-z]+:(?!\d)/i.test(browser) ? browser : `http://${browser}`;
  if (!/^https?:/i.test(address) || !URL.canParse(address) || !/[.:]|localhost/.test(browser))
    throw new InputError(
      `Bad --browser: ${JSON.stringify(browser)}. It takes an address such as http://localhost:3000. CONSOLE_BROWSER names the program.`,
    );
  options.browser = address;
}
