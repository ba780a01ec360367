// The banners under the header.
import { addButton, addMessage, add, byId } from "./dom.js";
import { say } from "./settings.js";

/** @type {Map<string, {message: string, element: HTMLElement}>} */
const shown = new Map();

/**
 * Shows a message, in place of the last on the same subject.
 * @param {string} subject @param {string} message
 * @param {{actions?: [label: string, act: () => unknown][], isCalm?: boolean, stays?: boolean}} options
 */
export function notify(subject, message, { actions = [], isCalm = false, stays = false } = {}) {
  if (shown.get(subject)?.message === message) return;
  dismiss(subject);
  const element = add(byId("notices"), "div", "", isCalm ? "notice calm" : "notice");
  addMessage(element, message);
  for (const [label, act] of actions) addButton(element, label, act);
  if (!stays) addButton(element, "×", () => dismiss(subject), "plain").setAttribute("aria-label", say("close"));
  shown.set(subject, { message, element });
}

/** @param {string} subject */
export function dismiss(subject) {
  shown.get(subject)?.element.remove();
  shown.delete(subject);
}

/** Shows an error that has no place of its own. A lost server has its banner already. @param {any} error */
export function raise(error) {
  if (!error.cut) notify("trouble", error.message);
}
