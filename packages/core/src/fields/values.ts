/** A list is given as its JSON text, and so is a whole number too large to be exact. */
export type FieldValue = string | number | boolean | null;

const NUMBER = /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i;
const AMOUNT = /(\d+\.?\d*|\.\d+) ?(ns|[uµμ]s|ms|sec|s|min|m|h|d)/gi;
const DURATION = new RegExp(`^(?:${AMOUNT.source}){1,4}$`, 'i');
const MS: Record<string, number> = { ns: 1e-6, ms: 1, s: 1e3, sec: 1e3, m: 6e4, min: 6e4, h: 36e5, d: 864e5 };
const UNIT_IN_NAME = /(?:[_.-](ns|us|s|sec)|(?:[_.-]s|S)(ecs|econds))$/;

/** A number only where nothing of its spelling is lost: `007`, `1.10` and long ids stay text. */
export function fromText(text: string): FieldValue {
  const number = Number(text);
  return text !== '' && Number.isFinite(number) && String(number) === text ? number : text;
}

/** A number as it is, a duration in milliseconds, and anything else as NaN. */
export function toNumber(value: FieldValue | undefined): number {
  if (typeof value === 'number') return value;
  if (typeof value !== 'string' || value.length > 40) return NaN;
  return NUMBER.test(value) ? Number(value) : toMilliseconds(value);
}

export function toMilliseconds(text: string): number {
  if (!DURATION.test(text)) return NaN;
  let total = 0;
  for (const [, amount, unit] of text.matchAll(AMOUNT))
    total += Number(amount) * (MS[unit!.toLowerCase()] ?? 1e-3);
  return Number(total.toPrecision(12));
}

/** How many milliseconds a bare 1 is in a field such as `elapsed_s`. */
export function unitOf(field: string): number {
  const [, unit, seconds] = UNIT_IN_NAME.exec(field) ?? [];
  return seconds ? 1e3 : unit ? (MS[unit] ?? 1e-3) : 1;
}

/** Copies a string that is to be kept. In V8, a slice keeps alive the whole text that it was cut from. */
export function detach(text: string): string {
  return ` ${text}`.slice(1);
}
