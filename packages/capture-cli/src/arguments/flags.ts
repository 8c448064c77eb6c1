import type { CaptureOptions } from '../options.js';

export type Settings = Omit<CaptureOptions, 'name' | 'command'>;

const DEFAULTS: Settings = {
  shell: false,
  pty: true,
  levels: 'auto',
  redact: true,
  trace: 'off',
  notify: false,
};

/** The options that take no value. Where two set the same thing, the later in this table wins. */
export const FLAGS: Record<string, { sets: Partial<Settings>; describe: string }> = {
  shell: { sets: { shell: true }, describe: 'Always run the command through the shell' },
  'no-pty': {
    sets: { pty: false },
    describe: 'Use pipes even on a terminal, which keeps stdout and stderr apart',
  },
  'no-redact': { sets: { redact: false }, describe: 'Store secrets as printed' },
  trace: { sets: { trace: 'calls' }, describe: 'Record the function calls of Node.js children' },
  'trace-all': { sets: { trace: 'all' }, describe: 'Record their variables, loops and data flow as well' },
  notify: {
    sets: { notify: true },
    describe: 'Raise a desktop notification for each new error and for a failed exit',
  },
  stay: {
    sets: { stay: true },
    describe: 'Remain when the command ends, and run it again on Enter or on request',
  },
};

/** Those whose value may be the next word. */
export const WITH_VALUE: readonly string[] = ['--levels', '--follow'];

export const LEVEL_RULES = ['auto', 'simple'] as const;

export function toSettings(isGiven: (flag: string) => boolean, levels: Settings['levels']): Settings {
  const settings = { ...DEFAULTS, levels };
  for (const [flag, { sets }] of Object.entries(FLAGS)) if (isGiven(flag)) Object.assign(settings, sets);
  return settings;
}
