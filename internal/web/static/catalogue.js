// The list of problems.
import { folder } from "./files.js";
import { add, byId, call, latestOnly, raise, say } from "./page.js";

/** @typedef {{name: string, title: string, summary: string, matches: string, topic: string}} Listing */

const search = /** @type {HTMLInputElement} */ (byId("search"));
const latest = latestOnly();

export function showCatalogue() {
  document.title = "Hopline";
  return latest(async (signal) => {
    const { puzzles } = await call("catalogue", { text: search.value }, { signal });
    const own = Object.keys(folder.files)
      .filter((name) => /\.hop$/i.test(name) && name.toLowerCase().includes(search.value.trim().toLowerCase()))
      .map((name) => ({ name, title: name, summary: "", matches: "", topic: say("own") }));
    draw([...own, ...puzzles]);
  }, raise);
}

/** @param {Listing[]} puzzles */
function draw(puzzles) {
  const topics = byId("topics");
  topics.replaceChildren();
  byId("score").textContent = say("score", folder.solved.filter(Boolean).length);
  if (puzzles.length === 0) add(topics, "h2", say("none"));
  for (const [i, puzzle] of puzzles.entries()) {
    if (puzzle.topic !== puzzles[i - 1]?.topic) {
      add(topics, "h2", puzzle.topic);
      add(topics, "ul");
    }
    const isSolved = folder.solved.includes(puzzle.name);
    const link = add(add(/** @type {Element} */ (topics.lastElementChild), "li"), "a", "", isSolved ? "solved" : "");
    link.href = `#${encodeURIComponent(puzzle.name)}`;
    if (isSolved) link.title = say("solved");
    add(link, "small", puzzle.matches);
    add(link, "strong", puzzle.title);
    add(link, "p", puzzle.summary, "quiet");
  }
}

search.addEventListener("input", showCatalogue);
search.addEventListener("keydown", async (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  await showCatalogue();
  byId("topics").querySelector("a")?.click();
});
