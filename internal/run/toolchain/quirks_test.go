package toolchain

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/run/runner"
	"github.com/hopline/hopline/internal/testkit/needs"
)

func TestANeighbourHidesNoStandardModuleAndHelpersAreFound(t *testing.T) {
	folder := folderOf(t, map[string]string{
		"queue.py":        "print(input())",
		"string.py":       "digits = 'wrong'",
		"fast.py":         "from lib.numbers import ONE\ndef read(): return int(input()) + ONE",
		"lib/__init__.py": "",
		"lib/numbers.py":  "from . import (\n  base as b)\nONE = b.ONE",
		"lib/base.py":     "ONE = 1",
		"lib/one.h":       "#include \"base.h\"",
		"lib/base.h":      "#define ONE 1",
	})
	forEach(t, map[string]string{
		"heapq.py": "import queue, string, heapq, fast\nqueue.Queue(); heapq.heappush\n" +
			"def solution(): return fast.read() + int(string.digits[0])\nif __name__ == '__main__': print(solution())",
		"a.c": "#include <stdio.h>\n#include \"lib/one.h\"\nint main() { printf(\"%d\", 41 + ONE); }",
	}, func(t *testing.T, name, source string) {
		task := coinTask()
		for _, task.Confine = range []bool{false, true} {
			mustPrint(t, mustBuild(t, task, filepath.Join(folder, name), source), "41\n", "42")
		}
	})
}

func TestWhatFailsInANewProcessFailsWarm(t *testing.T) {
	forEach(t, map[string]string{
		"number.js":      "require('fs').writeSync(1, 0)",
		"wrongfile.js":   "require('fs').readFileSync('data/stdin'); console.log(0)",
		"unflushed.java": "class A { public static void main(String[] a) { System.out.write('0'); } }",
	}, func(t *testing.T, name, source string) {
		program := mustBuild(t, wholeTask(), name, source)
		for _, mode := range []runner.Mode{runner.Fresh, runner.Warm} {
			if outcome := run(t, program, "1\n", mode); outcome.Stdout != "" {
				t.Errorf("mode %d: got %+v", mode, outcome)
			}
		}
	})
}

func TestASyntaxErrorInAModuleDoesNotCompile(t *testing.T) {
	t.Parallel()
	_, err := built(t, wholeTask(), "a.js", "import fs from 'fs';\nlet n = = 1;")
	if !compilerSays(err, "a.js:2") {
		t.Errorf("got %#v", err)
	}
}

// skipBefore skips unless the number after a text in a tool's version is at least the given one.
func skipBefore(t *testing.T, least int, text, tool, option string) {
	said, _ := exec.Command(needs.Program(t, tool), option).CombinedOutput()
	_, rest, _ := strings.Cut(string(said), text)
	if version, _ := strconv.Atoi(regexp.MustCompile(`^\d+`).FindString(rest)); version < least {
		t.Skipf("this needs %s%d", text, least)
	}
}

func TestACompactSourceOfJava(t *testing.T) {
	t.Parallel()
	skipBefore(t, 25, "javac ", "javac", "-version")
	for _, read := range []string{"new Scanner(System.in).next()", "IO.readln()"} {
		source := "public record P(String s) {}\nvoid main() { IO.println(new P(" + read + ").s()); }"
		program := mustBuild(t, wholeTask(), "jump-jump.java", source)
		mustPrint(t, program, "1\n", "1")
		mustPrint(t, program, "2\n", "2")
	}
}

func TestRustOfEdition2024(t *testing.T) {
	t.Parallel()
	skipBefore(t, 88, "rustc 1.", "rustc", "-V")
	const source = `fn main() { if let Some(n) = Some(1) && n > 0 { print!("{n}") } }`
	mustPrint(t, mustBuild(t, wholeTask(), "a.rs", source), "", "1")
}

const emptyJava = "class A { public static void main(String[] a) { System.out.print(1); } }"

func TestAnOldJavaFirstOnThePath(t *testing.T) {
	skipWithoutShell(t)
	javac := needs.Program(t, "javac")
	old := folderOf(t, map[string]string{"java": "#!/bin/sh\necho UnsupportedClassVersionError >&2; exit 1"})
	t.Setenv("PATH", old+":"+os.Getenv("PATH"))
	mustPrint(t, mustBuild(t, wholeTask(), "a.java", emptyJava), "", "1")

	// With no java beside javac there is only the old one, which is not the program's fault.
	skipSlow(t)
	alone := folderOf(t, map[string]string{"javac": "#!/bin/sh\nexec '" + javac + `' "$@"`})
	t.Setenv("PATH", alone+":"+os.Getenv("PATH"))
	task := wholeTask()
	task.Confine = false
	if err := mustBuild(t, task, "a.java", emptyJava).Verify(t.Context()); fault.KindOf(err) != fault.Toolchain {
		t.Errorf("got %v", err)
	}
}

// The stand-in checks its arguments, and "compiles" a source that is a shell script.
func TestSwiftWithAStandIn(t *testing.T) {
	skipWithoutShell(t)
	tools := folderOf(t, map[string]string{"bin/swiftc": `#!/bin/sh
case "$*" in "-O -D ONLINE_JUDGE -o program main.swift"*) ;; *) exit 9 ;; esac
if grep -q BAD main.swift; then echo "main.swift:1:1: error: bad" >&2; exit 1; fi
{ echo '#!/bin/sh'; cat main.swift; } >program; chmod +x program`})
	t.Setenv("PATH", tools+"/bin:"+os.Getenv("PATH"))
	mustPrint(t, mustBuild(t, wholeTask(), "a.swift", "read n; echo $n"), "7\n", "7")
	if _, err := built(t, wholeTask(), "a.swift", "BAD"); !compilerSays(err, "a.swift:1:1") {
		t.Errorf("got %#v", err)
	}
}

func TestAFunctionInALanguageWithoutThemGetsANote(t *testing.T) {
	t.Parallel()
	traits := mustBuild(t, coinTask(), "a.rb", "def solution(c, n)\n  n\nend").Traits()
	if traits.IsFunction || !strings.Contains(traits.OnAnyFailure.En, "only a whole program") {
		t.Errorf("got %+v", traits)
	}
}
