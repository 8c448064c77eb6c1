import type { Run } from '@console-mcp/core';
import type { Colors } from './output.js';

/** As in `failed (exit 1)`. */
export function outcomeOf({ status, signal, exit_code }: Run): string {
  return signal || exit_code ? `${status} (${signal ?? `exit ${exit_code}`})` : status;
}

export function paintOutcome(text: string, { status }: Run, colors: Colors): string {
  const paint = {
    running: colors.green,
    completed: String,
    failed: colors.red,
    stopped: colors.dim,
    lost: colors.yellow,
  };
  return paint[status](text);
}
