package toolchain

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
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
		build:        buildPython, declare: declarePython, isWhole: isWholePython, imports: importedModules,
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

// isWholePython looks only for reading: beside a function, a __main__ that reads nothing is its author's test.
func isWholePython(s source) bool {
	readsInMain := s.has("__name__") && s.has("input") // as through map(int, iter(input, ""))
	return readsInMain || s.has("input", "(") || s.mentions("stdin", "open(0", "read(0", "FileIO(0", "fileinput", inputFile)
}

func buildPython(b *builder) error {
	b.env = append(b.env, "PYTHONUTF8=1", "PYTHONDONTWRITEBYTECODE=1")
	python, err := b.findPython()
	if err != nil {
		return err
	}
	content := b.text
	if declaresEncoding(b.saved) {
		content = string(b.saved)
	}
	// No import can name a file with a dash, so a source called queue.py still imports the real queue.
	source := b.saveSource("source/the-program.py", content)
	const check = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')"
	if err := b.compile(python, "-I", "-X", "utf8", "-c", check, source); err != nil {
		return err
	}

	// Python runs our sitecustomize as it starts, which puts the helpers' folder after the standard library.
	searched := []string{filepath.Dir(b.saveHarness("sitecustomize.py"))}
	if !b.task.Confine {
		searched = append(searched, filepath.SplitList(os.Getenv("PYTHONPATH"))...)
	}
	b.env = append(b.env,
		"PYTHONPATH="+strings.Join(searched, string(os.PathListSeparator)), "HOP_HELPERS="+b.helperFolder())

	script := []string{source}
	if b.function != "" {
		script = []string{b.saveHarness("call-function.py"), source, b.function}
	}
	b.argv = append([]string{python}, script...)
	b.keepWarm(append([]string{python, b.saveHarness("keep-warm.py")}, script...)...)
	return nil
}

// declaresEncoding follows PEP 263: a comment in the first two lines, with `coding:` or `coding=`.
func declaresEncoding(source []byte) bool {
	head := bytes.SplitN(source, []byte("\n"), 3)
	return slices.ContainsFunc(head[:min(len(head), 2)], func(line []byte) bool {
		isComment := bytes.HasPrefix(bytes.TrimSpace(line), []byte("#"))
		return isComment && (bytes.Contains(line, []byte("coding:")) || bytes.Contains(line, []byte("coding=")))
	})
}

// findPython is findInterpreter for several names, of which some may not work: one may be Python 2, and
// Windows has a python that is only an advertisement. It also finds the packages that the user has installed.
func (b *builder) findPython() (string, error) {
	const question = "import site, sys; assert sys.version_info[0] >= 3; " +
		"print(sys.executable); print(site.getuserbase()); print(site.getusersitepackages())"
	names := []string{"python3", "python", "py"}
	for _, name := range names {
		shim, err := exec.LookPath(name)
		if err != nil {
			continue
		}
		if answer, err := b.ask(shim, "-c", question); err == nil && len(answer) == 3 {
			b.env = append(b.env, "PYTHONUSERBASE="+answer[1])
			b.tools = append(b.tools, answer[2])
			return b.use(answer[0]), nil
		}
	}
	return "", cmp.Or(b.ctx.Err(), b.language.missing(names...))
}

// importedModules returns the files that the imports of a Python source in a folder could mean.
func importedModules(s source, folder string) (names []string) {
	statement := regexp.MustCompile(`\b(?:from[ \t]+(\S+)[ \t]+)?import\b[ \t]*(\([^)]*|[^;\n]*)`)
	for _, match := range statement.FindAllStringSubmatch(s.code, -1) {
		from := match[1]
		start := "."
		if strings.HasPrefix(from, ".") {
			start = folder
		}
		for item := range strings.SplitSeq(strings.TrimPrefix(match[2], "("), ",") {
			name, _, _ := strings.Cut(strings.TrimSpace(item), " ")
			module := start
			for part := range strings.FieldsFuncSeq(from+"."+name, func(r rune) bool { return r == '.' }) {
				module = path.Join(module, part)
				names = append(names, module+".py", module+"/__init__.py")
			}
		}
	}
	return names
}
