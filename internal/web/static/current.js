// The puzzle that is open.
import { settings } from "./settings.js";

/**
 * @typedef {{id: string, name: string, extensions: string[], program: string, function?: string}} Language
 * @typedef {{id: string, stems: string[], languages: Language[], notes: string[],
 *            track?: string, trackTitle?: string, level?: number, previous?: string, next?: string}} Overview
 */

/** @type {Overview} */
export const NO_PUZZLE = { id: "", stems: [], languages: [], notes: [] };

export const current = {
  puzzle: NO_PUZZLE,
  /** Its rules as they are being edited, if it is the user's own. @type {() => string | undefined} */
  rules: () => undefined,
};

export const isOwn = () => /\.hop$/i.test(current.puzzle.id);

/** The folder of the user's own puzzle, with its slash. It is empty for any other puzzle. */
export const ownFolder = () => /^.*\//.exec(current.puzzle.id)?.[0] ?? "";

/** The fields of a call that name the puzzle. */
export const puzzleFields = () => ({ puzzle: current.puzzle.id, rules: current.rules() });

/** The key under which the browser remembers something about the puzzle. @param {string} what */
export const memoryKey = (what) => `${what} ${settings.folder} ${current.puzzle.id}`;
