// Shows the picture of an input, and lets its cells be chosen with a pointer or the keyboard.
import { add, addButton, addLink, on } from "./dom.js";
import { say } from "./settings.js";

/**
 * @typedef {{output: string, picture: string, caption: string, lesson: string,
 *            plain?: string, hasMap?: boolean, note?: string}} Solved
 */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {HTMLElement} figure */
const cellsOf = (figure) => /** @type {SVGElement[]} */ ([...figure.querySelectorAll(".target")]);

/** Whether the user has asked, on this puzzle, for the pictures that give its method away. */
let showsSearch = false;

/** @param {HTMLElement} figure @param {Solved} solved */
export function drawPicture(figure, solved) {
  const focused = cellsOf(figure).find((cell) => cell === document.activeElement)?.dataset.point;
  const plain = showsSearch ? undefined : solved.plain;
  figure.innerHTML = plain ?? solved.picture; // markup that Hopline wrote, with every text in it escaped
  if (!solved.hasMap || !figure.classList.contains("editable")) cellsOf(figure).forEach((cell) => cell.remove());
  if (!solved.picture) return;
  const caption = add(figure, "figcaption");
  const buttons = add(caption, "div");
  if (plain !== undefined) {
    addButton(buttons, say("showSearch"), () => {
      showsSearch = true;
      drawPicture(figure, solved);
    }, "search");
  } else if (solved.lesson) {
    addLink(buttons, say("lesson"), solved.lesson, "button");
  }
  if (plain !== "") addButton(buttons, say("enlarge"), () => enlarge(figure), "enlarge");
  addButton(buttons, say("close"), () => figure.hidePopover(), "shrink");

  const isEditable = cellsOf(figure).length > 0;
  const words = plain === undefined ? solved.caption : say("searchWarning");
  add(caption, "span", `${isEditable ? say("clickCell") : ""} ${words}`.trim(), "quiet");
  if (isEditable) makeCellsReachable(figure, focused);
}

/** Lifts a figure over the page, until Esc or a click beside it. @param {HTMLElement} figure */
function enlarge(figure) {
  figure.popover = "auto";
  figure.showPopover();
  figure.ontoggle = () => {
    if (!figure.matches(":popover-open")) figure.popover = null;
  };
}

on("puzzle", () => {
  showsSearch = false;
  for (const figure of document.querySelectorAll("figure[popover]")) figure.removeAttribute("popover");
});

/**
 * Tab reaches one cell, and the arrow keys the others.
 * @param {HTMLElement} figure @param {string | undefined} focused
 */
function makeCellsReachable(figure, focused) {
  const cells = cellsOf(figure);
  const entry = cells.find((cell) => cell.dataset.point === focused) ?? cells[0];
  for (const cell of cells) {
    cell.tabIndex = cell === entry ? 0 : -1;
    cell.setAttribute("role", "button");
    cell.setAttribute("aria-label", cell.dataset.point ?? "");
  }
  figure.querySelector("svg")?.removeAttribute("aria-hidden");
  if (focused) entry.focus({ preventScroll: true });
}

/** @param {Event} event */
const pointOf = (event) => /** @type {SVGElement} */ (event.target).dataset?.point?.split(" ").map(Number);

/** @param {HTMLElement} figure @param {(point: number[]) => void} choose */
export function onCellChosen(figure, choose) {
  figure.classList.add("editable");
  // The picture may be replaced between a press and its release, and then there is no click.
  figure.addEventListener("pointerdown", (event) => {
    const point = pointOf(event);
    if (point && event.pointerType === "mouse" && event.button === 0) choose(point);
    figure.dataset.pointer = event.pointerType;
  });
  figure.addEventListener("click", (event) => {
    const point = pointOf(event);
    const wasPressed = figure.dataset.pointer === "mouse" && event.detail > 0;
    if (point && !wasPressed) choose(point);
  });
  figure.addEventListener("keydown", (event) => {
    const point = pointOf(event);
    const step = ARROWS[event.key];
    const isPress = event.key === "Enter" || event.key === " ";
    if (!point || event.ctrlKey || event.metaKey || !(step || isPress)) return;
    event.preventDefault();
    if (isPress) {
      choose(point);
      return;
    }
    point[point.length - 2] += step[0];
    point[point.length - 1] += step[1];
    cellsOf(figure).find((cell) => cell.dataset.point === point.join(" "))?.focus();
  });
}
