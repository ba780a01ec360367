package toolchain

import (
	"fmt"

	"github.com/hopline/hopline/internal/base/signature"
)

func kotlin() *Language {
	return &Language{
		ID: "kotlin", Name: "Kotlin", extensions: []string{".kt"}, interpreters: []string{"kotlin"}, lineComment: "//",
		allowance: jvmAllowance, build: buildKotlin, declare: declareKotlin,
		Starter: `fun main() {
    val input = System.` + "`in`" + `.bufferedReader()
    val line = input.readLine()

}
`,
	}
}

func declareKotlin(s *signature.Signature) stub {
	parameters := parameterList(s, func(name string, t signature.Type) string { return name + ": " + kotlinType(t) })
	empty := "arrayOf()"
	if isPrimitiveArray(s.Result) {
		empty = kotlinType(s.Result) + "(0)"
	}
	return stub{
		class:       "class Solution",
		declaration: fmt.Sprintf("fun %s(%s): %s", s.Name, parameters, kotlinType(s.Result)),
		body:        "return " + zeroOf(s.Result, cZeros, empty),
	}
}

func kotlinType(t signature.Type) string {
	switch {
	case t.Depth == 0:
		return byScalar{"Int", "Long", "Boolean", "Char", "String"}[t.Scalar]
	case isPrimitiveArray(t):
		return kotlinType(t.Element()) + "Array"
	}
	return "Array<" + kotlinType(t.Element()) + ">"
}

func isPrimitiveArray(t signature.Type) bool { return t.Depth == 1 && t.Scalar != signature.String }
