import { forPeople } from './wording.js';

export const TOKEN = new URLSearchParams(location.search).get('token') ?? '';

export type Query = Record<string, string | number | undefined>;

/** The server's answer to a request that it could not serve. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(forPeople(message));
    this.status = status;
  }
}

export function get<Reply>(route: string, query: Query = {}, signal?: AbortSignal): Promise<Reply> {
  return ask(`${route}?${encodeQuery(query)}`, { signal });
}

export function post<Reply>(route: string, body: object): Promise<Reply> {
  return ask(route, { method: 'POST', body: JSON.stringify(body) });
}

async function ask<Reply>(path: string, request: RequestInit): Promise<Reply> {
  const response = await fetch(`/api/v1/${path}`, {
    ...request,
    headers: { Authorization: `Bearer ${TOKEN}` },
  });
  if (response.ok) return (await response.json()) as Reply;
  const { error } = (await response.json().catch(() => ({}))) as { error?: string };
  throw new Refusal(response.status, error ?? `The server answered: ${response.statusText}.`);
}

export function encodeQuery(query: Query): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== '');
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
}

/** What a view should say about a failed request. A lost connection is left to the banner. */
export function complaintOf(error: unknown): string | undefined {
  return error instanceof Refusal && error.status !== 401 ? error.message : undefined;
}
