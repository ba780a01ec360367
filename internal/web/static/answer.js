// The right answer to the input in view. From the moment that it may be out of date, it is marked so.
import { setText, shownCase } from "./cases.js";
import { puzzleFields } from "./current.js";
import { addButton, byId, on, setMessage } from "./dom.js";
import { drawPicture, onCellChosen } from "./picture.js";
import { Latest, call, pause } from "./server.js";
import { say } from "./settings.js";

const latest = new Latest();

/** Whether the user has asked for this puzzle's own reference program to be run. */
let consents = false;

/** @param {string} program What the server says of it. */
function askForConsent(program) {
  setNote(say("note", program));
  addButton(byId("answer"), say("runReference"), () => {
    consents = true;
    showAnswer();
  }, "link");
}

/** @param {boolean} isStale */
function setStale(isStale) {
  byId("working").hidden = !isStale;
  for (const id of ["answer", "picture"]) byId(id).classList.toggle("stale", isStale);
}

/** @param {string} message */
function setNote(message) {
  setMessage(byId("input-note"), message).hidden = message === "";
}

function clear() {
  latest.abort();
  setStale(false);
  setNote("");
  byId("answer").className = "";
  byId("answer").replaceChildren();
  byId("picture").replaceChildren();
}

function showAnswer() {
  const input = shownCase()?.text;
  if (!input?.trim()) return clear();
  setStale(true);
  setNote("");
  return latest.start(async (signal) => {
    if (byId("answer").firstChild) await pause(signal);
    const solved = await call("solve", { ...puzzleFields(), input, consents }, { signal });
    byId("answer").textContent = solved.output;
    byId("answer").className = "";
    if (solved.note) setNote(say("illegal", solved.note));
    if (solved.asks) askForConsent(solved.asks);
    drawPicture(byId("picture"), solved);
    setStale(false);
  }, (trouble) => {
    clear();
    const message = trouble.file ? trouble.brief : trouble.message; // the statement has a mistake in full
    setMessage(byId("answer"), message).className = "trouble";
  });
}

/** Clicks wait their turn, since each changes the text that the one before has left. */
let clicks = Promise.resolve();

/** @param {number[]} point */
function changeCell(point) {
  const one = shownCase();
  clicks = clicks.then(async () => {
    if (!one || one !== shownCase()) return;
    const input = one.text;
    const changed = await call("change", { ...puzzleFields(), input, point });
    if (one === shownCase() && one.text === input) setText(one, changed); // typing since then comes first
  }).catch((trouble) => setNote(trouble.message));
}

onCellChosen(byId("picture"), changeCell);
on("input", showAnswer);
on("rules", showAnswer);
on("language", showAnswer);
on("puzzle", () => {
  consents = false;
  clear();
});
