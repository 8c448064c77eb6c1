const LABEL_KEYS = ['name', 'Name', 'key', 'Key'];

/** An item may go by the one before it: in an entry of a map, or after a flag on a command line. Otherwise "". */
export function nameOfItem(previous: unknown, length: number): string {
  return typeof previous === 'string' && (length === 2 || previous[0] === '-') ? previous : '';
}

/** In `{ name: 'DB_PASSWORD', value }`, the value goes by the name beside it. */
export function nameOfField<Owner>(
  owner: Owner,
  key: string,
  read: (owner: Owner, key: string) => unknown,
): string {
  if (key !== 'value' && key !== 'Value') return key;
  return LABEL_KEYS.map((beside) => read(owner, beside)).find((name) => typeof name === 'string') ?? key;
}
