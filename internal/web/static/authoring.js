// The tabs of a puzzle's rules and page, and the menu of what an author can do with it.
import { saveCases } from "./cases.js";
import { current, isOwn, memoryKey, ownFolder, puzzleFields } from "./current.js";
import { ask } from "./dialog.js";
import { addressOf, byId, download, on, setMessage, within } from "./dom.js";
import { Editor } from "./editor.js";
import { filesWhere, folder, lookAtFolder } from "./folder.js";
import { showTab, tabOf } from "./layout.js";
import { extensionOf } from "./modes.js";
import { dismiss, notify, raise } from "./notices.js";
import { saveAll } from "./openfile.js";
import { Pane } from "./pane.js";
import { call } from "./server.js";
import { recall, say, settings } from "./settings.js";

/**
 * Lists a usual file, and any of its kind in the puzzle's folder, such as a copy.
 * @param {string} usual @returns {[string, string][]}
 */
function choicesLike(usual) {
  const isAlike = (/** @type {string} */ name) => name.startsWith(ownFolder()) && extensionOf(name) === extensionOf(usual);
  const names = new Set([usual, ...(ownFolder() ? filesWhere(isAlike) : [])]);
  return [...names].toSorted().map((name) => [name, name]);
}

const usualPage = () => `${ownFolder()}${settings.lang}.md`;

const rules = new Pane("rules", { choices: () => (isOwn() ? choicesLike(current.puzzle.id) : []) });
const page = new Pane("page", { choices: () => (ownFolder() ? choicesLike(usualPage()) : []) });
current.rules = () => rules.file?.editor.text;

/** The puzzle that has just been made, which opens at its rules. */
let justMade = "";

/** The fields of a call for the statement, with its page as it is being edited. */
export function statementFields() {
  const { file } = page;
  const lang = /\/(en|ko)\.[^/]*$/.exec(file?.name ?? "")?.[1];
  const derived = recall(memoryKey("derived")) === "true";
  return { ...puzzleFields(), derived, ...(lang && { lang, page: file?.editor.text }) };
}

/** The rules open past the lines that only describe the puzzle. @param {Editor | undefined} editor */
function skipDescriptions(editor) {
  if (editor?.view.state.selection.main.head !== 0) return;
  const first = editor.text.split("\n").findIndex((line) => /^(cases|read|cells)\b/.test(line));
  if (first > 0) editor.goTo(first + 1, "start");
}

export async function openSources() {
  for (const id of ["rename", "delete"]) byId(id).hidden = !isOwn();
  byId("copy-rules").hidden = isOwn();
  tabOf("page").hidden = !ownFolder();
  showTab(justMade === current.puzzle.id ? "rules" : "solution");
  justMade = "";
  showMistake(undefined);
  await Promise.all([isOwn() && rules.open(current.puzzle.id), ownFolder() && page.open(usualPage())]);
  if (!byId("rules").hidden) skipDescriptions(rules.editor);
}

export function closeSources() {
  rules.close();
  page.close();
}

/** @param {string} text */
export function showBuiltInRules(text) {
  if (!isOwn() && !rules.editor) rules.show(new Editor(text, { file: ".hop", label: "rules", isReadOnly: true }));
}

/**
 * Marks the line of a mistake. A phone, which has no statement in view, says what it is under the editor.
 * @param {import("./server.js").Trouble | undefined} trouble
 */
export function showMistake(trouble) {
  const faulty = trouble?.file && (extensionOf(trouble.file) === "md" ? page : rules);
  const isOtherPage = faulty === page && trouble?.file.split(".")[0] !== page.file?.name.split(".")[0];
  for (const pane of [rules, page]) {
    const isFaulty = trouble !== undefined && pane === faulty;
    pane.editor?.mark(isFaulty && !isOtherPage ? trouble.line : 0);
    const message = within(byId(pane.id), ".mistake");
    message.hidden = !isFaulty;
    setMessage(message, isFaulty ? trouble.brief : "");
  }
}

/** @param {string} wanted */
function freeName(wanted) {
  const isTaken = (/** @type {string} */ name) => `${name}/puzzle.hop` in folder.files || `${name}.hop` in folder.files;
  let name = wanted;
  for (let n = 2; isTaken(name); n++) name = `${wanted}-${n}`;
  return name;
}

/** Makes a puzzle: a copy of the open one, or else the starter. */
export function askForNewPuzzle() {
  const [stem] = current.puzzle.stems;
  const value = freeName(isOwn() ? stem : `my-${stem ?? "puzzle"}`);
  ask({ title: say(stem ? "copy" : "newPuzzle"), text: say("nameText"), action: say("create"), value }, async (name) => {
    await saveAll();
    justMade = await call("create", { ...puzzleFields(), name });
    await lookAtFolder();
    location.hash = addressOf(justMade);
  });
}

/** Moves the puzzle's files, once every edit is in them. @param {"rename" | "delete"} route @param {string} name */
async function move(route, name = "") {
  await Promise.all([saveAll(), saveCases()]);
  const place = await call(route, { puzzle: current.puzzle.id, name });
  closeSources();
  await lookAtFolder();
  return place;
}

function askToRename() {
  const [value] = current.puzzle.stems;
  ask({ title: say("renameTitle"), text: say("renameText"), action: say("renameAction"), value }, async (name) => {
    if (name !== value) location.replace(addressOf(await move("rename", name)));
  });
}

function askToDelete() {
  const [stem] = current.puzzle.stems;
  const title = say("deleteTitle", stem);
  ask({ title, text: say("deleteText"), action: say("deleteAction"), isDangerous: true }, async () => {
    notify("deleted", say("deleted", stem, await move("delete")), { isCalm: true });
    location.replace("#");
  });
}

/** @param {"handout" | "tests"} route */
async function fetchFile(route) {
  notify(route, say(`${route}Wait`), { isCalm: true });
  try {
    const fields = statementFields();
    await saveAll(); // the tests take their examples from the pages on the disk
    const { name, content, notes } = await call(route, fields);
    download(name, Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0)));
    dismiss(route);
    if (notes.length > 0) notify(route, notes.join("\n"));
  } catch (error) {
    dismiss(route);
    raise(error);
  }
}

on("language", () => ownFolder() && page.open(usualPage()));
byId("rules").addEventListener("shown", () => skipDescriptions(rules.editor));
byId("menu").addEventListener("click", () => byId("menu").hidePopover(), { capture: true });
for (const id of ["copy", "copy-rules"]) byId(id).addEventListener("click", askForNewPuzzle);
byId("rename").addEventListener("click", askToRename);
byId("delete").addEventListener("click", askToDelete);
byId("handout").addEventListener("click", () => fetchFile("handout"));
byId("tests").addEventListener("click", () => fetchFile("tests"));
