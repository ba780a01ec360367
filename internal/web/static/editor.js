// A text area with line numbers and indentation.

const INDENT = "    ";

export class Editor {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.numbers = /** @type {HTMLElement} */ (root.querySelector("pre"));
    this.area = /** @type {HTMLTextAreaElement} */ (root.querySelector("textarea"));
    this.markedLine = 0;
    this.tabLeaves = false;
    this.area.addEventListener("input", () => this.number());
    this.area.addEventListener("scroll", () => (this.numbers.scrollTop = this.area.scrollTop));
    this.area.addEventListener("keydown", (event) => this.press(event));
    this.area.addEventListener("beforeinput", (event) => this.breakLine(event));
    this.number();
  }

  get text() {
    return this.area.value;
  }

  set text(text) {
    if (text === this.area.value) return;
    const { selectionStart, scrollTop } = this.area;
    this.area.value = text;
    this.area.setSelectionRange(selectionStart, selectionStart);
    this.area.scrollTop = scrollTop;
    this.number();
  }

  /** Brings to the top the first line that matches. @param {RegExp} pattern */
  scrollTo(pattern) {
    const lines = this.text.split("\n");
    const lineHeight = this.area.scrollHeight / lines.length;
    this.area.scrollTop = lineHeight * (lines.findIndex((line) => pattern.test(line)) - 0.5);
  }

  /** @param {number} line The line of an error, from 1; 0 for none. */
  mark(line) {
    this.markedLine = line;
    this.number();
  }

  number() {
    const lines = this.text.split("\n").map((_, i) => `${i + 1}\n`);
    const marked = document.createElement("mark");
    marked.textContent = lines[this.markedLine - 1] ?? "";
    const before = Math.max(this.markedLine - 1, 0);
    this.numbers.replaceChildren(lines.slice(0, before).join(""), marked, lines.slice(this.markedLine).join(""));
    this.numbers.scrollTop = this.area.scrollTop;
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { tabLeaves } = this;
    if (event.key !== "Shift") this.tabLeaves = event.key === "Escape";
    if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey || this.area.readOnly) return;
    if (event.key !== "Tab" || tabLeaves) return;
    event.preventDefault();
    this.indent(event.shiftKey);
  }

  /** A new line keeps the last one's indentation, and gets more after a colon or a brace. @param {InputEvent} event */
  breakLine(event) {
    if (event.inputType !== "insertLineBreak") return;
    event.preventDefault();
    const line = this.text.slice(this.lineStart(), this.area.selectionStart);
    this.type(`\n${/^[ \t]*/.exec(line)?.[0]}${/[:{]\s*$/.test(line) ? INDENT : ""}`);
  }

  lineStart() {
    return this.text.slice(0, this.area.selectionStart).lastIndexOf("\n") + 1;
  }

  /** @param {boolean} outward */
  indent(outward) {
    const { selectionStart, selectionEnd } = this.area;
    if (selectionStart === selectionEnd && !outward) {
      this.type(INDENT);
      return;
    }
    const start = this.lineStart();
    const lineEnd = `${this.text}\n`.indexOf("\n", Math.max(selectionEnd - 1, selectionStart));
    const lines = this.text.slice(start, lineEnd);
    const shifted = outward ? lines.replace(/^( {1,4}|\t)/gm, "") : lines.replace(/^/gm, INDENT);
    this.area.setSelectionRange(start, lineEnd);
    this.type(shifted);
    if (selectionStart !== selectionEnd) this.area.setSelectionRange(start, start + shifted.length);
  }

  /** Replaces the selection. Only execCommand does so in a way that can be undone. @param {string} text */
  type(text) {
    if (document.execCommand("insertText", false, text)) return;
    this.area.setRangeText(text, this.area.selectionStart, this.area.selectionEnd, "end");
    this.area.dispatchEvent(new Event("input"));
  }
}
