// @ts-check
"use strict";

/**
 * @typedef {{card: string, cost: string, name?: string, outcome?: string, state?: string, ways?: string}} Entry
 * @typedef {{name: string, sentence: string, scene: number, taken?: Entry, tried?: Entry[], refused?: string[],
 *            clock?: string, table?: string[][], waiting?: Entry[], more?: string, acts?: number[], rules?: number[],
 *            heading?: string, final?: boolean, question?: string}} Frame
 * @typedef {{name?: string, wide: string, narrow?: string, caption: string, leftOut?: string}} Scene
 * @typedef {{x: number, y: number}} Point
 * @typedef {{known: Map<string, Entry>, marks: Map<string, string>, rows: string[]}} Progress
 *   The latest cost of each node, by keyOf; what has been done to each card; and the states met, in order.
 */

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
const question = byId("question").textContent;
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

/** @param {string} text A line must not break inside (2, 3). */
const withWholePoints = (text) => text.replace(/\([-\d, ]+\)/g, (point) => point.replaceAll(" ", "\u00a0"));

/** @param {Entry} tried */
const lowers = (tried) => tried.outcome === "new" || tried.outcome === "improved";

/** @param {{card: string, state?: string}} node On a graph, one card stands for a node in each state. */
const keyOf = ({ card, state }) => `${card} ${state ?? ""}`;

/**
 * A card is not finished while it has other states, or another round may take it again.
 * @param {Entry | undefined} taken
 */
const isFinishedBy = (taken) => Boolean(taken && !taken.state && !document.body.classList.contains("in-rounds"));

