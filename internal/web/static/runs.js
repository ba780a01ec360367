// Runs the solution on the inputs, or has it judged, and shows how that stands.
import { allInputs, caseLabel } from "./cases.js";
import { current, puzzleFields } from "./current.js";
import { add, addButton, addMessage, byId, emit, on, setMessage } from "./dom.js";
import { lookAtFolder } from "./folder.js";
import { reveal } from "./layout.js";
import { raise } from "./notices.js";
import { saveAll } from "./openfile.js";
import { drawPicture } from "./picture.js";
import { Latest, call } from "./server.js";
import { say, settings } from "./settings.js";
import { solution } from "./solution.js";
import { drawVerdict } from "./verdict.js";

/**
 * @typedef {Record<string, string>} InBoth A text in each language.
 * @typedef {{report?: import("./verdict.js").Verdict, refusal?: InBoth}} Trial
 * @typedef {object} Run
 * @property {import("./openfile.js").OpenFile} file
 * @property {{puzzle: string, rules?: string, text: string}} sent
 * @property {"running" | "stopped" | "done"} state
 * @property {"running" | "judging"} doing
 * @property {InBoth} [progress]
 * @property {InBoth} [passed]
 * @property {string} [trouble]
 * @property {import("./verdict.js").Verdict} [verdict] The judge's, so far.
 * @property {Trial[]} [trials] One for each input, unless the source does not compile.
 * @property {number} [exampleCount] How many of those are examples.
 * @property {number} shown The trial in view.
 */

const latestRun = new Latest();
const latestPicture = new Latest();

/** @type {Run | undefined} */
let run;

const shownVerdict = () => run?.verdict ?? run?.trials?.[run.shown]?.report;

/** @param {Run} shownRun */
const isOutdated = ({ sent }) => solution.editor?.text !== sent.text || current.rules() !== sent.rules;

function drawStatus() {
  const isRunning = run?.state === "running";
  for (const id of ["run", "submit"]) byId(id).setAttribute("aria-disabled", String(isRunning));
  byId("stop").hidden = !isRunning;
  byId("status").classList.toggle("busy", isRunning);
  let status = "";
  if (isRunning) status = run?.progress?.[settings.lang] ?? "";
  else if (run && isOutdated(run)) status = say("outdated");
  setMessage(byId("status"), status);
}

/** @param {Run} shownRun @param {Trial[]} trials */
function drawTrials(shownRun, trials) {
  const report = byId("report");
  if (trials[0]?.report?.verdict === "CE") return;
  const chips = add(report, "div", "", "chips");
  for (const [i, trial] of trials.entries()) {
    const [sign, kind] = trial.report?.verdict === "AC" ? ["✓", "good"] : ["✗", "bad"];
    const chip = addButton(chips, `${trial.report ? sign : "–"} ${caseLabel(i, shownRun.exampleCount)}`, () => {
      shownRun.shown = i;
      draw();
      /** @type {HTMLElement} */ (report.querySelector('[aria-pressed="true"]')).focus();
    }, trial.report ? kind : "");
    chip.setAttribute("aria-pressed", String(i === shownRun.shown));
  }
  const refusal = trials[shownRun.shown]?.refusal;
  if (refusal) addMessage(report, say("notRun", refusal[settings.lang]), "note");
}

function goToLine() {
  reveal("solution");
  solution.editor?.goTo(shownVerdict()?.line ?? 1);
  solution.editor?.view.focus();
}

function draw() {
  const report = byId("report");
  const verdict = shownVerdict();
  report.replaceChildren();
  drawStatus();
  drawFailure();
  if (!run) {
    addMessage(report, say("notYet"), "empty");
    return;
  }
  if (run.trials) drawTrials(run, run.trials);
  if (verdict) drawVerdict(report, verdict, { isOwnInput: Boolean(run.trials), goToLine });
  else if (run.passed) addMessage(report, run.passed[settings.lang], "passed");
  else if (run.state === "running") addMessage(report, say(run.doing), "empty");

  const top = report.querySelector(".top") ?? report;
  if (run.state === "running" && verdict) add(top, "span", say("shrinking"), "tag");
  if (run.state === "stopped") add(top, "span", say("runStopped"), "tag");
  if (run.trouble) addMessage(report, run.trouble, "mistake");
  if (run.file.editor.text === run.sent.text) run.file.editor.mark(verdict?.line ?? 0);
}

