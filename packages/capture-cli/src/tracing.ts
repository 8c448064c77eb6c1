import { InputError } from '@console-mcp/core';
import { prepareTracing, type Tracing } from '@console-mcp/traces';
import type { CaptureHost, CaptureOptions } from './options.js';

/** Undefined for an untraced run. A bad setting is the user's to mend; other trouble costs only the trace. */
export function startTracing(
  { trace, redact }: CaptureOptions,
  { cwd, env, warn }: CaptureHost,
): Tracing | undefined {
  if (trace === 'off') return undefined;
  try {
    return prepareTracing({ cwd, env, all: trace === 'all', redact });
  } catch (error) {
    if (error instanceof InputError) throw error;
    warn(`this run is not being traced: ${(error as Error).message}`);
    return undefined;
  }
}
