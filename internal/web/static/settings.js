// The page's language, and what the browser remembers.
import { WORDS } from "./words.js";

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null; // the storage is turned off
  }
}

/** Remembers a value, or forgets it for null. Reports whether it could. @param {string} key @param {?string} value */
export function keep(key, value) {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    return true;
  } catch {
    return false; // the storage is full, or turned off
  }
}

/** @param {string} prefix */
export function keysWith(prefix) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/** The language is empty until the server has suggested one. */
export const settings = { lang: recall("lang") ?? "", folder: "" };

export const hidesTracks = () => recall("hide tracks") === "true";

/** @param {string} key @param {(string | number)[]} values They take the places of {0}, {1} and so on. */
export function say(key, ...values) {
  return WORDS[key][settings.lang === "ko" ? 1 : 0].replace(/\{(\d)\}/g, (_, i) => String(values[i]));
}
