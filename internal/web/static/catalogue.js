// The list of puzzles: by track with the progress in each, or as a search finds them.
import { askForNewPuzzle } from "./authoring.js";
import { add, addButton, addLink, addressOf, byId, on } from "./dom.js";
import { showMain } from "./layout.js";
import { raise } from "./notices.js";
import { Latest, call } from "./server.js";
import { hidesTracks, keep, say } from "./settings.js";

/**
 * @typedef {{name: string, title: string, summary: string, matches: string, track: string, level: number,
 *            solved: boolean, next: boolean}} Listing
 * @typedef {{puzzles: Listing[], own: Listing[], tracks: [name: string, title: string][]}} Catalogue
 */

const main = byId("catalogue");
const search = /** @type {HTMLInputElement} */ (byId("search"));
const hide = /** @type {HTMLInputElement} */ (byId("hide-tracks"));
const latest = new Latest();

/** Where the list was left, so that Back returns to it. */
let place = { top: 0, link: "" };

/** @param {Listing[]} puzzles */
const countSolved = (puzzles) => puzzles.filter((puzzle) => puzzle.solved).length;

/** @param {Element} parent @param {number} level */
export const addLevel = (parent, level) => add(parent, "span", say("level", level), `tag level-${level}`);

/** @param {Element} parent @param {Listing[]} puzzles */
export function addRows(parent, puzzles) {
  const list = add(parent, "ul", "", "rows");
  for (const puzzle of puzzles) {
    const row = addLink(add(list, "li"), "", addressOf(puzzle.name), puzzle.solved ? "row solved" : "row");
    const tick = add(row, "span", puzzle.solved ? "✓" : "", "tick");
    if (puzzle.solved) Object.assign(tick, { role: "img", ariaLabel: say("solved") });
    const about = add(row, "span", "", "about");
    const title = add(about, "strong", puzzle.title);
    if (puzzle.next && !hidesTracks()) add(title, "span", say("upNext"), "tag next");
    add(about, "span", puzzle.summary, "quiet");
    add(row, "span", puzzle.matches || puzzle.name.replace(/\/.*/, ""), "matches quiet");
    if (puzzle.level) addLevel(row, puzzle.level);
  }
}

/** @param {string} title @param {Listing[]} puzzles @param {string} track */
function addGroup(title, puzzles, track = "") {
  if (puzzles.length === 0) return undefined;
  const group = add(byId("groups"), "section", "", "card");
  const heading = add(group, "div", "", "heading");
  add(heading, "h2", title);
  add(heading, "span", `${countSolved(puzzles)} / ${puzzles.length}`, "quiet");
  if (track) addLink(heading, say("technique"), `#track=${track}`);
  addRows(group, puzzles);
  return group;
}

/** The order of study would give each puzzle's track away. @param {Listing[]} puzzles */
const byLevel = (puzzles) => puzzles.toSorted((a, b) => a.level - b.level || a.title.localeCompare(b.title));

/** @param {Listing[]} puzzles */
function drawSummary(puzzles) {
  byId("score").textContent = String(countSolved(puzzles));
  byId("score-of").textContent = say("scoreOf", puzzles.length);
  Object.assign(byId("progress"), { max: puzzles.length, value: countSolved(puzzles) });
  const next = (hidesTracks() ? byLevel(puzzles) : puzzles).find((puzzle) => !puzzle.solved);
  byId("continue").hidden = !next;
  if (!next) return;
  byId("continue").textContent = say(countSolved(puzzles) ? "continueWith" : "startWith", next.title);
  byId("continue").setAttribute("href", addressOf(next.name));
}

/** @param {Catalogue} all @returns {{key: string, title: string, track: string, puzzles: Listing[]}[]} */
function groupsOf({ puzzles, tracks }) {
  if (!hidesTracks()) {
    return tracks.map(([track, title]) => (
      { key: track, title, track, puzzles: puzzles.filter((p) => p.track === track) }
    ));
  }
  const sorted = byLevel(puzzles);
  return [...new Set(sorted.map((puzzle) => puzzle.level))].map((level) => (
    { key: String(level), title: say("level", level), track: "", puzzles: sorted.filter((p) => p.level === level) }
  ));
}

/** @param {string} key */
async function goToGroup(key) {
  if (search.value) {
    search.value = "";
    await refresh();
  }
  byId(`group-${key}`)?.scrollIntoView();
}

/** @param {Catalogue} all @param {Catalogue | undefined} found */
function draw(all, found) {
  const focused = document.activeElement?.closest("#groups a")?.getAttribute("href");
  drawSummary(all.puzzles);
  byId("tracks").replaceChildren();
  byId("groups").replaceChildren();
  if (found) addGroup(say("found"), found.puzzles);
  addGroup(say("own"), (found ?? all).own);
  for (const { key, title, track, puzzles } of groupsOf(all)) {
    const entry = addButton(byId("tracks"), "", () => goToGroup(key), "plain");
    add(entry, "span", title);
    add(entry, "span", `${countSolved(puzzles)}/${puzzles.length}`, puzzles.every((p) => p.solved) ? "done" : "quiet");
    if (!found) addGroup(title, puzzles, track)?.setAttribute("id", `group-${key}`);
  }
  if (!byId("groups").firstChild) add(byId("groups"), "p", say("none"), "card empty");
  if (focused) focusOn(focused);
}

/** @param {string} address */
function focusOn(address) {
  const link = [...byId("groups").querySelectorAll("a")].find((a) => a.getAttribute("href") === address);
  link?.focus({ preventScroll: true });
}

function refresh() {
  return latest.start(async (signal) => {
    const text = search.value.trim();
    const [all, found] = await Promise.all([
      call("catalogue", {}, { signal }),
      text ? call("catalogue", { text }, { signal }) : undefined,
    ]);
    draw(all, found);
  }, raise);
}

export async function showCatalogue() {
  showMain("catalogue");
  hide.checked = hidesTracks();
  main.scrollTop = place.top;
  if (place.link) focusOn(place.link);
  else if (matchMedia("(pointer: fine)").matches) search.focus({ preventScroll: true }); // no keyboard pops up
  await refresh();
}

export function leaveCatalogue() {
  if (!main.hidden) place = { top: main.scrollTop, link: location.hash };
}

search.addEventListener("input", refresh);
search.addEventListener("keydown", async (event) => {
  if (event.key !== "Enter" || event.isComposing || !search.value.trim()) return;
  const { puzzles, own } = await call("catalogue", { text: search.value }).catch(() => ({ puzzles: [], own: [] }));
  const [first] = [...puzzles, ...own];
  if (first) location.hash = addressOf(first.name);
});
hide.addEventListener("change", () => {
  keep("hide tracks", String(hide.checked));
  refresh();
});
byId("new").addEventListener("click", () => askForNewPuzzle());
on("folder", () => {
  if (!main.hidden) refresh();
});
