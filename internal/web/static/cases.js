// The inputs to try: the examples, which can be changed and restored, and the user's own.
// All that differ from an example are kept in the practice folder.
import { current, memoryKey } from "./current.js";
import { addButton, byId, emit, on } from "./dom.js";
import { dropDraft, keepDraft, send } from "./drafts.js";
import { Editor } from "./editor.js";
import { reveal } from "./layout.js";
import { dismiss, notify, raise } from "./notices.js";
import { call } from "./server.js";
import { keep, recall, say } from "./settings.js";

/** @typedef {{text: string, example?: string, editor?: Editor}} Case The example is the one that it began as. */

const SAVE_AFTER_MILLISECONDS = 300;

/** The examples come first. It is undefined until the folder has been read. @type {Case[] | undefined} */
let cases;
/** @type {string[]} */
let examples = [];
/** @type {Case | undefined} */
let shown;

/** The drafts that the server does not have yet, by puzzle. @type {Map<string, import("./drafts.js").Draft>} */
const unsent = new Map();
let sending = Promise.resolve();
let timer = 0;

export const shownCase = () => shown;

/** @param {number} i */
export function caseLabel(i, exampleCount = examples.length) {
  return i < exampleCount ? say("example", i + 1) : say("ownInput", i - exampleCount + 1);
}

export const allInputs = () => ({ inputs: (cases ?? []).map(({ text }) => text), exampleCount: examples.length });

/** @param {Case} one */
const isUsers = (one) => one.text !== (one.example ?? "");

/** Sends what has changed, and fails if it cannot. */
export function saveCases() {
  sending = sending.catch(() => {}).then(async () => {
    for (const [puzzle, draft] of unsent) {
      await send(draft);
      if (unsent.get(puzzle) !== draft) continue;
      unsent.delete(puzzle);
      dropDraft(`inputs ${puzzle}`);
    }
  });
  return sending;
}

function keepCases() {
  const { id: puzzle, stems } = current.puzzle;
  const text = JSON.stringify(cases?.filter(isUsers), ["text", "example"]);
  const draft = { route: "keep-inputs", puzzle, file: `${stems[0]}.inputs.json`, text };
  unsent.set(puzzle, draft);
  keepDraft(`inputs ${puzzle}`, draft);
  clearTimeout(timer);
  timer = window.setTimeout(() => saveCases().catch(raise), SAVE_AFTER_MILLISECONDS);
}

/** @param {Case} one */
function editorOf(one) {
  const onEdit = () => {
    one.text = editorOf(one).text;
    keepCases();
    drawChips();
    emit("input");
  };
  one.editor ??= new Editor(one.text, { label: "input", onEdit });
  return one.editor;
}

/** Changes a case's text, as one step to undo. @param {Case} one @param {string} text */
export const setText = (one, text) => editorOf(one).replace(text);

function drawChips() {
  const chips = byId("cases");
  const hadFocus = chips.contains(document.activeElement);
  chips.replaceChildren();
  if (!cases || !shown) return;
  for (const [i, one] of cases.entries()) {
    const isChanged = i < examples.length && isUsers(one);
    const chip = addButton(chips, caseLabel(i) + (isChanged ? " *" : ""), () => show(one));
    chip.setAttribute("aria-pressed", String(one === shown));
    if (hadFocus && one === shown) chip.focus();
  }
  const more = addButton(chips, "+", () => addCase("").view.focus(), "plain");
  Object.assign(more, { ariaLabel: say("addInput"), title: say("addInput") });
  const isExample = cases.indexOf(shown) < examples.length;
  byId("restore").hidden = !isExample || !isUsers(shown);
  byId("remove").hidden = isExample || cases.length === 1;
}

/** @param {Case} one */
function show(one) {
  const isNews = one !== shown;
  shown = one;
  keep(memoryKey("case"), String(cases?.indexOf(one)));
  editorOf(one).showIn(byId("input"));
  drawChips();
  if (isNews) emit("input");
}

/** Shows an input, which is added unless it is there. Returns its editor. @param {string} text */
export function addCase(text) {
  const one = cases?.find((other) => other.text === text) ?? { text };
  if (cases && !cases.includes(one)) {
    cases.push(one);
    keepCases();
  }
  show(one);
  reveal("try");
  return editorOf(one);
}

/** Puts the examples first. A changed one that the statement no longer has stays, as the user's own. */
function arrange() {
  if (!cases) return;
  const before = cases;
  const at = shown ? before.indexOf(shown) : Number(recall(memoryKey("case")));
  const first = examples.map((example) => before.find((one) => one.example === example) ?? { example, text: example });
  cases = [...first, ...before.filter((one) => !first.includes(one) && isUsers(one))];
  if (cases.length === 0) cases.push(shown?.text === "" ? shown : { text: "" });
  show(shown && cases.includes(shown) ? shown : cases[at] ?? cases[0]);
}

let hasExamples = false;

/** @param {string[]} texts */
export function setExamples(texts) {
  const distinct = [...new Set(texts)];
  if (hasExamples && JSON.stringify(distinct) === JSON.stringify(examples)) return;
  hasExamples = true;
  examples = distinct;
  arrange();
}

/** Reads the user's inputs. They are shown once setExamples has been called too. @param {AbortSignal} signal */
export async function openCases(signal) {
  const { id: puzzle } = current.puzzle;
  const text = unsent.get(puzzle)?.text ?? await call("inputs", { puzzle }, { signal }).catch((error) => {
    signal.throwIfAborted();
    raise(error);
  });
  const released = recall(memoryKey("input")); // where the page kept its one input before
  cases = parseCases(text) ?? (released ? [{ text: released }] : []);
  if (hasExamples) arrange();
}

/** @param {string | undefined} text @returns {Case[] | undefined} */
function parseCases(text) {
  try {
    return JSON.parse(text ?? "").filter((/** @type {Case} */ one) => typeof one.text === "string");
  } catch {
    return undefined; // there are none yet
  }
}

export function closeCases() {
  cases = undefined;
  shown = undefined;
  examples = [];
  hasExamples = false;
  byId("input").replaceChildren();
  for (const id of ["restore", "remove"]) byId(id).hidden = true;
  dismiss("removed");
  drawChips();
}

function removeShown() {
  if (!cases || !shown) return;
  const { text } = shown;
  const at = cases.indexOf(shown);
  cases.splice(at, 1);
  keepCases();
  show(cases[Math.max(at - 1, 0)]);
  const undo = () => {
    addCase(text);
    dismiss("removed");
  };
  dismiss("removed");
  if (text) notify("removed", say("removed"), { actions: [[say("undo"), undo]], isCalm: true });
}

byId("restore").addEventListener("click", () => shown && setText(shown, shown.example ?? ""));
byId("remove").addEventListener("click", removeShown);
on("language", () => shown && show(shown));
on("tick", () => saveCases().catch(raise));
