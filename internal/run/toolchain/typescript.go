package toolchain

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/hopline/hopline/internal/base/signature"
)

func typeScript() *Language {
	return &Language{
		ID: "typescript", Name: "TypeScript", extensions: []string{".ts", ".cts", ".mts"}, lineComment: "//",
		interpreters: []string{"tsx", "ts-node"}, allowance: nodeAllowance,
		build: buildTypeScript, declare: declareTypeScript, isWhole: isWholeJavaScript,
		Starter: `const lines: string[] = require("fs").readFileSync(0, "utf8").trim().split("\n");` + "\n",
	}
}

func declareTypeScript(s *signature.Signature) stub {
	types := typeNames{byScalar{"number", "number", "boolean", "string", "string"}, "%s[]"}
	parameters := parameterList(s, func(name string, t signature.Type) string { return name + ": " + types.of(t) })
	return stub{
		declaration: fmt.Sprintf("function %s(%s): %s", s.Name, parameters, types.of(s.Result)),
		body:        "return " + zeroOf(s.Result, cZeros, "[]") + ";",
	}
}

// buildTypeScript turns the source into JavaScript, and builds that. Types are not checked: that would need
// the declarations of Node's own modules, which few have installed.
func buildTypeScript(b *builder) error {
	node, err := b.findNode()
	if err != nil {
		return err
	}
	answer, err := b.ask(node, "-p", "typeof require('module').stripTypeScriptTypes")
	if err != nil {
		return err
	}
	b.saveSource("program.ts", b.text)
	if answer[0] == "function" {
		err = b.compile(node, "--no-warnings", b.saveHarness("strip.cjs"), "program.ts", "program.js")
	} else {
		err = b.compileWithTSC(node)
	}
	if err != nil {
		return err
	}
	script, err := os.ReadFile(filepath.Join(b.temp, "program.js"))
	if err != nil {
		return err
	}
	b.source = b.language.read(string(script))
	return b.runOnNode(node)
}

func (b *builder) compileWithTSC(node string) error {
	tsc, err := b.find("tsc")
	if err != nil {
		return b.language.missing("node 22.13+", "tsc")
	}
	b.env = append(b.env, "PATH="+filepath.Dir(node)+string(os.PathListSeparator)+os.Getenv("PATH")) // tsc runs on it
	// With no library, tsc stops after the syntax. It then complains that it has none, and still writes its output.
	err = b.compile(tsc, "--noLib", "--noResolve", "--target", "es2022", "--module", "commonjs", "--esModuleInterop",
		"--pretty", "false", "program.ts")
	const noGlobalType = "error TS2318"
	if compilerSays(err, noGlobalType) {
		return nil
	}
	return err
}
