// A hot update is known by the arrival of new code, which comes before that code runs. What a page says is no guide:
// Next.js says that it is rebuilding whenever any route is first visited.

/** webpack's and Rspack's changed chunks. Next.js renews its runtime, `webpack`, although nothing has changed. */
const CHANGED_CHUNK = /\/(?!webpack\.)[^/]+\.hot-update\.m?js$/;
const MESSAGES = [
  /^\{"type":"update".*"js-update"/,
  /^\{"(?:action|type)":"turbopack-message".*"type":"partial"/,
  /^\{"(?:action|type)":"serverComponentChanges"/,
];

export function isUpdateRequest(url: string): boolean {
  return CHANGED_CHUNK.test(url);
}

/** On a dev server's socket: Vite's, Turbopack's, or that of Next.js for a server component. */
export function isUpdateMessage(payload: string): boolean {
  return MESSAGES.some((pattern) => pattern.test(payload));
}
