// Starts the page, and shows what the address names: the catalogue, a track or a puzzle.
//
// The modules, from the bottom up:
//   dom, settings, words, server, notices, dialog, layout   what every part uses
//   editor, modes                                           CodeMirror, and its languages
//   folder, drafts, openfile, pane, connection              keeping editors and files in step
//   catalogue, article                                      the list of puzzles, and a track's page
//   current, problem                                        the open puzzle, and its statement
//   help, submissions                                       the other tabs beside the statement
//   solution, guess, authoring                              the editors, and what an author can do
//   cases, answer, picture, runs, verdict                   inputs, their answers, and the judge
import { showTrack } from "./article.js";
import { leaveCatalogue, showCatalogue } from "./catalogue.js";
import { receiveDrafts, showConnection } from "./connection.js";
import { byId, emit, on } from "./dom.js";
import { saveOldDrafts } from "./drafts.js";
import { lookAtFolder } from "./folder.js";
import { raise } from "./notices.js";
import { leaveProblem, showProblem } from "./problem.js";
import { call } from "./server.js";
import { keep, say, settings } from "./settings.js";

const LOOK_EVERY_MILLISECONDS = 1000;

function translate() {
  document.documentElement.lang = settings.lang;
  for (const element of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("*"))) {
    const { word, label, tip } = element.dataset ?? {};
    if (word) element.textContent = say(word);
    if (tip) element.title = say(tip);
    if (!label) continue;
    element.setAttribute("aria-label", say(label));
    if (element instanceof HTMLInputElement) element.placeholder = say(label);
    if (element.classList.contains("icon")) element.title = say(label);
  }
}

function fragment() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return location.hash.slice(1); // it has a stray %
  }
}

function route() {
  const place = fragment();
  leaveCatalogue();
  leaveProblem();
  if (place === "") return showCatalogue();
  if (place.startsWith("track=")) return showTrack(place.slice("track=".length));
  return showProblem(place);
}

async function followFolder() {
  try {
    await lookAtFolder();
    showConnection(undefined);
    emit("tick");
  } catch (error) {
    showConnection(/** @type {import("./server.js").Trouble} */ (error));
  }
  setTimeout(followFolder, LOOK_EVERY_MILLISECONDS);
}

async function start() {
  const { lang, folder } = await call("catalogue");
  Object.assign(settings, { lang, folder });
  byId("folder").textContent = folder;
  translate();
  await saveOldDrafts();
  receiveDrafts();
  await lookAtFolder();
  window.addEventListener("hashchange", route);
  setTimeout(followFolder, LOOK_EVERY_MILLISECONDS);
  await route();
}

byId("lang").addEventListener("click", () => {
  settings.lang = settings.lang === "ko" ? "en" : "ko";
  keep("lang", settings.lang);
  translate();
  emit("language");
});
on("language", () => {
  if (byId("problem").hidden) route();
});
start().catch(raise);
