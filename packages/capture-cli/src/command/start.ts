import { isatty } from 'node:tty';
import { platformOf, type CaptureHost, type CaptureOptions } from '../options.js';
import type { Relay } from '../relay/relay.js';
import { isInForeground } from '../system/job.js';
import { loadPty } from '../terminal/native.js';
import { startOnPty } from '../terminal/pty.js';
import type { Child } from './child.js';
import { namesHiddenDescriptor, type inheritedDescriptors } from './descriptors.js';
import { requireInterpreter } from './interpreter.js';
import { startPiped } from './piped.js';
import { requireProgram, type Command } from './resolve.js';

/** Starts a command on a pseudo-terminal or on pipes. Throws a `StartError` if it cannot start. */
export async function startCommand(
  command: Command,
  options: CaptureOptions,
  host: CaptureHost,
  relay: Relay,
  descriptors: ReturnType<typeof inheritedDescriptors>,
): Promise<Child> {
  if (process.platform !== 'win32') requireInterpreter(requireProgram(command.file, options.name, host));
  const pipesAsked = !options.pty || options.levels === 'simple';
  const onTerminal = platformOf(host) !== 'win32' && [0, 1, 2].every((fd) => isatty(fd));
  if (!pipesAsked && onTerminal && isInForeground() && !namesHiddenDescriptor(command.args)) {
    try {
      const child = await startOnPty(loadPty(), command, host, relay);
      if (child) return child;
    } catch (error) {
      const [reason] = (error as Error).message.split('\n');
      host.warn(`no pseudo-terminal (${reason}), so the command runs on pipes`);
    }
  }
  return startPiped(command, host, relay, { keepApart: pipesAsked && isatty(1), descriptors });
}
