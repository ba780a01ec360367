// Loaded before a program, so that the usual ways to read standard input work on every system.
"use strict";
const fs = require("fs");
const paths = require("./paths.cjs");

const standIn = (/** @type {unknown} */ file) => paths.standIn(file, process.argv[1]);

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
