package toolchain

import (
	"fmt"

	"github.com/hopline/hopline/internal/base/signature"
)

func cpp() *Language {
	return &Language{
		ID: "cpp", Name: "C++", extensions: []string{".cpp", ".cc", ".cxx", ".c++"}, lineComment: "//",
		build: buildCPP, declare: declareCPP, isWhole: hasMain,
		Starter: `#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;

    return 0;
}
`,
	}
}

func declareCPP(s *signature.Signature) stub {
	types := typeNames{byScalar{"int", "long long", "bool", "char", "string"}, "vector<%s>"}
	parameters := parameterList(s, func(name string, t signature.Type) string {
		if t.Depth > 0 && !s.IsProgrammers() {
			return types.of(t) + "& " + name
		}
		return types.of(t) + " " + name
	})
	function := stub{
		declaration: fmt.Sprintf("%s %s(%s)", types.of(s.Result), s.Name, parameters),
		body:        "return " + zeroOf(s.Result, cZeros, "{}") + ";",
	}
	if s.IsProgrammers() {
		function.imports = "#include <string>\n#include <vector>\n\nusing namespace std;"
	} else {
		function.class, function.classEnd, function.label = "class Solution", ";", "public:"
	}
	return function
}
