import { closeSync, openSync, readSync, rmSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { toExit, type Ending } from '../command/child.js';
import { shellQuote, throughShell, type Launch } from '../command/through-shell.js';
import { platformOf, type CaptureHost } from '../options.js';
import { makeTemporaryFolder } from '../system/temporary-folder.js';

const OUTLIVED = ['SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGUSR1', 'SIGUSR2'] as const;
const START_MS = 1000;
const REPORT_BYTES = 1 << 16;
/**
 * macOS takes a terminal away from every process when its leader ends. So there the shell stays while any but itself
 * and `ps` are on it, and sends SIGCHLD to say that the command has ended.
 */
const OUTLAST_JOBS = [
  'has_jobs() { set -- $(exec /bin/ps -o pid= -t "$terminal" 2>/dev/null); [ $# -gt 2 ]; }',
  'terminal=$(command -p tty)',
  'has_jobs && kill -CHLD $PPID && while /bin/sleep 1; has_jobs; do :; done',
];

/**
 * When the leader of a terminal's session ends, the system hangs up on the foreground group, where a command's
 * background jobs are too. So a shell leads in the command's place. It gives the pseudo-terminal the user's
 * settings, reports to a file, and at last has itself killed by a job that has taken over the foreground.
 */
export class Leader {
  readonly launch: Launch;
  private readonly folder = makeTemporaryFolder();
  private readonly fd: number;
  private report = '';
  ended = false;

  constructor(command: Launch, host: CaptureHost, settings: string) {
    if (!this.folder) throw new Error('no temporary folder can be written');
    const report = join(this.folder, 'report');
    this.fd = openSync(report, 'w+');
    const traps = OUTLIVED.map((name) => constants.signals[name])
      .filter((signal) => !host.ignoredSignals?.includes(signal))
      .map((signal) => `trap 'echo got ${signal} >&2' ${signal}`);
    this.launch = throughShell(command, host, (run) =>
      [
        ...traps,
        `exec 3>&2 2>>${shellQuote(report)}`,
        `command -p stty ${shellQuote(settings)} 2>/dev/null`,
        `/bin/sh -c 'echo pid $$ >&2; exec 2>&3 3>&-; ${run}' sh "$@"`,
        'status=$?; echo exit $status >&2 || exit $status',
        ...(platformOf(host) === 'linux' ? [] : OUTLAST_JOBS),
        'exec 2>&3 3>&-; set -m; (kill -9 $$)',
      ].join('\n'),
    );
  }

  /** Undefined if the shell could not report it. */
  async commandPid(): Promise<number | undefined> {
    try {
      for (const deadline = Date.now() + START_MS; Date.now() < deadline; await delay(1)) {
        const pid = /^pid (\d+)\n/m.exec(this.read())?.[1];
        if (pid) return Number(pid);
        if (this.ended) break;
      }
      return undefined;
    } finally {
      rmSync(this.folder!, { recursive: true, force: true });
    }
  }

  get hasReportedExit(): boolean {
    return /^exit \d+\n/m.test(this.read());
  }

  /** How the command ended, given how the shell did. */
  end(own: Ending): Ending {
    const report = this.read();
    this.ended = true;
    closeSync(this.fd);
    const status = /^exit (\d+)\n/m.exec(report)?.[1];
    if (status === undefined) return own;
    // A shell gives 128 + N for signal N. It also remarks on the signal, unless it has had that one itself.
    const signal = Number(status) - 128;
    const remarked = /^(?!(?:pid|got|exit) \d+$)./m.test(report) || report.includes(`got ${signal}\n`);
    return toExit(Number(status), signal > 0 && remarked ? signal : 0);
  }

  /** Whether the command's group was sent a signal. Known once the command has ended. */
  got(signal: NodeJS.Signals): boolean {
    return this.report.includes(`got ${constants.signals[signal]}\n`);
  }

  private read(): string {
    if (this.ended) return this.report;
    const bytes = Buffer.allocUnsafe(REPORT_BYTES);
    return (this.report = bytes.toString('latin1', 0, readSync(this.fd, bytes, 0, REPORT_BYTES, 0)));
  }
}
