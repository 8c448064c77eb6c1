import { BROWSER, readFields, readRequest, type Entry, type LogStore, type Verdict } from '@console-mcp/core';

// A restart proves nothing about an error that a request provoked. The same request, made again, does.

/** An error's request is logged just before it, or just after its trace. */
const [LINES_BEFORE, LINES_AFTER, MOST_APART_MS] = [20, 80, 2000];
const REPEATS_READ = 20;
const NAMED =
  /\b(GET|POST|PUT|PATCH|DELETE|HEAD) +"?(?:https?:\/\/[^\s/"]+)?(\/[^\s"]{0,200}?)[:,.)]?(?=[\s"]|$)/;
const FIELD_NAMES = {
  method: /(?:^|[._])(?:request)?method$/i,
  target: /(?:^|[._])(?:url|uri|path|originalUrl)$/i,
  status: /(?:^|[._])status(?:_?code)?$/i,
  id: /(?:^|\.)req(?:uest)?[._]?id$/i,
};

interface Logged {
  /** As in `GET /api/orders/7`. */
  request?: string;
  status?: number;
  id?: string;
}

/** What the requests in the log say of an error that is not seen, if they say anything. */
export async function checkByRequest(
  store: LogStore,
  { error, since, own }: Verdict,
): Promise<Pick<Verdict, 'checked' | 'note'> | undefined> {
  const request = await findCause(store, error);
  if (request === undefined) return undefined;
  const scope = {
    host: own.host,
    process: own.name,
    roots: own.root === null ? undefined : [own.root],
    part: error.part ?? undefined,
  };
  const query = request.split(' ')[1];
  const { entries } = await store.search({
    ...scope,
    query,
    mode: 'literal',
    after: since,
    limit: REPEATS_READ,
  });
  for (const entry of entries) {
    const logged = readLogged(entry.message);
    if (logged.request !== request || entry.id === null) continue;
    const following = logged.status ? [] : await store.linesAround(entry.id, 0, LINES_AFTER, scope.part);
    const status = logged.status ?? withStatuses(following ?? [])[0]?.status;
    if (status === undefined) continue;
    return { checked: status < 400, note: `${request} was made again and gave ${status}` };
  }
  return { checked: false, note: `repeat ${request}` };
}

async function findCause(
  store: LogStore,
  { logId, part, message }: Verdict['error'],
): Promise<string | undefined> {
  const around = logId && (await store.linesAround(logId, LINES_BEFORE, LINES_AFTER, part ?? undefined));
  const at = around ? around.findIndex(({ id }) => id === logId) : -1;
  if (!around || at < 0) return undefined;
  const logged = withStatuses(around);
  const isNear = (index: number) =>
    Math.abs(Date.parse(around[index]!.timestamp) - Date.parse(around[at]!.timestamp)) <= MOST_APART_MS;
  // Most servers log a request when they have answered it, and so after its error.
  const [before, after] = [[...around.keys()].slice(0, at).reverse(), [...around.keys()].slice(at)];
  // A page's error follows its request, with no click or load between them.
  const lastEvent = around.findLastIndex(({ level }, index) => index < at && level !== 'error');
  const order = part === BROWSER ? before.filter((index) => index > lastEvent) : [...after, ...before];
  const failed = order.find(
    (index) => logged[index]!.request && logged[index]!.status! >= 500 && isNear(index),
  );
  const unanswered =
    part !== BROWSER && at > 0 && isNear(at - 1) && logged[at - 1]!.status === undefined
      ? logged[at - 1]!.request
      : undefined;
  return logged[at]!.request ?? readLogged(message).request ?? logged[failed ?? -1]?.request ?? unanswered;
}

/** Rails and Fastify log a request when it comes, and its status on a later line. */
function withStatuses(entries: readonly Entry[]): Logged[] {
  const lines = entries.map(({ message }) => readLogged(message));
  return lines.map((line, at) => {
    if (line.request === undefined || line.status !== undefined) return line;
    const next = lines
      .slice(at + 1)
      .find((other) => other.id === line.id && (other.request ?? other.status) !== undefined);
    return { ...line, status: (next?.request ?? line.request) === line.request ? next?.status : undefined };
  });
}

function readLogged(line: string): Logged {
  const fields = [...readFields(line).fields];
  const field = (kind: keyof typeof FIELD_NAMES, isValid: RegExp) =>
    fields
      .map(([name, value]) => FIELD_NAMES[kind].test(name) && String(value))
      .find((value) => value && isValid.test(value)) || undefined;
  const [, method = field('method', /^[A-Z]+$/), target = field('target', /^\/\S{0,200}$/)] =
    NAMED.exec(line) ?? [];
  const status = readRequest(line)?.status ?? field('status', /^[1-5]\d\d$/);
  return {
    request: method && target && `${method} ${target}`,
    status: status ? Number(status) : undefined,
    id: field('id', /./),
  };
}
