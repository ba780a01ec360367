// The pages that are only read: a track's, and the one for an address that leads nowhere.
import { addRows } from "./catalogue.js";
import { add, addLink, addMessage, byId } from "./dom.js";
import { showMain } from "./layout.js";
import { setDocument } from "./modes.js";
import { call } from "./server.js";
import { say } from "./settings.js";

const main = byId("article");

/** @param {Error} trouble */
export function showNotFound(trouble) {
  showMain("article");
  main.replaceChildren();
  const card = add(main, "section", "", "card empty");
  add(card, "h1", say("notFound"));
  addMessage(card, trouble.message);
  addLink(card, say("all"), "#", "button primary");
}

/** @param {string} name */
export async function showTrack(name) {
  const address = location.hash;
  try {
    const [track, { puzzles }] = await Promise.all([call("track", { name }), call("catalogue")]);
    if (location.hash !== address) return;
    showMain("article", track.title);
    main.replaceChildren();
    setDocument(add(main, "section", "", "card prose"), track.html);
    const list = add(main, "section", "", "card");
    add(add(list, "div", "", "heading"), "h2", say("inOrder"));
    addRows(list, puzzles.filter((/** @type {{track: string}} */ puzzle) => puzzle.track === track.name));
    main.scrollTop = 0;
  } catch (error) {
    if (location.hash === address) showNotFound(/** @type {Error} */ (error));
  }
}
