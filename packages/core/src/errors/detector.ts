import { LineParser, type RunLine } from '../parsing/line-parser.js';
import type { ErrorEvent, Exit, Line, OutputBatch, ProjectFiles, Rebuild } from '../types.js';
import { SILENCE_MS, type BlockBuilder } from './folding/block-builder.js';
import { Builders } from './folding/builders.js';
import { WAIT_MS } from './grouping/failed-requests.js';
import { Wordings } from './grouping/wordings.js';
import { exitOf, EXITS, isFailure } from './parts/exits.js';
import { Program, type Surroundings } from './parts/program.js';

export type ErrorFindings = Pick<OutputBatch, 'errors' | 'openErrors' | 'rebuilds' | 'parts' | 'withdrawn'>;

export interface DetectorOptions {
  /** Files inside it are given relative to it. */
  cwd?: string;
  /** The command line. It may name a runner whose labels look like a logger's tags. */
  command?: string;
  files?: ProjectFiles;
  /** No line's level is changed, and each of level `error` counts. */
  keepLevels?: boolean;
}

/** Lines are parsed at each `drain`, or when so many have gathered. */
const MAX_QUEUED = 512;

/** Sorts the lines of one run into its parts, folds them into error events, and notices rebuilds. */
export class ErrorDetector {
  private readonly parser: LineParser;
  private readonly builders: Builders;
  private readonly surroundings: Surroundings;
  private readonly root: Program;
  private readonly parts = new Map<string, Program>();
  private readonly wordings = new Wordings();
  private lastPart: Program | undefined;
  private queue: Line[] = [];
  private errors: ErrorEvent[] = [];
  private rebuilds: Rebuild[] = [];
  private withdrawn = 0;
  private count = 0;

  constructor({ cwd, command, files, keepLevels = false }: DetectorOptions = {}) {
    this.parser = new LineParser(command);
    this.builders = new Builders(keepLevels, (block, builder) => this.ownerOf(builder).add(block));
    this.surroundings = {
      cwd: cwd?.replace(/(?<=.)[/\\]$/, ''),
      files,
      keepLevels,
      buildersOf: (program) => this.builders.all().filter((builder) => this.ownerOf(builder) === program),
      isExplained: (program) => this.isExplained(program),
      publish: (event) => this.errors.push(event),
      publishRebuild: (rebuild) => this.rebuilds.push(rebuild),
      withdraw: (count) => (this.withdrawn += count),
    };
    this.root = new Program(undefined, this.surroundings);
  }

  /** Takes every line of the run in order. By the next `drain` it has its `part`, and its level unless it came with one. */
  push(line: Line): void {
    if (this.queue.push(line) >= MAX_QUEUED) this.flush();
  }

  /** The level and part of a line that is not final. */
  peek(text: string): Pick<Line, 'level' | 'part'> {
    return this.parser.peek(text);
  }

  /** What was found since the previous call. */
  drain(now: number): ErrorFindings {
    this.flush();
    const openErrors: ErrorEvent[] = [];
    for (const builder of this.builders.all()) {
      builder.expire(now, builder.block?.role === 'summary' ? WAIT_MS : SILENCE_MS);
      const { block } = builder;
      if (block) openErrors.push(...this.ownerOf(builder).buildOf(block).preview(block));
    }
    const isQuiet = openErrors.length === 0;
    for (const program of this.programs()) {
      if (isQuiet) program.settle(now);
      program.rebuilds.settle(now);
      program.build.provisional.expire(now, this.count);
      openErrors.push(...program.build.provisional.events);
    }
    const errors = this.errors.splice(0).sort(byLine);
    this.wordings.count(errors, openErrors.sort(byLine));
    const withdrawn = this.withdrawn;
    this.withdrawn = 0;
    return {
      errors,
      openErrors,
      rebuilds: this.rebuilds.splice(0),
      parts: this.programs().flatMap(({ name, down }) => (name || down ? { name: name ?? null, down } : [])),
      withdrawn,
    };
  }

