// Keeps an editor and a file in step. An edit is first a draft in the browser's storage, and
// stays one until the server has it; so a reload, a stopped server or a closed tab loses nothing.
import { byId, call, raise, say, settings } from "./page.js";

/** @typedef {{file: string, text: string, version: string}} Document */

const SAVE_AFTER_MILLISECONDS = 300;

/** What the folder held when it was last looked at. */
export const folder = { files: /** @type {Record<string, string>} */ ({}), solved: /** @type {string[]} */ ([]) };

/** Looks at the folder again, and reports whether anything has changed. */
export async function lookAtFolder() {
  const before = JSON.stringify(folder);
  Object.assign(folder, await call("files"));
  return JSON.stringify(folder) !== before;
}

const draftPrefix = () => `draft ${settings.folder} `;

/** Saves the drafts that earlier visits left. */
export async function saveOldDrafts() {
  for (const key of Object.keys(localStorage).filter((k) => k.startsWith(draftPrefix()))) {
    const draft = localStorage.getItem(key);
    if (draft) await save(JSON.parse(draft));
    if (localStorage.getItem(key) === draft) localStorage.removeItem(key);
  }
}

/** @param {Document} edit @returns {Promise<Document>} */
async function save(edit) {
  const saved = await call("save", edit);
  if (saved.file !== edit.file) byId("alert").textContent = say("conflict", edit.file, saved.file);
  return saved;
}

/** One file, for as long as an editor shows it. */
export class OpenFile {
  /**
   * @param {Document} saved What the server has.
   * @param {import("./editor.js").Editor} editor
   * @param {() => void} onChange Called when the file gets another name, or another text from the disk.
   */
  constructor(saved, editor, onChange) {
    this.saved = saved;
    this.text = saved.text;
    this.editor = editor;
    this.onChange = onChange;
    this.draftKey = draftPrefix() + Math.random();
    this.timer = 0;
    this.isOpen = true;
    /** Requests go one at a time, so that each knows the version that the last one left. */
    this.queue = Promise.resolve();
    editor.text = saved.text;
  }

  edited() {
    this.text = this.editor.text;
    this.keepDraft();
    byId("saved").textContent = "";
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.sync(), SAVE_AFTER_MILLISECONDS);
  }

  keepDraft() {
    try {
      if (this.text === this.saved.text) localStorage.removeItem(this.draftKey);
      else localStorage.setItem(this.draftKey, JSON.stringify({ ...this.saved, text: this.text }));
    } catch {
      // The storage is full, or turned off. The server still gets the edit.
    }
  }

  /** Saves an edit if there is one, and otherwise takes over any change on the disk. */
  sync() {
    this.queue = this.queue.then(() => (this.text === this.saved.text ? this.pull() : this.push())).catch(raise);
    return this.queue;
  }

  async push() {
    const { file } = this.saved;
    try {
      this.saved = await save({ ...this.saved, text: this.text });
    } catch (error) {
      byId("saved").textContent = say("notSaved");
      throw error;
    }
    this.keepDraft();
    byId("saved").textContent = say("saved");
    if (this.isOpen && this.saved.file !== file) this.onChange();
  }

  async pull() {
    if (!this.isOpen) return;
    const current = await call("open", { file: this.saved.file });
    const isUntouched = this.isOpen && this.text === this.saved.text;
    if (!isUntouched || current.version === this.saved.version || current.version === "") return;
    this.saved = current;
    this.text = current.text;
    this.editor.text = current.text;
    this.onChange();
  }

  close() {
    this.isOpen = false;
    return this.sync();
  }
}
