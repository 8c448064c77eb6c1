/**
 * A way that lines tell their time. The pattern's groups are `epoch`, or `month`, `day`, `hour`, `minute` and
 * `second` with any of `year`, `fraction` or `millis`, `half` (A or P) and `zone`. Where the order of day and month is open,
 * they are `first` and `next`.
 */
export interface TimeFormat {
  name: string;
  /** The source of a regular expression. */
  pattern: string;
  /** Lines with their times. A time without a zone is local, and the present is 1 June 2026. */
  samples: Record<string, string>;
}

export const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

const YEAR = String.raw`(?<year>(?:19|20)\d\d)`;
const MONTH_NAME = `(?<month>${MONTHS.join('|')})`;
const WEEKDAY = '(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)';
const CLOCK = String.raw`(?<hour>\d\d?):(?<minute>\d\d):(?<second>\d\d)(?:[.,](?<fraction>\d{1,9}))?(?: ?(?<half>[AaPp])\.?[Mm]\b\.?)?`;
const ZONE = String.raw`(?: ?(?<zone>(?:UTC|GMT)?[+-]\d\d(?::?\d\d)|Z|UTC|GMT|(?<=\d)[+-]\d\d)\b)?`;
const ISO = String.raw`${YEAR}[-/.](?<month>\d\d)[-/.](?<day>\d\d)(?:[T _]| - |, )${CLOCK}${ZONE}`;
const EPOCH = String.raw`(?<epoch>[12]\d{9}(?:\d{3}){0,3}(?:\.\d+)?)\b`;
const FIELD =
  '(?:@?timestamp|Timestamp|time|ts|@t|t|asctime|datetime|date|timeMillis|__REALTIME_TIMESTAMP|timeUnixNano|observedTimeUnixNano)';

// A time further into a line is usually what the line is about, so only these may stand before one.
const LEVEL = '(?:TRACE|DEBUG|INFO|NOTICE|WARN(?:ING)?|ERROR|SEVERE|CRITICAL|FATAL)';
const ORIGIN = String.raw`(?:[\w.-]{1,64} +\| |\[\w{1,20}\] \d{1,7} +- |[^\t]{1,80}\t[^\t]{1,80}\t\ufeff?|<\d{1,3}>(?:1 )?|[\w./-]{1,100}\.log(?::|\S{0,40} ))?`;
const LABEL = String.raw`(?:${LEVEL}:? +|\[[\w /.:-]{1,64}\] +|[A-Z], |\d{1,7}:[A-Z] )?`;
const START = String.raw`^\ufeff?${ORIGIN}${LABEL}\[?(?:[DIWEC] (?=\d))?`;

function format(name: string, pattern: string, samples: TimeFormat['samples']): TimeFormat {
  return { name, pattern, samples };
}

