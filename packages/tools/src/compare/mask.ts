import type { Run } from '@console-mcp/core';

/** Stands for what was masked. No stored line has control characters. */
export const MASK = '\x01';

const DAY_MS = 24 * 3600_000;
/** Lower pids are not masked: in a container the pid may be 7, and every other 7 would be masked too. */
const LEAST_PID = 300;
const MONTH = '(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*';
const CLOCK = String.raw`\d\d?:\d\d(?::\d\d(?:[.,:]\d+)?)?(?: ?[AP]M|Z| ?[+-]\d\d:?\d\d\b)?`;
const DAY = String.raw`(?:\b(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? +)?(?:\d\d? ${MONTH}|${MONTH} +\d\d?),?(?: \d{4},?)? )`;
const DURATION = String.raw`(?:\d+[hm] ?){0,2}\d[\d.,]*(?:e-\d+)? ?(?:[nuµμm]?s|m?secs?|(?:milli|micro|nano)?seconds?|min(?:ute)?s?)(?![\w/])`;
const TIMED = String.raw`(?:duration|elapsed|latency|took|(?:\b|_|up|response|start|end|exec|query|cpu|total)time|timestamp|\bts|_ms)(?:_s|_?(?:[nmu]s|secs?|seconds|millis))?`;
const ASSIGNED = String.raw`\\?["']?[ =:#]{1,3}\\?["']?`;
/** `timeout=30s` and `every 5 minutes` are settings, which no clock has measured. */
const NO_SETTING = String.raw`(?<!(?:timeout|ttl|interval|every|limit|delay|max|expir|backoff|threshold)[\w-]{0,12}${ASSIGNED}(?:(?:of|is|to|in) )?)`;
const NUMBER = String.raw`\b(?=\d)(?<!\d[.,])`;

