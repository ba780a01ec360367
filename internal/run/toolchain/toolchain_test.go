package toolchain

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/run/runner"
)

func TestCompileErrors(t *testing.T) {
	for _, name := range []string{"a.py", "a.c", "a.cpp", "a.java", "a.js", "a.go", "a.rs", "a.kt", "a.cs", "a.ts", "a.rb", "a.php"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			skipSlowFailure(t, name)
			_, err := built(t, wholeTask(), name, "<?php this is ( not a program\n")
			failure, ok := errors.AsType[*CompileError](err)
			if !ok || !strings.Contains(failure.Output, name) || strings.Contains(failure.Output, "hop-") {
				t.Errorf("got %#v", err)
			}
		})
	}
}

// Each of these needs a judge's stack, its habits, or a recent form of its language.
func TestProgramsRunAsOnAJudge(t *testing.T) {
	const java = "class A { static int f(int n) { return n > 0 ? f(n-1) + 1 : 0; } public static void main(String[] a) "
	for name, source := range map[string]string{
		"a_test.go":  "package main\nimport \"fmt\"\nfunc main() { n := 0; for range 200000 { n++ }; fmt.Println(n) }",
		"imports.js": "import fs from 'fs'; fs.writeSync(1, '200000')",
		"device.js":  "console.log(+require('fs').readFileSync('/dev/stdin'))",
		"beside.js":  "console.log(+require('fs').readFileSync(__dirname + '/input.txt'))",
		"deep.js":    "const f = (n) => n ? f(n-1) + 1 : 0; console.log(f(200000))",
		"cp949.py":   "# coding test \xc7\xd1\xb1\xdb\nprint(200000)\nexit()",
		"한 글.py":     "print(len('한글') * 100000)",
		"deep.c": "#include <stdio.h>\nint f(int n) { volatile char pad[200]; pad[0] = 0; return n ? f(n-1) + 1 + pad[0] : 0; }\n" +
			"int main() { printf(\"%d\", f(200000)); }",
		"한 글.cpp":  "#include <bits/stdc++.h>\nint main() { int n; std::cin >> n; std::cout << std::__gcd(n, 0); }",
		"deep.rb":  "def f(n) = n > 0 ? f(n-1) + 1 : 0\nputs f(gets.to_i)",
		"deep.php": "<? function f($n) { return $n ? f($n-1) + 1 : 0; } echo $unset, f((int) fgets(STDIN));",
		"deep.cs": "class A { static int F(int n) { return n > 0 ? F(n-1) + 1 : 0; }\n" +
			"static void Main() { Console.WriteLine(F(int.Parse(Console.ReadLine()))); } }",
		"enum.ts":        "import * as fs from 'fs';\nenum E { A }\nconst n: number = +fs.readFileSync(0, 'utf8'); console.log(n + E.A)",
		"relative.js":    "console.log(+require('fs').readFileSync('./dev/stdin'))",
		"bare.js":        "console.log(+require('fs').readFileSync('dev/stdin'))",
		"17.cpp":         "#include <iostream>\nchar g[2][9]; int main() { std::cin >> g[0] + 1; std::cout << g[0] + 1; }",
		"14.cpp":         "#include <cstdio>\n#include <vector>\nusing namespace std;\nint size = 200000; int main() { printf(\"%d\", size); }",
		"undeclared.c":   "n; main() { scanf(\"%d\", &n); show(); return 0; } int show() { printf(\"%d\", n); return; }",
		"2018.rs":        "fn main() { for n in [200000].into_iter() { println!(\"{}\", *n); } }",
		"jump-jump.java": "package week1; class A { public static void main(String[] a) { System.out.print(200000); } }",
		"deep.java":      java + "{ System.out.println(f(200000)); } }",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			program := mustBuild(t, wholeTask(), name, source)
			outcome := run(t, program, "200000\n", runner.Fresh)
			isExcused := strings.HasPrefix(name, "deep") && !program.Traits().OnStackOverflow.IsZero()
			if outcome.Stdout != "200000" && !isExcused {
				t.Errorf("got %+v", outcome)
			}
		})
	}
}

