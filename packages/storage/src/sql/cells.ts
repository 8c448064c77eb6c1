import { detach, FieldReader, LineTest, mergeShapes, type LineBatch, type ReadLine } from '@console-mcp/core';
import { parseRegex } from '../search/regex.js';
import type { Cell, Column } from './columns.js';
import { fieldAsCell, fieldsAsJson } from './fields.js';
import { extract } from './functions.js';
import { OwnTimes } from './own-times.js';
import type { Derived } from './push-down.js';

/** Further shapes are patterns as they stand. */
const MAX_MERGED = 20_000;
const FROM_TEXT: readonly Column[] = ['time', 'message', 'pattern', 'fields'];

type Getter = (line: ReadLine, at: number, batch: LineBatch) => Cell;

/** Works out, for each line, the cells that a query uses: the table's own, and then the derived ones. */
export class CellReader {
  readonly needsText: boolean;
  /** The derived fields that no line has had. */
  readonly unseenFields: Set<string>;
  readonly #getters: Getter[];
  readonly #names: string[];
  readonly #fields: FieldReader;
  readonly #shapes = new Map<string, number>();

  /** `nested` is for a query that walks into the objects of `fields`. */
  constructor(columns: readonly Column[], derived: readonly Derived[], nested: boolean) {
    this.needsText = derived.length > 0 || columns.some((column) => FROM_TEXT.includes(column));
    this.#names = derived.flatMap(({ kind, argument }) => (kind === 'field' ? argument : []));
    this.#fields = new FieldReader(this.#names, false);
    this.unseenFields = new Set(this.#names);
    this.#getters = [
      ...columns.map((one) => this.#own(one, nested)),
      ...derived.map((one) => this.#derive(one)),
    ];
  }

  /** The row that `take` is given is overwritten by the next. */
  read(batch: LineBatch, take: (row: readonly Cell[]) => void): void {
    const [getters, row]: [Getter[], Cell[]] = [this.#getters, []];
    batch.lines.forEach((line, at) => {
      if (this.#names.length > 0) this.#fields.read(line.text, (side) => batch.neighboursOf(at, side));
      for (let column = 0; column < getters.length; column++) row[column] = getters[column]!(line, at, batch);
      take(row);
    });
  }

  /** Patterns are known only after the last line. Until then that column holds an index into these. */
  patterns(): string[] {
    const shapes = [...this.#shapes.keys()];
    const merged = mergeShapes(new Set(shapes.slice(0, MAX_MERGED)));
    return shapes.map((shape) => merged.get(shape) ?? shape);
  }

  #own(column: Column, nested: boolean): Getter {
    switch (column) {
      case 'run_id':
        return (_line, _at, { runId }) => runId;
      case 'message':
        return ({ text }) => text;
      case 'fields':
        return ({ text }, at, batch) => fieldsAsJson(text, (side) => batch.neighboursOf(at, side), nested);
      case 'pattern':
        return this.#indexOfShape();
      case 'time':
        return ownTime();
      default:
        return (line) => line[column];
    }
  }

  #derive({ kind, argument }: Derived): Getter {
    if (kind === 'extract') {
      const regex = parseRegex(argument, '');
      return ({ text }) => extract(text, regex);
    }
    if (kind === 'step') {
      const [timeOf, step] = [ownTime(), Number(argument)];
      return (line, at, batch) => BigInt(Math.trunc(timeOf(line, at, batch) / step));
    }
    const index = this.#names.indexOf(argument);
    return ({ text }) => {
      const value = this.#fields.values[index];
      if (value !== undefined) this.unseenFields.delete(argument);
      return fieldAsCell(argument, value, text);
    };
  }

  #indexOfShape(): Getter {
    const test = new LineTest([], ['shape']);
    const shapeOf = test.getter('shape');
    return (line) => {
      test.passes(line);
      const shape = shapeOf(line) as string;
      if (!this.#shapes.has(shape)) this.#shapes.set(detach(shape), this.#shapes.size);
      return this.#shapes.get(shape)!;
    };
  }
}

function ownTime(): (...of: Parameters<Getter>) => number {
  const runs = new Map<number, OwnTimes>();
  let times: number[] = [];
  return (_line, at, batch) => {
    if (at === 0 && !runs.has(batch.runId)) runs.set(batch.runId, new OwnTimes());
    if (at === 0) times = runs.get(batch.runId)!.of(batch);
    return times[at]!;
  };
}
