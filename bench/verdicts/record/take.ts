import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { launch, type Running } from './launch.js';
import type { Event, RecordedCase, Step, Stream } from './recording.js';
import { assertFree, send } from './request.js';
import type { Action, Case } from './script.js';
import type { Workspace } from './workspace.js';

const PATIENCE_MS = 90_000;
/** The gap before each thing that the user does, in which the output of the last one arrives. */
const GAP_MS = 300;
/** Reads this close together are one step, which also keeps a path in one piece. */
const SAME_READ_MS = 5;

/** Acts out one case, and fails if the program does not do what the script expects. */
export async function recordCase(script: Case, workspace: Workspace, port?: number): Promise<RecordedCase> {
  workspace.clear();
  if (port) await assertFree(port);
  const take = new Take(script, workspace, port);
  try {
    for (const action of script.actions) await take.act(action);
    await sleep(GAP_MS);
    const { actions, ...labels } = script;
    return { ...labels, steps: take.finish() };
  } finally {
    await take.end();
  }
}

class Take {
  private readonly began = performance.now();
  private readonly log: Step[] = [];
  private running: Running | undefined;
  private output = '';
  /** Where in the output the user last did something. */
  private mark = 0;

  constructor(
    private readonly script: Case,
    private readonly workspace: Workspace,
    private readonly port: number | undefined,
  ) {}

  async act(action: Action): Promise<void> {
    if ('pause' in action) return sleep(action.pause);
    if ('until' in action) return this.until(action.until);
    if (this.log.length > 0) await sleep(GAP_MS);
    if ('request' in action) return this.request(action);
    if ('failed' in action) return this.failed();
    this.mark = this.output.length;
    if ('press' in action) return this.running?.press(action.press);
    if ('start' in action) return void this.start(action.start);
    if ('run' in action) return void (await this.start(action.run).exit);
    this.add(action);
    this.workspace.write(action.write);
  }

  finish(): Step[] {
    // Ten quiet seconds prove more than two, and no other step would show them.
    const last = this.script.actions.at(-1);
    if (this.running && last && 'pause' in last) this.add({ waited: true });
    return this.log.map((step) =>
      'out' in step ? { ...step, text: this.workspace.relocate(step.text) } : step,
    );
  }

  async end(): Promise<void> {
    this.running?.signal('SIGKILL');
    await this.running?.exit;
    // Its children hold the port a moment longer.
    if (this.port) await sleep(GAP_MS);
  }

  private start(command: string): Running {
    this.add({ start: command });
    const running = launch(command, this.script.mode, this.workspace, (...read) => this.print(...read));
    this.running = running;
    void running.exit.then((exit) => {
      if (this.running !== running) return;
      this.running = undefined;
      this.add({ exit });
    });
    return running;
  }

  private async until(pattern: RegExp): Promise<void> {
    const deadline = this.now() + PATIENCE_MS;
    while (!pattern.test(this.plain(this.mark))) {
      if (this.now() > deadline) this.fail(`never printed ${pattern}`);
      await sleep(20);
    }
  }

  private async request({ request, body, status }: Extract<Action, { request: string }>): Promise<void> {
    if (!this.port) this.fail('has a request, but its subject has no port');
    const answer = await send(this.port, request, body);
    if (answer !== status) this.fail(`answered ${request} with ${answer}, not ${status}`);
    this.add({ request, status });
  }

  private failed(): void {
    if (!this.plain(0).includes(this.script.error)) this.fail(`never printed "${this.script.error}"`);
    this.add({ failed: true });
  }

  private print(out: Stream, text: string): void {
    this.output += text;
    const last = this.log.at(-1);
    if (last && 'out' in last && last.out === out && this.now() - last.at <= SAME_READ_MS) last.text += text;
    else this.add({ out, text });
  }

  private add(event: Event): void {
    this.log.push({ at: this.now(), ...event });
  }

  private now(): number {
    return Math.round(performance.now() - this.began);
  }

  private plain(from: number): string {
    return stripVTControlCharacters(this.output.slice(from));
  }

  private fail(reason: string): never {
    throw new Error(`"${this.script.name}" ${reason}. Its output:\n${this.plain(0)}`);
  }
}
