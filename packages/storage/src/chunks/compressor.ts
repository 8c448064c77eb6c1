import { Worker } from 'node:worker_threads';
import type { BrotliOptions } from 'node:zlib';

// One thread of our own, rather than Node's pool: on a small machine the pool's four threads push the
// caller off its core, and each of their jobs costs the caller a stream and a wake-up.
const PROGRAM = `
  const { parentPort } = require('node:worker_threads');
  const { brotliCompressSync } = require('node:zlib');
  parentPort.on('message', ({ texts, options }) => {
    const blobs = texts.map((text) => new Uint8Array(brotliCompressSync(text, options)));
    parentPort.postMessage(blobs, blobs.map((blob) => blob.buffer));
  });
`;
const IDLE_MS = 5000;

let current: Compressor | undefined;

/** Compresses each text on another thread, which ends by itself when it has had no work for a while. */
export function compressAside(texts: readonly string[], options: BrotliOptions): Promise<Buffer[]> {
  return (current ??= new Compressor()).compress(texts, options);
}

class Compressor {
  readonly #jobs: { resolve(blobs: Buffer[]): void; reject(error: Error): void }[] = [];
  readonly #worker = new Worker(PROGRAM, {
    eval: true,
    execArgv: [],
    env: {},
    resourceLimits: { maxYoungGenerationSizeMb: 3 },
  })
    .on('message', (blobs: Uint8Array[]) => {
      this.#jobs.shift()?.resolve(blobs.map(({ buffer }) => Buffer.from(buffer)));
      if (this.#jobs.length === 0) this.#worker.unref();
      this.#idle.refresh();
    })
    .on('error', (error) => {
      this.#end();
      for (const job of this.#jobs.splice(0)) job.reject(error);
    });
  // After the worker, so that no timer is left behind where a thread cannot be started.
  readonly #idle = setTimeout(() => this.#jobs.length === 0 && this.#end(), IDLE_MS).unref();

  compress(texts: readonly string[], options: BrotliOptions): Promise<Buffer[]> {
    this.#worker.ref();
    this.#worker.postMessage({ texts, options });
    return new Promise((resolve, reject) => this.#jobs.push({ resolve, reject }));
  }

  #end(): void {
    if (current === this) current = undefined;
    void this.#worker.terminate();
  }
}
