import type { KnownSecrets } from '@console-mcp/core';
import { describeWords } from '@console-mcp/ingest';
import { privateAddress } from '../browser/private-text.js';
import { TypedValues } from '../browser/typed-values.js';
import type { RunStart } from '../recording/messages.js';

/** The command as it is stored. A run that has none is described by its sources. */
export function describeCommand(
  { options, shellLine }: Pick<RunStart, 'options' | 'shellLine'>,
  known?: KnownSecrets,
): string {
  return describeWords(
    options.command.length > 0 ? options.command : sourcesOf(options),
    known,
    shellLine !== null,
  );
}

function sourcesOf({ follow = [], browser, name }: RunStart['options']): string[] {
  const address =
    typeof browser === 'string' ? [`--browser=${privateAddress(browser, new TypedValues())}`] : [];
  return ['console-logger', ...follow.flatMap((path) => ['--follow', path]), ...address, name];
}
