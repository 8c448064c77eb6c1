import { describe, expect, it } from 'vitest';
import { readLine } from './errors/reading.js';
import { LEVEL_RULES } from './levels/rules.js';
import { classifyLevelSimply } from './levels/simple.js';
import { classifyLevel } from './parse-line.js';

describe.each(LEVEL_RULES)('$name', ({ samples, counterSamples = [] }) => {
  it.each(samples)('reads %j as %s', (line, level) => expect(readLine(line).declared).toBe(level));
  it.each(counterSamples)('finds no level in %j', (line) => expect(readLine(line).declared).toBeUndefined());
});

it.each([
  ['{"level":50,"msg":"x"}', 'error'],
  ['{"level":60}', 'error'],
  ['{"level":40,"err":{"stack":"Error: x"}}', 'warn'],
  ['{"level":30,"msg":"FATAL error"}', 'info'],
  ['{"level":10}', 'debug'],
  ['{"lvl":"E","text":"disk is gone"}', 'error'],
  ['{"lvl":"W"}', 'warn'],
  ['{"LogLevel":"Error"}', 'error'],
  ['{"app_severity":"ERROR"}', 'error'],
  ['{"severity": "WARNING", "message": "x"}', 'warn'],
  ['{"levelname": "CRITICAL"}', 'error'],
  ['{"level":400,"level_name":"ERROR"}', 'error'],
  ['{"log":{"level":"error"}}', 'error'],
  ['{"t":{"$date":"2026"},"s":"W","c":"NETWORK"}', 'warn'],
  ['{"short_message":"x","level":3}', 'error'],
  ['{"config":{"level":"error"},"level":"info"}', 'info'],
  ['{"msg":"got {\\"level\\":\\"error\\"}","level":"debug"}', 'debug'],
  ['{"player":"a","level":55}', 'info'],
  [`{"body":"${'x'.repeat(5000)}","level":"error"}`, 'error'],
  ['web-1  | {"level":"error"}', 'error'],
])('reads the JSON record %#', (line, level) => expect(classifyLevel(line)).toBe(level));

it.each([
  ["TypeError: Cannot read properties of undefined (reading 'id')", 'error'],
  ['src/a.c:3:1: error: expected ;', 'error'],
  ['src/a.c:3:1: warning: unused', 'warn'],
  ['(node:7) ExperimentalWarning: new', 'warn'],
  ['GET /a 500 3 ms', 'error'],
  ['INFO caught TypeError: x, carrying on', 'info'],
  ['<3>pool is empty', 'error'],
  ['<12>1 2026-03-03T10:00:01Z box api 7 - - slow', 'warn'],
  ['Compiling error-chain v0.12.4', 'info'],
  ['GET /errors/500 200 3 ms', 'info'],
  ['', 'info'],
])('judges %j by its shape', (line, level) => expect(classifyLevel(line)).toBe(level));

it.each([
  ['INFO ready', 'stderr', 'error'],
  ['warning: 0 errors', 'stdout', 'error'],
  ['Debug: a warning', 'stdout', 'warn'],
  ['DEBUG x', 'stdout', 'debug'],
  ['ready', 'stdout', 'info'],
])('applies the plain rule to %j on %s', (line, source, level) => {
  expect(classifyLevelSimply(line, source)).toBe(level);
});
