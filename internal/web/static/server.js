// Calls the server.
import { say, settings } from "./settings.js";

/** An error in words. */
export class Trouble extends Error {
  /** @param {{message: string, file?: string, line?: number, unwritable?: boolean, cut?: "stopped" | "restarted"}} about */
  constructor({ message, file = "", line = 0, unwritable = false, cut }) {
    super(message);
    this.file = file;
    this.line = line;
    this.unwritable = unwritable;
    /** Why the page is cut off from the server, if it is. */
    this.cut = cut;
  }

  get brief() {
    return this.message.split("\n")[0];
  }
}

/** Yields each line of a reply. @param {Response} response */
async function* linesOf(response) {
  const reader = /** @type {ReadableStream} */ (response.body).pipeThrough(new TextDecoderStream()).getReader();
  let pending = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = chunk.value.split("\n");
    lines[0] = pending + lines[0];
    pending = lines.pop() ?? "";
    yield* lines;
  }
}

/**
 * Returns the server's answer. Its reply is lines of JSON: any progress, and then the answer or an error.
 * Once the signal is aborted, nothing more is delivered.
 * @param {string} route @param {object} fields
 * @param {{signal?: AbortSignal, onProgress?: (line: any) => void}} options
 * @returns {Promise<any>}
 */
export async function call(route, fields = {}, { signal, onProgress } = {}) {
  const FORBIDDEN = 403; // the secret in this page's address is not the server's
  const body = JSON.stringify({ lang: settings.lang, ...fields });
  try {
    const response = await fetch(`api/${route}`, { method: "POST", body, signal });
    if (response.status === FORBIDDEN) throw new Trouble({ message: say("restarted"), cut: "restarted" });
    for await (const text of linesOf(response)) {
      signal?.throwIfAborted();
      const line = JSON.parse(text);
      if (line.error) throw new Trouble(line.error);
      if ("answer" in line) return line.answer;
      onProgress?.(line);
    }
  } catch (error) {
    if (error instanceof Trouble || signal?.aborted) throw error;
  }
  throw new Trouble({ message: say("stopped"), cut: "stopped" });
}

/** Tasks of which only the latest matters. */
export class Latest {
  #controller = new AbortController();

  /**
   * Starts a task, having aborted the one before.
   * @param {(signal: AbortSignal) => Promise<unknown>} task @param {(trouble: Trouble) => unknown} onTrouble
   */
  async start(task, onTrouble) {
    this.abort();
    const { signal } = this.#controller;
    try {
      await task(signal);
    } catch (error) {
      if (!signal.aborted) onTrouble(/** @type {Trouble} */ (error));
    }
  }

  abort() {
    this.#controller.abort();
    this.#controller = new AbortController();
  }
}

/** Waits for a pause in typing: the next key aborts the signal. @param {AbortSignal} signal */
export async function pause(signal) {
  const PAUSE_MILLISECONDS = 120;
  await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
  signal.throwIfAborted();
}
