import { LEVELS } from '@console-mcp/core';
import { TOOLSETS } from '@console-mcp/tools';
import type { Flag } from './flag.js';

// Flags that several commands share. They carry the names of the tools' arguments.

export const json: Flag = { describe: "Print the matching tool's JSON", short: 'j' };

export const process: Flag = {
  describe: 'Only this process',
  value: 'NAME',
  short: 'p',
  also: ['name', 'process-name'],
  complete: 'process',
};

export const part: Flag = { describe: 'Only this part of a run', value: 'NAME' };
export const project: Flag = { describe: 'Only this project', value: 'NAME', complete: 'project' };
export const runId: Flag = {
  describe: 'Only this run, by its id in ps',
  value: 'ID',
  also: ['run', 'process-id'],
};
export const level: Flag = {
  describe: 'Only this level',
  value: 'LEVEL',
  short: 'l',
  choices: LEVELS.toReversed(),
};

export const since: Flag = {
  describe: 'From this time: ISO 8601, a date, or an age such as 15m, 2h, 7d',
  value: 'TIME',
  also: ['from'],
};
export const until: Flag = { describe: 'Up to this time', value: 'TIME', also: ['to'] };

export const mode: Flag = {
  describe: 'How to read the query',
  value: 'MODE',
  choices: ['auto', 'literal', 'fts', 'regex'],
};
export const regex: Flag = { describe: 'The same as --mode regex', short: 'E', also: ['regexp'] };
export const literal: Flag = { describe: 'The same as --mode literal', short: 'F', also: ['fixed-strings'] };

export const raw: Flag = { describe: 'Print only the text of each line', also: ['plain', 'bare'] };
export const limit: Flag = { describe: 'At most this many', value: 'N', short: 'n', also: ['max-count'] };

/** What `--all` stands for: further back than any line. */
export const ALL_HOURS = 1_000_000;

export function timeout(fallback: string): Flag {
  return {
    describe: `Seconds, or a time such as 5m (default ${fallback})`,
    value: 'TIME',
    short: 't',
    also: ['timeout-seconds'],
    fallback,
  };
}

export const tags: Flag = {
  describe: 'Tags of summaries, with commas between',
  value: 'LIST',
  many: 'commas',
  also: ['tag'],
};
export const match: Flag = {
  describe: 'How many of the tags are needed',
  value: 'RULE',
  choices: ['any', 'all'],
};

/** What a shell adds to these arguments of any tool: short names, completion and help. */
export const BY_ARGUMENT: Record<string, Flag> = {
  process,
  project,
  run_id: runId,
  level,
  since,
  until,
  limit,
  mode,
  tags,
  match,
  part,
  where: { describe: 'Conditions on fields, such as status>=500', many: true, short: 'w' },
  exclude: { describe: 'Leave out the lines that match this', many: true },
  host: { describe: "With a cluster: a machine or CI job, or '*' for all", value: 'NAME' },
  status: { describe: 'Only errors of this status' },
  order: { describe: 'Which come first' },
  context: { describe: 'So many lines around each match' },
  hours: { describe: 'Look this many hours back' },
  cursor: { describe: 'Start at the cursor of an earlier --json reply', value: 'CURSOR' },
};

export const SERVER_FLAGS = {
  mcp: { describe: 'Serve MCP on stdio, as with no command' },
  toolsets: {
    describe: `Offer only these tools: ${TOOLSETS.join(',')}`,
    value: 'LIST',
    many: true,
    complete: TOOLSETS,
  },
  'read-only': {
    describe: 'Change nothing: no pruning, no saved summaries, no lint fixes',
    also: ['readonly'],
  },
  workspace: { describe: "The project's folder", value: 'DIR', also: ['workspace-root'], complete: 'file' },
} satisfies Record<string, Flag>;

/** Every command takes these. Its help lists only those that it declares itself. */
export const COMMON_FLAGS: Record<string, Flag> = {
  help: { describe: 'Show this help', short: 'h' },
  color: { describe: 'Use colour even in a pipe', also: ['colour'] },
  'no-color': { describe: 'Use no colour, as with NO_COLOR', also: ['no-colour'] },
  'read-only': SERVER_FLAGS['read-only'],
  workspace: SERVER_FLAGS.workspace,
};
