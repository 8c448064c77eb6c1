export interface Figure {
  measure: string;
  ours: number;
  unit: string;
  /** What it is compared with, measured in the same run. */
  peer?: [name: string, value: number];
  /** The most that the ratio may be or, with no peer, the figure itself. */
  target?: number;
}

export const HEADER = '| Measure | Ours | Peer | Ratio | Target |\n| --- | --- | --- | --- | --- |';

/** Prints a row of a Markdown table. */
export function report({ measure, ours, unit, peer, target }: Figure): void {
  const amount = (value: number) => `${Number(value.toPrecision(3)).toLocaleString('en')} ${unit}`;
  const judged = peer ? ours / peer[1] : ours;
  const goal =
    target === undefined
      ? ''
      : `${peer ? `${target} ×` : amount(target)}${judged <= target ? '' : ' **missed**'}`;
  const comparison = peer ? [`${peer[0]}: ${amount(peer[1])}`, `${judged.toFixed(2)} ×`] : ['', ''];
  console.log(`| ${[measure, amount(ours), ...comparison, goal].join(' | ')} |`);
}
