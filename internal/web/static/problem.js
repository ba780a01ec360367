// Opens a puzzle, and keeps its statement in step with its rules and its page.
import "./answer.js";
import { showNotFound } from "./article.js";
import { closeSources, openSources, showBuiltInRules, showMistake, statementFields } from "./authoring.js";
import { closeCases, openCases, setExamples } from "./cases.js";
import { addLevel } from "./catalogue.js";
import { NO_PUZZLE, current, isOwn, memoryKey, ownFolder } from "./current.js";
import { add, addLink, addMessage, addressOf, byId, emit, on } from "./dom.js";
import { folder } from "./folder.js";
import "./help.js";
import { showCard, showMain, showTab } from "./layout.js";
import { setDocument } from "./modes.js";
import { raise } from "./notices.js";
import "./runs.js";
import { Latest, call, pause } from "./server.js";
import { hidesTracks, keep, recall, say } from "./settings.js";
import { openSolution, solution } from "./solution.js";
import "./submissions.js";

const latestPuzzle = new Latest();
const latestStatement = new Latest();

/** What the server has to say about the statement that is shown. @type {string[]} */
let notes = [];

function drawTags() {
  const { id, level, track, trackTitle = "" } = current.puzzle;
  const tags = byId("tags");
  tags.replaceChildren();
  if (level) addLevel(tags, level);
  if (track && !hidesTracks()) addLink(tags, trackTitle, `#track=${track}`, "tag");
  if (isOwn()) add(tags, "span", say("ownTag"), "tag");
  if (folder.solved.includes(id)) add(tags, "span", `✓ ${say("solved")}`, "tag good");
}

function drawNeighbours() {
  for (const side of /** @type {const} */ (["previous", "next"])) {
    const name = current.puzzle[side];
    byId(side).hidden = hidesTracks() || isOwn();
    if (name) byId(side).setAttribute("href", addressOf(name));
    else byId(side).removeAttribute("href");
  }
}

/** @param {string} trouble Why the statement could not be brought up to date, if so. */
function drawRemarks(trouble = "") {
  const remarks = byId("remarks");
  remarks.replaceChildren();
  if (trouble) addMessage(remarks, trouble, "mistake");
  for (const note of [...current.puzzle.notes, ...notes]) addMessage(remarks, note, "note");
  if (!ownFolder()) return;
  const advice = addMessage(remarks, say("proseAdvice"), "advice");
  const label = add(advice, "label");
  const derived = Object.assign(add(label, "input"), { type: "checkbox", id: "derived" });
  label.append(say("derived"));
  derived.checked = recall(memoryKey("derived")) === "true";
  derived.addEventListener("change", () => {
    keep(memoryKey("derived"), String(derived.checked));
    showStatement();
  });
}

function showStatement({ isTyped = false } = {}) {
  if (!current.puzzle.id) return undefined;
  return latestStatement.start(async (signal) => {
    if (isTyped) await pause(signal);
    const statement = await call("statement", statementFields(), { signal });
    showMain("problem", statement.title);
    setDocument(byId("statement"), statement.html);
    byId("statement").classList.remove("stale");
    notes = statement.notes;
    drawRemarks();
    showMistake(undefined);
    showBuiltInRules(statement.rules);
    setExamples(statement.examples);
  }, (trouble) => {
    // While the rules are being typed the last good statement stays, and is marked as such.
    byId("statement").classList.add("stale");
    drawRemarks(trouble.message);
    showMistake(trouble);
  });
}

export function leaveProblem() {
  latestPuzzle.abort();
  latestStatement.abort();
  solution.close();
  closeSources();
  closeCases();
  current.puzzle = NO_PUZZLE;
  notes = [];
  for (const id of ["tags", "remarks", "statement"]) byId(id).replaceChildren();
  emit("puzzle");
}

/** @param {string} key Its name, or anything else that hop takes for it. */
export function showProblem(key) {
  return latestPuzzle.start(async (signal) => {
    current.puzzle = await call("overview", { puzzle: key }, { signal });
    history.replaceState(null, "", addressOf(current.puzzle.id));
    showMain("problem");
    for (const panel of ["description", "try"]) showTab(panel);
    showCard("reading");
    drawTags();
    drawNeighbours();
    emit("puzzle");
    await Promise.all([openSolution(), openSources(), openCases(signal), showStatement()]);
  }, showNotFound);
}

/** The starters follow the rules, and the track's title the language. */
async function refreshOverview() {
  const { id } = current.puzzle;
  if (!id) return;
  const overview = await call("overview", { puzzle: id, rules: current.rules() });
  if (current.puzzle.id !== id) return;
  current.puzzle = overview;
  drawTags();
}

on("rules", () => showStatement({ isTyped: true }));
on("page", () => showStatement({ isTyped: true }));
on("folder", drawTags);
on("language", () => Promise.all([showStatement(), refreshOverview()]).catch(raise));
byId("solution").addEventListener("shown", () => isOwn() && refreshOverview().catch(raise));
