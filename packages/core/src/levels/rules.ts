import { pattern } from '../pattern.js';
import type { Level } from '../types.js';
import { LOWER, TITLE, UPPER } from './level-names.js';

/** One way in which a line of text declares its level. */
export interface LevelRule {
  name: string;
  /** Where to look: in the line's header, after it, or after a header that tells the time. */
  where: 'head' | 'rest' | 'stamped';
  /** Its first group that matches is the level. The message begins where the match ends. */
  pattern: RegExp;
  samples: [line: string, level: Level][];
  /** Lines that declare no level. */
  counterSamples?: string[];
}

const ANY_CASE = `${LOWER}|${UPPER}|${TITLE}`;
/** An emoji or other sign, but not one that test runners put before the name of a test. */
const SYMBOL = /[^\x00-\x7f✓✔√✅▶○↓·•│├└]{1,2} {1,2}/;
/** A level word after one of these is prose, as in `log level is ERROR now`. */
const NOT_PROSE =
  /(?<!\b(?:is|was|to|at|level|an?|the|of|[Nn]o|any|as|on|for|with|and|or|grep|rg|echo|set|from|RUNTIME|STATIC|SYNTAX|PARSE|SCRIPT) )/;
const NAME = /[A-Za-z_][\w.$/:@<>-]*(?:\[\d+\])?:?/;
/** A part of a record's header that is no plain word: `pid=7`, `run()`, `KERNEL`, an id, a separator. */
const HEADER_FIELD = /(?=[^\s"']{0,80}[=([|│>._\d-]|[A-Z]{2,20}\s)[^\s"',]{1,80}[ \t]+/;
/** After "error", these show that it is no level, as in `error rate is 0%`. */
const NOT_A_MESSAGE =
  /[^A-Za-z]|(?:rate|count|budget|level|code|log|page|file|queue|handl|report|track|monitor|boundar|check|threshold|summary|stack|message|middleware|alert|is |was )/;

/** In order of precedence. */
export const LEVEL_RULES: LevelRule[] = [
  {
    name: 'in brackets',
    where: 'head',
    pattern: pattern`\[ {0,4}(?:\w{0,20}:|console\.|Unhandled )?(${ANY_CASE}|alert|ALERT|FAIL) {0,8}\]|[[ /:](${UPPER})(?:\]|[ /|][^\]]{0,100}\])|\[([EWIDC]) \d[^\]]{0,100}\]|\((${UPPER})\)`,
    samples: [
      ['[Sun Dec 04 04:47:44 2005] [notice] child 7 is in an error state', 'info'],
      ['[Tue Mar 03 10:00:01.5 2026] [core:error] [pid 7] AH00037: link not allowed', 'error'],
      ['2026/03/03 10:00:01 [emerg] 7#7: bind() to 0.0.0.0:80 failed', 'error'],
      ['2026-03-03 10:00:01 [warning  ] disk is filling', 'warn'],
      ['[10:00:01 ERR] Order was not saved', 'error'],
      ['[2026-03-03T10:00:01Z DEBUG shop::db] error count is 0', 'debug'],
      ['[2026-03-03 10:00:01,100: ERROR/MainProcess] Task raised', 'error'],
      ['2026-03-03 10:00:01 (ERROR) no route', 'error'],
      ['[INFO|db|L12] lookup failed: no key', 'info'],
      ['6:32:39 AM [vite] (client) [console.warn] Error: slow', 'warn'],
      ['[W 10:00:01.100 ServerApp] No browser found', 'warn'],
    ],
    counterSamples: ['[error]', '[1/4] Building error.o'],
  },
  {
    name: 'a word in capitals',
    where: 'rest',
    pattern: pattern`^(?!NOTICE: PHP message)(?: |${SYMBOL}|\*{3} )?[[(]?(${UPPER}|LOG|SUCCESS|FINE)(?:\[\d[^\]]{0,40}\]|[\]):!|>\t]|$| (?! *=)| ?-(?= ))`,
    samples: [
      ['INFO ready, 0 errors', 'info'],
      ['FATAL out of memory', 'error'],
      ['ERROR:root:no route', 'error'],
      ['2026-03-03 10:00:01,100:ERROR:no route', 'error'],
      ['(ERROR) no route', 'error'],
      ['2026-03-03 10:00:01,100:shop.db:ERROR:no route', 'error'],
      ['2026/03/03 10:00:01 ERROR> a.pl:2 - no route', 'error'],
      ['ERRO[0003] no route', 'error'],
      [' WARN  deprecated left-pad', 'warn'],
      ['081109 203615 148 INFO dfs.DataNode: failed block', 'info'],
      ['2026-03-03 10:00:01.100 [main] WARN  c.a.Pool - slow', 'warn'],
      ['E, [2026-03-03T10:00:01.1 #7] ERROR -- : no route', 'error'],
      ['[Nest] 7  - 03/03/2026, 10:00:01 AM     LOG [Router] Mapped /errors', 'info'],
      ['api-1  | 2026-03-03 10:00:01.100 UTC [7] FATAL:  role "x" does not exist', 'error'],
    ],
    counterSamples: [
      'ERROR = 40',
      'ERROR_LIMIT=5',
      'ERROR.md',
      '     12 ERROR',
      'ERRORS.txt',
      'ERROR COUNT 0',
    ],
  },
  {
    name: 'a word and a colon',
    where: 'rest',
    pattern: pattern`^(?!Debug: .*\berror *$|NOTICE: PHP message)${SYMBOL}?(?:(${ANY_CASE}|fail)(?::(?!:)|\t)|<(${ANY_CASE})>|(warning|warn|info|debug|verbose) (?!=)|(?<=✖ {1,2})(error|fatal) {2})`,
    samples: [
      ['warning: unused variable', 'warn'],
      ['panic: nil map', 'error'],
      ['✖  error     no route', 'error'],
      ['fail: Shop.Orders[0]', 'error'],
      ['2026-03-03T10:00:01.100+0100\terror\tshop/main.go:9\tno route', 'error'],
      ['info Visit the docs on errors', 'info'],
    ],
    counterSamples: [
      'error: 0.023',
      'Error: <1%',
      'Error: 0/120',
      'Error: 0.12 +/- 0.01',
      'Error: 0.5 -> 0.25',
      '2026/03/03 10:00:01 err: <nil>',
      'Error: none',
      'critical: 0',
      '  error: null,',
      'error::Kind',
      'Debug: internal, implementation, error',
      '✔ Error: is thrown',
      'error.ts',
    ],
  },
  {
    name: 'npm',
    where: 'rest',
    pattern: /^(?:npm|gyp) (error|ERR|warn|WARN|notice|info|http|verbose|silly)!?(?: |$)/,
    samples: [['npm warn deprecated error-ex@1.0.0', 'warn']],
  },
  {
    name: 'glog and logcat letters',
    where: 'rest',
    pattern:
      /^(?:([DIWEFC])(?:\d{4,8}| \d{4}-\d\d-\d\d) \d\d:\d\d:[\d.,]+ +(?:\d+ )?|([VDIWEF])\/(?=[\w.$-]{1,60} *(?:\( *\d+\))?: ))/,
    samples: [
      ['E0303 10:00:01.100000       7 sync.go:42] no route', 'error'],
      ['E 2026-03-03 10:00:01,100 db.py:4] no route', 'error'],
      ['W/ActivityManager( 1702): slow operation', 'warn'],
    ],
    counterSamples: ['I/O error count', 'E/README.md'],
  },
  {
    name: 'a letter or a padded word after the time',
    where: 'stamped',
    pattern: pattern`^(?:([VDIWEF]) (?=[^: ]{1,60}(?: [^: ]{1,30})? *:|\S{1,160}:\d+\])|(${LOWER}|${TITLE})(?:  | [-|[](?<![[]))|(${LOWER}) (?=\[)|(error|fatal) (?!${NOT_A_MESSAGE}))`,
    samples: [
      ['03-17 16:13:38.811  1702  2395 V WindowManager: error shown', 'debug'],
      ['2026-03-03 10:00:01 error  no route', 'error'],
      ['2026-03-03 10:00:01, Info        CBS    Failed to load a package', 'info'],
      ['2026-03-03T10:00:01.100Z error no route', 'error'],
    ],
    counterSamples: ['10:00:01 error rate is 0%', '10:00:01 error handler installed', '10:00:01 error 0.02'],
  },
  {
    name: 'after the time and a name',
    where: 'stamped',
    pattern: pattern`^(?:
      ${NAME}\.(?=\w+:)|(?:(?:${NAME}|\d+) +(?:[-|] +)?){1,3}?${NOT_PROSE}
    )(?:\[?(${UPPER})(?:[\]:]| (?!=))|\[(${ANY_CASE})\]|(?<=: )(${LOWER}):)`,
    samples: [
      ['2026-03-03 10:00:01,100 - shop.db - ERROR - no route', 'error'],
      ['2026-03-03 10:00:01 7 MainThread shop WARNING slow', 'warn'],
      ['2026-03-03 10:00:01,100 shop.cart 4121 MainThread ERROR no route', 'error'],
      ['2026-03-03 10:00:01,100 | shop     | ERROR    | no route', 'error'],
      ['[2026-03-03 10:00:01] production.ERROR: no route', 'error'],
      ['2026-03-03 10:00:01,100 shop.<module>:4 ERROR: no route', 'error'],
      ['Mar  3 10:00:01 box sshd[7]: error: no route', 'error'],
    ],
    counterSamples: ['10:00:01 log level is ERROR now'],
  },
  {
    name: 'among fields after the time',
    where: 'stamped',
    pattern: pattern`^(?:[^\s"'=]{0,80}[|;,]|:: |[\w.]{1,80}(?:\t|\(\d*\) ))(${UPPER})(?:[|;,\t:]| (?!=))`,
    samples: [
      ['2026-03-03 10:00:01,100|ERROR|no route', 'error'],
      ['2026-03-03T10:00:01Z|ERROR|shop|no route', 'error'],
      ['2026-03-03 10:00:01,100,shop.db,WARNING,slow', 'warn'],
      ['2026-03-03 10:00:01,100 :: ERROR :: no route', 'error'],
      ['2026-03-03 10:00:01,100\tshop.db\tINFO\tFailed to find a cache', 'info'],
      ['2026-03-03 10:00:01,100 db.load() ERROR no route', 'error'],
    ],
    counterSamples: ['10:00:01 levels=INFO,ERROR,WARN'],
  },
  {
    name: 'after the time and any fields',
    where: 'stamped',
    pattern: pattern`^${HEADER_FIELD}{0,10}?${NOT_PROSE}(?:(${UPPER})(?:[:/\t]| (?!=))|level=(${ANY_CASE}) )`,
    samples: [
      ['2026-03-03T10:00:01.100Z pid=41 tid=ox7 class=Job ERROR: no route', 'error'],
      ['2026-03-03T10:00:01.100Z\t8f3a1c2e-1111-4222-8333-123456789abc\tERROR\tno route', 'error'],
      ['2026-03-03 10:00:01,100 - Thread-1 (work) - WARNING - open a: Permission denied', 'warn'],
      ['2026-03-03 10:00:01 db.py[line:12] INFO lookup failed: no key', 'info'],
      ['2026-03-03 10:00:01 │ ERROR │ no route', 'error'],
      ['2026-03-03 10:00:01 shop.db level=error no route', 'error'],
    ],
    counterSamples: ['10:00:01 --log-level ERROR is set', '10:00:01 a.log has no ERROR lines'],
  },
  {
    name: 'after a name',
    where: 'rest',
    pattern: pattern`^(?:[A-Za-z_][\w.]*(?: [-|] (${UPPER}) [-|] |(?::| *: (?!\w+:)|(?<=Thread|Process) )(${UPPER})(?::|(?<=: \w+) {2})|:? \[(${UPPER})\])|[a-z][\w.]*(?::\d+)? +${NOT_PROSE}(${UPPER}) +(?=[A-Za-z]))`,
    samples: [
      ['shop.db - ERROR - no route', 'error'],
      ['db.py:4 WARNING slow', 'warn'],
      ['shop.db     : ERROR    no route', 'error'],
      ['MainThread ERROR: no route', 'error'],
    ],
    counterSamples: ['grep ERROR app.log', 'no ERROR lines', 'const ERROR = 1'],
  },
  {
    name: 'after a process id, the time since the start, or a name and the time',
    where: 'rest',
    pattern: pattern`^(?:
      \d{4,7}|\d+ +\[[^\]]{1,60}\]| {0,8}\d+(?:\.\d+)?m?s|[A-Za-z][\w.-]*:? \d{4}[-/]\d\d[-/]\d\d[ T][\d:.,+Z]{8,24}
    ) +(?:[-|] )?\[?(${UPPER})[\]: ]`,
    samples: [
      ['48120 ERROR no route', 'error'],
      ['312  [main] WARN  shop.Db  - slow', 'warn'],
      ['   15ms INFO lookup failed: no key', 'info'],
      ['shop.db 2026-03-03 10:00:01,100 ERROR no route', 'error'],
    ],
    counterSamples: ['12 ERROR lines'],
  },
  {
    name: 'after fields, of which one is a date',
    where: 'rest',
    pattern: pattern`^(?=(?:\S{1,80} +){1,3}\d{4}[-./]\d\d[-./]\d\d)(?:- |[a-z][\w-]{0,40} )?${HEADER_FIELD}{1,12}?(${UPPER})(?::| (?!=))`,
    samples: [
      [
        '- 1772619301 2026.03.04 rack2-n7 2026-03-04-10.15.01.123456 rack2-n7 SYS DISK FATAL write failed',
        'error',
      ],
      [
        'DISKFULL 1772619301 2026.03.04 rack2-n7 2026-03-04-10.15.01.1 NULL SYS APP INFO error corrected',
        'info',
      ],
      ['api.log.1.2026-03-04_13:53:08 2026-03-04 00:00:00.008 2574 WARNING shop.db [-] slow', 'warn'],
    ],
    counterSamples: ['on 2026-03-04 the log had ERROR lines'],
  },
  {
    name: 'logfmt',
    where: 'rest',
    pattern:
      /^(?=(?:[\w.@-]+=(?:"(?:[^"\\]|\\.)*"|[^\s"]*) +){0,30}?(?:level|lvl|severity|at|log\.level)="?(\w+))/,
    samples: [
      ['ts=2026-03-03T10:00:01Z level=info msg="done" errors=0', 'info'],
      ['time="2026-03-03T10:00:01Z" msg="set level=info" level=ERROR', 'error'],
    ],
    counterSamples: ['run with level=error to see less', 'level=3 score=10'],
  },
];
