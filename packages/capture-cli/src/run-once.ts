import type { Exit } from '@console-mcp/core';
import type { Child } from './command/child.js';
import type { inheritedDescriptors } from './command/descriptors.js';
import { resolveCommand, StartError } from './command/resolve.js';
import { startCommand } from './command/start.js';
import { startFromStdin, startNothing } from './command/stdin.js';
import type { Inspector } from './inspect/inspector.js';
import { platformOf, type CaptureHost, type CaptureOptions } from './options.js';
import { Recording } from './recording/recording.js';
import { Relay } from './relay/relay.js';
import type { RestartRequests } from './restart/requests.js';
import { stopTree } from './restart/stop-tree.js';
import type { RunSockets } from './run-sockets.js';
import { afterLateInterrupt, receiveSignals, Signals } from './signals.js';
import type { Sources } from './sources.js';
import { startTracing } from './tracing.js';

/** What lasts from one run to the next. */
export interface Wrapper {
  options: CaptureOptions;
  host: CaptureHost;
  descriptors: ReturnType<typeof inheritedDescriptors>;
  requests: RestartRequests;
  sockets: RunSockets;
  sources: Sources | undefined;
  /** The texts that `console-mcp forget` has sent. They stay in memory, for this run and all later ones. */
  forgotten: Set<string>;
  /** That of the latest run. */
  recording?: Recording;
  loadInspector(): Promise<Inspector>;
}

export interface Outcome {
  exit: Exit;
  /** The user has asked the wrapper itself to stop. */
  quits: boolean;
  /** Ends whatever the command has left running. */
  stopRest(): Promise<void>;
}

/** Runs the command once, as one run, until it ends or a restart is asked for. */
export async function runOnce(wrapper: Wrapper): Promise<Outcome> {
  const { options, host, descriptors, requests, sockets, sources, forgotten, loadInspector } = wrapper;
  const startTime = Date.now();
  const command = hasCommand(options) ? resolveCommand(options, host) : null;
  const trace = requests.wantsTracing && options.trace === 'off' ? 'calls' : options.trace;
  const tracing = command ? startTracing({ ...options, trace }, host) : undefined;
  if (tracing) (await loadInspector()).expectAgents(tracing.spool);
  if (command && tracing) command.args = tracing.argumentsFor(command.file, command.args);
  const recording = new Recording(host);
  const relay = new Relay(recording, platformOf(host), sources?.overhear);
  const signals = new Signals(relay, host.ignoredSignals);
  const begin = (pid: number): void => {
    recording.start({
      options,
      shellLine: command?.shellLine ?? null,
      pid,
      startTime,
      spool: tracing?.spool,
      forgotten: [...forgotten],
    });
    wrapper.recording = recording;
    requests.started({ pid, startTime }, trace !== 'off');
    const run = { pid, startTime, isTraced: tracing !== undefined, recording, sources };
    sockets.open(run, {
      restart: (askedAt, withTrace) => requests.answer(askedAt, withTrace),
      forget(text) {
        forgotten.add(text);
        return wrapper.recording!.forget(text);
      },
      inspect:
        (command ?? options.browser)
          ? async (request, signal) => (await loadInspector()).answer(request, run, signal)
          : undefined,
    });
    sources?.attach(recording);
  };

  let child: Child | undefined;
  let stopping: Promise<void> | undefined;
  const stopRest = (): Promise<void> => (stopping ??= child ? stopTree(child) : Promise.resolve());
  try {
    let exit: Exit;
    try {
      if (command)
        child = await startCommand(
          command,
          options,
          { ...host, env: tracing?.env ?? host.env },
          relay,
          descriptors,
        );
      else child = options.command[0] === '-' ? startFromStdin(relay) : startNothing(sources!.ended);
      begin(child.pid);
      requests.onRequest = () => {
        signals.forgetInterrupts();
        void stopRest();
      };
      exit = await signals.follow(child);
    } catch (error) {
      if (!(error instanceof StartError)) throw error;
      host.warn(error.message);
      begin(process.pid);
      exit = { code: error.exitCode, signal: null, stopped: false };
    }
    if (stopping) exit.stopped = true;
    await stopping;
    await Promise.race([relay.finish(exit.stopped), signals.impatience()]);
    child?.close();
    if (relay.fault) {
      host.warn(`could not write the command's output (${relay.fault})`);
      // The command would have met this error itself, and must not seem to have succeeded.
      if (exit.code === 0) exit.code = 1;
    }
    await sources?.detach(signals.impatience());
    if (tracing) await (await loadInspector()).python.finish();
    await recording.finish(exit, signals.impatience());
    await receiveSignals();
    return {
      exit: signals.interruptedLate ? afterLateInterrupt(exit) : exit,
      quits: signals.wasAsked,
      stopRest,
    };
  } finally {
    child?.close();
    signals.close();
    tracing?.dispose();
  }
}

export function hasCommand({ command }: CaptureOptions): boolean {
  return command.length > 0 && command[0] !== '-';
}
