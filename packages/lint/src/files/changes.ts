import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';

/** Notes what the files hold now. The function that it gives lists those that have changed since. */
export async function watchContents(files: Iterable<string>): Promise<() => Promise<string[]>> {
  const before = new Map<string, string | undefined>();
  for (const file of files) before.set(file, await digest(file));
  return async () => {
    const changed: string[] = [];
    for (const [file, earlier] of before) if ((await digest(file)) !== earlier) changed.push(file);
    return changed;
  };
}

function digest(file: string): Promise<string | undefined> {
  return readFile(file).then(
    (bytes) => createHash('sha256').update(bytes).digest('base64'),
    () => undefined,
  );
}
