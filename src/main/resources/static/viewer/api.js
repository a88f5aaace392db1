/** Calls to the HTTP API. */

/**
 * @typedef {object} Call
 * @property {string} [method] POST if there is a body, else GET
 * @property {Record<string, string | number | boolean>} [query]
 * @property {object} [body]
 * @property {Record<string, string>} [headers]
 * @property {AbortSignal} [signal]
 * @property {RequestPriority} [priority]
 */

const ROOT = new URL('../api/v1/', import.meta.url);
const BUSY = [429, 503];
const MAX_RETRIES = 5;
const MAX_WAIT_SECONDS = 5;

/** A failure whose message is written for the user. */
export class Problem extends Error {
  /** @param {string} message @param {number} [status] the HTTP status, if the server refused */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** @param {string} path @param {Call['query']} [query] */
export function urlOf(path, query = {}) {
  const url = new URL(path, ROOT);
  Object.entries(query).forEach(([name, value]) => url.searchParams.set(name, String(value)));
  return url;
}

/** @param {string} id */
export const worldPath = (id) => `worlds/${encodeURIComponent(id)}`;

/**
 * Gives a successful reply or throws a Problem. Waits and asks again while the server is briefly busy.
 *
 * @param {string} path @param {Call} [call]
 */
export async function request(path, call = {}) {
  for (let retries = 0; ; retries++) {
    const reply = await send(path, call);
    if (reply.ok) return reply;
    const seconds = Number(reply.headers.get('Retry-After') ?? NaN);
    const problem = await reply.json().catch(() => ({}));
    if (!(BUSY.includes(reply.status) && seconds <= MAX_WAIT_SECONDS && retries < MAX_RETRIES)) {
      throw new Problem(problem.detail ?? `The server answered ${reply.status}.`, reply.status);
    }
    // The random part keeps a screenful of refused tiles from all coming back at once.
    await new Promise((resolve) => setTimeout(resolve, (seconds + Math.random()) * 1000));
  }
}

/** @param {string} path @param {Call} [call] @returns {Promise<any>} */
export const json = async (path, call) => (await request(path, call)).json().catch(asProblem);

/** @param {string} path @param {Call} [call] */
export const blob = async (path, call) => (await request(path, call)).blob().catch(asProblem);

/** @param {string} path @param {Call} [call] */
export const picture = async (path, call) => createImageBitmap(await blob(path, { priority: 'low', ...call }));

/**
 * Each value of an NDJSON reply, as it arrives.
 *
 * @param {string} path @param {Call} call @returns {AsyncGenerator<any>}
 */
export async function* stream(path, call) {
  const body = /** @type {ReadableStream} */ ((await request(path, call)).body);
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  const read = () => reader.read().catch(asProblem);
  for (let chunk = await read(); !chunk.done; chunk = await read()) {
    const lines = (unfinished + chunk.value).split('\n');
    unfinished = lines.pop() ?? '';
    yield* lines.filter(Boolean).map((line) => JSON.parse(line));
  }
}

/** Hands out abort signals, each of which cancels the one before, so that a slow reply never replaces a newer one. */
export function latestOnly() {
  let controller = new AbortController();
  return () => {
    controller.abort();
    controller = new AbortController();
    return controller.signal;
  };
}

/** @param {string} path @param {Call} call */
function send(path, { query, body, headers, ...options }) {
  const content = body && { method: 'POST', body: JSON.stringify(body) };
  const type = body && { 'Content-Type': 'application/json' };
  return fetch(urlOf(path, query), { ...content, ...options, headers: { ...type, ...headers } }).catch(asProblem);
}

/** @param {Error} failure @returns {never} */
function asProblem(failure) {
  throw failure.name === 'AbortError' ? failure : new Problem('The server cannot be reached. Is Skerry still running?');
}
