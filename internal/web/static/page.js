// What every part of the page shares: its elements, its language, and calls to the server.
import { WORDS } from "./words.js";

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Users' text and programs' output only ever enter the page here, as text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent @param {Tag} tag
 */
export function add(parent, tag, text = "", className = "") {
  const element = document.createElement(tag);
  element.textContent = text;
  element.className = className;
  return parent.appendChild(element);
}

export const settings = { lang: localStorage.getItem("lang") ?? "", folder: "", languages: [["", ""]] };

/** @param {string} key @param {(string | number)[]} values They take the places of {0}, {1} and so on. */
export function say(key, ...values) {
  return WORDS[key][settings.lang === "ko" ? 1 : 0].replace(/\{(\d)\}/g, (_, i) => String(values[i]));
}

/** An error that the server has worded. */
export class Trouble extends Error {
  /** @param {{message: string, line?: number}} error */
  constructor({ message, line = 0 }) {
    super(message);
    this.line = line;
  }
}

/**
 * Returns the server's answer. Its reply is lines of JSON: any progress, and then the answer or an error.
 * @param {string} name @param {object} fields
 * @param {{signal?: AbortSignal, onProgress?: (line: any) => void}} options
 * @returns {Promise<any>}
 */
export async function call(name, fields = {}, { signal, onProgress } = {}) {
  const body = JSON.stringify({ lang: settings.lang, ...fields });
  try {
    const response = await fetch(`api/${name}`, { method: "POST", body, signal });
    const reader = /** @type {ReadableStream} */ (response.body).pipeThrough(new TextDecoderStream()).getReader();
    let pending = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const lines = (pending + chunk.value).split("\n");
      pending = lines.pop() ?? "";
      for (const line of lines.map((text) => JSON.parse(text))) {
        if (line.error) throw new Trouble(line.error);
        if ("answer" in line) return line.answer;
        onProgress?.(line);
      }
    }
  } catch (error) {
    if (error instanceof Trouble || signal?.aborted) throw error;
  }
  throw new Trouble({ message: say("offline") });
}

/** Returns a function that starts a task, having aborted the one that it started before. */
export function latestOnly() {
  let controller = new AbortController();
  /** @param {(signal: AbortSignal) => Promise<void>} task @param {(error: Trouble) => void} onTrouble */
  return async (task, onTrouble) => {
    controller.abort();
    controller = new AbortController();
    const { signal } = controller;
    try {
      await task(signal);
    } catch (error) {
      if (!signal.aborted) onTrouble(/** @type {Trouble} */ (error));
    }
  };
}

/** @param {Trouble} error */
export function raise(error) {
  byId("alert").textContent = error.message;
}
