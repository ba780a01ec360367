// Draws a verdict.
import { addCase } from "./cases.js";
import { current } from "./current.js";
import { add, addButton, addLink, addMessage, addressOf, download } from "./dom.js";
import { hidesTracks, say, settings } from "./settings.js";

/**
 * @typedef {{headline: string, reason: string, blocks: string[][], notes: string[], hint?: string}} Wording
 * @typedef {{verdict: string, in: Record<string, Wording>, input?: string, case?: number, line?: number, next?: string,
 *            solved?: import("./picture.js").Solved}} Verdict
 */

/** The input and the two outputs stand side by side, if they are narrow. */
const IN_A_ROW = 3;
const NARROW_COLUMNS = 16;

/** @param {string} text */
const capitalised = (text) => text.replace(/^[a-z](?=[a-z]+ )/, (letter) => letter.toUpperCase());

/**
 * @param {HTMLElement} parent @param {Verdict} verdict
 * @param {{isOwnInput?: boolean, goToLine?: () => void}} options
 */
export function drawVerdict(parent, verdict, { isOwnInput = false, goToLine } = {}) {
  const { headline, reason, blocks, notes, hint } = verdict.in[settings.lang];
  const top = add(parent, "div", "", "top");
  add(top, "p", headline, verdict.verdict === "AC" ? "headline good" : "headline bad");
  if (goToLine && verdict.line) addButton(top, say("goToLine", verdict.line), goToLine, "link");
  if (reason) addMessage(parent, capitalised(reason), "reason");
  if (hint) addMessage(parent, say("hint", hint), "hint");
  for (const note of notes) addMessage(parent, say("note", note), "note");

  const boxes = add(parent, "div", "", "blocks");
  for (const [i, [title, text]] of blocks.entries()) {
    const isWide = i >= IN_A_ROW || text.split("\n").some((line) => line.length > NARROW_COLUMNS);
    const block = add(boxes, "div", "", isWide ? "wide" : "");
    add(add(block, "div", "", "label"), "span", title);
    if (text.trim() === "") add(block, "pre", say("nothing"), "quiet");
    else add(block, "pre", text);
  }

  const onward = add(parent, "div", "", "onward");
  const { input, next } = verdict;
  if (input && !isOwnInput) {
    addButton(onward, say("useInput"), () => addCase(input), "use");
    addButton(onward, say("downloadInput"), () => download(`${current.puzzle.stems[0]}-failing.txt`, input), "download");
  }
  if (next) addLink(onward, say("nextPuzzle"), hidesTracks() ? "#" : addressOf(next), "button primary");
}
