// Keeps an editor and a file in step.
import { on } from "./dom.js";
import { dropDraft, keepDraft, send } from "./drafts.js";
import { Editor } from "./editor.js";
import { dismiss, notify, raise } from "./notices.js";
import { call } from "./server.js";
import { say } from "./settings.js";

/** @typedef {{file: string, text: string, version: string, encoding: string, lineEnd: string}} TextFile */

const SAVE_AFTER_MILLISECONDS = 300;

/** Every file opened so far. Each keeps its history for as long as the page lives. @type {Set<OpenFile>} */
const opened = new Set();

export class OpenFile {
  writer = crypto.randomUUID();
  /** Why the last save failed. @type {import("./server.js").Trouble | undefined} */
  trouble;
  /** Told of a change of the text, and of any other change. */
  onText = () => {};
  onState = () => {};
  #timer = 0;
  /** Requests go one at a time, so that each knows the version that the last one left. */
  #queue = Promise.resolve();

  /** @param {TextFile} saved What the server has. @param {string} label */
  constructor(saved, label) {
    this.saved = saved;
    this.editor = new Editor(saved.text, { file: saved.file, label, onEdit: () => this.#edited() });
  }

  get name() {
    return this.saved.file;
  }

  get exists() {
    return this.saved.version !== "";
  }

  get isChanged() {
    return this.editor.text !== this.saved.text;
  }

  /** The file as it is in the editor. */
  get edit() {
    return { ...this.saved, text: this.editor.text, writer: this.writer };
  }

  #edited() {
    this.#updateDraft();
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.sync(), SAVE_AFTER_MILLISECONDS);
    this.onText();
  }

  #updateDraft() {
    if (this.isChanged) {
      keepDraft(this.writer, this.edit);
    } else {
      dropDraft(this.writer);
      dismiss(this.writer);
      this.trouble = undefined;
    }
    this.onState();
  }

  /** Saves an edit if there is one, and otherwise takes over any change on the disk. */
  sync() {
    this.#queue = this.#queue.then(() => (this.isChanged ? this.#push() : this.#pull())).catch(raise);
    return this.#queue;
  }

  async #push() {
    try {
      this.saved = await send(this.edit);
      this.trouble = undefined;
      dismiss(this.writer);
    } catch (error) {
      this.#complain(/** @type {import("./server.js").Trouble} */ (error));
    }
    this.#updateDraft();
  }

  /** @param {import("./server.js").Trouble} trouble */
  #complain(trouble) {
    this.trouble = trouble;
    if (trouble.cut) return;
    const convert = () => {
      this.saved.encoding = "UTF-8";
      this.sync();
    };
    const message = say(trouble.unwritable ? "unwritable" : "cannotSave", trouble.message);
    notify(this.writer, message, { actions: trouble.unwritable ? [[say("saveAsUTF8"), convert]] : [], stays: true });
  }

  async #pull() {
    /** @type {TextFile} */
    const current = await call("open", { file: this.name });
    const isNews = current.version !== this.saved.version && current.version !== "";
    if (!isNews || this.isChanged || this.editor.view.composing) return;
    this.saved = current;
    this.editor.replace(current.text, { isQuiet: true });
    this.onState();
    this.onText();
  }
}

/**
 * Returns a file as it is now. One that does not exist holds the starter, and is made by the first edit.
 * @param {string} name @param {string} label @param {string} starter
 */
export async function openFile(name, label, starter) {
  const find = () => [...opened].find((file) => file.name === name);
  await find()?.sync(); // which may move its edit to another name
  /** @type {TextFile} */
  const saved = await call("open", { file: name }).catch((error) => find()?.saved ?? Promise.reject(error));
  const known = find();
  if (known && (saved.version !== "" || known.isChanged)) return known;
  if (known) opened.delete(known);
  const file = new OpenFile(saved.version === "" ? { ...saved, text: starter } : saved, label);
  opened.add(file);
  return file;
}

/** Saves every edit, and fails if one cannot be saved. */
export async function saveAll() {
  const changed = [...opened].filter((file) => file.isChanged);
  await Promise.all(changed.map((file) => file.sync()));
  const trouble = changed.find((file) => file.trouble)?.trouble;
  if (trouble) throw trouble;
}

on("tick", () => {
  for (const file of opened) {
    if (file.isChanged || file.editor.view.dom.isConnected) file.sync();
  }
});
