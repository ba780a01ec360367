package toolchain

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/hopline/hopline/internal/base/signature"
)

func python() *Language {
	return &Language{
		ID: "python", Name: "Python", extensions: []string{".py"}, lineComment: "#",
		interpreters: []string{"python", "pypy", "py"},
		allowance:    allowance{timeFactor: 3, extraTime: 2 * time.Second, memoryFactor: 2, extraMemory: 32 << 20},
		build:        buildPython, declare: declarePython, isWhole: isWholePython,
		Starter: "import sys\n\ninput = sys.stdin.readline\n\nwords = input().split()\n",
	}
}

func declarePython(s *signature.Signature) stub {
	function := stub{byIndent: true, body: "return " + zeroOf(s.Result, byScalar{"0", "0", "False", `""`, `""`}, "[]")}
	if s.IsProgrammers() {
		function.declaration = fmt.Sprintf("def %s(%s)", s.Name, parameterList(s, nameOnly))
		return function
	}
	types := typeNames{byScalar{"int", "int", "bool", "str", "str"}, "List[%s]"}
	parameters := parameterList(s, func(name string, t signature.Type) string { return name + ": " + types.of(t) })
	function.class = "class Solution"
	function.declaration = fmt.Sprintf("def %s(%s) -> %s",
		s.Name, strings.TrimSuffix("self, "+parameters, ", "), types.of(s.Result))
	return function
}

func isWholePython(b *builder) bool {
	return b.has("input", "(") || b.mentions("stdin", "open(0", "__main__", "fileinput", inputFile)
}

func buildPython(b *builder) error {
	b.env = append(b.env, "PYTHONUTF8=1", "PYTHONDONTWRITEBYTECODE=1")
	python, err := findPython(b)
	if err != nil {
		return err
	}
	content := b.text
	if declaresEncoding(b.source) {
		content = string(b.source)
	}
	source, err := b.save(b.name(), content)
	if err != nil {
		return err
	}
	const check = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')"
	if _, err := b.run(python, "-I", "-X", "utf8", "-c", check, source); err != nil {
		return err
	}
	imports := append([]string{b.home()}, filepath.SplitList(os.Getenv("PYTHONPATH"))...)
	b.env = append(b.env, "PYTHONPATH="+strings.Join(imports, string(os.PathListSeparator)))

	script := []string{source}
	caller, callerErr := b.saveHarness("function.py")
	if b.function != "" {
		script = []string{caller, source, b.function}
	}
	warm, warmErr := b.saveHarness("warm.py")
	b.argv = append([]string{python}, script...)
	b.keepWarm(append([]string{python, warm}, script...)...)
	return cmp.Or(callerErr, warmErr)
}

// declaresEncoding follows PEP 263: a comment in the first two lines, with `coding:` or `coding=`.
func declaresEncoding(source []byte) bool {
	head := bytes.SplitN(source, []byte("\n"), 3)
	return slices.ContainsFunc(head[:min(len(head), 2)], func(line []byte) bool {
		isComment := bytes.HasPrefix(bytes.TrimSpace(line), []byte("#"))
		return isComment && (bytes.Contains(line, []byte("coding:")) || bytes.Contains(line, []byte("coding=")))
	})
}

// findPython returns the real interpreter. A version manager's shim takes longer
// to start than most programs run, and Windows has a python that is only an
// advertisement.
func findPython(b *builder) (string, error) {
	names := []string{"python3", "python", "py"}
	for _, name := range names {
		shim, err := b.find(name)
		if err != nil {
			continue
		}
		out, err := b.run(shim, "-c", "import sys; assert sys.version_info[0] >= 3; print(sys.executable)")
		if err == nil && strings.TrimSpace(out) != "" {
			return strings.TrimSpace(out), nil
		}
	}
	return "", cmp.Or(b.ctx.Err(), b.missing(names...))
}
