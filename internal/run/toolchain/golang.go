package toolchain

import (
	"fmt"
	"time"

	"github.com/hopline/hopline/internal/base/signature"
)

func golang() *Language {
	return &Language{
		ID: "go", Name: "Go", extensions: []string{".go"}, interpreters: []string{"go"}, lineComment: "//",
		allowance: allowance{extraTime: 2 * time.Second, extraMemory: 512 << 20},
		build:     buildGo, declare: declareGo,
		Starter: `package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	in := bufio.NewReader(os.Stdin)
	var n int
	fmt.Fscan(in, &n)

}
`,
	}
}

func declareGo(s *signature.Signature) stub {
	types := typeNames{byScalar{"int", "int64", "bool", "byte", "string"}, "[]%s"}
	parameters := parameterList(s, func(name string, t signature.Type) string { return name + " " + types.of(t) })
	return stub{
		declaration: fmt.Sprintf("func %s(%s) %s", s.Name, parameters, types.of(s.Result)),
		body:        "return " + zeroOf(s.Result, cZeros, "nil"),
	}
}
