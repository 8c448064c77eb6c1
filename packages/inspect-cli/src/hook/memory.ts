import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  unlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';

const KEPT_MS = 14 * 86_400_000;

/** `event` is the hook's last call, and `looked` the last at which it told all that had changed. */
type Moment = 'event' | 'looked' | 'may-have-edited' | 'edited' | 'last-edited';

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
    this.lookedAt = this.timeOf('looked');
  }

  /** In epoch milliseconds. */
  timeOf(moment: Moment): number | undefined {
    const stats = statSync(join(this.#folder, moment), { throwIfNoEntry: false });
    return stats && Math.round(stats.mtimeMs);
  }

  note(moment: Moment, time: number = Date.now()): void {
    if (mkdirSync(this.#folder, { recursive: true, mode: 0o700 })) this.#forgetOldConversations();
    writeFileSync(join(this.#folder, moment), '');
    utimesSync(join(this.#folder, moment), time / 1000, time / 1000);
  }

  /** Only the first edit is kept, and the first time at which there may have been one. */
  noteEdit(time: number, isCertain: boolean): void {
    if (this.timeOf('may-have-edited') === undefined) this.note('may-have-edited', time);
    if (isCertain && this.timeOf('edited') === undefined) this.note('edited', time);
  }

  /** Whether it knows of no error. */
  isEmpty(): boolean {
    return !existsSync(this.#folder) || !readdirSync(this.#folder).some((name) => /^[\da-f]{24}/.test(name));
  }

  /** Keeps how the last recorded command went. False if the one before went in the same way. */
  noteOutcome(outcome: string): boolean {
    const file = join(this.#folder, 'outcome');
    const isRepeat = existsSync(file) && readFileSync(file, 'utf8') === outcome;
    writeFileSync(file, outcome);
    return !isRepeat;
  }

  has(name: string): boolean {
    return existsSync(join(this.#folder, name));
  }

  /** True if it was not there yet. */
  add(name: string): boolean {
    return succeeds(() => writeFileSync(join(this.#folder, name), '', { flag: 'wx' }), 'EEXIST');
  }

  /** True if it was there. */
  remove(name: string): boolean {
    return succeeds(() => unlinkSync(join(this.#folder, name)), 'ENOENT');
  }

  #forgetOldConversations(): void {
    const all = dirname(this.#folder);
    for (const name of readdirSync(all)) {
      const usedAt = ['event', 'looked'].map((moment) =>
        statSync(join(all, name, moment), { throwIfNoEntry: false }),
      );
      if (Date.now() - (usedAt.find(Boolean)?.mtimeMs ?? Date.now()) > KEPT_MS)
        rmSync(join(all, name), { recursive: true, force: true });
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
