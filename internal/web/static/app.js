// Starts the page, and shows the catalogue or a problem as the address says.
import { showCatalogue } from "./catalogue.js";
import { lookAtFolder, saveOldDrafts } from "./files.js";
import { byId, call, raise, say, settings } from "./page.js";
import { leaveProblem, showProblem, syncProblem } from "./problem.js";

const LOOK_EVERY_MILLISECONDS = 1000;

function translate() {
  document.documentElement.lang = settings.lang;
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = say(element.getAttribute("data-word") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = say(element.getAttribute("data-label") ?? "");
    element.setAttribute("aria-label", label);
    if ("placeholder" in element) element.placeholder = label;
  }
}

async function route() {
  const puzzle = new URLSearchParams(`puzzle=${location.hash.slice(1)}`).get("puzzle") ?? "";
  byId("catalogue").hidden = puzzle !== "";
  byId("problem").hidden = byId("all").hidden = puzzle === "";
  if (puzzle) {
    await showProblem(puzzle);
    return;
  }
  byId("search").focus();
  await leaveProblem();
  await showCatalogue();
}

async function followFolder() {
  try {
    const hasChanged = await lookAtFolder();
    if (byId("alert").textContent === say("offline")) byId("alert").textContent = "";
    if (byId("catalogue").hidden) await syncProblem();
    else if (hasChanged) await showCatalogue();
  } catch (error) {
    raise(/** @type {import("./page.js").Trouble} */ (error));
  }
  setTimeout(followFolder, LOOK_EVERY_MILLISECONDS);
}

async function start() {
  const { lang, folder, languages } = await call("catalogue");
  Object.assign(settings, { lang, folder, languages });
  byId("folder").textContent = folder;
  translate();
  await saveOldDrafts().catch(raise);
  await lookAtFolder();
  window.addEventListener("hashchange", route);
  await route();
  followFolder();
}

byId("lang").addEventListener("click", () => {
  settings.lang = settings.lang === "ko" ? "en" : "ko";
  localStorage.setItem("lang", settings.lang);
  translate();
  route();
});
byId("alert").addEventListener("click", () => (byId("alert").textContent = ""));
start().catch(raise);
