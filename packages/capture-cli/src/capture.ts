import type { Exit } from '@console-mcp/core';
import { checkOptions } from './arguments/parse.js';
import { inheritedDescriptors } from './command/descriptors.js';
import type * as InspectorModule from './inspect/inspector.js';
import type { CaptureHost, CaptureOptions } from './options.js';
import { RestartRequests } from './restart/requests.js';
import { stay } from './restart/stay.js';
import { hasCommand, runOnce, type Wrapper } from './run-once.js';
import { RunSockets } from './run-sockets.js';
import { Sending } from './sending/sending.js';
import { afterLateInterrupt, nextStopSignal } from './signals.js';
import type * as SourcesModule from './sources.js';

/**
 * Runs a command on this process's standard streams and signals, records what it prints, and tells how it
 * ended. Trouble with the log store never reaches the command: it is one call of `host.warn`.
 */
export async function capture(options: CaptureOptions, host: CaptureHost): Promise<Exit> {
  checkOptions(options);
  const descriptors = inheritedDescriptors(host);
  const sources =
    options.follow?.length || options.browser
      ? new (await load<typeof SourcesModule>('sources')).Sources(options, host)
      : undefined;
  const requests = new RestartRequests(hasCommand(options) ? undefined : 'its wrapper runs no command');
  const sockets = new RunSockets(host.env);
  const forgotten = new Set<string>();
  let inspector: Promise<InspectorModule.Inspector> | undefined;
  const loadInspector = () =>
    (inspector ??= load<typeof InspectorModule>('inspector').then(
      ({ Inspector }) => new Inspector(options, host, forgotten),
    ));
  const sending = options.redact && host.env.CONSOLE_OPENSEARCH_URL?.trim() ? new Sending(host) : undefined;
  let exit: Exit;
  let isInterrupted: boolean | undefined;
  try {
    exit = await runUntilDone({
      options,
      host,
      descriptors,
      sources,
      requests,
      sockets,
      forgotten,
      loadInspector,
    });
  } finally {
    sockets.close();
    (await inspector)?.hub.close();
    await requests.close();
    [, isInterrupted] = await Promise.all([sources?.close(), sending && finishSending(sending, host)]);
  }
  return isInterrupted && !exit.stopped ? afterLateInterrupt(exit) : exit;
}

async function runUntilDone(wrapper: Wrapper): Promise<Exit> {
  const { options, host, requests, sources } = wrapper;
  for (;;) {
    const { exit, quits, stopRest } = await runOnce(wrapper);
    if (quits || !(requests.pending || options.stay)) return exit;
    const signal = requests.pending ? null : await stay(options.name, exit, host, requests);
    if (signal) return { code: null, signal, stopped: true };
    await stopRest();
    sources?.restart();
    host.warn(`restarting ${options.name}`);
  }
}

/** True if Ctrl-C cut it short. */
async function finishSending(sending: Sending, { ignoredSignals }: CaptureHost): Promise<boolean> {
  const stop = nextStopSignal(ignoredSignals);
  let signal: string | undefined;
  await sending.finish(stop.signal.then((name) => void (signal = name))).finally(stop.close);
  return signal === 'SIGINT';
}

/** A file of its own beside the bundle, so that the usual start does not even parse it. */
function load<Module>(name: string): Promise<Module> {
  return import(new URL(`./${name}.js`, import.meta.url).href) as Promise<Module>;
}
