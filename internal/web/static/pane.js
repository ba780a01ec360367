// A tab that shows one of several files, with a list to choose it from.
import { byId, emit, on, within } from "./dom.js";
import { raise } from "./notices.js";
import { openFile } from "./openfile.js";
import { Latest } from "./server.js";
import { say } from "./settings.js";

export class Pane {
  /** @type {import("./openfile.js").OpenFile | undefined} */
  file;
  #latest = new Latest();

  /**
   * @param {"solution" | "rules" | "page"} id Its element, its label, and the news that it emits when its text changes.
   * @param {{choices: () => [file: string, label: string][], starter?: (file: string) => string}} files
   */
  constructor(id, { choices, starter = () => "" }) {
    this.id = id;
    this.choices = choices;
    this.starter = starter;
    this.host = within(byId(id), ".editor");
    this.chooser = /** @type {HTMLSelectElement} */ (within(byId(id), "select"));
    /** The editor in view, which need not be a file's. @type {import("./editor.js").Editor | undefined} */
    this.editor = undefined;

    this.chooser.addEventListener("change", () => this.open(this.chooser.value));
    within(byId(id), ".find").addEventListener("click", () => this.editor?.find());
    on("folder", () => this.#showState());
    on("language", () => {
      this.editor?.showIn(this.host);
      this.#showState();
    });
  }

  /** Shows a file. Until it is there no editor is, so no key can go to the wrong one. @param {string} name */
  open(name) {
    this.close();
    return this.#latest.start(async (signal) => {
      const file = await openFile(name, this.id, this.starter(name));
      signal.throwIfAborted();
      this.file = file;
      file.onText = () => emit(this.id);
      file.onState = () => this.#showState();
      this.show(file.editor);
      emit(this.id);
    }, (trouble) => {
      raise(trouble);
      this.#showState();
    });
  }

  /** @param {import("./editor.js").Editor} editor */
  show(editor) {
    this.editor = editor;
    editor.showIn(this.host);
    this.#showState();
  }

  close() {
    this.#latest.abort();
    if (this.file) {
      this.file.onText = () => {};
      if (this.file.isChanged) this.file.sync();
    }
    this.file = undefined;
    this.editor = undefined;
    this.host.replaceChildren();
  }

  #showState() {
    const { file, chooser } = this;
    const choices = this.choices();
    if (file && !choices.some(([name]) => name === file.name)) choices.unshift([file.name, file.name]);
    const listed = [...chooser.options].map((option) => [option.value, option.text]);
    if (JSON.stringify(choices) !== JSON.stringify(listed)) { // or an open list would close
      chooser.replaceChildren(...choices.map(([name, label]) => new Option(label, name)));
    }
    chooser.value = file?.name ?? "";
    chooser.hidden = choices.length === 0;

    const state = within(byId(this.id), ".state");
    const words = this.#stateInWords();
    if (state.textContent !== words) state.textContent = words;
    state.classList.toggle("trouble", Boolean(file?.trouble));
  }

  #stateInWords() {
    const { file } = this;
    if (!file) return this.editor ? say("readOnly") : "";
    if (file.trouble) return say("notSaved");
    if (file.isChanged) return say("saving");
    if (!file.exists) return "";
    const { encoding, lineEnd } = file.saved;
    const format = [encoding === "UTF-8" ? "" : encoding, lineEnd === "\r\n" ? "CRLF" : ""];
    return [say("saved"), ...format].filter(Boolean).join(" · ");
  }
}
