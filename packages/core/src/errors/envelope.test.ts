import { describe, expect, it } from 'vitest';
import { detect } from './fixtures/detect.js';
import { parseLine } from '../parse-line.js';

const TIME = Date.parse('2026-03-14T09:26:53Z');
const ISO = new Date(TIME).toISOString();
const TRACEBACK = [
  'Traceback (most recent call last):',
  '  File "/app/a.py", line 5, in f',
  '    d[k]',
  'KeyError: 7',
];

const otel = (text, severityNumber) => ({
  timeUnixNano: `${TIME}000000`,
  severityNumber,
  body: { stringValue: text },
});
const ENVELOPES = {
  Docker: (text, _, from) => ({ log: `${text}\n`, stream: from, time: ISO }),
  Kubernetes: (text, _, from) => ({ date: TIME / 1000, log: text, kubernetes: { pod_name: from } }),
  Fluentd: (text, _, from) => ({ date: TIME / 1000, log: text, source: 'stderr', container_name: from }),
  systemd: (text, bad, from) => ({
    __REALTIME_TIMESTAMP: `${TIME}000`,
    PRIORITY: bad ? '3' : '6',
    _PID: from,
    MESSAGE: text,
  }),
  CloudWatch: (text, _, from) => ({ logStreamName: from, timestamp: TIME, message: text, ingestionTime: 1 }),
  'Google Cloud': (text, bad, from) => ({
    logName: from,
    severity: bad ? 'ERROR' : 'INFO',
    textPayload: text,
    timestamp: ISO,
  }),
  OpenTelemetry: (text, bad) => otel(text, bad ? '17' : '9'),
  OTLP: (text, bad) => ({ resourceLogs: [{ scopeLogs: [{ logRecords: [otel(text, bad ? 17 : 9)] }] }] }),
};

describe.each(Object.entries(ENVELOPES))('%s', (name, wrap) => {
  const line = (text, bad = false, from = 'stderr') => JSON.stringify(wrap(text, bad, from));

  it('gives its message, level and time', () => {
    expect(parseLine(line('WARN slow'), { now: TIME })).toMatchObject({
      message: 'slow',
      level: 'warn',
      time: TIME,
    });
  });

  it.each([false, true])('makes one error of a trace in several records, or in one', (bad) => {
    const other = /Open|OTLP/.test(name) ? [] : [line('GET / 200', false, 'stdout')];
    const found = [{ message: 'KeyError: 7', file: 'a.py', line: 5, text: TRACEBACK.join('\n') }];
    expect(detect(TRACEBACK.flatMap((text) => [line(text, bad), ...other]).join('\n'))).toMatchObject(found);
    expect(detect(line(TRACEBACK.join('\n'), bad))).toMatchObject(found);
  });

  if (/systemd|Google|Open|OTLP/.test(name)) {
    it('takes its level for a line that declares none', () => {
      expect(detect([line('pool is empty', true), line('INFO ready', true)].join('\n'))).toMatchObject([
        { message: 'pool is empty' },
      ]);
    });
  }
});

it.each(
  [
    { 'exception.stacktrace': TRACEBACK.join('\n') },
    [{ key: 'exception.stacktrace', value: { stringValue: TRACEBACK.join('\n') } }],
  ].map((attributes) => ({ attributes })),
)('takes the exception from the attributes of OpenTelemetry', (more) => {
  const record = JSON.stringify({ ...otel('order failed', 17), ...more });
  expect(detect(record)).toMatchObject([{ message: 'KeyError: 7', file: 'a.py', line: 5 }]);
});

it('joins the frames that a logger wrote as records of their own', () => {
  const records = ['TypeError: no cart', '    at f (/app/a.js:3:1)'].map((message) =>
    JSON.stringify({ level: 'error', message }),
  );
  expect(detect(records.join('\n'))).toMatchObject([{ message: 'TypeError: no cart', line: 3 }]);
});

it.each(['{"message":"Error: not found"}', '{"level":"info","message":"Error: shown to the user","time":1}'])(
  'takes %s for no error',
  (line) => expect(detect(line)).toEqual([]),
);
