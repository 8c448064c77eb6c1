import { openEnvelope } from '../parsing/envelope.js';
import type { ErrorEvent, Exit, Level, Line, OutputBatch, ProjectFiles } from '../types.js';
import { Facts } from './facts.js';
import { splitTrace } from './fold/builder.js';
import { LearntPrefixes } from './learnt-prefixes.js';
import { maskCwd, type MaskedCwd } from './places/masked-cwd.js';
import { exitOf, EXITS, isFailure, isUnknown } from './programs/exits.js';
import { Program, type ExitReporter } from './programs/program.js';
import { BRACKETING_RUNNER } from './programs/lifecycle.js';
import { Row } from './row.js';
import { Channels, type Channel } from './channels.js';
import { tagOf } from './tag.js';

export type ErrorFindings = Pick<OutputBatch, 'errors' | 'hints' | 'openErrors' | 'rebuilds' | 'parts'>;

export interface DetectorOptions {
  /** Files inside it are given relative to it. */
  cwd?: string;
  /** The command line. It may name a runner whose labels look like a logger's tags. */
  command?: string;
  files?: ProjectFiles;
  /** No line's level is changed, and each of level `error` counts. */
  keepLevels?: boolean;
}

const EXPIRE_EVERY_LINES = 1024;

/** Takes the lines of one run to facts: errors, weaker hints, rebuilds, and the parts with their exits. */
export class ErrorDetector {
  private readonly keepLevels: boolean;
  private readonly isWatching: boolean;
  private readonly folder: MaskedCwd;
  private readonly facts: Facts;
  private readonly channels: Channels;
  private readonly programs = new Map<string | undefined, Program>();
  private readonly learnt = new LearntPrefixes();
  /** The command lines of runners such as `concurrently`, which name the programs that they run. */
  private runnerLines = '';
  private lastPart: string | undefined;
  private steps = 0;
  private count = 0;