  finish(exit: Exit, now: number): ErrorFindings {
    this.flush();
    // Where no runner has said which part failed, and no other has an error, it is the one that spoke last.
    const parts = [...this.parts.values()];
    for (const builder of this.builders.all()) builder.close(isFailure(exit));
    const isTold = parts.some(
      (part) => part.down || (part.build.latest && !`${part.name} `.startsWith(`${this.lastPart?.name} `)),
    );
    const blamed = isTold || this.root.build.latest ? undefined : this.lastPart;
    for (const part of parts)
      part.finish(
        { ...exit, stopped: exit.stopped || (exit.code !== 0 && part !== blamed) },
        this.count,
        now,
      );
    this.root.finish(exit, this.count, now);
    return this.drain(now);
  }

  /** Whether a later `drain` may give something even if no line is pushed. */
  get waiting(): boolean {
    return (
      this.queue.length > 0 ||
      this.programs().some((program) => program.waiting) ||
      this.builders.all().some(({ block }) => block?.role === 'summary')
    );
  }

  private flush(): void {
    if (this.queue.length === 0) return;
    const rows = this.parser.parse(this.queue);
    this.queue = [];
    for (const row of rows) {
      if (row.replaces?.taken && !this.builders.abandon(row.replaces)) continue;
      const { line, part = row.tag } = row;
      if (part !== undefined) line.part = part;
      if (line.level === 'info' && !this.surroundings.keepLevels) line.level = row.level;
      this.count = row.index + 1;
      if (row.sign !== undefined && this.endsPart(row, row.sign)) continue;
      const program = this.programOf(row);
      program.push(row, this.builders.for(row));
      if (program !== this.root) this.lastPart = program;
      else if (row.text !== '' && !row.taken) this.lastPart = undefined;
    }
  }

  /** Whether a line is a runner's word that one of its programs has ended. */
  private endsPart(row: RunLine, sign: string): boolean {
    const told = EXITS.map(({ pattern }) => pattern.exec(row.text) ?? pattern.exec(sign)).find(Boolean);
    if (!told) return false;
    const { part: named, status } = told.groups ?? {};
    const word = named?.replace('#', ':') ?? sign.split(' ', 1)[0]!;
    const isTag = named !== undefined && this.builders.all().some(({ label }) => label === word);
    const known = [`${row.part} ${word}`, word].find((one) => this.parser.parts.has(one));
    // Behind a part's label, it may be the word of a runner within that part.
    const inner = row.text
      .split(' ')
      .map((one) => `${row.part} ${one}`)
      .find((one) => this.parser.parts.has(one));
    const name = inner ?? (named || !row.part ? (known ?? (isTag ? word : undefined)) : row.part);
    if (name === undefined) return false;
    this.partNamed(name).exit(exitOf(status), row.index, row.line.time);
    return true;
  }

  private programOf({ part }: RunLine): Program {
    return part === undefined ? this.root : this.partNamed(part);
  }

  private partNamed(name: string): Program {
    let part = this.parts.get(name);
    if (!part) this.parts.set(name, (part = new Program(name, this.surroundings)));
    return part;
  }

  private ownerOf({ label }: BlockBuilder): Program {
    return (label !== undefined && this.parts.get(label)) || this.root;
  }

  /** A runner fails because a part did. A part's error may have been found before it was known to be one. */
  private isExplained(program: Program): boolean {
    if (program !== this.root && this.root.build.latest?.part === program.name) return true;
    const prefix = program === this.root ? '' : `${program.name} `;
    return [...this.parts].some(([name, { build }]) => build.latest && name.startsWith(prefix));
  }

  private programs(): Program[] {
    return [...this.parts.values(), this.root];
  }
}

function byLine(a: ErrorEvent, b: ErrorEvent): number {
  return Number(a.fromExit ?? false) - Number(b.fromExit ?? false) || (a.lineIndex ?? 0) - (b.lineIndex ?? 0);
}
