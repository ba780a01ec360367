// Says which of the files that programs open stand for their input, for both new and warm runs.
"use strict";
const path = require("path");

/**
 * Returns what to open in place of a file: 0 for standard input.
 * @param {unknown} file
 * @param {string} script The path of the program.
 */
exports.standIn = (file, script) => {
  if (typeof file !== "string") return file;
  // Baekjoon ran programs in the root folder, so the relative names worked there too.
  if (/^(\.?\/)?dev\/stdin$/.test(file)) return 0;
  // Many programs read the input.txt beside them when they are not on Linux.
  return path.resolve(file) === path.join(path.dirname(script), "input.txt") ? "input.txt" : file;
};
