// @ts-check
"use strict";

/**
 * @typedef {{cell: string, cost: string, outcome: string}} Tried
 * @typedef {{name: string, sentence: string, cell?: string, tried?: Tried[], table?: string[][],
 *            waiting?: string[][], more?: string, lines?: number[], final?: boolean}} Frame
 */

const MILLISECONDS_A_STEP = 1100;
/** @type {Record<string, string>} */
const BADGES = { taken: "▶", new: "+", improved: "↓", known: "=", dear: "×", done: "✓" };

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Frame[]} */
const steps = JSON.parse(byId("frames").textContent ?? "");
const scrub = /** @type {HTMLInputElement} */ (byId("scrub"));
const stage = byId("stage");
const pictures = [...stage.querySelectorAll("svg")].map((svg) => ({
  width: svg.viewBox.baseVal.width,
  overlay: /** @type {Element} */ (svg.querySelector(".tries")),
  cards: new Map([...svg.querySelectorAll(".card")].map((card) => [card.getAttribute("data-cell") ?? "", readCard(card)])),
}));
let position = 0;
let timer = 0;

/** @param {Element} group */
function readCard(group) {
  const [x, y, width] = ["x", "y", "width"].map((name) => Number(group.querySelector("rect")?.getAttribute(name)));
  const cost = /** @type {Element} */ (group.querySelector(".cost"));
  return { group, cost, x, y, width, look: group.getAttribute("class"), leastCost: cost.textContent };
}

/**
 * Text from the puzzle only ever enters the page here, as text.
 * @param {Element} parent @param {string} tag @param {string} text @param {Record<string, string | number>} attributes
 */
function add(parent, tag, text = "", attributes = {}) {
  const element = document.createElementNS(parent.namespaceURI, tag);
  element.textContent = text;
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return parent.appendChild(element);
}

/** @param {Tried} tried */
const lowers = (tried) => tried.outcome === "new" || tried.outcome === "improved";

/** Replays the frames up to this one, for each cell's cost and state. @param {number} index */
function replay(index) {
  /** @type {Map<string, string>} */ const costs = new Map();
  /** @type {Map<string, string>} */ const states = new Map();
  for (const frame of steps.slice(0, index + 1)) {
    for (const tried of (frame.tried ?? []).filter(lowers)) costs.set(tried.cell, tried.cost);
    for (const [cell, cost] of frame.waiting ?? []) costs.set(cell, cost);
    if (frame.cell) states.set(frame.cell, "done");
  }
  const { tried = [], cell } = steps[index];
  for (const t of [...tried, ...tried.filter(lowers)]) states.set(t.cell, t.outcome);
  if (cell) states.set(cell, "taken");
  return { costs, states };
}

/**
 * Between rows, an arc runs off one edge and comes in at the other.
 * @param {ReturnType<typeof readCard>} from @param {ReturnType<typeof readCard>} to @param {number} width
 */
function arcBetween(from, to, width) {
  const [x1, x2] = [from.x + from.width / 2, to.x + to.width / 2];
  if (from.y === to.y) {
    const top = from.y - Math.min(16 + Math.abs(x2 - x1) / 14, 37);
    return `M${x1} ${from.y}C${x1} ${top} ${x2} ${top} ${x2} ${to.y}`;
  }
  const [exit, entry] = to.y > from.y ? [width - 16, 16] : [16, width - 16];
  return `M${x1} ${from.y}Q${x1} ${from.y - 24} ${exit} ${from.y - 24}M${entry} ${to.y - 24}Q${x2} ${to.y - 24} ${x2} ${to.y}`;
}

