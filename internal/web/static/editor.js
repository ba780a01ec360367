// An editor of one text. Each text has its own, and so its own history of changes.
import { byId } from "./dom.js";
import { extensionOf, modeOf } from "./modes.js";
import { say, settings } from "./settings.js";
import * as cm from "./third_party/codemirror/codemirror.js";
import { KOREAN_PHRASES } from "./words.js";

/** On a change that the editor's owner has made, and so need not be told of. */
const quietly = cm.Annotation.define();
const wording = new cm.Compartment();

/** @type {import("@codemirror/state").StateEffectType<number>} */
const markLine = cm.StateEffect.define();

/** The line of an error. Any edit takes the mark away, since it may no longer be true. */
const markedLine = cm.StateField.define({
  create: () => cm.Decoration.none,
  update(marks, transaction) {
    const line = transaction.effects.find((effect) => effect.is(markLine))?.value;
    if (line === undefined) return transaction.docChanged ? cm.Decoration.none : marks;
    if (line === 0) return cm.Decoration.none;
    return cm.Decoration.set(cm.Decoration.line({ class: "faulty" }).range(transaction.newDoc.line(line).from));
  },
  provide: (field) => cm.EditorView.decorations.from(field),
});

/** Tab indents the selected lines, or else goes to the next stop. @param {import("@codemirror/view").EditorView} view */
function tab(view) {
  const { state } = view;
  if (state.readOnly) return false;
  const { head, empty } = state.selection.main;
  if (!empty) return cm.indentMore(view);
  const unit = state.facet(cm.indentUnit);
  const column = head - state.doc.lineAt(head).from;
  view.dispatch(state.replaceSelection(unit.slice(column % unit.length)), { scrollIntoView: true, userEvent: "input" });
  return true;
}

/** Follows a text that is indented with tabs or by two, since Python forbids a mixture. @param {string} text */
function indentUnitOf(text) {
  const first = /[:{]\n(\t| +)\S/.exec(text)?.[1];
  return first === "\t" || first === "  " ? first : "    ";
}

/** @param {string} file @param {string} text */
function codeExtensions(file, text) {
  const isProse = extensionOf(file) === "md";
  return [
    modeOf(file) ?? [],
    cm.syntaxHighlighting(cm.classHighlighter),
    cm.lineNumbers(),
    cm.highlightActiveLine(),
    cm.highlightActiveLineGutter(),
    cm.highlightSelectionMatches(),
    cm.search({ top: true }),
    cm.indentUnit.of(indentUnitOf(text)),
    isProse ? cm.EditorView.lineWrapping : [cm.indentOnInput(), cm.bracketMatching(), cm.closeBrackets()],
    cm.keymap.of([{ key: "Tab", run: tab, shift: cm.indentLess }, ...cm.closeBracketsKeymap, ...cm.searchKeymap]),
  ];
}

export class Editor {
  /** The text before the last change, if that was a paste. @type {string | undefined} */
  beforePaste;

  /**
   * @param {string} text
   * @param {{file?: string, label: string, isReadOnly?: boolean, onEdit?: () => void}} options
   *   A text with no file is an input, and not code. The label is a key of the words.
   */
  constructor(text, { file, label, isReadOnly = false, onEdit }) {
    this.label = label;
    const listener = cm.EditorView.updateListener.of((update) => {
      if (!update.docChanged) return;
      const isPaste = update.transactions.some((transaction) => transaction.isUserEvent("input.paste"));
      this.beforePaste = isPaste ? update.startState.doc.toString() : undefined;
      if (!update.transactions.every((transaction) => transaction.annotation(quietly))) onEdit?.();
    });
    const extensions = [
      file ? codeExtensions(file, text) : [],
      cm.EditorView.cspNonce.of(byId("app").nonce ?? ""),
      cm.EditorState.readOnly.of(isReadOnly),
      cm.history(),
      cm.highlightSpecialChars(),
      // Ctrl+Enter is the page's.
      cm.keymap.of([...cm.defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...cm.historyKeymap]),
      markedLine,
      wording.of([]),
      listener,
    ];
    this.view = new cm.EditorView({ doc: text, extensions });
  }

  get text() {
    return this.view.state.doc.toString();
  }

  /** Puts the editor in an element, in the page's language. @param {HTMLElement} host */
  showIn(host) {
    const phrases = cm.EditorState.phrases.of(settings.lang === "ko" ? KOREAN_PHRASES : {});
    const label = cm.EditorView.contentAttributes.of({ "aria-label": say(this.label) });
    this.view.dispatch({ effects: wording.reconfigure([phrases, label]) });
    if (this.view.dom.parentElement !== host) host.replaceChildren(this.view.dom);
  }

  /** Replaces the text, as one step to undo. Only what differs is touched, so the cursor stays. @param {string} text */
  replace(text, { isQuiet = false } = {}) {
    const old = this.text;
    const most = Math.min(old.length, text.length);
    let head = 0;
    while (head < most && old[head] === text[head]) head++;
    let tail = 0;
    while (head + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    this.view.dispatch({
      changes: { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) },
      annotations: [quietly.of(isQuiet), cm.isolateHistory.of("full")],
    });
  }

  /** @param {number} line The line of an error, from 1; 0 for none. */
  mark(line) {
    this.view.dispatch({ effects: markLine.of(Math.min(line, this.view.state.doc.lines)) });
  }

  /** Scrolls to a line, and puts the cursor there. @param {number} line @param {"center" | "start"} y */
  goTo(line, y = "center") {
    const { doc } = this.view.state;
    const anchor = doc.line(Math.min(line, doc.lines)).from;
    this.view.dispatch({ selection: { anchor }, effects: cm.EditorView.scrollIntoView(anchor, { y }) });
  }

  find() {
    cm.openSearchPanel(this.view);
  }
}
