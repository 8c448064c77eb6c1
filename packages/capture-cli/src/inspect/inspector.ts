import { setTimeout as sleep } from 'node:timers/promises';
import type { RepeatOrder, RepeatOutcome } from '@console-mcp/core';
import { CommandSecrets, describeWords, ForgottenTexts } from '@console-mcp/ingest';
import {
  AgentHub,
  LARGER_STACK,
  PythonRelay,
  redactHit,
  type InspectAnswer,
  type InspectRequest,
  type ProcessView,
  type TraceSpool,
} from '@console-mcp/traces';
import type { CaptureHost, CaptureOptions } from '../options.js';
import { Repeater, type CurrentRun } from '../repeat/repeater.js';
import { readListeners } from '../system/ports.js';
import { readArguments, readMemory, readTree } from '../system/processes.js';

const MAX_PROCESSES = 200;

/** Answers what a command's processes are doing, by the system and by the agents inside them. */
export class Inspector {
  readonly hub: AgentHub;
  readonly python: PythonRelay;
  private readonly repeater: Repeater;
  private readonly secrets: CommandSecrets | undefined;

  constructor(
    { command, redact }: CaptureOptions,
    { env, cwd }: CaptureHost,
    private readonly forgotten: ReadonlySet<string>,
  ) {
    const secrets = (this.secrets = redact ? new CommandSecrets(command, env, cwd) : undefined);
    this.python = new PythonRelay(redact);
    this.hub = new AgentHub((hit, paths) => {
      secrets?.readFiles();
      return secrets ? secrets.known.replaceWithin(redactHit(hit, paths, this.python.secrets)) : hit;
    });
    this.repeater = new Repeater(this.hub, secrets);
  }

  /** Before a traced run starts, so that its agents find someone listening. */
  expectAgents(spool: TraceSpool): void {
    this.hub.listen(spool);
    this.python.listen(spool);
  }

  async answer(
    request: InspectRequest | RepeatOrder,
    run: CurrentRun,
    signal: AbortSignal,
  ): Promise<InspectAnswer | RepeatOutcome> {
    const { scrub } = new ForgottenTexts([...this.forgotten]);
    if (request.type === 'repeat') {
      const outcome = await this.repeater.repeat(request, run, signal);
      return { ...scrub(outcome), state: outcome.state };
    }
    const { pid, isTraced } = run;
    const found =
      request.type === 'now'
        ? { processes: await this.view(pid, request.ms) }
        : isTraced && { watch: await this.hub.watch(request.watch, request.ms, signal) };
    return scrub({ isTraced, ...found });
  }

  private async view(root: number, ms: number): Promise<ProcessView[]> {
    const before = measure(root);
    const began = performance.now();
    const sampling = this.hub.sample(ms);
    await sleep(ms / 2);
    const halfway = measure(root);
    await sleep(ms / 2);
    const after = measure(root);
    const elapsed = performance.now() - began;
    const samples = await sampling;
    return [...after.values()].map(({ pid, parent, state, cpuMs, bytes }) => ({
      pid,
      parent,
      command: describeWords(
        readArguments(pid).filter((word) => word !== LARGER_STACK),
        this.secrets?.known,
      ),
      cpuPercent: Math.round((100 * Math.max(0, cpuMs - (before.get(pid)?.cpuMs ?? 0))) / elapsed),
      memoryBytes: bytes,
      grownBytes: steadyGrowth([before, halfway, after].map((all) => all.get(pid)?.bytes ?? bytes)),
      held: state === 'T' ? 'stopped' : state === 'D' && before.get(pid)?.state === 'D' ? 'disk' : undefined,
      ports: readListeners([pid]).map(({ port }) => port),
      sample: samples.find((one) => one.pid === pid)?.sample,
    }));
  }
}

/** A single step, as when sampling begins, is no growth. */
function steadyGrowth([first, second, third]: number[]): number {
  return Math.min(second! - first!, third! - second!) * 2;
}

function measure(root: number) {
  const tree = readTree(root)
    .filter(({ ended }) => !ended)
    .slice(0, MAX_PROCESSES);
  const memory = new Map(readMemory(tree.map(({ pid }) => pid)).map(({ pid, bytes }) => [pid, bytes]));
  return new Map(tree.map((one) => [one.pid, { ...one, bytes: memory.get(one.pid) ?? 0 }]));
}
