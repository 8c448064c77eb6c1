/** For comparing names in any letter case. Readers have it as `fold_case`, as SQLite's `lower` knows only ASCII. */
export function foldCase(text: string): string {
  return text.trim().normalize().toUpperCase().toLowerCase();
}
