// Runs a script once for each byte of standard input; see warm.go. Each run gets its
// own process, console and fs, and ends when the event loop has nothing left to do.
"use strict";
const fs = require("fs");
const path = require("path");
const stream = require("stream");
const vm = require("vm");
const { standIn } = require("./paths.cjs");

const MOST_OUTPUT = 8 << 20;
const filename = process.argv[2];
const parameters = ["require", "process", "console", "module", "exports", "__filename", "__dirname"];
const load = require("module").createRequire(filename);
const source = fs.readFileSync(filename, "utf8").replace(/^#!.*/, "");
// The inner function lets the script declare any of the parameters for itself.
const script = vm.compileFunction(`(function () {${source}\n})()`, parameters, { filename });
const globals = new Set(Object.keys(globalThis));
const EXIT = Symbol("exit");

/** @type {{ printed: string, stopped: boolean, fake: { exitCode?: number } } | null} */
let current = null;

/** @param {unknown} thrown */
function stop(thrown) {
  if (!current || current.stopped) return;
  current.stopped = true;
  if (thrown !== EXIT) current.fake.exitCode = 1;
}

/**
 * Returns what fs.writeSync would write, and refuses what it would, such as a number.
 * @param {unknown} data @param {number} [offset] @param {number} [length]
 */
function bytesOf(data, offset = 0, length) {
  if (typeof data === "string") return Buffer.from(data);
  if (!ArrayBuffer.isView(data)) throw new TypeError("writeSync takes a string or a buffer");
  return Buffer.from(data.buffer, data.byteOffset + offset, length ?? data.byteLength - offset);
}

function begin() {
  const input = fs.readFileSync("input.txt");
  /** @type {any} */
  const fake = Object.create(process);
  const run = { printed: "", stopped: false, fake };
  const print = (/** @type {unknown} */ text) => {
    if (!run.stopped) run.printed += text;
    if (run.printed.length > MOST_OUTPUT) process.exit(1);
  };
  const sink = (/** @type {(text: unknown) => void} */ take) =>
    new stream.Writable({
      write(chunk, _, done) {
        take(chunk);
        done();
      },
    });
  const own = {
    argv: process.argv.slice(1),
    stdin: Object.assign(stream.Readable.from([input], { objectMode: false }), { fd: 0 }),
    stdout: sink(print),
    stderr: sink(() => {}),
    exitCode: 0,
    exit(code = 0) {
      if (!run.stopped) fake.exitCode = code;
      stop(EXIT);
      throw EXIT;
    },
  };
  for (const [key, value] of Object.entries(own)) Object.defineProperty(fake, key, { value, writable: true });
  const files = {
    ...fs,
    /** @type {(file: any, options?: any) => unknown} */
    readFileSync: (file, options) => fs.readFileSync(/** @type {any} */ (standIn(file, filename)) || "input.txt", options),
    /** @type {(descriptor: number, data: any, offset?: number, length?: number) => number} */
    writeSync(descriptor, data, offset, length) {
      const bytes = bytesOf(data, offset, length);
      if (descriptor === 1) print(bytes);
      return bytes.length;
    },
    readSync: () => process.exit(1), // it would take the next request
  };
  /** @type {Record<string, unknown>} */
  const modules = { fs: files, process: fake };
  const require = (/** @type {string} */ name) => modules[name.replace("node:", "")] ?? load(name);
  const module = { exports: {} };
  current = run;
  const output = Object.assign(new console.Console(own.stdout, own.stderr), { Console: console.Console });
  script(Object.assign(require, { main: module }), fake, output, module, module.exports, filename,
    path.dirname(filename));
}

function next() {
  if (current) {
    fs.writeFileSync("warm.out", current.printed);
    fs.writeSync(1, current.fake.exitCode ? "-" : "+");
    for (const key of Object.keys(globalThis)) {
      if (!globals.has(key)) Reflect.deleteProperty(globalThis, key);
    }
  }
  if (fs.readSync(0, Buffer.alloc(1), 0, 1, null) === 1) setImmediate(begin);
}

process.on("uncaughtException", stop);
process.on("beforeExit", next);
