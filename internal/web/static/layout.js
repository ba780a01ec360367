// What is in view: the page, each card's tab, the cards' sizes and, on a phone, the one card shown.
import { byId, within } from "./dom.js";
import { keep, recall } from "./settings.js";

/** @param {"catalogue" | "article" | "problem"} id @param {string} title */
export function showMain(id, title = "") {
  for (const main of document.querySelectorAll("main")) main.hidden = main.id !== id;
  document.body.dataset.main = id;
  document.title = title ? `${title} · Hopline` : "Hopline";
}

/** @param {string} panel */
export const tabOf = (panel) => within(document.body, `[aria-controls="${panel}"]`);

/** @param {Element} tab */
const tabsBeside = (tab) => /** @type {HTMLElement[]} */ ([...(tab.parentElement?.children ?? [])]);

/** @param {Element} tab */
const panelOf = (tab) => tab.getAttribute("aria-controls") ?? "";

/** Selects a tab. Its panel gets the event "shown". @param {string} panel */
export function showTab(panel) {
  for (const tab of tabsBeside(tabOf(panel))) {
    const isShown = panelOf(tab) === panel;
    tab.setAttribute("aria-selected", String(isShown));
    tab.tabIndex = isShown ? 0 : -1;
    byId(panelOf(tab)).hidden = !isShown;
  }
  byId(panel).dispatchEvent(new Event("shown"));
}

/** Chooses the card that a phone shows. @param {string} card */
export function showCard(card) {
  byId("problem").dataset.view = card;
  for (const button of byId("views").querySelectorAll("button")) {
    button.setAttribute("aria-pressed", String(button.dataset.view === card));
  }
}

/** Brings a panel into view, at any size of window. @param {string} panel */
export function reveal(panel) {
  showTab(panel);
  showCard(byId(panel).closest(".card")?.id ?? "");
}

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @param {HTMLElement} tab */
function setUpTab(tab) {
  const panel = byId(panelOf(tab));
  tab.id = `tab-${panel.id}`;
  panel.setAttribute("role", "tabpanel");
  panel.setAttribute("aria-labelledby", tab.id);
  if (panel.classList.contains("prose")) panel.tabIndex = 0; // so that keys can scroll it
  tab.addEventListener("click", () => showTab(panel.id));
  tab.addEventListener("keydown", (event) => {
    if (!STEPS[event.key]) return;
    const tabs = tabsBeside(tab).filter((other) => !other.hidden);
    const next = tabs[(tabs.indexOf(tab) + STEPS[event.key] + tabs.length) % tabs.length];
    next.focus();
    next.click();
  });
}

/**
 * Lets a splitter share out its parent. The first part's percentage is the style's variable of its name.
 * @param {string} id
 */
function setUpSplitter(id) {
  const [LEAST, MOST, STEP] = [15, 85, 3];
  const splitter = byId(id);
  const parent = /** @type {HTMLElement} */ (splitter.parentElement);
  const share = () => Number(getComputedStyle(parent).getPropertyValue(`--${id}`));
  /** @param {number} percent */
  const setShare = (percent) => {
    const value = Math.min(Math.max(percent, LEAST), MOST).toFixed(1);
    parent.style.setProperty(`--${id}`, value);
    splitter.setAttribute("aria-valuenow", value);
    return value;
  };
  setShare(Number(recall(`split ${id}`)) || share());

  splitter.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    splitter.setPointerCapture(event.pointerId);
  });
  splitter.addEventListener("pointermove", (event) => {
    if (!splitter.hasPointerCapture(event.pointerId)) return;
    const box = parent.getBoundingClientRect();
    const isUpright = splitter.getAttribute("aria-orientation") === "vertical";
    const fraction = isUpright ? (event.clientX - box.left) / box.width : (event.clientY - box.top) / box.height;
    keep(`split ${id}`, setShare(100 * fraction));
  });
  splitter.addEventListener("keydown", (event) => {
    if (STEPS[event.key]) keep(`split ${id}`, setShare(share() + STEP * STEPS[event.key]));
  });
}

for (const tab of document.querySelectorAll('[role="tab"]')) setUpTab(/** @type {HTMLElement} */ (tab));
for (const button of byId("views").querySelectorAll("button")) {
  button.addEventListener("click", () => showCard(button.dataset.view ?? ""));
}
setUpSplitter("across");
setUpSplitter("down");
