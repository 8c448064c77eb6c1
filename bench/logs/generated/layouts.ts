export type Level = 'DEBUG' | 'INFO' | 'WARN' | 'ERROR';

export interface LogRecord {
  /** `2026-01-05` and `09:30:00.123`. */
  day: string;
  clock: string;
  level: Level;
  host: string;
  pid: number;
  /** The class or daemon that prints it. */
  origin: string;
  message: string;
}

export interface Layout {
  /** Without one, only its words show that a line complains. */
  hasLevel: boolean;
  print(record: LogRecord): string;
}

const levelled = (print: Layout['print']): Layout => ({ hasLevel: true, print });

const SYSLOG: Layout = {
  hasLevel: false,
  print: ({ clock, host, origin, pid, message }) =>
    `Jan  5 ${clock.slice(0, 8)} ${host} ${origin}[${pid}]: ${message}`,
};

/** One for each generated system: syslog, a desktop app, Log4j, logcat, Apache, HDFS, glog and logfmt. */
export const LAYOUTS: Layout[] = [
  SYSLOG,
  SYSLOG,
  SYSLOG,
  { hasLevel: false, print: (it) => `[01.05 ${it.clock.slice(0, 8)}] ${it.origin}.exe - ${it.message}` },
  levelled(
    (it) =>
      `${it.day} ${it.clock.replace('.', ',')} ${it.level} [IPC Server handler ${it.pid % 30} on 62270] org.shop.platform.${it.origin}: ${it.message}`,
  ),
  levelled(
    (it) => `${it.day.slice(5)} ${it.clock}  ${it.pid}  2395 ${it.level[0]} ${it.origin}: ${it.message}`,
  ),
  levelled((it) => `[Mon Jan 05 ${it.clock.slice(0, 8)} 2026] [${it.level.toLowerCase()}] ${it.message}`),
  levelled(
    (it) =>
      `260105 ${it.clock.slice(0, 8).replaceAll(':', '')} ${it.pid} ${it.level} dfs.${it.origin}: ${it.message}`,
  ),
  levelled(
    (it) =>
      `${it.level.replace('DEBUG', 'I')[0]}0105 ${it.clock}000    ${it.pid} ${it.origin.toLowerCase()}.go:104] ${it.message}`,
  ),
  levelled(
    (it) =>
      `time=${it.day}T${it.clock}Z level=${it.level.toLowerCase()} logger=${it.origin} msg=${JSON.stringify(it.message)}`,
  ),
];
