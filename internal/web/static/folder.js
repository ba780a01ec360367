// What the practice folder held when it was last looked at.
import { emit } from "./dom.js";
import { call } from "./server.js";

export const folder = {
  /** Each file's time and size. @type {Record<string, string>} */
  files: {},
  /** @type {string[]} */
  solved: [],
};

let looks = 0;
let latestSeen = 0;

export async function lookAtFolder() {
  const look = ++looks;
  const now = await call("files");
  if (look < latestSeen) return; // replies can pass each other
  latestSeen = look;
  const before = JSON.stringify(folder);
  Object.assign(folder, now);
  if (JSON.stringify(folder) !== before) emit("folder");
}

/** Returns the names that pass a test, the last changed first. @param {(name: string) => boolean} test */
export function filesWhere(test) {
  const timeOf = (/** @type {string} */ name) => parseFloat(folder.files[name]);
  return Object.keys(folder.files).filter(test).toSorted((a, b) => timeOf(b) - timeOf(a));
}
