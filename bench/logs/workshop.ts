import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openStore } from '@console-mcp/storage';
import { connect, LOGGER } from '../../scripts/client.js';
import { time, type Timing } from '../measure.js';
import { writeCorpus, writeRealCorpus, type Corpus } from './corpus.js';

export interface FullStore extends Corpus {
  dir: string;
  capture: Timing;
  /** How long a server took to index what the wrapper had left. */
  indexingMs: number;
}

/** The scratch files of a benchmark run, each made when it is first needed. */
export class Workshop {
  readonly #root = mkdtempSync(join(tmpdir(), 'console-mcp-bench-'));
  readonly #corpora = new Map<number, Corpus>();
  readonly #stores = new Map<number, FullStore>();

  /** With `logs`, a folder of real files takes the place of the generated corpus. */
  constructor(
    readonly lines: number,
    private readonly logs?: string,
  ) {}

  path(name: string): string {
    return join(this.#root, name);
  }

  /** A log folder that does not exist yet. The previous one is removed. */
  readonly emptyStore = (): string => {
    rmSync(this.path('empty'), { recursive: true, force: true });
    return this.path('empty');
  };

  corpus(scale = 1): Corpus {
    if (!this.#corpora.has(scale)) {
      const [file, lines] = [this.path(`x${scale}.log`), this.lines * scale];
      this.#corpora.set(
        scale,
        this.logs ? writeRealCorpus(file, lines, this.logs) : writeCorpus(file, lines),
      );
    }
    return this.#corpora.get(scale)!;
  }

  async fullStore(scale = 1): Promise<FullStore> {
    if (!this.#stores.has(scale)) {
      const corpus = this.corpus(scale);
      const dir = this.path(`x${scale}`);
      const capture = await time([...LOGGER, 'x', 'cat', corpus.file], dir);
      this.#stores.set(scale, {
        ...corpus,
        dir,
        capture,
        indexingMs: await finishIndex(dir, this.lines * scale),
      });
    }
    return this.#stores.get(scale)!;
  }

  remove(): void {
    rmSync(this.#root, { recursive: true, force: true });
  }
}

/** Lets a server index the store, and checks that every line is there. Gives the time taken. */
export async function finishIndex(dir: string, expectedLines: number): Promise<number> {
  const server = await connect(dir);
  const began = performance.now();
  // Asking the server would make it stand back.
  const store = openStore({ dir, readOnly: true });
  try {
    for (;;) {
      const { lines, unindexed_chunks } = store.statistics();
      if (lines !== expectedLines) throw new Error(`${lines} lines are stored, not ${expectedLines}`);
      if (unindexed_chunks === 0) return performance.now() - began;
      await sleep(100);
    }
  } finally {
    store.close();
    await server.close();
  }
}
