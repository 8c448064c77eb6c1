import type { Command } from '../command.js';
import { calls } from './calls.js';
import { inspect } from './inspect.js';
import { compare } from './compare.js';
import { completionOf } from './completion.js';
import { config } from './config.js';
import { doctor } from './doctor.js';
import { errors } from './errors.js';
import { exportCommand } from './export.js';
import { hook } from './hook.js';
import { forget } from './forget.js';
import { importCommand } from './import.js';
import { install, uninstall } from './install.js';
import { lint } from './lint.js';
import { prune } from './prune.js';
import { ps } from './ps.js';
import { query } from './query.js';
import { reproduce } from './reproduce.js';
import { search } from './search.js';
import { stats } from './stats.js';
import { summaries } from './summaries.js';
import { sync } from './sync.js';
import { tail } from './tail.js';
import { traces } from './traces.js';
import { restart, wait } from './wait.js';

/** In the order of the help. */
export function allCommands(more: readonly Command[]): Command[] {
  const reading = [
    ps,
    tail,
    search,
    query,
    compare,
    errors,
    wait,
    restart,
    reproduce,
    stats,
    summaries,
    lint,
    inspect,
    calls,
    traces,
  ];
  const commands: Command[] = [
    ...reading,
    ...more,
    importCommand,
    exportCommand,
    sync,
    prune,
    forget,
    config,
    install,
    uninstall,
    hook,
    doctor,
    completionOf(() => commands),
  ];
  return commands;
}

export function findCommand(commands: readonly Command[], word: string): Command | undefined {
  return commands.find(({ name, also }) => name === word || also?.includes(word));
}