  constructor({ cwd, command = '', files, keepLevels = false }: DetectorOptions = {}) {
    this.keepLevels = keepLevels;
    this.isWatching = / --watch(?:All)?(?:[\s']|$)/.test(command);
    this.folder = maskCwd(cwd);
    this.facts = new Facts(this.folder, files);
    this.channels = new Channels(keepLevels, (block, { part }) => this.programOf(part).add(block));
    this.noteRunner(command, undefined);
  }

  /** Takes every line of the run in order, and gives it its `part`, and its level unless it came with one. */
  push(line: Line): void {
    const index = this.count++;
    if (index % EXPIRE_EVERY_LINES === 0) this.channels.expire(index);
    const row = new Row(line, index, this.folder.mask(line.text));
    const inner = row.tag.isEnvelope ? openEnvelope(row.printed) : undefined;
    if (!inner) return this.take(row, line.source, undefined);
    for (const { text, stream = line.source, level } of inner)
      this.take(new Row(line, index, text), stream, level);
  }

  /** The level and part of a line that is not final. */
  peek(text: string): Pick<Line, 'level' | 'part'> {
    const { level, labels } = tagOf(text);
    const names = labels.map((_, at) =>
      labels
        .slice(0, at + 1)
        .map(({ name }) => name)
        .join(' '),
    );
    return { level, part: names.findLast((name) => this.channels.parts.has(name)) };
  }

  /** What was found since the previous call. With `isPartial`, open errors and batched duplicates wait for the next. */
  drain(now: number, isPartial = false): ErrorFindings {
    if (!isPartial) this.facts.flushRepeats();
    for (const { rebuilds } of this.programs.values()) rebuilds.settle(now);
    const openErrors = (isPartial ? [] : this.channels.all()).flatMap(({ builder: { block }, part }) => {
      if (!block?.confirmed || block.role === 'suspect' || block.role === 'ignored') return [];
      return splitTrace(block).map((one) => this.facts.preview(one, this.programOf(part)));
    });
    const { errors, hints, rebuilds } = this.facts.take();
    const parts = [...this.channels.parts, undefined].flatMap((name) => {
      const down = this.programs.get(name)?.down ?? null;
      return name || down ? { name: name ?? null, down } : [];
    });
    return { errors: errors.sort(byLine), hints, openErrors: openErrors.sort(byLine), rebuilds, parts };
  }

  finish(exit: Exit, now: number): ErrorFindings {
    const parts = [...this.channels.parts].map((name) => this.programOf(name));
    const root = this.programOf(undefined);
    // If no runner has said which part failed, and no other part has an error, blame the one that printed last.
    const isKnown = [...parts, root].some(
      ({ name, down, lastError }) =>
        (name && down) || (lastError >= 0 && !`${name} `.startsWith(`${this.lastPart} `)),
    );
    const blamed = isFailure(exit) && !isUnknown(exit) && !isKnown ? this.lastPart : undefined;
    for (const { builder } of this.channels.all()) builder.close(isFailure(exit));
    for (const part of parts)
      part.finish(
        { ...exit, stopped: exit.stopped || (exit.code !== 0 && !isUnknown(exit) && part.name !== blamed) },
        this.count,
        now,
      );
    root.lastError = Math.max(root.lastError, ...parts.map(({ lastError, down }) => (down ? 0 : lastError)));
    root.finish({ ...exit, stopped: exit.stopped || blamed !== undefined }, this.count, now);
    return this.drain(now);
  }

  /** Whether a later `drain` may give something even if no line is pushed. */
  get waiting(): boolean {
    return [...this.programs.values()].some(({ rebuilds }) => rebuilds.settling);
  }

  /** `envelopeLevel` is the level that a JSON envelope gives the line. */
  private take(printed: Row, stream: string, envelopeLevel: Level | undefined): void {
    let own = this.channels.get(stream, printed.tag.labelKey, printed.tag.labels);
    if (printed.tag.prefixWords > 0 && this.learnt.learn(printed)) {
      // The lines just above may have begun an error behind the same prefix.
      for (const earlier of own.builder.takeBack((one) => this.learnt.match(one) !== undefined))
        this.take(earlier, stream, undefined);
    }
    const unprefixed = this.learnt.match(printed);
    let row = unprefixed?.row ?? printed;
    const isNewLabel = own.lastIndex === Infinity && own.depth < own.labels.length;
    if (unprefixed) {
      const labels = [...own.labels, ...(unprefixed.label ? [unprefixed.label] : []), ...row.tag.labels];
      own = this.channels.get(stream, labels.map(({ name }) => `${name}\n`).join(''), labels);
    } else if (isNewLabel && own.outer!.builder.expectsMore) {
      // A line within an error may happen to begin like a label.
      own = own.outer!;
    }
    if (own.depth < own.labels.length) this.channels.learnFrom(own, row);
    own.isIndented &&= row.tag.indent !== 0 && row.text[0] === ' ';
    // A frame is indented anyway, so its first space need not be the runner's padding.
    const isFrame = row.tag.frame && row.tag.indent > 1;
    const isRunners = own.part !== undefined || own.labels.at(-1)?.style === 'bar';
    if (own.isIndented && isRunners && !isFrame) row = row.from(1);

    const { line, tag } = row;
    const level = tag.declared ?? (tag.level === 'info' ? (envelopeLevel ?? 'info') : tag.level);
    row.isErrorByRule =
      tag.indent >= 0 && (this.keepLevels ? line.level : tag.level === 'error' ? 'info' : level) === 'error';
    if (line.level === 'info' && !this.keepLevels) line.level = level;
    row.step = this.steps += Number(tag.beginsStep);
    if (own.label !== undefined) line.part = own.label;
    if (tag.isLifecycle && this.readRunnerExit(row, own)) return;

    const channel = this.channels.route(own, row);
    channel.lastIndex = row.index;
    this.programOf(channel.part).push(row, channel.builder);
    if (channel.part !== undefined || (tag.indent >= 0 && !row.inBlock)) this.lastPart = channel.part;
  }

  private noteRunner(line: string, part: string | undefined): void {
    if (!BRACKETING_RUNNER.test(line)) return;
    this.runnerLines = `${this.runnerLines.slice(-10_000)}\n${line}`;
    this.channels.addRunner(part, { style: 'brackets' });
  }

  /** Handles a runner's line such as `api exited with code 1`, and tells whether the line was one. */
  private readRunnerExit(row: Row, { part, labels }: Channel): boolean {
    if (row.text.startsWith('> ')) this.noteRunner(row.text, part);
    const matches = EXITS.map(({ pattern }) => pattern.exec(row.text) ?? pattern.exec(row.lifecycleText));
    const match = matches.find(Boolean);
    if (!match) return false;
    const { part: named, subject = '', status } = match.groups ?? {};
    const word = named?.replace('#', ':') ?? subject;
    const label = this.channels.all().find((channel) => channel.label === word)?.labels[0];
    if (label) this.channels.addRunner(undefined, label);
    const name = [`${part} ${word}`, word].find((one) => this.channels.parts.has(one));
    // `api-1 | ffmpeg exited with code 0` is the program's own line. Only concurrently names the command there.
    const isCommand =
      /^(?:brackets|padded)$/.test(labels.at(-1)?.style ?? '') &&
      (this.runnerLines === '' ||
        /^(?:p?npm|yarn|bun) /.test(subject) ||
        this.runnerLines.includes(subject.split(' ')[0]!));
    if (name === undefined && (named || part === undefined || (subject !== '' && !isCommand))) return false;
    const isRestarting = row.text.endsWith('(restarting)');
    const reporter: ExitReporter = isRestarting
      ? 'runner, restarting'
      : name === undefined && subject
        ? 'label'
        : 'runner';
    this.programOf(name ?? part).exit(exitOf(status), row, reporter);
    return true;
  }

  private programOf(part: string | undefined): Program {
    return this.programs.get(part) ?? this.addProgram(part);
  }

  private addProgram(part: string | undefined): Program {
    const builders = () => this.channels.all().flatMap((one) => (one.part === part ? one.builder : []));
    const program = new Program(part, this.facts, builders);
    program.rebuilds.isWatching = this.isWatching;
    this.programs.set(part, program);
    return program;
  }
}

function byLine(a: ErrorEvent, b: ErrorEvent): number {
  return Number(a.fromExit ?? false) - Number(b.fromExit ?? false) || (a.lineIndex ?? 0) - (b.lineIndex ?? 0);
}
