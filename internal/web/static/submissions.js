// The tab of earlier submissions.
import { current } from "./current.js";
import { add, addButton, addMessage, byId, on } from "./dom.js";
import { addCopyButton, fillOnShow } from "./help.js";
import { showTab } from "./layout.js";
import { highlight } from "./modes.js";
import { raise } from "./notices.js";
import { call } from "./server.js";
import { say, settings } from "./settings.js";
import { languageOf, openAsNewFile } from "./solution.js";
import { drawVerdict } from "./verdict.js";

/** @typedef {{name: string, time: string, file: string, verdict: string}} Submission */

/** @param {HTMLElement} body @param {string} name */
async function drawSubmission(body, name) {
  const { file, text, report } = await call("submission", { puzzle: current.puzzle.id, name });
  body.replaceChildren();
  drawVerdict(body, report);
  const label = add(body, "div", "", "label");
  add(label, "span", file);
  addCopyButton(label, () => text);
  addButton(label, say("openInEditor"), () => openAsNewFile(file, text), "link");
  highlight(add(body, "pre", "", "code"), text, file);
}

fillOnShow("submissions", async (panel, signal) => {
  /** @type {Submission[]} */
  const submissions = await call("submissions", { puzzle: current.puzzle.id }, { signal });
  panel.replaceChildren();
  if (submissions.length === 0) addMessage(panel, say("noSubmissions"), "empty");
  for (const { name, time, file, verdict } of submissions) {
    const details = add(panel, "details", "", "submission");
    const summary = add(details, "summary");
    add(summary, "strong", say(verdict), verdict === "AC" ? "good" : "bad");
    add(summary, "span", languageOf(file)?.name ?? file, "tag");
    const when = new Date(time).toLocaleString(settings.lang, { dateStyle: "medium", timeStyle: "short" });
    add(summary, "time", when, "quiet");
    const body = add(details, "div");
    details.addEventListener("toggle", () => drawSubmission(body, name).catch(raise), { once: true });
  }
});

on("submitted", () => {
  if (!byId("submissions").hidden) showTab("submissions");
});
