/** The folder that a command runs in. No format knows where a path with a space ends, so lines are read with a stand-in. */
export interface Checkout {
  /** Its path, with `_` for each space, bracket or other odd character. */
  cwd: string | undefined;
  hide(text: string): string;
  restore(text: string): string;
}

export function checkoutAt(folder: string | undefined): Checkout {
  const real = folder?.replace(/(?<=.)[/\\]$/, '');
  const cwd = real?.replace(/[^\w./\\:@-]/g, '_');
  if (!real || !cwd || cwd === real) return { cwd, hide: (text) => text, restore: (text) => text };
  const inUrl = encodeURI(real.toWellFormed());
  return {
    cwd,
    hide: (text) => text.replaceAll(real, cwd).replaceAll(inUrl, cwd),
    restore: (text) => text.replaceAll(`file://${cwd}`, () => `file://${inUrl}`).replaceAll(cwd, () => real),
  };
}
