import stringWidth from 'string-width';

/** Cuts a text to so many columns of a terminal. */
export function fitWidth(text: string, width: number): string {
  if (text.length * 2 <= width || stringWidth(text) <= width) return text;
  let room = width - 1;
  let kept = '';
  for (const character of text) {
    if ((room -= stringWidth(character)) < 0) break;
    kept += character;
  }
  return `${kept}…`;
}

export function padWidth(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - stringWidth(text)));
}
