const NUMBER = new Intl.NumberFormat('en');
const FRACTION = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

export function amount(value: number): string {
  return (Math.abs(value) < 1 ? FRACTION : NUMBER).format(value);
}

export function compact(value: number): string {
  return COMPACT.format(value);
}

export function plural(value: number, noun: string, nouns = `${noun}s`): string {
  return `${amount(value)} ${value === 1 ? noun : nouns}`;
}

export function bytes(value: number): string {
  const megabytes = value / 2 ** 20;
  if (megabytes >= 1024) return `${(megabytes / 1024).toFixed(1)} GB`;
  return `${Number(megabytes.toFixed(megabytes < 10 ? 1 : 0))} MB`;
}

export function percent(value: number): string {
  return `${Number(value.toFixed(value < 10 ? 1 : 0))}%`;
}