/** Draws the right answer to the input in view, once that input has stopped changing. */
function drawFailure() {
  const verdict = shownVerdict();
  const figure = byId("failure");
  latestPicture.abort();
  figure.replaceChildren();
  if (!run || run.state === "running" || !verdict?.input) return;
  if (verdict.solved) {
    drawPicture(figure, verdict.solved);
    return;
  }
  const question = { puzzle: run.sent.puzzle, rules: run.sent.rules, input: verdict.input, case: verdict.case };
  const keepWithoutPicture = () => {};
  latestPicture.start(async (signal) => drawPicture(figure, await call("solve", question, { signal })), keepWithoutPicture);
}

/** @param {Run} started @param {AbortSignal} signal */
async function tryInputs(started, signal) {
  const { inputs, exampleCount } = allInputs();
  started.exampleCount = exampleCount;
  /** @type {Trial[]} */
  const trials = await call("try", { ...started.sent, inputs }, { signal });
  started.trials = trials;
  started.shown = Math.max(trials.findIndex(({ report }) => report && report.verdict !== "AC"), 0);
}

/** @param {Run} started @param {AbortSignal} signal */
async function judge(started, signal) {
  /** @param {{progressIn: InBoth, passedIn?: InBoth, verdict?: import("./verdict.js").Verdict}} line */
  const onProgress = ({ progressIn, passedIn, verdict }) => {
    started.progress = progressIn;
    started.passed ??= passedIn;
    started.verdict = verdict ?? started.verdict;
    if (passedIn || verdict) draw();
    else drawStatus();
  };
  // The judge reads a puzzle's examples from the disk. An edit that cannot be saved has its own notice.
  await saveAll().catch(() => {});
  const lang = settings.lang;
  started.verdict = await call("judge", started.sent, { signal, onProgress });
  if (settings.lang !== lang) delete started.verdict?.solved;
  emit("submitted");
  lookAtFolder().catch(raise);
}

/** A second click changes nothing: only Stop ends a run. @param {Run["doing"]} doing */
function start(doing) {
  const { file } = solution;
  const isReady = file && (doing === "judging" || allInputs().inputs.length > 0);
  if (!isReady || run?.state === "running") return;
  /** @type {Run} */
  const started = { file, sent: { ...puzzleFields(), ...file.edit }, doing, state: "running", shown: 0 };
  run = started;
  reveal("result");
  draw();
  const action = doing === "judging" ? judge : tryInputs;
  latestRun.start(async (signal) => {
    await action(started, signal);
    started.state = "done";
    draw();
  }, (trouble) => {
    started.state = "done";
    started.trouble = trouble.message;
    draw();
  });
}

function stop() {
  latestRun.abort();
  if (run) run.state = "stopped";
  byId("submit").focus();
  draw();
}

byId("run").addEventListener("click", () => start("running"));
byId("submit").addEventListener("click", () => start("judging"));
byId("stop").addEventListener("click", stop);
document.addEventListener("keydown", (event) => {
  const isCommand = (event.ctrlKey || event.metaKey) && !event.isComposing;
  /** @type {Record<string, () => unknown>} By the key's place, so that a Korean keyboard has them too. */
  const commands = {
    Enter: () => start(event.shiftKey ? "running" : "judging"),
    KeyS: () => saveAll().catch(() => {}), // a failure has its own notice
  };
  const command = commands[event.key === "Enter" ? "Enter" : event.code];
  if (!isCommand || !command || !current.puzzle.id || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  command();
});
on("solution", drawStatus);
on("rules", drawStatus);
on("language", () => {
  delete run?.verdict?.solved;
  draw();
});
on("puzzle", () => {
  latestRun.abort();
  run = undefined;
  draw();
});
