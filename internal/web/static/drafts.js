// An edit is first a draft, and stays one until the server has it. Drafts are in the browser's
// storage too, so a reload, a stopped server or a closed tab loses nothing.
import { download } from "./dom.js";
import { dismiss, notify } from "./notices.js";
import { call } from "./server.js";
import { keep, keysWith, recall, say, settings } from "./settings.js";

/** @typedef {{route?: string, file: string, text: string} & Record<string, string>} Draft The call that saves it. */

/** This tab's drafts, by the editor that each is from. @type {Map<string, {draft: Draft, isStored: boolean}>} */
const drafts = new Map();

const prefix = () => `draft ${settings.folder} `;

export const unsaved = () => [...drafts.values()].map(({ draft }) => draft);

/** @param {string} writer @param {Draft} draft */
export function keepDraft(writer, draft) {
  const MOST_STORED = 1 << 20; // a long input must not crowd out the drafts of solutions
  const text = JSON.stringify(draft);
  const isStored = text.length <= MOST_STORED && keep(prefix() + writer, text);
  if (!isStored) keep(prefix() + writer, null);
  drafts.set(writer, { draft, isStored });
}

/** @param {string} writer */
export function dropDraft(writer) {
  keep(prefix() + writer, null);
  drafts.delete(writer);
}

export function dropAllDrafts() {
  for (const writer of drafts.keys()) dropDraft(writer);
}

/** @param {Draft} draft */
export const downloadDraft = (draft) => download(draft.file.replaceAll("/", "-"), draft.text);

/** Sends a draft to the server, and says so if it has gone to another file. @param {Draft} draft */
export async function send(draft) {
  const saved = await call(draft.route ?? "save", draft);
  if (saved.file && saved.file !== draft.file) notify(`conflict ${draft.file}`, say("conflict", draft.file, saved.file));
  return saved;
}

/** Saves the drafts that earlier visits left. */
export async function saveOldDrafts() {
  for (const key of keysWith(prefix())) await saveOldDraft(key, {});
}

/** @param {string} key @param {Record<string, string>} changes */
async function saveOldDraft(key, changes) {
  const stored = recall(key);
  if (!stored) return;
  const draft = JSON.parse(stored);
  const forget = () => {
    if (recall(key) === stored) keep(key, null); // its tab may still be open, and have a newer one
    dismiss(key);
  };
  try {
    await send({ ...draft, ...changes });
    forget();
  } catch (error) {
    const trouble = /** @type {import("./server.js").Trouble} */ (error);
    /** @type {[string, () => unknown][]} */
    const actions = [[say("download"), () => downloadDraft(draft)], [say("discard"), forget]];
    if (trouble.unwritable) actions.unshift([say("saveAsUTF8"), () => saveOldDraft(key, { encoding: "UTF-8" })]);
    notify(key, say("oldDraft", draft.file, trouble.message), { actions });
  }
}

window.addEventListener("beforeunload", (event) => {
  if ([...drafts.values()].some(({ isStored }) => !isStored)) event.preventDefault();
});
