import { randomBytes } from 'node:crypto';
import { constants, type Stats } from 'node:fs';
import { access, type FileHandle, open, readlink, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';

/**
 * Writes a file whole or not at all. A symbolic link stays one, and the file keeps its mode and owner.
 * `mode` is for a file that is new.
 */
export async function replaceFile(
  path: string,
  content: string | AsyncIterable<string>,
  mode = 0o666,
): Promise<void> {
  try {
    const old = await stat(path).catch(unless('ENOENT'));
    // A pipe or a device cannot be replaced.
    if (old && !old.isFile()) return await fill(await open(path, 'w'), content);
    // Renaming would get round a file's own write protection.
    if (old) await access(path, constants.W_OK);
    const target = await followLinks(path);
    const draft = join(dirname(target), `.console-mcp-${randomBytes(6).toString('hex')}.tmp`);
    try {
      await fill(await open(draft, 'wx', old ? 0o600 : mode), content, (file) => settle(file, old));
      await rename(draft, target);
    } finally {
      await rm(draft, { force: true });
    }
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new Error(`Cannot write ${path} (${error.message.split(',')[0]}).`, { cause: error });
  }
}

async function fill(
  file: FileHandle,
  content: string | AsyncIterable<string>,
  finish?: (file: FileHandle) => Promise<void>,
): Promise<void> {
  try {
    for await (const text of typeof content === 'string' ? [content] : content) await file.writeFile(text);
    await finish?.(file);
  } finally {
    await file.close();
  }
}

async function settle(file: FileHandle, old: Stats | undefined): Promise<void> {
  if (old) {
    // Only root may give a file away.
    await file.chown(old.uid, old.gid).catch(unless('EPERM', 'EINVAL', 'ENOTSUP'));
    await file.chmod(old.mode & 0o7777);
  }
  await file.sync();
}

/** Also a link whose file does not exist yet. */
async function followLinks(path: string): Promise<string> {
  const link = await readlink(path).catch(unless('ENOENT', 'EINVAL'));
  return link === undefined ? path : followLinks(resolve(await realpath(dirname(path)), link));
}

function unless(...codes: string[]): (error: NodeJS.ErrnoException) => undefined {
  return (error) => {
    if (!codes.includes(error.code ?? '')) throw error;
  };
}
