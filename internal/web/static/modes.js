// The languages that the editor highlights, and the same highlighting for code that is only read.
import { add } from "./dom.js";
import * as cm from "./third_party/codemirror/codemirror.js";

/** @typedef {import("@codemirror/language").StreamParser<any>} Mode */

/** A puzzle's rules. Each line opens with its keyword. @type {Mode} */
const hop = {
  token(stream) {
    const isFirst = stream.string.slice(0, stream.pos).trim() === "";
    if (stream.eatSpace()) return null;
    if (stream.match(/^#.*/)) return "comment";
    if (stream.match(/^"(\\.|[^"\\])*"?/)) return "string";
    if (stream.match(/^\d+/)) return "number";
    if (stream.match(/^[\p{L}_][\p{L}\d_]*/u)) {
      return isFirst || /^(in|for|if|any|and|or|not|en|ko|gives|until)$/.test(stream.current()) ? "keyword" : null;
    }
    stream.next();
    return null;
  },
  languageData: { commentTokens: { line: "#" } },
};

/** @type {Mode} */
const markdown = {
  startState: () => ({ isFenced: false }),
  token(stream, state) {
    if (stream.sol() && stream.match(/^```.*/)) {
      state.isFenced = !state.isFenced;
      return "meta";
    }
    if (state.isFenced && stream.match(/^.+/)) return "string";
    if (stream.sol() && stream.match(/^#+ .*/)) return "heading";
    if (stream.match(/^`[^`]+`/)) return "string";
    if (stream.match(/^\*\*[^*]+\*\*/)) return "strong";
    if (stream.match(/^<!--.*?-->/)) return "comment";
    stream.next();
    return null;
  },
};

/** Each mode, with its extensions and its names on a fence of Markdown. @type {[Mode, string][]} */
const MODES = [
  [cm.java, "java"],
  [cm.cpp, "cpp cc cxx c++"],
  [cm.c, "c php"],
  [cm.csharp, "cs csharp"],
  [cm.kotlin, "kt kotlin"],
  [cm.javascript, "js cjs mjs javascript"],
  [cm.typescript, "ts cts mts typescript"],
  [cm.go, "go"],
  [cm.rust, "rs rust"],
  [cm.swift, "swift"],
  [cm.ruby, "rb ruby"],
  [hop, "hop"],
  [markdown, "md"],
];

/** @param {string} file */
export const extensionOf = (file) => file.slice(file.lastIndexOf(".") + 1).toLowerCase();

/** Returns the language of a file, or of a fence's name. @param {string} name */
export function modeOf(name) {
  const extension = extensionOf(name);
  if (extension === "py" || extension === "python") return cm.pythonLanguage;
  const mode = MODES.find(([, names]) => names.split(" ").includes(extension))?.[0];
  return mode && cm.StreamLanguage.define(mode);
}

/** Fills an element with highlighted code. @param {HTMLElement} element @param {string} code @param {string} name */
export function highlight(element, code, name) {
  const mode = modeOf(name);
  element.textContent = mode ? "" : code;
  if (!mode) return;
  const putText = (/** @type {string} */ text, /** @type {string} */ classes) => add(element, "span", text, classes);
  cm.highlightCode(code, mode.parser.parse(code), cm.classHighlighter, putText, () => element.append("\n"));
}

/**
 * Fills an element with a document that the server has laid out, in which every text is escaped.
 * @param {HTMLElement} element @param {string} html
 */
export function setDocument(element, html) {
  element.innerHTML = html;
  for (const link of element.querySelectorAll("a")) link.target = "_blank";
  for (const code of element.querySelectorAll("code")) {
    const [, name] = /\blanguage-(\S+)/.exec(code.className) ?? [];
    if (name) highlight(code, code.textContent ?? "", name);
  }
}
