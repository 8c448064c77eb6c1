import { answerQuestions } from '@console-mcp/storage';
import type { Request } from './request.js';
import type { TraceResult } from './result.js';

// The entry of the process that runs queries. All its questions are about one source.

export interface Question {
  source: { dir: string; mongodbUrl: string | undefined; timeLimitMs: number };
  request: Request;
}

type Run = (request: Request) => TraceResult | Promise<TraceResult>;
let run: Run | undefined;

answerQuestions(async ({ source, request }: Question) => (run ??= await open(source))(request));

async function open({ dir, mongodbUrl, timeLimitMs }: Question['source']): Promise<Run> {
  if (!mongodbUrl) return (await import('./sqlite/run.js')).openSqlite(dir);
  return (await import('./mongodb/run.js')).openMongo(mongodbUrl, timeLimitMs);
}
