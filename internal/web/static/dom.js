// Makes and finds elements, and carries news between the parts of the page.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Element} parent @param {string} selector */
export const within = (parent, selector) => /** @type {HTMLElement} */ (parent.querySelector(selector));

/**
 * Users' text and programs' output only ever enter the page as text, most of it here.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent @param {Tag} tag
 */
export function add(parent, tag, text = "", className = "") {
  const element = document.createElement(tag);
  element.textContent = text;
  element.className = className;
  return parent.appendChild(element);
}

/** Sets a message, in which backticks stand around code. @param {HTMLElement} element @param {string} message */
export function setMessage(element, message) {
  element.replaceChildren();
  message.split(/`([^`\n]+)`/).forEach((part, i) => (i % 2 ? add(element, "code", part) : element.append(part)));
  return element;
}

/** @param {Element} parent @param {string} message */
export const addMessage = (parent, message, className = "") => setMessage(add(parent, "p", "", className), message);

/** @param {Element} parent @param {string} text @param {() => unknown} onClick */
export function addButton(parent, text, onClick, className = "") {
  const button = add(parent, "button", text, className);
  button.type = "button";
  button.addEventListener("click", onClick);
  return button;
}

/** @param {Element} parent @param {string} text @param {string} address */
export function addLink(parent, text, address, className = "") {
  const link = add(parent, "a", text, className);
  link.href = address;
  if (!address.startsWith("#")) link.target = "_blank";
  return link;
}

/** Returns the address of a puzzle on this page. @param {string} puzzle */
export const addressOf = (puzzle) => `#${puzzle.split("/").map(encodeURIComponent).join("/")}`;

/** Has the browser save a file. @param {string} name @param {BlobPart} content */
export function download(name, content) {
  const FREE_AFTER_MILLISECONDS = 60_000;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), FREE_AFTER_MILLISECONDS);
}

/**
 * @typedef {"language" | "tick" | "folder" | "puzzle" | "rules" | "page" | "solution" | "input" | "submitted"} News
 * Each says what has changed, but for tick, which comes each second while the server answers.
 */

/** @param {News} news @param {() => unknown} listener */
export const on = (news, listener) => document.addEventListener(`hopline:${news}`, listener);

/** @param {News} news */
export const emit = (news) => document.dispatchEvent(new Event(`hopline:${news}`));