/** Replays the frames up to this one. @returns {Progress} */
function replay() {
  /** @type {Progress} */
  const progress = { known: new Map(), marks: new Map(), rows: [] };
  const { known, marks, rows } = progress;
  for (const { tried = [], taken } of lesson.frames.slice(0, position + 1)) {
    const settled = taken && taken.outcome !== "stale" ? [taken] : [];
    for (const entry of [...settled, ...tried.filter((t) => lowers(t) || t.outcome === "tied")]) {
      known.set(keyOf(entry), { ...entry, ways: entry.ways ?? known.get(keyOf(entry))?.ways });
      if (!rows.includes(entry.state ?? "")) rows.push(entry.state ?? "");
    }
    if (taken && isFinishedBy(taken)) marks.set(taken.card, "done");
  }
  const { tried = [], refused = [], taken } = lesson.frames[position];
  for (const card of refused) marks.set(card, "refused");
  // Of several moves to one cell, the one that did most is shown.
  for (const outcome of ["dear", "known", "tied", "new", "improved"]) {
    for (const t of tried.filter((t) => t.outcome === outcome)) marks.set(t.card, outcome);
  }
  if (taken) marks.set(taken.card, taken.outcome ?? "taken");
  return progress;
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

/**
 * Lights up the line that a graph already has for a move, so that its weight stays on it.
 * @param {SVGSVGElement} svg @param {Entry} taken @param {Entry} tried
 * @returns {{path: string, tip: Point, from: Point} | undefined} its head, with no path of its own
 */
function lightEdge(svg, taken, tried) {
  const along = svg.querySelector(`.link[data-ends="${taken.card} ${tried.card}"]`);
  const link = along ?? svg.querySelector(`.link[data-ends="${tried.card} ${taken.card}"][data-two-way="true"]`);
  if (!link) return undefined;
  if (lowers(tried) || !link.classList.contains("tried")) link.setAttribute("class", `link tried ${tried.outcome}`);
  const line = /** @type {SVGPathElement} */ (link.firstElementChild);
  const length = line.getTotalLength();
  const [tip, from] = (along ? [length, length - 4] : [0, 4]).map((at) => line.getPointAtLength(at));
  return { path: "", tip, from };
}

/** @param {Frame} frame @param {SVGSVGElement} svg @param {Map<string, Element>} cards */
function drawMoves({ taken, tried: tries = [] }, svg, cards) {
  const source = taken && cards.get(taken.card);
  if (!source) return;
  const isLine = document.body.classList.contains("line");
  const [arrows, names] = [add(svg, "g"), add(svg, "g")];
  const { width } = svg.viewBox.baseVal;
  /** @type {{x: number, y: number, half: number}[]} */
  const labels = [];
  for (const tried of tries) {
    const target = cards.get(tried.card);
    const edge = lightEdge(svg, taken, tried);
    if (!target || (target === source && !edge)) continue;
    const { path, tip, from } = edge ?? (isLine ? arcBetween(source, target, width) : lineBetween(source, target));
    const degrees = (Math.atan2(tip.y - from.y, tip.x - from.x) * 180) / Math.PI;
    if (path) add(arrows, "path", "", { class: `try ${tried.outcome}`, d: path });
    add(arrows, "path", "", {
      class: `tip ${tried.outcome}`, d: edge ? "M1 0l-11 6v-12z" : "M1 0l-8 4v-8z",
      transform: `translate(${tip.x} ${tip.y}) rotate(${degrees})`,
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

/** @param {Element} card */
const nameOf = (card) => card.getAttribute("data-card") ?? "";

/** @param {Scene} scene @returns {SVGSVGElement} */
function showScene(scene) {
  // The scenes are markup that Hopline wrote, with every text in it escaped.
  stage.innerHTML = (stage.clientWidth < 1.4 * stage.clientHeight && scene.narrow) || scene.wide;
  const svg = /** @type {SVGSVGElement} */ (stage.firstElementChild);
  svg.style.maxWidth = `${(svg.viewBox.baseVal.width * MOST_ZOOM) / 15}rem`;
  svg.style.minWidth = `${svg.viewBox.baseVal.width * LEAST_ZOOM}px`;
  svg.style.minHeight = `${svg.viewBox.baseVal.height * LEAST_ZOOM}px`;
  return svg;
}

/**
 * Gives a card the numbers that it has at this step.
 * @param {Element} card @param {Frame} frame @param {Progress} progress
 */
function fillCard(card, frame, { known, rows }) {
  const deadline = card.querySelector("[data-deadline]")?.getAttribute("data-deadline");
  card.classList.toggle("late", Boolean(deadline && frame.clock) && Number(deadline) <= Number(frame.clock));
  if (card.classList.contains("second")) return; // its search was over before this one began

  const name = nameOf(card);
  const justLowered = frame.tried?.findLast((t) => t.card === name && lowers(t) && name !== frame.taken?.card);
  const entry = known.get(keyOf(justLowered ?? { card: name, state: frame.taken?.state ?? rows[0] }));
  /** @type {Element} */ (card.querySelector(".cost")).textContent = entry?.cost ?? "";
  const ways = card.querySelector(".ways");
  if (ways) ways.textContent = entry?.ways ?? "";
  card.classList.toggle("shaded", entry !== undefined);
  card.classList.remove("stop");
}

/** @param {SVGSVGElement} svg @param {Element} card @param {string} mark */
function pin(svg, card, mark) {
  const box = boxOf(card);
  const badge = add(svg, "g", "", { class: `pin ${mark}`, transform: `translate(${box.x + box.width - 4} ${box.y + 3})` });
  card.classList.add(mark);
  add(badge, "circle", "", { r: 6 });
  add(badge, "text", byId("legend").querySelector(`.badge.${mark}`)?.textContent ?? "", { y: 3.2 });
}

/**
 * Says how to read the picture, and all that it leaves out.
 * @param {Frame} frame @param {Scene} scene @param {boolean} isCut
 */
function writeNotice(frame, scene, isCut) {
  const notice = byId("notice");
  const words = notice.dataset;
  const inState = frame.taken?.state && `${words.state} ${frame.taken.state}.`;
  const notes = [frame.final ? scene.caption : words.key, inState, scene.leftOut, isCut && words.hidden];
  notice.textContent = notes.filter(Boolean).join(" ");
  if (overflows(stage)) notice.textContent += ` ${words.scrolls}`;
}

/** @param {Element} box */
const overflows = (box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;

/** @param {Frame} frame @param {Progress} progress @returns {Element[]} the cards */
function drawPicture(frame, progress) {
  const scene = (!frame.final && lesson.layers[parseInt(layer.value)]) || lesson.scenes[frame.scene];
  const svg = showScene(scene);
  stage.classList.toggle("steps", !frame.final);
  byId("legend").hidden = frame.final === true;
  byId("clock").textContent = frame.clock ?? "";
  const all = [...svg.querySelectorAll(".card")];
  const cards = new Map(all.map((card) => [nameOf(card), card]));
  const changed = [...(frame.tried ?? []).filter(lowers), ...(frame.taken ? [frame.taken] : [])];
  writeNotice(frame, scene, layer.value === "" && changed.some((entry) => !cards.has(entry.card)));
  if (frame.final) return all;

  drawMoves(frame, svg, cards);
  for (const card of all) {
    fillCard(card, frame, progress);
    const mark = progress.marks.get(nameOf(card));
    if (mark) pin(svg, card, mark);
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

/** The table of costs has a row for each state. @param {Element[]} cards @param {Frame} frame @param {Progress} progress */
function drawCosts(cards, frame, { known, rows }) {
  const table = byId("costs");
  table.replaceChildren();
  byId("costs-box").hidden = frame.question !== undefined;
  const heads = add(table, "tr");
  add(heads, "th", table.dataset.cell);
  for (const card of cards) add(heads, "td", nameOf(card));
  const changed = new Map((frame.tried ?? []).filter(lowers).map((tried) => [keyOf(tried), tried.outcome]));
  if (frame.taken) changed.set(keyOf(frame.taken), "taken");
  for (const state of rows.length > 0 ? rows : [""]) {
    const row = add(table, "tr");
    add(row, "th", state || table.dataset.cost);
    for (const card of cards) {
      const key = keyOf({ card: nameOf(card), state });
      const cost = (!state && card.querySelector(".cost")?.textContent) || known.get(key)?.cost;
      add(row, "td", cost || table.dataset.unknown, { class: changed.get(key) ?? "" });
    }
  }
  const box = byId("costs-box");
  const taken = /** @type {HTMLElement | null} */ (table.querySelector(".taken"));
  box.scrollLeft = (taken?.offsetLeft ?? 0) - box.clientWidth / 4;
  box.scrollTop = (taken?.offsetTop ?? 0) - box.clientHeight / 3;
}

/** @param {Frame} frame */
function drawPanels(frame) {
  const waiting = byId("waiting");
  const fresh = (frame.tried ?? []).filter(lowers);
  waiting.replaceChildren();
  for (const entry of frame.waiting ?? []) {
    const isFresh = fresh.some((tried) => keyOf(tried) === keyOf(entry) && tried.cost === entry.cost);
    const item = add(waiting, "li", entry.name, { class: `entry ${entry.outcome ?? (isFresh ? "fresh" : "")}` });
    add(item, "small", `${entry.outcome ? waiting.dataset.stale : waiting.dataset.cost} ${entry.cost}`);
  }
  if (frame.more) add(waiting, "li", frame.more);

  byId("intro").hidden = position > 0 || byId("summary").textContent === "";
  byId("moves-heading").hidden = !byId("intro").hidden;
  byId("moves-heading").textContent = frame.heading ?? byId("moves-box").getAttribute("aria-label");
  byId("table").replaceChildren();
  for (const [i, cells] of (frame.table ?? []).entries()) {
    const row = add(byId("table"), "tr");
    for (const text of cells) add(row, i === 0 ? "th" : "td", withWholePoints(text));
  }
  for (const line of byId("code").querySelectorAll("li")) {
    line.classList.toggle("fired", (frame.acts ?? []).includes(Number(line.dataset.act)));
  }
  for (const line of byId("rules").querySelectorAll("li")) {
    line.classList.toggle("fired", (frame.rules ?? []).includes(Number(line.dataset.rule)));
  }
}

const isAtEnd = () => position === lesson.frames.length - 1;

/** @param {number} index */
function show(index) {
  position = Math.max(0, Math.min(index, lesson.frames.length - 1));
  const frame = lesson.frames[position];
  scrub.value = String(position);
  scrub.setAttribute("aria-valuetext", frame.name);
  byId("name").textContent = frame.name;
  byId("question").textContent = frame.question ?? question;
  byId("sentence").textContent = withWholePoints(frame.sentence);
  // Not `disabled`, which would take the keyboard's focus away.
  for (const id of ["first", "back"]) byId(id).setAttribute("aria-disabled", String(position === 0));
  for (const id of ["next", "last"]) byId(id).setAttribute("aria-disabled", String(isAtEnd()));
  drawPanels(frame);
  const progress = replay();
  drawCosts(drawPicture(frame, progress), frame, progress);
  keepCellInView();
  // The keyboard reaches whatever scrolls. What has the focus keeps it, even once all of it fits.
  for (const box of document.querySelectorAll(".scrolls")) {
    box.setAttribute("tabindex", overflows(box) ? "0" : "-1");
  }
  if (isAtEnd()) setPlaying(false);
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
    if (timer !== 0) show(isAtEnd() ? 0 : position + 1);
  },
};
/** @type {Record<string, string>} */
const keys = { Home: "first", ArrowLeft: "back", " ": "play", ArrowRight: "next", End: "last" };

/** @param {Frame} frame @returns {unknown[]} the entries of the legend that it needs */
const marksIn = ({ taken, tried = [], refused, clock }) => [
  ...tried.map((t) => t.outcome), taken && (taken.outcome ?? "taken"), isFinishedBy(taken) && "done",
  refused && "refused", clock && lesson.scenes[0].wide.includes("data-deadline") && "late",
];

for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
for (const [i, scene] of lesson.layers.entries()) add(layer, "option", scene.name, { value: i });
layer.hidden = lesson.layers.length === 0;
for (const item of byId("legend").querySelectorAll("li")) {
  item.hidden = !lesson.frames.some((frame) => marksIn(frame).includes(item.dataset.state));
}
byId("formulas").toggleAttribute("open", byId("summary").textContent === "");
// A graph needs the height more than the side does.
if (document.body.classList.contains("graph")) byId("moves-box").before(byId("costs-box"));
scrub.max = String(lesson.frames.length - 1);
scrub.addEventListener("input", () => goTo(Number(scrub.value)));
speed.addEventListener("change", () => setPlaying(timer !== 0));
layer.addEventListener("change", () => show(position));
// Space always plays, whichever button has the focus; Enter presses that button.
document.addEventListener("keydown", (event) => {
  const isChoosing = event.target instanceof HTMLSelectElement;
  const isScrolling = event.key !== " " && event.target instanceof Element &&
    event.target.matches(".scrolls") && overflows(event.target);
  if (!keys[event.key] || isChoosing || isScrolling || event.altKey || event.ctrlKey || event.metaKey) return;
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
