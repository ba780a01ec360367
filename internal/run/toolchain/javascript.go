package toolchain

import (
	"cmp"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"time"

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

func isWholeJavaScript(b *builder) bool { return b.mentions("stdin", "readline", "readFileSync") }

func buildJavaScript(b *builder) error {
	node, err := b.find("node", "nodejs")
	if err != nil {
		return err
	}
	source, err := b.save(b.name(), b.text)
	if err != nil {
		return err
	}
	b.env = append(b.env, "NODE_EXTRA_CA_CERTS=") // loading certificates can triple its start-up
	if _, err := b.run(node, "--check", source); err != nil {
		// Away from its package.json, a file with imports needs the extension to say so.
		source, _ = b.save(b.name()+".mjs", b.text)
		if !b.passes(node, "--check", source) {
			return err
		}
	}
	preload, preloadErr := b.saveHarness("stdin.cjs")
	caller, callerErr := b.saveHarness("function.cjs")
	warm, warmErr := b.saveHarness("warm.cjs")

	command, script := []string{node}, []string{source}
	if b.stack > 0 { // half, so that Node sees an overflow before the system does
		command = append(command, fmt.Sprint("--stack-size=", min(b.stack, 128<<20)>>11))
	}
	if runtime.GOOS != "linux" {
		b.traits.OnStackOverflow = smallStack("Node")
	}
	if b.function != "" {
		script = []string{caller, source, b.function}
	}
	b.argv = slices.Concat(command, []string{"--require", preload}, script)
	if filepath.Ext(source) != ".mjs" {
		b.keepWarm(slices.Concat(command, []string{warm}, script)...)
	}
	return cmp.Or(preloadErr, callerErr, warmErr)
}