// Each prints its input plus one, and would print more if anything were left from an earlier run.
func TestWarmRunsAreLikeNewProcesses(t *testing.T) {
	const java = "import java.util.*; public class Main { static int runs; public static void main(String[] a) { "
	const sum = "System.out.println(new Scanner(System.in).nextInt() + ++runs);"
	for name, source := range map[string]string{
		"exit.py":     "import sys, math\nmath.runs = getattr(math, 'runs', 0) + 1\nprint(int(input()) + math.runs)\nsys.exit(0)",
		"open.py":     "import os\nos.write(1, b'%d' % (int(open(0).read()) + 1))",
		"thread.py":   "import threading\nthreading.Thread(target=lambda: print(int(input()) + 1)).start()",
		"exit.java":   java + sum + "System.exit(0); } }",
		"thread.java": java + "new Thread(null, () -> { " + sum + " }, \"\", 1 << 26).start(); } }",
		"stdin.js":    "globalThis.runs = (globalThis.runs ?? 0) + 1; console.log(+require('fs').readFileSync('/dev/stdin') + runs)",
		"lines.js":    "require('readline').createInterface({input: process.stdin}).on('line', (n) => { console.log(+n + 1); process.exit() })",
		"a.kt":        "var runs = 0\nfun main() { println(readLine()!!.toInt() + ++runs) }",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			program := mustBuild(t, wholeTask(), name, source)
			if name == "exit.py" && runtime.GOOS == "windows" {
				t.Skip("without fork, runs share their modules; a new process settles any failure")
			}
			for n := range 5 {
				outcome := run(t, program, fmt.Sprintln(n), runner.Warm)
				mustBeWarm := runtime.GOOS != "windows" && name != "exit.java" // newer Javas cannot catch an exit
				if outcome.Stdout != fmt.Sprint(n+1) || outcome.Failure != "" || !outcome.Warm && mustBeWarm {
					t.Fatalf("run %d: got %+v", n, outcome)
				}
			}
		})
	}
}

func TestAWarmHangEndsAndTheNextRunWorks(t *testing.T) {
	for name, source := range map[string]string{
		"a.py":   "n = int(input())\nwhile n: pass\nprint(1)",
		"a.js":   "const n = +require('fs').readFileSync(0); while (n); console.log(1)",
		"a.java": "class A { public static void main(String[] a) throws Exception { int n = System.in.read(); while (n > 48); System.out.print(1); } }",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			program := mustBuild(t, wholeTask(), name, source)
			hang, err := program.Run(
				t.Context(),
				runner.Job{Input: "1\n", Time: 300 * time.Millisecond, Output: 99, Mode: runner.Warm},
			)
			if next := run(t, program, "0\n", runner.Warm); err != nil || hang.Exceeded != runner.Time ||
				next.Stdout != "1" {
				t.Errorf("got %+v, %v, and then %+v", hang, err, next)
			}
		})
	}
}

func TestAMissingToolchainIsNamed(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	for name, says := range map[string]string{
		"a.rs": "Rust needs rustc", "a.py": "Python needs py", "a.java": "Java needs javac", "a.kt": "Kotlin needs kotlinc",
		"a.cs": "C# needs dotnet or mcs", "a.swift": "Swift needs swiftc", "main.lua": "`-- lua main.lua`",
	} {
		if _, err := Build(t.Context(), name, nil, Task{}); err == nil ||
			!strings.Contains(err.Error(), says) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestABrokenToolchainIsNotTheProgramsFault(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-in is a shell script")
	}
	dir := t.TempDir()
	t.Setenv("PATH", dir)
	for _, tool := range []string{"javac", "java", "kotlinc"} {
		os.WriteFile(filepath.Join(dir, tool), []byte("#!/bin/sh\necho no runtime >&2; exit 1"), 0o700)
	}
	for _, name := range []string{"a.java", "a.kt"} {
		if _, err := Build(t.Context(), name, []byte("class A {}"), wholeTask()); fault.KindOf(err) != fault.Toolchain {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
