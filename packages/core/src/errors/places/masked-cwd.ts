/** The command's folder. No format can tell where `/My Projects/a.js` begins, so lines are read with `/My_Projects`. */
export interface MaskedCwd {
  /** Its path, with `_` for each space, bracket or other odd character. */
  cwd: string | undefined;
  mask(text: string): string;
  restore(text: string): string;
}

export function maskCwd(folder: string | undefined): MaskedCwd {
  const real = folder?.replace(/(?<=.)[/\\]$/, '');
  const cwd = real?.replace(/[^\w./\\:@-]/g, '_');
  if (!real || !cwd || cwd === real) return { cwd, mask: (text) => text, restore: (text) => text };
  const inUrl = encodeURI(real.toWellFormed());
  return {
    cwd,
    mask: (text) => text.replaceAll(real, cwd).replaceAll(inUrl, cwd),
    restore: (text) => text.replaceAll(`file://${cwd}`, () => `file://${inUrl}`).replaceAll(cwd, () => real),
  };
}
