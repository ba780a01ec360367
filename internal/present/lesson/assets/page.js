// @ts-check
"use strict";

/**
 * @typedef {{card: string, cost: string, name?: string, outcome?: string}} Entry
 * @typedef {{name: string, sentence: string, scene: number, taken?: Entry, tried?: Entry[], table?: string[][],
 *            waiting?: Entry[], more?: string, acts?: number[], rules?: number[], final?: boolean}} Frame
 * @typedef {{name?: string, wide: string, narrow?: string, caption: string}} Scene
 * @typedef {{x: number, y: number}} Point
 * @typedef {{costs: Map<string, string>, states: Map<string, string>}} Progress
 */

/** @type {Record<string, string>} */
const BADGES = { taken: "▶", new: "+", improved: "↓", tied: "Σ", known: "=", dear: "×", done: "✓" };
/** A small picture grows to at most this many times its size, at the usual size of text. */
const MOST_ZOOM = 1.9;
/** A large one shrinks to no less than this, and then scrolls. */
const LEAST_ZOOM = 0.5;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {{frames: Frame[], scenes: Scene[], layers: Scene[]}} */
const lesson = JSON.parse(byId("data").textContent ?? "");
const scrub = /** @type {HTMLInputElement} */ (byId("scrub"));
const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
const layer = /** @type {HTMLSelectElement} */ (byId("layer"));
const stage = byId("stage");
let position = 0;
let timer = 0;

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

/** @param {Entry} tried */
const lowers = (tried) => tried.outcome === "new" || tried.outcome === "improved";

/** @param {string} a @param {string} b Costs can be too long for a number. */
const isLess = (a, b) => (a.length === b.length ? a < b : a.length < b.length);

/** Replays the frames up to this one, for each card's cost and state. @returns {Progress} */
function replay() {
  /** @type {Progress} */
  const { costs, states } = { costs: new Map(), states: new Map() };
  for (const frame of lesson.frames.slice(0, position + 1)) {
    for (const { card, cost } of [...(frame.tried ?? []).filter(lowers), ...(frame.taken ? [frame.taken] : [])]) {
      if (!costs.has(card) || isLess(cost, costs.get(card) ?? "")) costs.set(card, cost);
    }
    if (frame.taken) states.set(frame.taken.card, "done");
  }
  const { tried = [], taken } = lesson.frames[position];
  // Of several moves to one cell, the one that did most is shown.
  for (const outcome of ["dear", "known", "tied", "new", "improved"]) {
    for (const t of tried.filter((t) => t.outcome === outcome)) states.set(t.card, outcome);
  }
  if (taken) states.set(taken.card, "taken");
  return { costs, states };
}

/** @param {Element} card */
function boxOf(card) {
  const face = /** @type {Element} */ (card.firstElementChild);
  const [x, y, width, height] = ["x", "y", "width", "height"].map((name) => Number(face.getAttribute(name)));
  return { x, y, width, height, middle: { x: x + width / 2, y: y + height / 2 } };
}

/**
 * On a number line a move is an arc over the cards. Between rows it runs off one edge and comes in at the other.
 * @param {Element} source @param {Element} target @param {number} width
 * @returns {{path: string, tip: Point, from: Point}}
 */
function arcBetween(source, target, width) {
  const [from, to] = [boxOf(source), boxOf(target)];
  const [x1, x2] = [from.middle.x, to.middle.x];
  const ends = { tip: { x: x2, y: to.y }, from: { x: x2, y: to.y - 1 } };
  if (from.y === to.y) {
    const top = from.y - Math.min(22 + Math.abs(x2 - x1) / 14, 34);
    return { path: `M${x1} ${from.y}C${x1} ${top} ${x2} ${top} ${x2} ${to.y - 5}`, ...ends };
  }
  const [exit, entry] = to.y > from.y ? [width - 16, 16] : [16, width - 16];
  const leaving = `M${x1} ${from.y}Q${x1} ${from.y - 24} ${exit} ${from.y - 24}`;
  return { path: `${leaving}M${entry} ${to.y - 24}Q${x2} ${to.y - 24} ${x2} ${to.y - 5}`, ...ends };
}

/** @param {Element} source @param {Element} target @returns {{path: string, tip: Point, from: Point}} */
function lineBetween(source, target) {
  const [a, b] = [boxOf(source).middle, boxOf(target).middle];
  const clearance = document.body.classList.contains("graph") ? 30 : 12;
  const share = clearance / Math.hypot(b.x - a.x, b.y - a.y);
  const [from, tip] = [share, 1 - share].map((t) => ({ x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t }));
  return { path: `M${from.x} ${from.y}L${tip.x} ${tip.y}`, tip, from };
}

