// The tab of the user's solution: which file it shows, and what a new one starts from.
import { current, memoryKey } from "./current.js";
import { addButton, byId, on, within } from "./dom.js";
import { filesWhere, folder, lookAtFolder } from "./folder.js";
import { otherLanguage } from "./guess.js";
import { reveal } from "./layout.js";
import { extensionOf } from "./modes.js";
import { dismiss, notify, raise } from "./notices.js";
import { saveAll } from "./openfile.js";
import { Pane } from "./pane.js";
import { keep, recall, say } from "./settings.js";

/** @param {string} file */
export const languageOf = (file) => current.puzzle.languages.find((l) => l.extensions.includes(`.${extensionOf(file)}`));

/** @param {import("./current.js").Language} language */
const usualFile = (language) => current.puzzle.stems[0] + language.extensions[0];

/** A puzzle's solutions are STEM.EXTENSION and STEM.ANYTHING.EXTENSION. */
function solutionFiles() {
  const hasStem = (/** @type {string} */ name) => current.puzzle.stems.some((stem) => name.startsWith(`${stem}.`));
  return filesWhere((name) => hasStem(name) && !name.includes("/") && extensionOf(name) !== "hop");
}

/** Each language has its files, or else the one that typing would make. @returns {[string, string][]} */
function choices() {
  const files = solutionFiles().toSorted();
  return current.puzzle.languages.flatMap((language) => {
    const own = files.filter((file) => languageOf(file) === language);
    /** @type {[string, string][]} */
    const listed = own.map((file) => [file, `${language.name} · ${file}`]);
    return own.length > 0 ? listed : [[usualFile(language), language.name]];
  });
}

/** @param {string} file */
function starter(file) {
  const language = languageOf(file);
  return language?.function ?? language?.program ?? "";
}

export const solution = new Pane("solution", { choices, starter });

/** Opens the file that was last worked on, or else a new one in the language that was last used. */
export async function openSolution() {
  const { id } = current.puzzle;
  const last = recall(memoryKey("file"));
  if (last && !solutionFiles().includes(last)) {
    // It may have been made since the last look at the folder.
    solution.close();
    await saveAll().then(lookAtFolder).catch(raise);
    if (current.puzzle.id !== id) return;
  }
  const files = solutionFiles();
  const remembered = files.find((file) => file === last);
  const language = languageOf(recall("extension") ?? "") ?? languageOf(".py") ?? current.puzzle.languages[0];
  await solution.open(remembered ?? files[0] ?? usualFile(language));
}

/** Puts a source in a file that is not yet there, in the language of a given file. @param {string} like @param {string} text */
export async function openAsNewFile(like, text) {
  const { id, stems } = current.puzzle;
  await saveAll().then(lookAtFolder).catch(raise);
  if (current.puzzle.id !== id) return false;
  let name = `${stems[0]}.${extensionOf(like)}`;
  for (let n = 2; name in folder.files; n++) name = `${stems[0]}.${n}.${extensionOf(like)}`;
  await solution.open(name);
  if (solution.file?.name !== name) return false;
  solution.file.editor.replace(text);
  reveal("solution");
  return true;
}

/** Offers to move a source that is in another language than its file. */
function offerMove() {
  const { file } = solution;
  // A source may be pasted beside the starter, and not over it.
  const text = file?.editor.text.replace(starter(file.name), "") ?? "";
  const id = file && otherLanguage(text, languageOf(file.name)?.id ?? "");
  const language = current.puzzle.languages.find((l) => l.id === id);
  const offer = byId("offer");
  offer.hidden = !language;
  if (!file || !language) return;
  within(offer, "span").textContent = say("looksLike", language.name, file.name);
  within(offer, "button").remove();
  addButton(offer, say("switchTo", language.name), async () => {
    const { beforePaste } = file.editor;
    const hasMoved = await openAsNewFile(usualFile(language), text);
    if (hasMoved && beforePaste !== undefined) file.editor.replace(beforePaste);
  });
}

/** Puts the starter back. Where a solution may be a function or a whole program, a second click gives the other. */
function startOver() {
  const { file } = solution;
  const language = file && languageOf(file.name);
  if (!file || !language) return;
  const first = starter(file.name);
  const text = file.editor.text === first ? language.program : first;
  if (text === file.editor.text) return;
  const isWorkReplaced = ![first, language.program].includes(file.editor.text);
  const work = file.editor.text;
  file.editor.replace(text);
  if (!isWorkReplaced) return;
  const undo = () => {
    file.editor.replace(work);
    dismiss("start over");
  };
  dismiss("start over");
  notify("start over", say("startedOver", file.name), { actions: [[say("undo"), undo]], isCalm: true });
}

function labelStartOver() {
  const { file } = solution;
  const language = file && languageOf(file.name);
  const text = file?.editor.text;
  let word = "startOver";
  if (language?.function && text === language.function) word = "asProgram";
  if (language?.function && text === language.program) word = "asFunction";
  byId("start-over").dataset.word = word;
  byId("start-over").textContent = say(word);
}

function remember() {
  const { file } = solution;
  if (!file) return;
  if (file.exists || file.isChanged) keep(memoryKey("file"), file.name);
  keep("extension", `.${extensionOf(file.name)}`);
}

/** The files that were there at the last look. @type {string[]} */
let known = [];

/** Someone who writes in another editor sees that file here, unless the page has work of its own. */
function followNewFile() {
  const appeared = solutionFiles().find((name) => !known.includes(name));
  known = solutionFiles();
  const { file } = solution;
  const isUntouched = file && !file.exists && !file.isChanged;
  if (isUntouched && appeared) solution.open(appeared);
  else remember(); // an edit may have gone to a copy
}

on("solution", () => {
  remember();
  offerMove();
  labelStartOver();
});
on("language", offerMove);
on("folder", followNewFile);
on("puzzle", () => {
  known = solutionFiles();
  offerMove();
  dismiss("start over");
});
byId("start-over").addEventListener("click", startOver);
