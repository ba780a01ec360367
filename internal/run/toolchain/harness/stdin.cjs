// Loaded before a program, so that the usual ways to read standard input work on every system.
"use strict";
const fs = require("fs");
const path = require("path");

/**
 * Returns what to open in place of a file.
 * @param {unknown} file
 */
function standIn(file) {
  if (file === "/dev/stdin") return 0;
  // Many programs read the input.txt beside them when they are not on Linux.
  if (typeof file === "string" && file === path.dirname(process.argv[1]) + file.slice(-10) &&
    file.endsWith("input.txt")) {
    return "input.txt";
  }
  return file;
}

/** @type {any} */
const patched = fs;
const { readFileSync, readFile, openSync, createReadStream } = patched;
/** @type {(file: unknown, ...rest: unknown[]) => unknown} */
patched.readFileSync = (file, ...rest) => readFileSync(standIn(file), ...rest);
/** @type {(file: unknown, ...rest: unknown[]) => unknown} */
patched.readFile = (file, ...rest) => readFile(standIn(file), ...rest);
/** @type {(file: unknown, ...rest: unknown[]) => unknown} */
patched.openSync = (file, ...rest) => (standIn(file) === 0 ? 0 : openSync(standIn(file), ...rest));
/** @type {(file: unknown, ...rest: unknown[]) => unknown} */
patched.createReadStream = (file, ...rest) =>
  standIn(file) === 0 ? process.stdin : createReadStream(standIn(file), ...rest);
require("module").syncBuiltinESMExports();
