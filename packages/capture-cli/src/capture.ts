import type { Exit } from '@console-mcp/core';
import { checkOptions } from './arguments/parse.js';
import type { Child } from './command/child.js';
import { inheritedDescriptors } from './command/descriptors.js';
import { resolveCommand, StartError } from './command/resolve.js';
import { startCommand } from './command/start.js';
import { startFromStdin } from './command/stdin.js';
import type { CaptureHost, CaptureOptions } from './options.js';
import { Recording } from './recording/recording.js';
import { Relay } from './relay/relay.js';
import { Sending } from './sending/sending.js';
import { Signals } from './signals.js';
import { startTracing } from './tracing.js';

/**
 * Runs a command on this process's standard streams and signals, records what it prints, and tells how it
 * ended. Trouble with the log store never reaches the command: it is one call of `host.warn`.
 */
export async function capture(options: CaptureOptions, host: CaptureHost): Promise<Exit> {
  checkOptions(options);
  const descriptors = inheritedDescriptors();
  const startTime = Date.now();
  const command = options.command[0] === '-' ? null : resolveCommand(options, host);
  const tracing = command ? startTracing(options, host) : undefined;
  if (command && tracing) command.args = tracing.argumentsFor(command.file, command.args);
  const sending = options.redact && host.env.CONSOLE_OPENSEARCH_URL?.trim() ? new Sending(host) : undefined;
  const recording = new Recording(host);
  const relay = new Relay(recording);
  const signals = new Signals(relay, host.ignoredSignals);
  const begin = (pid: number): void =>
    recording.start({
      options,
      shellLine: command?.shellLine ?? null,
      pid,
      startTime,
      spool: tracing?.spool,
    });

  let child: Child | undefined;
  try {
    let exit: Exit;
    try {
      child = command
        ? await startCommand(command, options, { ...host, env: tracing?.env ?? host.env }, relay, descriptors)
        : startFromStdin(relay);
      begin(child.pid);
      exit = await signals.follow(child);
    } catch (error) {
      if (!(error instanceof StartError)) throw error;
      host.warn(error.message);
      begin(process.pid);
      exit = { code: error.exitCode, signal: null, stopped: false };
    }
    await Promise.race([relay.finish(exit.stopped), signals.impatience()]);
    child?.close();
    child = undefined;
    if (relay.fault) {
      host.warn(`could not write the command's output (${relay.fault})`);
      // The command would have met this error itself, and must not seem to have succeeded.
      if (exit.code === 0) exit.code = 1;
    }
    await recording.finish(exit, signals.impatience());
    await sending?.finish(signals.impatience());
    return exit;
  } finally {
    child?.close();
    signals.close();
    tracing?.dispose();
  }
}
