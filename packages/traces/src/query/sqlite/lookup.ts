import { InputError } from '@console-mcp/core';
import { compileExpression, NO_VARIABLES, type Scope } from '../evaluate/expression.js';
import { object } from '../evaluate/operands.js';
import { allAt, parsePath, withValueAt } from '../evaluate/paths.js';
import { checkKeys } from '../evaluate/signatures.js';
import { collectInto, mapping, type Sink, type Stage } from '../evaluate/stages/stage.js';
import { keyOf, show, type Document } from '../evaluate/values.js';
import { withValues, type Alternatives } from './conditions.js';

/** Runs a compiled pipeline, over the traces that meet `within` if that is given. */
export type Search = (sink: Sink, within?: Alternatives) => void;

type CompileSearch = (pipeline: Document[], scope: Scope) => Search;

/** Each document's join is a search of its own, by index. */
export function compileLookup(specification: unknown, outer: Scope, compileSearch: CompileSearch): Stage {
  checkKeys('$lookup', specification, ['from', 'as', 'localField?', 'foreignField?', 'let?', 'pipeline?']);
  const { as, localField, foreignField, pipeline, let: variables } = specification as Document;
  const hasFields = localField !== undefined;
  if (hasFields !== (foreignField !== undefined) || (pipeline === undefined && (!hasFields || variables))) {
    throw new InputError(
      `$lookup takes localField with foreignField, or a pipeline (which "let" needs), or both; got ${show(specification)}.`,
    );
  }
  const target = parsePath(as);
  const scope: Scope = Object.create(outer);
  const definitions = Object.entries(object('let', variables ?? {})).map(([name, expression]) => {
    if (!/^[a-z\P{ASCII}][\w\P{ASCII}]*$/u.test(name)) {
      throw new InputError(`The variable name ${show(name)} must start with a lower-case letter.`);
    }
    scope[name] = undefined;
    return [name, compileExpression(expression, outer)] as const;
  });
  const search = compileSearch((pipeline ?? []) as Document[], scope);
  const join = hasFields
    ? compileJoin(parsePath(localField), parsePath(foreignField), compileSearch)
    : undefined;

  // Neighbours often ask the same: siblings for their parent, or all for a pipeline without variables.
  let last: { key: unknown; found: Document[] } | undefined;
  return mapping((document) => {
    for (const [name, evaluate] of definitions) scope[name] = evaluate(document);
    const within = join?.(document);
    const inputs: unknown[] = [within];
    for (const name in scope) inputs.push(scope[name]);
    const key = keyOf(inputs);
    if (!last || last.key !== key) {
      last = { key, found: [] };
      search(collectInto(last.found), within);
    }
    return withValueAt(document, target, last.found);
  });
}

/** Gives, for a document, exactly the traces whose `foreign` field equals its `local` one. */
function compileJoin(
  local: string[],
  foreign: string[],
  compileSearch: CompileSearch,
): (document: Document) => Alternatives {
  const path = foreign.join('.');
  let table: Map<unknown, string[]> | undefined;
  return (document) => {
    const found = allAt(document, local)
      .flat()
      .filter((value) => value !== undefined);
    const values = found.length > 0 ? found : [null];
    const indexed = withValues(path, values);
    if (indexed) return indexed;
    const ids = (table ??= tabulate(foreign, compileSearch));
    return [{ rawId: values.flatMap((value) => ids.get(keyOf(value)) ?? []) }];
  };
}

/** Stands in for an index: the ids of the traces by each value of a field. */
function tabulate(path: string[], compileSearch: CompileSearch): Map<unknown, string[]> {
  const table = new Map<unknown, string[]>();
  const kept = path.slice(0, path[0] === 'rawTrace' ? 2 : 1).join('.');
  compileSearch(
    [{ $project: { rawId: 1, [kept]: 1 } }],
    NO_VARIABLES,
  )({
    push(document) {
      const values = allAt(document, path).flatMap((value) =>
        Array.isArray(value) ? [value, ...value] : [value],
      );
      for (const key of values.map((value) => keyOf(value ?? null))) {
        if (!table.get(key)?.push(document.rawId as string)) table.set(key, [document.rawId as string]);
      }
      return true;
    },
    end() {},
  });
  return table;
}
