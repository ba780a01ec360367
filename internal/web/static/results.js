// What is under the editor: the answer to an input of one's own, and the judge's verdict.
import { add, byId, call, latestOnly, say } from "./page.js";

/**
 * @typedef {{output: string, picture: string, caption: string, lesson: string}} Solved
 * @typedef {{verdict: string, headline: string, reason: string, blocks: string[][], notes: string[],
 *            hint?: string, input?: string, solved?: Solved}} Verdict
 * @typedef {{puzzle: string, rules?: string}} Puzzle
 */

export const input = /** @type {HTMLTextAreaElement} */ (byId("input"));
const latestAnswer = latestOnly();
const latestRun = latestOnly();

/** Shows one of some panels, each of which has a tab. @param {string} shown @param {string[]} all */
export function showTab(shown, all) {
  for (const id of all) {
    byId(id).hidden = id !== shown;
    byId(`tab-${id}`).setAttribute("aria-pressed", String(id === shown));
  }
}

/** @param {string} shown */
export const showResult = (shown) => showTab(shown, ["try", "verdict"]);

/** @param {HTMLElement} figure @param {Solved} solved @param {string} advice */
function drawPicture(figure, solved, advice = "") {
  figure.innerHTML = solved.picture; // markup that Hopline wrote, with every text in it escaped
  figure.classList.remove("stale");
  const caption = add(figure, "figcaption");
  add(caption, "span", `${solved.caption} ${figure.querySelector(".target") ? advice : ""}`, "quiet");
  const link = add(caption, "a", say("lesson"), "button");
  link.href = solved.lesson;
  link.target = "_blank";
}

/** @param {Error} error */
export function showTrouble(error) {
  byId("answer").textContent = error.message;
  byId("answer").className = "trouble";
  byId("picture").classList.add("stale");
}

/**
 * Solves the input, having first changed one of its cells if a point is given.
 * @param {Puzzle} puzzle @param {(line: number) => void} markLine @param {string} point
 */
export function showAnswer(puzzle, markLine, point = "") {
  return latestAnswer(async (signal) => {
    if (point) {
      input.value = await call("change", { ...puzzle, input: input.value, point: point.split(" ").map(Number) },
        { signal });
      input.dispatchEvent(new Event("change"));
    }
    const solved = await call("solve", { ...puzzle, input: input.value }, { signal });
    markLine(0);
    byId("answer").textContent = solved.output;
    byId("answer").className = "";
    drawPicture(byId("picture"), solved, say("clickCell"));
    makeCellsReachable(point);
  }, (error) => {
    markLine(error.line);
    showTrouble(error);
  });
}

/** Tab reaches one cell of the picture, and the arrow keys the others. @param {string} point */
function makeCellsReachable(point) {
  const cells = /** @type {SVGElement[]} */ ([...byId("picture").querySelectorAll(".target")]);
  const current = cells.find((cell) => cell.dataset.point === point) ?? cells[0];
  for (const cell of cells) {
    cell.tabIndex = cell === current ? 0 : -1;
    cell.setAttribute("role", "button");
    cell.setAttribute("aria-label", cell.dataset.point ?? "");
  }
  if (current) byId("picture").querySelector("svg")?.removeAttribute("aria-hidden");
  if (point) current?.focus({ preventScroll: true });
}

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

byId("picture").addEventListener("keydown", (event) => {
  const cell = /** @type {SVGElement} */ (event.target);
  const point = cell.dataset.point?.split(" ").map(Number);
  if (!point || !(event.key in ARROWS || event.key === "Enter" || event.key === " ")) return;
  event.preventDefault();
  if (!(event.key in ARROWS)) {
    cell.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    return;
  }
  point[point.length - 2] += ARROWS[event.key][0];
  point[point.length - 1] += ARROWS[event.key][1];
  /** @type {SVGElement | null} */ (byId("picture").querySelector(`[data-point="${point.join(" ")}"]`))?.focus();
});

/** @param {boolean} isRunning */
function setRunning(isRunning) {
  const hadFocus = ["submit", "stop"].includes(document.activeElement?.id ?? "");
  byId("submit").hidden = isRunning;
  byId("stop").hidden = !isRunning;
  if (hadFocus) byId(isRunning ? "stop" : "submit").focus();
}

/** @type {Verdict | undefined} The smallest failure so far, of the run that is under way. */
let soFar;

/** Ends any run, and leaves a message in its place. @param {string} message */
export function clearVerdict(message) {
  latestRun(async () => {}, () => {});
  setRunning(false);
  soFar = undefined;
  byId("report").replaceChildren();
  byId("failure").replaceChildren();
  return add(byId("report"), "p", message, "quiet");
}

/** Ends the run, and keeps the failure that it has found. */
export function stopRun() {
  const kept = soFar;
  const message = clearVerdict(say("stopped"));
  if (!kept) return;
  drawVerdict(kept);
  byId("report").append(message);
}

/** @param {"run" | "judge"} action @param {Puzzle & {file: string, text: string}} fields */
export function showVerdict(action, fields) {
  const status = clearVerdict(say("starting"));
  const bar = add(byId("report"), "progress");
  showResult("verdict");
  setRunning(true);
  byId("verdict").scrollIntoView({ block: "nearest" });
  /** @param {{progress: string, passed?: string, verdict?: Verdict}} line */
  const onProgress = (line) => {
    status.textContent = line.progress;
    if (line.passed) status.before(add(byId("report"), "p", line.passed, "passed"));
    if (!line.verdict) return;
    soFar = line.verdict;
    drawVerdict(soFar);
    byId("report").firstElementChild?.after(status, bar);
  };
  return latestRun(async (signal) => {
    const own = action === "run" ? input.value : "";
    drawVerdict(await call(action, { ...fields, input: own }, { signal, onProgress }));
    soFar = undefined;
    setRunning(false);
  }, (error) => {
    clearVerdict("").remove();
    add(byId("report"), "pre", error.message, "trouble");
  });
}

/** @param {Verdict} verdict */
function drawVerdict(verdict) {
  const report = byId("report");
  report.replaceChildren();
  add(report, "p", verdict.headline, `headline ${verdict.verdict}`);
  add(report, "p", verdict.reason);
  if (verdict.hint) add(report, "p", say("hint", verdict.hint), "hint");
  for (const note of verdict.notes) add(report, "p", say("note", note), "note");
  const blocks = add(report, "div", "", "blocks");
  for (const [title, text] of verdict.blocks) {
    const block = add(blocks, "div");
    add(block, "h3", title);
    add(block, "pre", text.trim() === "" ? say("nothing") : text);
  }
  if (!verdict.solved) return;
  drawPicture(byId("failure"), verdict.solved);
  if (!verdict.input) return;
  add(report, "button", say("useInput")).addEventListener("click", () => {
    input.value = verdict.input ?? "";
    input.dispatchEvent(new Event("input"));
    showResult("try");
    input.focus();
  });
}