/** Values that differ between any two runs. Each rule has a cheap test for the line, and the text to mask. */
const RULES: [gate: RegExp, rule: RegExp][] = [
  // 2026-01-05T09:30:00Z, 05/Jan/2026:09:30:00 +0000, 1/5/2026, 9:30:00 AM
  [/\d:\d\d/, rule`\b\d{1,4}[-/.](?:\d\d?|${MONTH})[-/.]\d{1,4}(?:[T:_]|,? +| - )${CLOCK}`],
  // A time of day, with any "Mon, 5 Jan" before it. `a.js:12:34` and `won 3:10` are not times.
  [
    /\d:\d\d/,
    rule`${DAY}?${NUMBER}(?<![\w\])]:)(?=\d\d?:\d\d(?::\d\d\b|\.\d| ?[AP]M)|0\d:|(?<=\[|\bat )\d\d:)${CLOCK}`,
  ],
  [/-\w{4}-/, /\b[\da-f]{8}-[\da-f]{4}-[\da-f]{4}-[\da-f]{4}-[\da-f]{12}|(?<=_)[\da-f]{8}-[\da-f-]{27}/gi],
  // 12ms, 1.5 seconds, 1m 30s. `5m` may be metres or millions.
  [/\d ?[nuµμms]/, rule`${NUMBER}(?=${DURATION})${NO_SETTING}${DURATION}`],
  // duration=0.53, "responseTime":12, wait_ms: 3
  [
    /duration|elapsed|latency|took|time|[tm]s["\\=: ]/i,
    rule`${NUMBER}(?<=${TIMED}${ASSIGNED})${NO_SETTING}[\d.]+(?:e-\d+)?(?![\w%])`,
  ],
  [/Ms/, /(?=\d)(?<=[a-z]Ms"?[ =:]+)(?<!(?:[tT]imeout|[iI]nterval|[dD]elay|max\w*|ttl)Ms"?[ =:]+)[\d.]+/g],
  // pid 4242, (node:4242), and the host that pino puts beside it
  [
    /[pt_s]id|node:|seed/i,
    rule`${NUMBER}(?<=(?:\bp?pid|\btid|_pid|process_?id|\(node|\bseed)${ASSIGNED})\d+(?:,"hostname":"[^"]*")?`,
  ],
  // worker 4242 started, but not: process 4242 records
  [
    /process|worker|child|Nest/i,
    rule`(?<=(?:process|worker|child|\[Nest\]) [[#]?)\d{4,7}\b(?! [a-z]+s\b)|(?<=process \[)\d+`,
  ],
  // sshd[4242]: and the headers of gunicorn, Rails and Spring
  [
    /\d\]|--- \[/,
    rule`${NUMBER}(?:(?<=\w\[)\d{3,7}(?=\]: )|(?<=(?:^|\s)\[|\x01 #)\d{3,7}(?=\] +\S)|\d+(?= +--- \[))`,
  ],
  // localhost:54321, port 54321
  [
    /\b[3-6]\d{4}\b/,
    rule`${NUMBER}(?<=(?:localhost|\.\d+|\]|::1?|\/\/[\w.-]+| ):|\bport${ASSIGNED}|\.\d+', )(?:3[2-9]|[45]\d|6[0-5])\d{3}\b`,
  ],
  [/0x/, /\b0x[\da-f]{8,}/gi],
  [/id\W/i, rule`(?<=(?:req|request|trace|span|correlation|session)[_-]?id${ASSIGNED})[\w-]{8,}`],
  // /tmp/build-Ab3dEf and /tmp/tmpkzqwxyab, but not /tmp/report1.csv
  [
    /tmp\/|\/T\/|Temp/,
    /(?<=\/tmp\/|\/T\/|\\Temp\\)(?:tmp\w{6,}|(?![A-Z]?[a-z_.-]*\d{0,4}(?:\.\w+)?(?![\w.-]))[\w.-]{6,})|\bpytest-\d+/g,
  ],
];

/** A token that may be an id or a count of seconds since 1970, or a date. */
const TOKEN = /(?<![A-Za-z\d#])(?:(?=[A-Za-z]*\d)[A-Za-z\d]{6,}(?:(?<=\b\d{10})\.\d+)?|\d{4}-\d\d-\d\d\b)/g;
const MAY_HAVE_TOKEN = /\d(?:[A-Za-z]|(?<=[A-Za-z]\d)|\d{6}|-\d\d-)/;
/** Jest gives a test's time only when it reaches a millisecond, and an estimate only after a first run. */
const OCCASIONAL = new RegExp(` \\(${MASK}\\)$|, estimated ${MASK}`);

/** Gives a function that masks the times, durations, pids and random ids in the lines of these runs. */
export function maskFor(runs: readonly Run[]): (line: string) => string {
  const isDuringRuns = (time: number): boolean =>
    runs.some(
      ({ start_time, end_time }) =>
        time > Date.parse(start_time) - DAY_MS * 2 &&
        time < (end_time ? Date.parse(end_time) : Date.now()) + DAY_MS,
    );
  const pids = runs.flatMap(({ pid }) => (pid !== null && pid >= LEAST_PID ? String(pid) : []));
  const ownPid = new RegExp(String.raw`\b(?<![.$])(?:${pids.join('|')})\b(?!\.\d)`, 'g');
  // Two checkouts lie in different places.
  const roots = [...new Set(runs.flatMap(({ root }) => (root && root.length > 1 ? root : [])))];
  roots.sort((a, b) => b.length - a.length);
  const maskToken = (token: string): string => {
    if (token[4] === '-') return isDuringRuns(Date.parse(token)) ? MASK : token;
    if (!/[A-Za-z]/.test(token))
      return token.length >= 10 && isDuringRuns(Number(token.slice(0, 10)) * 1000) ? MASK : token;
    return /^(?:[\da-f]+|[\dA-F]{8,})$/.test(token) || looksRandom(token) ? MASK : token;
  };
  return (line) => {
    let text = line;
    for (const root of roots) if (text.includes(root)) text = text.replaceAll(root, '.');
    for (const [gate, rule] of RULES) if (gate.test(text)) text = text.replace(rule, MASK);
    if (MAY_HAVE_TOKEN.test(text)) text = text.replace(TOKEN, maskToken);
    if (OCCASIONAL.test(text)) text = text.replace(OCCASIONAL, '');
    return pids.some((pid) => text.includes(pid)) ? text.replace(ownPid, MASK) : text;
  };
}

/** Also masks what only might be an id, such as 12345678: one 8-digit hex id in forty has no letter. */
export function maskPossibleIds(masked: string): string {
  if (!MAY_HAVE_TOKEN.test(masked) && !/[a-f]{7}/.test(masked)) return masked;
  return masked.replace(/(?<![A-Za-z\d])(?:(?=[A-Za-z]*\d)[A-Za-z\d]{7,}|[a-f]{7,}\b)/g, MASK);
}

function rule(strings: TemplateStringsArray, ...parts: string[]): RegExp {
  return new RegExp(String.raw(strings, ...parts), 'gi');
}

/** `k3j9x0qz` and `VxStGXRaZ5` do. `sha256sum`, `getUserById2` and `100x200x300` do not. */
function looksRandom(token: string): boolean {
  if (token.length < 8 || (token.length < 16 && !/[a-z]/.test(token)) || /^[\dx]+$/.test(token)) return false;
  return (token.match(/(?<=\d)[A-Za-z]|(?<=[A-Za-z])\d|[a-z][A-Z](?![a-z])/g)?.length ?? 0) >= 3;
}
