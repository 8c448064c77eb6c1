import { InputError } from '@console-mcp/core';
import * as flags from '../arguments/flags.js';
import type { Command } from '../command.js';
import { NOT_FOUND, OK } from '../status.js';

const ERROR_CAME = 3;

export const reproduce: Command = {
  name: 'reproduce',
  summary: 'Repeat what caused an error, or load a page of the app, and give the verdict',
  usage: ['FINGERPRINT [options]', 'URL [options]'],
  operands: { most: 1 },
  tool: 'reproduce',
  flags: {
    error: { describe: 'The fp of an error in console-mcp errors, in place of the operand' },
    url: { describe: 'A path or an address of the app, in place of the operand' },
    confirm: { describe: 'Allow what can change data: a POST, a click, the command' },
    timeout: flags.timeout('30s'),
  },
  examples: [
    ['reproduce 3f2a1c9d --confirm', 'Send the failed request again'],
    ['reproduce /cart', "That page's errors"],
  ],
  status: '0 the fix is checked, or the page has no errors; 1 nothing is proved; 3 an error came',
  async run(input, context) {
    const [operand] = input.operands;
    const isUrl = operand !== undefined && /[/:]/.test(operand);
    const error = input.either('error', isUrl ? undefined : operand);
    const url = input.either('url', isUrl ? operand : undefined);
    if ((error === undefined) === (url === undefined))
      throw new InputError('Give either the fp of an error in console-mcp errors, or a URL.');
    const request = { ...input.toolArguments(), error, url, timeout_seconds: input.timeoutSeconds() };
    Object.assign(context, { patienceSeconds: Infinity });
    const { repeat, errors, gone = [] } = await context.show('reproduce', request, { isReworded: true });
    const wasMade = repeat.state === 'done' || repeat.state === 'stuck';
    if (wasMade && errors.length > 0) return ERROR_CAME;
    const isProved = url
      ? (repeat.status ?? 0) < 400
      : gone.length > 0 && gone.every(({ checked }) => checked);
    return repeat.state === 'done' && isProved ? OK : NOT_FOUND;
  },
};
