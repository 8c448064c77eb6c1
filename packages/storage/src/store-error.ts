export type StoreErrorCode =
  'busy' | 'full' | 'over_cap' | 'unwritable' | 'corrupt' | 'newer_format' | 'removed' | 'native_module';

/** The store cannot be used. The call that threw wrote nothing; after `busy` it can be repeated. */
export class StoreError extends Error {
  override name = 'StoreError';
  readonly code: StoreErrorCode;

  constructor(code: StoreErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** Turns a fault of SQLite, zlib or the file system into a `StoreError` that says what to do. */
export function explainFault(error: unknown, file: string): unknown {
  if (!(error instanceof Error) || error instanceof StoreError) return error;
  const code = 'code' in error ? String(error.code) : '';
  const fault = (kind: StoreErrorCode, message: string) => new StoreError(kind, message, { cause: error });
  if (/^SQLITE_(BUSY|LOCKED|PROTOCOL)/.test(code)) {
    return fault('busy', `Another program holds the write lock on ${file}. Try again in a moment.`);
  }
  if (/^(SQLITE_FULL|SQLITE_IOERR_(WRITE|SHMSIZE)|ENOSPC|EDQUOT|EFBIG)/.test(code)) {
    return fault('full', `No room to write ${file}. Free some disk space, or set CONSOLE_LOG_DIR.`);
  }
  if (/^(SQLITE_(CORRUPT|NOTADB)|Z_(DATA|BUF)_ERROR|ERR__ERROR_FORMAT)/.test(code)) {
    return fault(
      'corrupt',
      `${file} is damaged (${error.message}) and was left as it is. Move it away to start a new one.`,
    );
  }
  if (
    /^(SQLITE_(READONLY|CANTOPEN|PERM|IOERR)|EACCES|EPERM|EROFS|ENOTDIR|EEXIST|EISDIR|ENOENT|ELOOP)/.test(
      code,
    )
  ) {
    return fault(
      'unwritable',
      `Cannot write ${file} (${error.message}). Set CONSOLE_LOG_DIR to a folder you own.`,
    );
  }
  if (code === 'ERR_DLOPEN_FAILED' || error.message.startsWith('Could not locate the bindings file')) {
    return fault(
      'native_module',
      `better-sqlite3 is not built for Node ${process.version}. Use the Node that installed it, or install again with this one.`,
    );
  }
  return error;
}
