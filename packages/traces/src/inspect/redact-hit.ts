import { isDeepStrictEqual } from 'node:util';
import { redactJson } from '../record/journal/redact-json.js';
import { MARK, Secrets } from '../record/journal/secrets.js';
import type { Hit, Path } from './protocol.js';

/** Hides what has a secret's name, or lies below one, and the secrets in strings. `secrets` may know some already. */
export function redactHit(
  hit: Hit,
  paths: readonly Path[],
  secrets: Secrets = new Secrets(true, () => {}),
): Hit {
  const clean = (value: unknown, path: Path = []): unknown =>
    JSON.parse(
      redactJson(
        value,
        secrets,
        path.find((step) => secrets.isName(step)),
      ),
    );
  const cleanAll = (): Hit => ({
    ...hit,
    locals: hit.locals && (clean(hit.locals) as Hit['locals']),
    values: hit.values.map((value, at) => clean(value, paths[at])),
  });
  // The first time finds the secrets, which an earlier variable may hold under another name.
  cleanAll();
  const cleaned = cleanAll();
  const valueAt = (path: Path) => cleaned.values[paths.findIndex((one) => isDeepStrictEqual(one, path))];
  // A short secret is not followed, so only its place in its owner tells of it.
  const isHidden = (path: Path = []) => itemOf(valueAt(path.slice(0, -1)), path.at(-1) ?? '') === MARK;
  const values = cleaned.values.map((value, at) => (isHidden(paths[at]) ? MARK : value));
  return { ...cleaned, values };
}

function itemOf(owner: unknown, step: string): unknown {
  const isFromEnd = Array.isArray(owner) && step.startsWith('-');
  return isFromEnd ? owner.at(Number(step)) : Reflect.get(Object(owner) as object, step);
}