export const TIME_FORMATS: readonly TimeFormat[] = [
  format('ISO 8601 and its relatives', START + ISO, {
    '2026-03-14T09:26:53.589793238Z listening': '2026-03-14T09:26:53.589Z',
    'web-1  | 2026-03-14T09:26:53.5Z listening': '2026-03-14T09:26:53.500Z',
    'build\tRun tests\t2026-03-14T09:26:53.1234567Z ##[group]Run': '2026-03-14T09:26:53.123Z',
    '<34>1 2026-03-14T09:26:53+05:30 host app - started': '2026-03-14T03:56:53Z',
    '2026-03-14 09:26:53,589 INFO [main] app: started': '2026-03-14T09:26:53.589',
    '[2026-03-14 09:26:53 -0700] [41] [INFO] Booting worker': '2026-03-14T16:26:53Z',
    '2026-03-14 09:26:53.589 UTC [1] LOG:  ready': '2026-03-14T09:26:53.589Z',
    '2026/03/14 09:26:53 [error] 7#7: open() failed': '2026-03-14T09:26:53',
    'I, [2026-03-14T09:26:53.589793 #41]  INFO -- : Started': '2026-03-14T09:26:53.589',
    'logs/api.log:2026-03-14 09:26:53 started': '2026-03-14T09:26:53',
    'api.log.1 2026-03-14 09:26:53 started': '2026-03-14T09:26:53',
    '[INFO] 2026-03-14 09:26:53 started': '2026-03-14T09:26:53',
    '[GIN] 2026/03/14 - 09:26:53 | 200 | GET /': '2026-03-14T09:26:53',
  }),
  format('a JSON field', String.raw`^${ORIGIN}\s*\{.*?"${FIELD}": ?(?:\{"\$date": ?)?"?(?:${ISO}|${EPOCH})`, {
    '{"level":30,"time":1773480413589,"msg":"up"}': '2026-03-14T09:26:53.589Z',
    '{"level":"info","ts":1773480413.5,"msg":"up"}': '2026-03-14T09:26:53.500Z',
    '{"message": "up", "@timestamp": "2026-03-14T10:26:53+01:00"}': '2026-03-14T09:26:53Z',
    '{"t":{"$date":"2026-03-14T09:26:53.589+00:00"},"s":"I"}': '2026-03-14T09:26:53.589Z',
  }),
  format(
    'a logfmt field',
    String.raw`^${ORIGIN}(?:[\w.]+=(?:"[^"]*"|[^\s"]*) )*?${FIELD}="?(?:${ISO}|${EPOCH})`,
    {
      'time="2026-03-14T09:26:53Z" level=info msg=up': '2026-03-14T09:26:53Z',
      'level=info msg="all up" ts=2026-03-14T09:26:53.589Z': '2026-03-14T09:26:53.589Z',
    },
  ),
  format(
    'an access log',
    String.raw`^${ORIGIN}(?:\S+ ){0,5}\[(?<day>\d\d)/${MONTH_NAME}/${YEAR}[: ]${CLOCK}${ZONE}\]`,
    {
      '10.0.0.7 - ada [14/Mar/2026:09:26:53 +0100] "GET / HTTP/1.1" 200 5': '2026-03-14T08:26:53Z',
      '[14/Mar/2026 09:26:53] "GET / HTTP/1.1" 200 5': '2026-03-14T09:26:53',
    },
  ),
  format(
    "date's and Apache's error log",
    String.raw`${START}${WEEKDAY} ${MONTH_NAME} +(?<day>\d\d?) ${CLOCK}${ZONE} ${YEAR}`,
    {
      '[Sat Mar 14 09:26:53.589793 2026] [core:error] denied': '2026-03-14T09:26:53.589',
      'Sat Mar 14 09:26:53 UTC 2026 backup done': '2026-03-14T09:26:53Z',
    },
  ),
  format('syslog', String.raw`${START}${MONTH_NAME} +(?<day>\d\d?) ${CLOCK}`, {
    'Mar  4 09:26:53 host sshd[41]: Accepted': '2026-03-04T09:26:53',
    'Dec 31 23:59:59 host cron[41]: ran': '2025-12-31T23:59:59',
  }),
  format(
    'day first',
    String.raw`${START}(?:${WEEKDAY}, )?(?<day>\d\d)[ -]${MONTH_NAME}[ -]${YEAR} ${CLOCK}${ZONE}`,
    {
      '14-Mar-2026 09:26:53.589 INFO [main] Server startup': '2026-03-14T09:26:53.589',
      '1:M 14 Mar 2026 09:26:53.589 * Ready to accept connections': '2026-03-14T09:26:53.589',
      'Sat, 14 Mar 2026 09:26:53 GMT express:router dispatching': '2026-03-14T09:26:53Z',
    },
  ),
  format('java.util.logging', String.raw`${START}${MONTH_NAME} (?<day>\d\d?), ${YEAR},? ${CLOCK}`, {
    'Mar 14, 2026 9:26:53 PM com.example.App main': '2026-03-14T21:26:53',
    'Mar 14, 2026 12:26:53 AM com.example.App main': '2026-03-14T00:26:53',
  }),
  format(
    'day and month as numbers',
    String.raw`${START}(?<first>\d\d?)(?<mark>[/.-])(?<next>\d\d?)[/.-]${YEAR}(?:,? | - )${CLOCK}${ZONE}`,
    {
      '[Nest] 41  - 03/14/2026, 1:20:10 PM   ERROR [Cart] empty': '2026-03-14T13:20:10',
      '3/4/2026 12:20:10 AM started': '2026-03-04T00:20:10',
      '[04.03.2026 13:20:10] started': '2026-03-04T13:20:10',
    },
  ),
  format(
    'day and month with no year',
    String.raw`^${ORIGIN}\[(?<first>\d\d)(?<mark>[/.])(?<next>\d\d) ${CLOCK}\]`,
    { '[03.14 09:26:53] app.exe - opened': '2026-03-14T09:26:53' },
  ),
  format(
    'a date with no separators',
    String.raw`${START}${YEAR}(?<month>\d\d)(?<day>\d\d)[-T _](?<hour>\d\d?):(?<minute>\d\d?):(?<second>\d\d?)(?::(?<millis>\d{1,3})|[.,](?<fraction>\d{1,9}))?${ZONE}`,
    {
      '20260314 09:26:53.589 started': '2026-03-14T09:26:53.589',
      '20260314-9:26:3:58|Steps|counted': '2026-03-14T09:26:03.058',
    },
  ),
  // Ten digits alone may be an id, so these need a fraction or the date that follows.
  format(
    'seconds since 1970',
    String.raw`^${ORIGIN}(?:[A-Z-]{1,12} )?\[?(?=\d{10}(?:\.\d{3}| \d{4}[.-]\d\d[.-]\d\d ))${EPOCH}`,
    {
      '1773480413.589    120 10.0.0.7 TCP_MISS/200': '2026-03-14T09:26:53.589Z',
      '- 1773480413 2026.03.14 node-7 started': '2026-03-14T09:26:53Z',
    },
  ),
  format('glog', String.raw`^${ORIGIN}[IWEF]${YEAR}?(?<month>\d\d)(?<day>\d\d) ${CLOCK}`, {
    'E0314 09:26:53.589793      41 server.go:7] failed': '2026-03-14T09:26:53.589',
    'I20250314 09:26:53.589793 41 main.cc:7] up': '2025-03-14T09:26:53.589',
  }),
  // Other programs write two-digit years day first, so these need the level that follows.
  format('Spark', String.raw`^(?<year>\d\d)/(?<month>\d\d)/(?<day>\d\d) ${CLOCK} ${LEVEL} `, {
    '26/03/14 09:26:53 INFO executor.Executor: Running': '2026-03-14T09:26:53',
  }),
  format(
    'HDFS',
    String.raw`^(?<year>\d\d)(?<month>\d\d)(?<day>\d\d) (?<hour>\d\d)(?<minute>\d\d)(?<second>\d\d) \d+ ${LEVEL} `,
    { '260314 092653 41 INFO dfs.DataNode: Receiving': '2026-03-14T09:26:53' },
  ),
  format('logcat', String.raw`^(?<month>\d\d)-(?<day>\d\d) ${CLOCK} `, {
    '03-14 09:26:53.589  1702  2395 D WindowManager: shown': '2026-03-14T09:26:53.589',
  }),
];
