// Tells the language of a source that has been pasted into the wrong file.

/** Lines that only one language has. The first that matches wins, so C++ stands before C. */
const SIGNS = Object.entries({
  php: /^<\?php/m,
  csharp: /^using System[.;]|\bConsole\.(Write|Read)Line\(|^public class Solution\s*\{/m,
  kotlin: /^\s*fun \w+\(/m,
  java: /^import java\.[\w.*]+;|\bpublic static void main\(|^(public )?class Solution \{\s*public [\w<[]/m,
  cpp: /^#include\s*<(bits\/stdc\+\+\.h|\w+)>|^using namespace std;|^\s*public:/m,
  c: /^#include\s*<std(io|lib)\.h>/m,
  go: /^package main$/m,
  rust: /^use std::|^fn main\(|^impl Solution \{/m,
  swift: /^import Foundation$/m,
  javascript: /\brequire\(["'](fs|readline)["']\)|^\s*console\.log\(|^function \w+\(|^var \w+ = function/m,
  python: /^\s*def \w+\(.*\)( -> .+)?:\s*$|^import sys$|^from \w+ import |\b(int\(input\(\)|input\(\)\.split\(\))/m,
});

/** Languages that take much of another's source as it is. @type {Record<string, string>} */
const ALSO_TAKES = { cpp: "c", typescript: "javascript" };

/**
 * Returns the language that a source is plainly in, if that is not the given one.
 * @param {string} text @param {string} given
 */
export function otherLanguage(text, given) {
  const found = SIGNS.filter(([, sign]) => sign.test(text)).map(([id]) => id);
  const isCppInC = given === "c" && found.includes("cpp");
  const fits = found.some((id) => id === given || id === ALSO_TAKES[given]) && !isCppInC;
  return fits ? undefined : found[0];
}
