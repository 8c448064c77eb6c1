const WIDTH = 16;
const EIGHTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];

/** `share` is from 0 to 1. Anything above 0 shows. */
export function bar(share: number): string {
  const eighths = Math.max(Math.sign(share), Math.round(share * WIDTH * 8));
  return '█'.repeat(Math.floor(eighths / 8)) + EIGHTHS[eighths % 8];
}
