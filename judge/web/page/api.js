// Addresses are relative, so each carries the token in the page's own address.

export class ApiError extends Error {
  /** The status is 0 if the server did not answer. */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** The most that a browser goes on sending after its tab has closed is 64 KB. */
const keepaliveCharacters = 15000;

function unreachable(error) {
  if (error.name === "AbortError") throw error;
  throw new ApiError(
    "The judge is not answering. Start `judge serve` again, and open the address that it prints.", 0);
}

async function request(path, options) {
  const address = ["api", ...path].map(encodeURIComponent).join("/");
  const response = await fetch(address, options).catch(unreachable);
  if (response.ok) return response;
  const body = await response.json().catch(() => ({}));
  throw new ApiError(body.error ?? `The judge answered ${response.status}.`, response.status);
}

function posting(fields) {
  const headers = { "Content-Type": "application/json" };
  return { method: "POST", headers, body: JSON.stringify(fields) };
}

export async function get(...path) {
  return (await request(path)).json().catch(unreachable);
}

export async function post(path, fields = {}) {
  const options = posting(fields);
  options.keepalive = options.body.length < keepaliveCharacters;
  return (await request(path, options)).json().catch(unreachable);
}

/** Resolves to a job's result, and passes on the events before it. `signal` cancels the job. */
export async function job(path, fields = {}, { signal, onEvent } = {}) {
  const response = await request(path, { ...posting(fields), signal });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (;;) {
    const { value, done } = await reader.read().catch(unreachable);
    signal?.throwIfAborted();
    if (done) unreachable(new Error());
    const lines = (unfinished + value).split("\n");
    unfinished = lines.pop();
    for (const event of lines.filter(Boolean).map((line) => JSON.parse(line))) {
      if (event.event === "result") return event;
      if (event.event === "error") throw new ApiError(event.error, event.fault ? 500 : 400);
      onEvent?.(event);
    }
  }
}