/** @param {Frame} frame @param {SVGSVGElement} svg @param {Map<string, Element>} cards */
function drawMoves(frame, svg, cards) {
  const source = cards.get(frame.taken?.card ?? "");
  const isLine = document.body.classList.contains("line");
  const [arrows, names] = [add(svg, "g"), add(svg, "g")];
  /** @type {{x: number, y: number, half: number}[]} */
  const labels = [];
  for (const tried of frame.tried ?? []) {
    const target = cards.get(tried.card);
    if (!source || !target || target === source) continue;
    const { width } = svg.viewBox.baseVal;
    const { path, tip, from } = isLine ? arcBetween(source, target, width) : lineBetween(source, target);
    const degrees = (Math.atan2(tip.y - from.y, tip.x - from.x) * 180) / Math.PI;
    add(arrows, "path", "", { class: `try ${tried.outcome}`, d: path });
    add(arrows, "path", "", {
      class: `tip ${tried.outcome}`, d: "M1 0l-8 4v-8z", transform: `translate(${tip.x} ${tip.y}) rotate(${degrees})`,
    });

    const half = 3.6 * new TextEncoder().encode(tried.name).length;
    const label = { x: Math.min(Math.max(tip.x, half), width - half), y: tip.y - 27, half };
    const isFree = labels.every((other) => other.y !== label.y || Math.abs(other.x - label.x) > other.half + half);
    if (isLine && isFree) {
      labels.push(label);
      add(names, "text", tried.name, { class: `move ${tried.outcome}`, x: label.x, y: label.y });
    }
  }
}

/** @param {Frame} frame @param {Progress} progress @returns {Element[]} the cards */
function drawPicture(frame, { costs, states }) {
  const scene = (!frame.final && lesson.layers[parseInt(layer.value)]) || lesson.scenes[frame.scene];
  // The scenes are markup that Hopline wrote, with every text in it escaped.
  stage.innerHTML = (stage.clientWidth < 1.4 * stage.clientHeight && scene.narrow) || scene.wide;
  stage.classList.toggle("steps", !frame.final);
  const svg = /** @type {SVGSVGElement} */ (stage.firstElementChild);
  svg.style.maxWidth = `${(svg.viewBox.baseVal.width * MOST_ZOOM) / 15}rem`;
  svg.style.minWidth = `${svg.viewBox.baseVal.width * LEAST_ZOOM}px`;
  svg.style.minHeight = `${svg.viewBox.baseVal.height * LEAST_ZOOM}px`;
  const all = [...svg.querySelectorAll(".card")];
  const cards = new Map(all.map((card) => [card.getAttribute("data-card") ?? "", card]));
  const isCut = !frame.final && layer.value === "" && (frame.tried ?? []).some((t) => lowers(t) && !cards.has(t.card));
  byId("notice").textContent = frame.final ? scene.caption : isCut ? (byId("notice").dataset.hidden ?? "") : "";
  byId("legend").hidden = frame.final === true;
  if (frame.final) return all;

  drawMoves(frame, svg, cards);
  const now = Number(frame.taken?.cost ?? 0) + (frame.taken ? 1 : 0);
  for (const card of all) {
    const name = card.getAttribute("data-card") ?? "";
    const cost = /** @type {Element} */ (card.querySelector(".cost"));
    // A second search is shown as far as it has come when this step's moves arrive.
    const second = cost.textContent !== "" && Number(cost.textContent) <= now ? cost.textContent : "";
    cost.textContent = card.classList.contains("second") ? second : (costs.get(name) ?? "");
    card.classList.toggle("shaded", cost.textContent !== "");
    card.classList.remove("stop");
    const state = states.get(name);
    if (!state) continue;
    const box = boxOf(card);
    const transform = `translate(${box.x + box.width - 4} ${box.y + 3})`;
    const pin = add(svg, "g", "", { class: `pin ${state}`, transform });
    card.classList.add(state);
    add(pin, "circle", "", { r: 6 });
    add(pin, "text", BADGES[state], { y: 3.2 });
  }
  return all;
}

/** Scrolls the picture alone, so that the controls stay under the pointer. */
function keepCellInView() {
  const box = [...stage.querySelectorAll(".card.taken, .card.stop")].pop()?.getBoundingClientRect();
  const view = stage.getBoundingClientRect();
  if (!box) return;
  stage.scrollTop += box.top - view.top - (view.height - box.height) / 2;
  stage.scrollLeft += box.left - view.left - (view.width - box.width) / 2;
}

