package toolchain

import (
	"fmt"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/signature"
)

func javaScript() *Language {
	return &Language{
		ID: "javascript", Name: "JavaScript", extensions: []string{".js", ".cjs", ".mjs"}, lineComment: "//",
		interpreters: []string{"node", "nodejs"}, allowance: nodeAllowance,
		build: buildJavaScript, declare: declareJavaScript, isWhole: isWholeJavaScript,
		Starter: `const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");` + "\n",
	}
}

var nodeAllowance = allowance{timeFactor: 3, extraTime: 2 * time.Second, memoryFactor: 2}

func declareJavaScript(s *signature.Signature) stub {
	format := "var %s = function(%s)"
	if s.IsProgrammers() {
		format = "function %s(%s)"
	}
	return stub{
		declaration: fmt.Sprintf(format, s.Name, parameterList(s, nameOnly)),
		body:        "return " + zeroOf(s.Result, cZeros, "[]") + ";",
	}
}

func isWholeJavaScript(s source) bool { return s.mentions("stdin", "readline", "readFileSync") }

func buildJavaScript(b *builder) error {
	node, err := b.findNode()
	if err != nil {
		return err
	}
	return b.runOnNode(node)
}

func (b *builder) findNode() (string, error) {
	b.env = append(b.env, "NODE_EXTRA_CA_CERTS=") // loading certificates can triple its start-up
	return b.findInterpreter([]string{"node", "nodejs"}, "-p", "process.execPath")
}

// runOnNode checks the source, and makes it the program.
func (b *builder) runOnNode(node string) error {
	source, err := b.checkJavaScript(node)
	if err != nil {
		return err
	}
	command := []string{node}
	if b.stack > 0 { // half, so that Node sees an overflow before the system does
		command = append(command, fmt.Sprint("--stack-size=", min(b.stack, 128<<20)>>11))
	}
	if runtime.GOOS != "linux" {
		b.traits.OnStackOverflow = i18n.T(
			"on this system Node gets a smaller stack than on a judge, so deep recursion that fails here may pass there",
			"이 운영체제에서는 Node의 스택이 채점기보다 작아서, 여기서 실패한 깊은 재귀가 채점기에서는 통과할 수도 있습니다")
	}
	script := []string{source}
	if b.function != "" {
		b.saveHarness("queues.cjs")
		script = []string{b.saveHarness("function.cjs"), source, b.function}
	}
	b.saveHarness("paths.cjs")
	b.argv = slices.Concat(command, []string{"--require", b.saveHarness("stdin.cjs")}, script)
	if filepath.Ext(source) != ".mjs" {
		b.keepWarm(slices.Concat(command, []string{b.saveHarness("warm.cjs")}, script)...)
	}
	return nil
}

// checkJavaScript saves the source as a script or a module, whichever it is, and returns its path. The extension
// must say which: left to guess, `node --check` passes a module with a syntax error.
func (b *builder) checkJavaScript(node string) (source string, err error) {
	text := b.text
	extensions := []string{".cjs", ".mjs"}
	switch own := strings.ToLower(filepath.Ext(b.path)); {
	case b.function != "": // the harness loads it as a script, and needs no exports
		text = regexp.MustCompile(`(?m)^export\s+(default\s+)?`).ReplaceAllString(text, "")
		extensions = extensions[:1]
	case own == ".mjs", b.has("import") && !b.has("import", "("), b.has("export"):
		slices.Reverse(extensions)
	}
	err = inAnyDialect(extensions, func(extension string) error {
		source = b.saveSource("program"+extension, text)
		b.rename("file://"+source, b.name())
		return b.compile(node, "--check", source)
	})
	return source, err
}
