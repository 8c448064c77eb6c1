import { createRequire } from 'node:module';
import { familySync, MUSL } from 'detect-libc';

export interface PtyHandle {
  pid: number;
  /** Our end, which is non-blocking. */
  fd: number;
  /** The path of the child's end. */
  pty: string;
}

export interface Pty {
  start(
    command: { file: string; args: string[]; cwd: string; env: NodeJS.ProcessEnv },
    size: { columns: number; rows: number },
    onExit: (code: number, signal: number) => void,
  ): PtyHandle;
  resize(fd: number, columns: number, rows: number): void;
}

interface Binding extends Pick<Pty, 'resize'> {
  fork(...args: unknown[]): PtyHandle;
}

const SAME_USER = -1;

/**
 * Loads node-pty's native binding alone. Its JavaScript layer rewrites PWD and TERM, and closes the terminal
 * with the child's last output unread. The binding is private to the package, whose version is pinned.
 */
export function loadPty(): Pty {
  // It is built for glibc. With musl, as on Alpine, it may load and then crash the process.
  if (familySync() === MUSL) throw new Error('node-pty has no binary for musl');
  const inPackage = createRequire(createRequire(import.meta.url).resolve('@lydell/node-pty'));
  const name = `@lydell/node-pty-${process.platform}-${process.arch}`;
  const binding = inPackage(`${name}/pty.node`) as Binding;
  const helper = process.platform === 'darwin' ? inPackage.resolve(`${name}/spawn-helper`) : '';
  return {
    start({ file, args, cwd, env }, { columns, rows }, onExit) {
      const pairs = Object.entries(env).flatMap(([key, value]) =>
        value === undefined ? [] : `${key}=${value}`,
      );
      const utf8 = true;
      return binding.fork(file, args, pairs, cwd, columns, rows, SAME_USER, SAME_USER, utf8, helper, onExit);
    },
    resize: (fd, columns, rows) => binding.resize(fd, columns, rows),
  };
}
