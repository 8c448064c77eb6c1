import { levelOfSyslog } from '../levels/json.js';
import { levelOfWord } from '../levels/level-names.js';
import { COLOUR } from '../lines/assembler.js';
import type { Level } from '../types.js';
import { isObject, parseObject, type Json } from './json.js';

/** A line that a JSON record carries, with what the record says about it. */
export interface InnerLine {
  text: string;
  level?: Level;
  /** Tells apart the containers, units and streams whose records are mixed in one file. */
  stream?: string;
}

/** Where collectors put a line: Docker and Kubernetes, systemd, Google Cloud, OpenTelemetry, Loki, CloudWatch, go test, cargo. */
const LINE_KEYS = [
  'log',
  'MESSAGE',
  'textPayload',
  'jsonPayload',
  'body',
  'Body',
  'line',
  '@message',
  'message',
  'msg',
  'Output',
  'rendered',
];
const STREAM_KEYS = [
  'stream',
  '_PID',
  '_SYSTEMD_UNIT',
  'logStreamName',
  '@logStream',
  'logName',
  'container_name',
  'Package',
];
const CONTAINER_KEYS = ['stream', 'kubernetes', 'container_name', 'container_id'];
const TIME_KEY = /time|^ts$|^date$/i;
const MAY_BE_ENVELOPE =
  /"(?:(?:log|Output|rendered)": ?"|MESSAGE"|(?:text|json)Payload"|logRecords"|[Ss]everity_?[NnTt]|(?:@?message|line)": ?"|msg": ?"(?:\s|\\t|Traceback|Caused by|[\w.]+(?:Error|Exception): ))/;
const HAS_LEVEL = /(?:[lL]evel|lvl|severity|levelname)": ?["\d]/;
/** Where a logger wrote each line of a trace as a record of its own. */
const TRACE_LINE = /"(?:message|msg)": ?"(?:\s|\\t|Traceback|Caused by|[\w.]+(?:Error|Exception): )/;
const COLLECTOR = /"(?:(?:log|Output|rendered)": ?"|MESSAGE"|(?:text|json)Payload"|logRecords"|[Bb]ody")/;

/** The lines inside a JSON record that only carries them. A logger's own record has none. */
export function openEnvelope(line: string): InnerLine[] | undefined {
  if (line[0] !== '{' || !MAY_BE_ENVELOPE.test(line)) return undefined;
  if (HAS_LEVEL.test(line) && !COLLECTOR.test(line) && !TRACE_LINE.test(line)) return undefined;
  const record = parseObject(line);
  const inner = record && recordsIn(record).flatMap(linesIn);
  return inner?.length ? inner : undefined;
}

/** OpenTelemetry's files hold a batch in each line, and cargo's the compiler's own record. */
function recordsIn(record: Json): Json[] {
  if (record.reason === 'compiler-message' && isObject(record.message)) return [record.message];
  const batch = record.resourceLogs ?? record.scopeLogs ?? record.logRecords;
  return Array.isArray(batch) ? batch.filter(isObject).flatMap(recordsIn) : [record];
}

function linesIn(record: Json): InnerLine[] {
  const key = LINE_KEYS.find((name) => textOf(record[name], name) !== undefined);
  if (key === undefined) return [];
  const level = levelOf(record);
  const isCollected =
    /^(?:MESSAGE|\w+Payload)$/.test(key) ||
    (key === 'Output' && 'Action' in record) ||
    (key === 'rendered' && 'level' in record) ||
    (key === 'log' && CONTAINER_KEYS.some((name) => name in record));
  if (!isCollected && !isOnlyWrapper(record, key, level)) return [];
  const stream = JSON.stringify([...STREAM_KEYS.map((name) => record[name]), containerOf(record)]);
  const lines = [textOf(record[key], key), stackOf(record)].flatMap(
    (text) =>
      text
        ?.replace(COLOUR, '')
        .replace(/\r?\n$/, '')
        .split(/\r?\n/) ?? [],
  );
  return lines.flatMap((text, at) => {
    const inner = key === 'jsonPayload' ? undefined : openEnvelope(text);
    // The level is that of the whole message, so it starts one error and not one on each line.
    return (inner ?? [{ text }]).map((one) => ({ level: at === 0 ? level : undefined, ...one, stream }));
  });
}

/** Whether a record only wraps its line with a time or a level, and has no field such as `err` or `stack`. */
function isOnlyWrapper(record: Json, key: string, level: Level | undefined): boolean {
  const others = Object.keys(record).filter((name) => name !== key);
  if (key.toLowerCase() === 'body') return others.some((name) => /^severity/i.test(name));
  const saysMore = others.some((name) => /^(?:msg|message|err|error|stack|exc|caller|source$)/i.test(name));
  return !saysMore && (level !== undefined || others.some((name) => TIME_KEY.test(name)));
}

function textOf(value: unknown, key: string): string | undefined {
  if (typeof value === 'string') return value;
  // The journal writes a line with colours as its bytes.
  if (key === 'MESSAGE' && Array.isArray(value))
    return new TextDecoder().decode(Uint8Array.from(value as number[]));
  if (!isObject(value)) return undefined;
  if (key === 'jsonPayload')
    return typeof value.message === 'string' && Object.keys(value).length === 1
      ? value.message
      : JSON.stringify(value);
  return typeof value.stringValue === 'string' ? value.stringValue : undefined;
}

/** OpenTelemetry keeps a record's exception among its attributes, which OTLP writes as a list. */
function stackOf({ attributes, Attributes = attributes }: Json): string | undefined {
  const key = 'exception.stacktrace';
  if (!Array.isArray(Attributes)) return isObject(Attributes) ? textOf(Attributes[key], key) : undefined;
  return textOf(Attributes.filter(isObject).find((one) => one.key === key)?.value, key);
}

function levelOf(record: Json): Level | undefined {
  if (record.PRIORITY !== undefined) return levelOfSyslog(Number(record.PRIORITY));
  const number = Number(record.severityNumber ?? record.SeverityNumber ?? record.severity_number);
  if (number > 0) return number >= 17 ? 'error' : number >= 13 ? 'warn' : number >= 9 ? 'info' : 'debug';
  const word =
    record.severityText ??
    record.SeverityText ??
    record.severity_text ??
    record.severity ??
    record.level ??
    record.levelname;
  if (Number(word) >= 10) return Number(word) >= 50 && Number(word) <= 60 ? 'error' : undefined;
  return typeof word === 'string' ? levelOfWord(word) : undefined;
}

function containerOf({ kubernetes, resource }: Json): unknown {
  if (isObject(kubernetes)) return [kubernetes.pod_name, kubernetes.container_name];
  return isObject(resource) && isObject(resource.labels)
    ? [resource.labels.pod_name, resource.labels.container_name]
    : undefined;
}
