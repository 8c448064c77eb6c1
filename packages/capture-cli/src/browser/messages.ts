import type { BrowserReport } from '@console-mcp/ingest';

/** What the browser's thread is started with. */
export interface BrowserData {
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** A command is starting the server, so the address may not answer yet. */
  waitsForServer: boolean;
}

/** A run's first address is opened. The origins of all are the app's own. */
export type ToBrowser = { type: 'address'; url: string; isFirst: boolean } | { type: 'flush' | 'close' };

export type FromBrowser =
  | { type: 'reports'; reports: BrowserReport[] }
  | { type: 'flushed' }
  /** With a reason, it was not asked to end. */
  | { type: 'ended'; reason?: string; failed?: boolean };
