// One problem: its statement, the solution and the rules, each with its file.
import { Editor } from "./editor.js";
import { OpenFile, folder, lookAtFolder } from "./files.js";
import { add, byId, call, latestOnly, raise, say, settings } from "./page.js";
import { clearVerdict, input, showAnswer, showResult, showTab, showVerdict, stopRun } from "./results.js";

const editors = { solution: new Editor(byId("solution")), rules: new Editor(byId("rules")) };
const chooser = /** @type {HTMLSelectElement} */ (byId("file"));
const [latestProblem, latestSolution, latestStatement] = [latestOnly(), latestOnly(), latestOnly()];

let puzzle = "";
/** @type {OpenFile | undefined} */
let solution;
/** @type {OpenFile | undefined} Only one's own puzzle has a file. */
let rules;

const isOwn = () => /\.hop$/i.test(puzzle);
const stem = () => puzzle.replace(/\.hop$/i, "");
const fields = () => ({ puzzle, rules: rules?.text });
/** @param {string} what */
const memoryKey = (what) => `${what} ${settings.folder} ${puzzle}`;
/** @param {string} point */
const answer = (point = "") => showAnswer(fields(), (line) => editors.rules.mark(line), point);

/** The puzzle's solutions are STEM.EXTENSION, and STEM.ANYTHING.EXTENSION. */
function solutionFiles() {
  return Object.keys(folder.files).filter((name) => name.startsWith(`${stem()}.`) && !/\.hop$/i.test(name));
}

function listFiles() {
  const existing = new Set(solutionFiles());
  if (solution?.saved.version) existing.add(solution.saved.file);
  const options = [...existing].map((name) => new Option(name, name));
  for (const [language, extension] of settings.languages) {
    if (!existing.has(stem() + extension)) options.push(new Option(say("newFile", language), stem() + extension));
  }
  const texts = (/** @type {HTMLOptionElement[]} */ list) => list.map((option) => option.value + option.text).join();
  if (texts(options) !== texts([...chooser.options])) chooser.replaceChildren(...options);
  chooser.value = solution?.saved.file ?? "";
}

/** @param {string} file */
function openSolution(file) {
  return latestSolution(async (signal) => {
    editors.solution.area.readOnly = true;
    await solution?.close();
    solution = undefined;
    solution = new OpenFile(await call("open", { file }, { signal }), editors.solution, rememberFile);
    editors.solution.area.readOnly = false;
    rememberFile();
  }, raise);
}

function rememberFile() {
  const file = solution?.saved.file ?? "";
  if (solution?.saved.version) localStorage.setItem(memoryKey("file"), file);
  localStorage.setItem("extension", file.slice(file.lastIndexOf(".")));
  listFiles();
}

function showStatement() {
  return latestStatement(async (signal) => {
    const statement = await call("statement", fields(), { signal });
    document.title = `${statement.title} · Hopline`;
    byId("statement").innerHTML = statement.html; // markup that Hopline wrote, with every text in it escaped
    if (!isOwn()) editors.rules.text = statement.rules;
    input.value ||= statement.example;
  }, (error) => {
    // While the rules are being typed, the last good statement stays.
    if (!byId("statement").firstChild) add(byId("statement"), "pre", error.message, "trouble");
  });
}

async function rulesChanged() {
  if (rules && rules.saved.file !== puzzle) location.hash = encodeURIComponent(rules.saved.file);
  await showStatement();
  await answer();
}

/** @param {string} shown */
function showEditor(shown) {
  showTab(shown, ["solution", "rules"]);
  chooser.hidden = shown !== "solution";
  byId("copy").hidden = shown !== "rules" || isOwn();
  if (editors.rules.area.scrollTop === 0) editors.rules.scrollTo(/^(cases|read|cells)\b/); // past the descriptions
}

export async function leaveProblem() {
  const open = [solution, rules];
  [solution, rules] = [undefined, undefined];
  for (const editor of Object.values(editors)) editor.area.readOnly = true;
  clearVerdict(say("notYet"));
  await Promise.all(open.map((file) => file?.close()));
}

/** @param {string} name */
export function showProblem(name) {
  return latestProblem(async (signal) => {
    const isEditingRules = !byId("rules").hidden && /\.hop$/i.test(name);
    await leaveProblem();
    puzzle = name;
    for (const id of ["statement", "picture", "answer", "saved"]) byId(id).replaceChildren();
    input.value = localStorage.getItem(memoryKey("input")) ?? "";
    showEditor(isEditingRules ? "rules" : "solution");
    showResult("try");
    if (isOwn()) {
      rules = new OpenFile(await call("open", { file: name }, { signal }), editors.rules, rulesChanged);
      editors.rules.area.readOnly = false;
      editors.rules.scrollTo(/^(cases|read|cells)\b/);
    }
    const usual = stem() + (localStorage.getItem("extension") ?? ".py");
    const known = [localStorage.getItem(memoryKey("file")) ?? "", usual, ...solutionFiles()];
    await Promise.all([openSolution(known.find((file) => file in folder.files) ?? usual), rulesChanged()]);
  }, raise);
}

/** Takes over what has changed on the disk, and saves what could not be saved before. */
export async function syncProblem() {
  await Promise.all([solution?.sync(), rules?.sync()]);
  if (!solution) return;
  const isBlank = solution.saved.version === "" && solution.text === "";
  const appeared = solutionFiles().find((file) => ![...chooser.options].some((option) => option.text === file));
  if (isBlank && appeared) await openSolution(appeared);
  listFiles();
}

/** @param {"run" | "judge"} action */
async function start(action) {
  if (!solution) return;
  solution.sync();
  await showVerdict(action, { ...fields(), file: solution.saved.file, text: solution.text });
}

async function copyRules() {
  let file = `my-${puzzle}.hop`;
  for (let n = 2; file in folder.files; n++) file = `my-${puzzle}-${n}.hop`;
  // The copy is another puzzle: the original's number and examples need not hold for it.
  const text = editors.rules.text.replace(/^(matches|alias|example|topic)\b.*\n/gm, "");
  const saved = await call("save", { file, text });
  await lookAtFolder();
  localStorage.setItem(`input ${settings.folder} ${saved.file}`, input.value);
  location.hash = encodeURIComponent(saved.file);
}

function rememberInput() {
  const MOST = 100_000;
  if (input.value.length < MOST) localStorage.setItem(memoryKey("input"), input.value);
}

editors.solution.area.addEventListener("input", () => solution?.edited());
editors.rules.area.addEventListener("input", () => {
  rules?.edited();
  rulesChanged();
});
chooser.addEventListener("change", () => openSolution(chooser.value));
input.addEventListener("change", rememberInput);
input.addEventListener("input", () => {
  rememberInput();
  answer();
});
byId("picture").addEventListener("click", (event) => {
  const { point } = /** @type {SVGElement} */ (event.target).dataset;
  if (point) answer(point);
});
for (const id of ["solution", "rules"]) byId(`tab-${id}`).addEventListener("click", () => showEditor(id));
for (const id of ["try", "verdict"]) byId(`tab-${id}`).addEventListener("click", () => showResult(id));
byId("copy").addEventListener("click", () => copyRules().catch(raise));
byId("run").addEventListener("click", () => start("run"));
byId("submit").addEventListener("click", () => start("judge"));
byId("stop").addEventListener("click", stopRun);
byId("problem").addEventListener("keydown", (event) => {
  if (!event.ctrlKey && !event.metaKey) return;
  if (event.key === "Enter") start("judge");
  if (event.key === "s") syncProblem();
  if (event.key === "Enter" || event.key === "s") event.preventDefault();
});