/** @param {Element[]} cards @param {Map<string, string>} states */
function drawCosts(cards, states) {
  const table = byId("costs");
  table.replaceChildren();
  const [names, costs] = [add(table, "tr"), add(table, "tr")];
  add(names, "th", table.dataset.cell);
  add(costs, "th", table.dataset.cost);
  for (const card of cards) {
    const name = card.getAttribute("data-card") ?? "";
    add(names, "td", name, { class: states.get(name) ?? "" });
    add(costs, "td", card.querySelector(".cost")?.textContent || "∞", { class: states.get(name) ?? "" });
  }
  const taken = /** @type {HTMLElement | null} */ (table.querySelector(".taken"));
  byId("costs-box").scrollLeft = (taken?.offsetLeft ?? 0) - byId("costs-box").clientWidth / 4;
}

/** @param {Frame} frame */
function drawPanels(frame) {
  const waiting = byId("waiting");
  const fresh = (frame.tried ?? []).filter(lowers);
  waiting.replaceChildren();
  for (const { card, cost, name } of frame.waiting ?? []) {
    const isFresh = fresh.some((tried) => tried.card === card && tried.cost === cost);
    const entry = add(waiting, "li", name, { class: isFresh ? "entry fresh" : "entry" });
    add(entry, "small", `${waiting.dataset.cost} ${cost}`);
  }
  if (frame.more) add(waiting, "li", frame.more);

  byId("table").replaceChildren();
  for (const [i, cells] of (frame.table ?? []).entries()) {
    const row = add(byId("table"), "tr");
    for (const text of cells) add(row, i === 0 ? "th" : "td", text);
  }
  for (const line of byId("code").querySelectorAll("li")) {
    line.classList.toggle("fired", (frame.acts ?? []).includes(Number(line.dataset.act)));
  }
  for (const line of byId("rules").querySelectorAll("li")) {
    line.classList.toggle("fired", (frame.rules ?? []).includes(Number(line.dataset.rule)));
  }
}

/** @param {number} index */
function show(index) {
  position = Math.max(0, Math.min(index, lesson.frames.length - 1));
  const frame = lesson.frames[position];
  scrub.value = String(position);
  scrub.setAttribute("aria-valuetext", frame.name);
  byId("name").textContent = frame.name;
  byId("sentence").textContent = frame.sentence;
  // Not `disabled`, which would take the keyboard's focus away.
  for (const id of ["first", "back"]) byId(id).setAttribute("aria-disabled", String(position === 0));
  for (const id of ["next", "last"]) byId(id).setAttribute("aria-disabled", String(frame.final === true));
  drawPanels(frame);
  const progress = replay();
  drawCosts(drawPicture(frame, progress), frame.final ? new Map() : progress.states);
  keepCellInView();
  if (frame.final) setPlaying(false);
  try {
    history.replaceState(null, "", `#${position}`);
  } catch {
    // Safari refuses when this comes too often. The address then lags a little.
  }
}

/** @param {boolean} playing */
function setPlaying(playing) {
  clearInterval(timer);
  timer = playing ? window.setInterval(() => show(position + 1), Number(speed.value)) : 0;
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
  last: () => goTo(lesson.frames.length - 1),
  play: () => {
    setPlaying(timer === 0);
    if (timer !== 0) show(lesson.frames[position].final ? 0 : position + 1);
  },
};
/** @type {Record<string, string>} */
const keys = { Home: "first", ArrowLeft: "back", " ": "play", ArrowRight: "next", End: "last" };

for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
for (const [i, scene] of lesson.layers.entries()) add(layer, "option", scene.name, { value: i });
layer.hidden = lesson.layers.length === 0;
for (const item of byId("legend").querySelectorAll("li")) {
  const state = item.dataset.state ?? "";
  item.hidden = !["taken", "done"].includes(state) &&
    !lesson.frames.some((f) => f.tried?.some((t) => t.outcome === state));
}
scrub.max = String(lesson.frames.length - 1);
scrub.addEventListener("input", () => goTo(Number(scrub.value)));
speed.addEventListener("change", () => setPlaying(timer !== 0));
layer.addEventListener("change", () => show(position));
// Space always plays, whichever button has the focus; Enter presses that button.
document.addEventListener("keydown", (event) => {
  const isChoosing = event.target instanceof HTMLSelectElement;
  if (!keys[event.key] || isChoosing || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  actions[keys[event.key]]();
});
document.addEventListener("keyup", (event) => {
  if (event.key === " " && event.target instanceof HTMLButtonElement) event.preventDefault();
});
const showAddress = () => goTo(parseInt(location.hash.slice(1)) || 0);
window.addEventListener("hashchange", showAddress);
window.addEventListener("resize", () => show(position));
showAddress();
