import { hasActivity, mayHaveBeenLive } from '@console-mcp/storage';
import { shellWord } from '../output/printable.js';
import type { HookContext } from './context.js';
import { findNewsInChild } from './look.js';
import type { News } from './message.js';
import type { ShellCall } from './shell-call.js';
import { readLine, type ShellLine } from './shell/read-line.js';

/** Where a client does not say how long a command took, it began after the hook's last call, and no longer ago than this. */
const LONGEST_MS = 600_000;
const USUAL_MS = 10_000;
const DAY_MS = 86_400_000;
/** A client takes a moment to start its hook. */
const DELAY_MS = 100;

/** Records a test, build, check or program, and gives what the output of a command could not tell the agent. */
export async function afterCommand(call: ShellCall, context: HookContext): Promise<News[]> {
  const { host, dir, event, memory, calledAt: endTime } = context;
  // With this, Claude Code takes its shell back to the project after each command.
  const staysPut = /^(?:1|true)$/.test(host.env.CLAUDE_BASH_MAINTAIN_PROJECT_WORKING_DIR ?? '');
  const line = readLine({ ...call, hasMoved: call.hasMoved && !staysPut });
  const { recordable, isWrapped, server } = line;
  const outcome = (recordable || isWrapped) && !call.isBackground ? call.outcome() : undefined;
  const durationMs = call.durationMs ?? outcome?.durationMs;
  const lastCall = memory.timeOf('event');
  const startTime = Math.floor(
    durationMs === undefined
      ? Math.min(endTime, Math.max(lastCall ?? endTime - USUAL_MS, endTime - LONGEST_MS))
      : endTime - Math.min(Math.max(0, durationMs || 0), DAY_MS) - DELAY_MS,
  );
  memory.note('event');
  // Two hooks of ours may be given one event.
  if (outcome && call.id !== undefined && !memory.add(`call-${call.id.replace(/\W/g, '_').slice(-100)}`))
    return [];
  // A run's own edits, such as a formatter's, come after its start.
  if (line.edits !== 'no') memory.noteEdit(outcome ? endTime : startTime, line.edits === 'yes');

  if (line.edits !== 'no' && !outcome) memory.note('last-edited');

  const look = await planLook(line, startTime, context);
  const inServers = look ? findNewsInChild(look, context) : [];
  const own = outcome
    ? context.loadWork().recordCommand({
        ...{ dir, env: host.env, conversation: event.conversation, cwd: call.cwd },
        ...{ startTime, endTime, recordable, outcome },
      })
    : [];
  const tip: News[] = server && !isWrapped && memory.add('told-server') ? [howToRecord(server)] : [];
  const news = (await Promise.all([inServers, own, tip])).flat();
  if (outcome) memory.note('event');
  return news;
}

/** What to ask about the programs that are being recorded, if the command may have touched one. */
async function planLook(
  { edits, paths, mayRequest }: ShellLine,
  startTime: number,
  { dir, event, memory, ...context }: HookContext,
): Promise<Parameters<typeof findNewsInChild>[0] | undefined> {
  if ((edits === 'no' && !mayRequest) || !mayHaveBeenLive(dir, startTime)) return undefined;
  const roots = await context.roots();
  if (!roots || !hasActivity(dir, roots, startTime, 'troubled')) return undefined;
  const command = { edits, paths, mayRequest, startTime, hearsPrompts: event.hearsPrompts };
  return { roots, since: Math.min(memory.lookedAt ?? Infinity, startTime), command };
}

function howToRecord(server: readonly string[]): News {
  const message = `console-logger -- ${server.map(shellWord).join(' ')}`;
  return { kind: 'unrecorded', process: '', part: null, message, file: null, line: null, note: null };
}
