// Calls a function as LeetCode and Programmers do: function.cjs SOURCE NAME. See function.go.
"use strict";
const fs = require("fs");
const vm = require("vm");

/**
 * @param {unknown} value
 * @returns {string}
 */
function shown(value) {
  if (!Array.isArray(value)) return String(value);
  return value.map(shown).join(value.some(Array.isArray) ? "\n" : "\x1f");
}

const [filename, name] = process.argv.slice(2);
const [count, ...values] = fs.readFileSync(0, "utf8").trim().split("\n").map((line) => JSON.parse(line));
const source = fs.readFileSync(filename, "utf8");
const finder = `\n;return typeof Solution === "function" ? (...a) => new Solution().${name}(...a) : ${name};`;
const load = vm.compileFunction(source + finder, ["require", "console", "module", "exports"], { filename });
if (name !== "solution") Object.assign(globalThis, require("./queues.cjs").globalsFor(source)); // only LeetCode has them
try {
  let results = "";
  const solve = load(require, new console.Console(process.stderr), {}, {});
  for (let first = 0; first < values.length; first += count) {
    results += shown(solve(...values.slice(first, first + count))) + "\n";
  }
  fs.writeFileSync("hop.results", results);
} catch (error) {
  const trace = error instanceof Error && error.stack ? error.stack : String(error);
  const isOurs = (/** @type {string} */ line) => /^\s+at /.test(line) && !line.includes(filename);
  process.stderr.write(trace.split("\n").filter((line) => !isOurs(line)).join("\n") + "\n");
  process.exitCode = 1;
}
