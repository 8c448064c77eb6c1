/** An editor may start us in a folder that has since been deleted. */
export function workingFolder(): string {
  try {
    return process.cwd();
  } catch {
    process.chdir('/');
    return process.cwd();
  }
}
