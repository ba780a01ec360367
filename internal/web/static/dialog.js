// Asks before something is done.
import { byId, setMessage, within } from "./dom.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
const input = /** @type {HTMLInputElement} */ (byId("dialog-input"));
const confirm = /** @type {HTMLButtonElement} */ (byId("dialog-confirm"));

/** @type {(value: string) => unknown} */
let onConfirm = () => undefined;

/**
 * Opens the dialog. It stays open, and shows the error, if act fails.
 * @param {{title: string, text: string, action: string, value?: string, isDangerous?: boolean}} question
 *   With a value, it asks for a text.
 * @param {(value: string) => unknown} act
 */
export function ask({ title, text, action, value, isDangerous }, act) {
  byId("dialog-title").textContent = title;
  setMessage(byId("dialog-text"), text);
  byId("dialog-trouble").replaceChildren();
  input.hidden = value === undefined;
  input.value = value ?? "";
  confirm.textContent = action;
  confirm.className = isDangerous ? "primary danger" : "primary";
  onConfirm = act;
  dialog.showModal();
  input.select();
}

within(dialog, "form").addEventListener("submit", async (event) => {
  event.preventDefault();
  confirm.disabled = true;
  try {
    await onConfirm(input.value.trim().normalize());
    dialog.close();
  } catch (error) {
    setMessage(byId("dialog-trouble"), /** @type {Error} */ (error).message);
  }
  confirm.disabled = false;
});
byId("dialog-cancel").addEventListener("click", () => dialog.close());
