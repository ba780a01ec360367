// Says when the server is lost, and carries this tab's unsaved edits to the page of a new one.
//
// A browser keeps its storage apart by port, so a server on another port cannot find the drafts.
// This tab therefore opens the new page itself, and hands them over in a message.
import { ask } from "./dialog.js";
import { downloadDraft, dropAllDrafts, send, unsaved } from "./drafts.js";
import { dismiss, notify, raise } from "./notices.js";
import { say, settings } from "./settings.js";

const LOCAL_ORIGIN = /^http:\/\/(127\.0\.0\.1|localhost)(:\d+)?$/;

/** The page that this tab has opened. @type {{page: Window, origin: string} | undefined} */
let successor;
let hasHandedOver = false;

/** @param {import("./server.js").Trouble | undefined} trouble What the last look at the folder met, if anything. */
export function showConnection(trouble) {
  if (!trouble?.cut) {
    dismiss("connection");
    if (trouble) raise(trouble);
    return;
  }
  const files = [...new Set(unsaved().map((draft) => draft.file))];
  /** @type {[string, () => unknown][]} */
  const actions = [[say("newAddress"), askForAddress]];
  let message = `${say(trouble.cut)} ${say(`${trouble.cut}Advice`)}`;
  if (files.length > 0) {
    message += ` ${say("unsaved", files.join(", "))}`;
    actions.push([say("download"), () => unsaved().forEach(downloadDraft)]);
  } else if (hasHandedOver) {
    message = say("handedOver");
  }
  notify("connection", message, { actions, stays: true, isCalm: hasHandedOver && files.length === 0 });
}

function askForAddress() {
  ask({ title: say("newAddressTitle"), text: say("newAddressText"), action: say("open"), value: "" }, (text) => {
    const address = URL.canParse(text) ? new URL(text) : undefined;
    if (!address || !LOCAL_ORIGIN.test(address.origin)) throw new Error(say("notAnAddress"));
    address.hash = location.hash;
    const page = window.open(address);
    if (!page) throw new Error(say("popupBlocked"));
    successor = { page, origin: address.origin };
  });
}

window.addEventListener("message", ({ source, origin, data }) => {
  if (source !== successor?.page || origin !== successor.origin) return;
  if (data.folder !== settings.folder) {
    notify("handover", say("otherFolder", data.folder, settings.folder));
  } else if (data.saved === undefined) {
    successor.page.postMessage({ drafts: unsaved() }, origin);
  } else if (JSON.stringify(data.saved) === JSON.stringify(unsaved())) {
    dropAllDrafts();
    hasHandedOver = true;
  }
});

/** Asks the tab that opened this one, if any, for its drafts. That tab knew this page's secret. */
export function receiveDrafts() {
  const { opener } = window;
  if (!opener) return;
  window.addEventListener("message", async ({ source, origin, data }) => {
    if (source !== opener || !LOCAL_ORIGIN.test(origin)) return;
    try {
      for (const draft of data.drafts) await send(draft);
      opener.postMessage({ folder: settings.folder, saved: data.drafts }, origin);
    } catch (error) {
      raise(error);
    }
  });
  opener.postMessage({ folder: settings.folder }, "*");
}