/** @param {Frame} frame */
function drawPictures(frame) {
  const { costs, states } = replay(position);
  stage.classList.toggle("final", frame.final === true);
  for (const { overlay, cards, width } of pictures) {
    overlay.replaceChildren();
    const from = cards.get(frame.cell ?? "");
    for (const tried of frame.tried ?? []) {
      const to = cards.get(tried.cell);
      if (from && to && to !== from) add(overlay, "path", "", { class: `try ${tried.outcome}`, d: arcBetween(from, to, width) });
    }
    for (const [cell, card] of cards) {
      const state = frame.final ? undefined : states.get(cell);
      card.group.setAttribute("class", `${card.look} ${state ?? ""}`);
      card.cost.textContent = frame.final ? card.leastCost : (costs.get(cell) ?? "");
      if (!state) continue;
      const pin = add(overlay, "g", "", { class: `pin ${state}`, transform: `translate(${card.x + card.width - 3} ${card.y})` });
      add(pin, "circle", "", { r: 7 });
      add(pin, "text", BADGES[state], { y: 3.5 });
    }
  }
}

/** Scrolls the picture alone, so that the controls stay under the pointer. */
function keepCellInView() {
  const focus = stage.classList.contains("final") ? ".card.stop" : ".card.taken";
  const box = [...stage.querySelectorAll(focus)].map((card) => card.getBoundingClientRect()).find((b) => b.height > 0);
  const view = stage.getBoundingClientRect();
  if (box && (box.top < view.top + 40 || box.bottom > view.bottom - 10)) {
    stage.scrollTop += box.top - view.top - (view.height - box.height) / 2;
  }
}

/** @param {Frame} frame */
function drawPanels(frame) {
  const waiting = byId("waiting");
  const fresh = new Set((frame.tried ?? []).filter(lowers).map((tried) => tried.cell));
  waiting.replaceChildren();
  for (const [cell, cost] of frame.waiting ?? []) {
    const entry = add(waiting, "li", cell, { class: fresh.has(cell) ? "entry fresh" : "entry" });
    add(entry, "small", `${waiting.dataset.cost} ${cost}`);
  }
  if (frame.more) add(waiting, "li", frame.more);

  byId("table").replaceChildren();
  (frame.table ?? []).forEach((cells, i) => {
    const row = add(byId("table"), "tr");
    for (const text of cells) add(row, i === 0 ? "th" : "td", text);
  });

  for (const line of byId("source").querySelectorAll("li")) {
    line.classList.toggle("fired", (frame.lines ?? []).includes(Number(line.dataset.line)));
  }
}

/** @param {number} index */
function show(index) {
  position = Math.max(0, Math.min(index, steps.length - 1));
  const frame = steps[position];
  scrub.value = String(position);
  scrub.setAttribute("aria-valuetext", frame.name);
  byId("name").textContent = frame.name;
  byId("sentence").textContent = frame.sentence;
  // Not `disabled`, which would take the keyboard's focus away.
  for (const id of ["first", "back"]) byId(id).setAttribute("aria-disabled", String(position === 0));
  for (const id of ["next", "last"]) byId(id).setAttribute("aria-disabled", String(frame.final === true));
  drawPictures(frame);
  drawPanels(frame);
  keepCellInView();
  if (frame.final) setPlaying(false);
}

/** @param {boolean} playing */
function setPlaying(playing) {
  clearInterval(timer);
  timer = playing ? window.setInterval(() => show(position + 1), MILLISECONDS_A_STEP) : 0;
  byId("play").textContent = byId("play").dataset[playing ? "pause" : "play"] ?? "";
}

/** @param {number} index */
function goTo(index) {
  setPlaying(false);
  show(index);
}

/** @type {Record<string, () => void>} */
const actions = {
  first: () => goTo(0),
  back: () => goTo(position - 1),
  next: () => goTo(position + 1),
  last: () => goTo(steps.length - 1),
  play: () => {
    setPlaying(timer === 0);
    if (timer !== 0) show(steps[position].final ? 0 : position + 1);
  },
};
/** @type {Record<string, string>} */
const keys = { Home: "first", ArrowLeft: "back", " ": "play", ArrowRight: "next", End: "last" };

for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
scrub.max = String(steps.length - 1);
scrub.addEventListener("input", () => goTo(Number(scrub.value)));
document.addEventListener("keydown", (event) => {
  const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
  if (!keys[event.key] || pressesButton || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  actions[keys[event.key]]();
});
show(0);
