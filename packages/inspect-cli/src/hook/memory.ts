import {
  existsSync,
  mkdirSync,
  readdirSync,
  rmSync,
  statSync,
  unlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';

const KEPT_MS = 14 * 86_400_000;

/**
 * What one conversation has been told, as a folder of empty files. Hooks run side by side after parallel edits,
 * and only one of them can make or remove a file.
 */
export class Memory {
  /** When a hook last looked. Undefined in a new conversation. */
  readonly lookedAt: number | undefined;
  readonly #folder: string;

  constructor(logDir: string, conversation: string) {
    this.#folder = join(logDir, 'hooks', conversation.replace(/[^\w-]/g, '_').slice(-120));
    this.lookedAt = statSync(join(this.#folder, 'looked'), { throwIfNoEntry: false })?.mtimeMs;
  }

  noteLook(time: Date = new Date()): void {
    if (mkdirSync(this.#folder, { recursive: true, mode: 0o700 })) this.#forgetOldConversations();
    writeFileSync(join(this.#folder, 'looked'), '.');
    utimesSync(join(this.#folder, 'looked'), time, time);
  }

  isEmpty(): boolean {
    return this.lookedAt === undefined || readdirSync(this.#folder).length <= 1;
  }

  has(name: string): boolean {
    return existsSync(join(this.#folder, name));
  }

  /** True if it is news. */
  add(name: string): boolean {
    return succeeds(() => writeFileSync(join(this.#folder, name), '', { flag: 'wx' }), 'EEXIST');
  }

  /** True if it had been told. */
  remove(name: string): boolean {
    return succeeds(() => unlinkSync(join(this.#folder, name)), 'ENOENT');
  }

  #forgetOldConversations(): void {
    const all = dirname(this.#folder);
    for (const name of readdirSync(all)) {
      const lookedAt = statSync(join(all, name, 'looked'), { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
      if (Date.now() - lookedAt > KEPT_MS) rmSync(join(all, name), { recursive: true, force: true });
    }
  }
}

function succeeds(action: () => void, ifTaken: string): boolean {
  try {
    action();
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === ifTaken) return false;
    throw error;
  }
}
