// The tabs that give a puzzle away: the hints, the editorial and the model solutions.
// Each shows nothing until it is asked to.
import { current, memoryKey, puzzleFields } from "./current.js";
import { add, addButton, addLink, addMessage, byId, on } from "./dom.js";
import { showTab } from "./layout.js";
import { extensionOf, highlight, setDocument } from "./modes.js";
import { Latest, call } from "./server.js";
import { keep, recall, say } from "./settings.js";
import { languageOf, solution } from "./solution.js";

/** The tabs that have been asked for, since the puzzle was opened. @type {Set<string>} */
const asked = new Set();

/**
 * Has a tab filled whenever it comes into view, or the language changes while it is.
 * @param {string} id @param {(panel: HTMLElement, signal: AbortSignal) => Promise<void>} fill
 */
export function fillOnShow(id, fill) {
  const panel = byId(id);
  const latest = new Latest();
  const refill = () => latest.start((signal) => fill(panel, signal), (trouble) => {
    panel.replaceChildren();
    addMessage(panel, trouble.message, "empty");
  });
  panel.addEventListener("shown", refill);
  on("language", () => current.puzzle.id && !panel.hidden && refill());
  on("puzzle", () => {
    latest.abort();
    panel.replaceChildren();
  });
}

/** Reports whether a tab has been asked for. If not, it shows the button that asks. @param {HTMLElement} panel */
function isAsked(panel) {
  if (asked.has(panel.id)) return true;
  panel.replaceChildren();
  const gate = add(panel, "div", "", "empty");
  add(gate, "p", say(`${panel.id}Warning`));
  addButton(gate, say(`${panel.id}Show`), () => {
    asked.add(panel.id);
    showTab(panel.id);
    panel.focus();
  }, "primary");
  return false;
}

fillOnShow("hints", async (panel, signal) => {
  const count = Number(recall(memoryKey("hints")));
  const { html, all } = await call("hints", { ...puzzleFields(), count }, { signal });
  const hadFocus = panel.contains(document.activeElement);
  panel.replaceChildren();
  setDocument(add(panel, "div", "", "statement"), html);
  const end = add(panel, "div", "", count === 0 ? "empty" : "onward");
  if (count === 0) add(end, "p", say("hintsWarning"));
  const showNext = () => {
    keep(memoryKey("hints"), String(count + 1));
    showTab("hints");
  };
  const button = count < all
    ? addButton(end, say("showHint", count + 1, all), showNext, "primary")
    : addButton(end, say("toEditorial"), () => showTab("editorial"));
  if (hadFocus) button.focus();
});

fillOnShow("editorial", async (panel, signal) => {
  if (!isAsked(panel)) return;
  const { html, lesson } = await call("editorial", puzzleFields(), { signal });
  panel.replaceChildren();
  setDocument(add(panel, "div", "", "statement"), html);
  const end = add(panel, "div", "", "onward");
  if (lesson) addLink(end, say("lessonOnExample"), lesson, "button primary");
  addButton(end, say("solutions"), () => showTab("solutions"));
});

fillOnShow("solutions", async (panel, signal) => {
  if (!isAsked(panel)) return;
  /** @type {{file: string, text: string}[]} */
  const models = await call("solutions", puzzleFields(), { signal });
  if (models.length === 0) throw new Error(say("noSolutions"));
  panel.replaceChildren();
  const chips = add(panel, "div", "", "chips");
  const code = add(panel, "pre", "", "code");
  const buttons = models.map((model, i) => addButton(chips, languageOf(model.file)?.name ?? model.file, () => {
    buttons.forEach((button, j) => button.setAttribute("aria-pressed", String(i === j)));
    highlight(code, model.text, model.file);
  }));
  addCopyButton(chips, () => code.textContent ?? "");
  const usual = models.findIndex((model) => extensionOf(model.file) === extensionOf(solution.file?.name ?? ""));
  buttons[Math.max(usual, 0)].click();
});

/** @param {Element} parent @param {() => string} text */
export function addCopyButton(parent, text) {
  const SHOWN_MILLISECONDS = 1500;
  const button = addButton(parent, say("copyText"), async () => {
    button.textContent = await navigator.clipboard.writeText(text()).then(() => say("copied"), () => say("notCopied"));
    setTimeout(() => (button.textContent = say("copyText")), SHOWN_MILLISECONDS);
  }, "link");
}

on("puzzle", () => asked.clear());
