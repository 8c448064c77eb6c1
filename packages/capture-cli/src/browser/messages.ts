import type { BrowserReport } from '@console-mcp/ingest';

/** What the browser's thread is started with. */
export interface BrowserData {
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** A command is starting the server, so the address may not answer yet. */
  waitsForServer: boolean;
}

/** A run's first address is opened. The origins of all are the app's own. */
export type ToBrowser =
  | { type: 'address'; url: string }
  | { type: 'order'; id: number; order: BrowserOrder }
  | { type: 'run' | 'flush' | 'close' };

export type FromBrowser =
  | { type: 'reports'; reports: BrowserReport[] }
  | { type: 'flushed' }
  | { type: 'outcome'; id: number; outcome: BrowserOutcome }
  /** `reason` is a warning for the user. */
  | { type: 'ended'; reason?: string; failed?: boolean };

/** `url` is a path such as /cart, or an absolute address. `errorTime` is the `time` of the error's report. */
export type BrowserOrder = {
  timeoutMs: number;
  /** Those on which the command listens. */
  ports: number[];
} & ({ type: 'open'; url: string } | { type: 'repeat'; errorTime: number; confirm: boolean });

export interface BrowserOutcome {
  /** `done`: every step was made and the page has settled. */
  state: 'done' | 'needs_confirm' | 'stuck' | 'refused';
  /** What was or would be done, as in ['load /cart', 'click button "Pay"']. */
  steps: string[];
  /** Why it is stuck or refused, in words that tell an agent what to do. */
  why?: string;
  /** The fields that had been typed into or chosen before the error, as in 'input "Email"'. They were left alone. */
  skipped?: string[];
  /** Of the page's own document. */
  status?: number;
  /** The page's first lines of visible text at the end, a few hundred characters at most. */
  text?: string;
  /** The requests that the page made to fetch data from the last step on, as in 'POST /api/pay 200'. At most 10. */
  requests?: string[];
}
