// Turns TypeScript into JavaScript with Node's own means: strip.cjs SOURCE OUTPUT.
"use strict";
const fs = require("fs");

/** @type {{ stripTypeScriptTypes: (code: string, options: object) => string }} */
const { stripTypeScriptTypes } = /** @type {any} */ (require("module"));
const [source, output] = process.argv.slice(2);
const code = fs.readFileSync(source, "utf8");

/** Stripping keeps the line numbers. An enum or a parameter property needs more than that. */
function converted() {
  try {
    return stripTypeScriptTypes(code, { mode: "strip" });
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== "ERR_UNSUPPORTED_TYPESCRIPT_SYNTAX") throw error;
    return stripTypeScriptTypes(code, { mode: "transform" });
  }
}

try {
  fs.writeFileSync(output, converted());
} catch (error) {
  const lines = String(/** @type {Error} */ (error).stack).split("\n");
  console.error(lines.filter((line) => !/^\s+at /.test(line)).join("\n").replace(/^:(?=\d)/, source + ":"));
  process.exitCode = 1;
}
