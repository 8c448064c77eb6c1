import type { Connection } from '../database/connection.js';
import { deleteSetting, readSetting, writeSetting } from '../database/settings.js';
import { StoreError } from '../store-error.js';
import { OpenRun } from '../write/run-writer.js';
import { SpillFile } from './spill-file.js';
import { lineAfter, StepWriter } from './steps.js';

/**
 * Stores what earlier writers had to leave in files. It comes before any new run, which must be the latest
 * of its process. What cannot be stored now stays for the next try.
 */
export function takeInSpills(connection: Connection): void {
  for (const file of SpillFile.claimAbandoned(connection.dir)) {
    try {
      takeIn(connection, file);
    } catch (error) {
      file.close(false);
      if (error instanceof StoreError) return;
      throw error;
    }
  }
}

function takeIn(connection: Connection, file: SpillFile): void {
  const { header } = file;
  if (!header) return file.close(true);
  const { start } = header;
  const { known, progress } = connection.read(() => ({
    known: connection
      .statement<{ id: number; status: string }>(
        'SELECT id, status FROM runs WHERE name = ? AND start_time = ? AND pid IS ?',
      )
      .get(start.name, start.startTime, start.pid ?? null),
    progress: readSetting(connection, file.progressKey),
  }));
  if (known && !['running', 'lost'].includes(known.status)) return file.close(true);

  const run = new OpenRun(connection, start, known?.id);
  try {
    const writer = new StepWriter(run, known ? (progress ?? header).nextLine : 0);
    writer.cause = header.cause;
    file.offset = progress?.offset ?? file.offset;
    storeSpill(connection, file, writer);
  } finally {
    run.release(false);
  }
}

/** Stores the rest of a file and removes it. A step and the progress commit together, so a kill repeats nothing. */
export function storeSpill(connection: Connection, file: SpillFile, writer: StepWriter): void {
  for (let frame; (frame = file.nextStep());) {
    const { value: step, end: offset } = frame;
    const nextLine = step.type === 'output' ? lineAfter(step) : writer.nextLine;
    connection.recording(
      () => writeSetting(connection, file.progressKey, { offset, nextLine }),
      () => writer.write(step),
    );
    file.offset = offset;
  }
  file.close(true);
  try {
    deleteSetting(connection, file.progressKey);
  } catch {
    // Nothing reads it once the file has gone.
  }
}
