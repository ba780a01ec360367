package toolchain

import (
	"fmt"
	"slices"

	"github.com/hopline/hopline/internal/base/signature"
)

func cpp() *Language {
	return &Language{
		ID: "cpp", Name: "C++", extensions: []string{".cpp", ".cc", ".cxx", ".c++"}, lineComment: "//",
		build: buildCPP, declare: declareCPP, isWhole: hasMain, imports: includedFiles,
		trivial: "#include <vector>\nint main() {}",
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

func buildCPP(b *builder) error {
	compiler, err := b.find("g++", "c++", "clang++")
	if err != nil {
		return err
	}
	b.saveSource("main.cpp", b.text+"\n")
	b.save("hop/bits/stdc++.h", harness("stdc++.h"))
	file := "main.cpp"
	if b.function != "" {
		b.rename("./main.cpp", b.name())
		b.saveHarness("function.hpp")
		file = "hop/call.cpp"
		b.save(file, b.cppCaller())
	}
	// Each standard refuses something that the one before took, such as `cin >> g[i] + 1` or a global `size`.
	return b.compileWithCC(compiler, [][]string{{"-std=gnu++20"}, {"-std=gnu++17"}, {"-std=gnu++14"}}, file)
}

// cppCaller returns the main program for a function. The harness comes before the source, out of reach of its
// macros, and takes the types of the arguments from the function itself.
func (b *builder) cppCaller() string {
	headers := ""
	if b.isLeetCodeForm() {
		headers = "#include <bits/stdc++.h>\nusing namespace std;\n"
	}
	target, callee := "&"+b.function, b.function
	if b.has("class", "Solution") || b.has("struct", "Solution") {
		target, callee = "&Solution::"+b.function, "hop::Fresh<Solution>()->"+b.function
	}
	wrapper := ""
	if !b.hasOnePlainDefinition() { // its address would be ambiguous, so the compiler picks by the declared types
		types := typeNames{byScalar{"int", "long long", "bool", "char", "std::string"}, "std::vector<%s>"}
		parameters := b.eachArgument(", ", func(i int, t signature.Type) string { return fmt.Sprint(types.of(t), "& hop", i) })
		arguments := b.eachArgument(", ", func(i int, _ signature.Type) string { return fmt.Sprint("hop", i) })
		wrapper = fmt.Sprintf("auto hop_call(%s) { return %s(%s); }\n", parameters, callee, arguments)
		target = "&hop_call"
	}
	return fmt.Sprintf("%s#include \"function.hpp\"\n#include \"main.cpp\"\n%ssigned main() { return hop::serve(%s); }\n",
		headers, wrapper, target)
}

// hasOnePlainDefinition reports whether the function has no overload, and no parameter with a default.
func (b *builder) hasOnePlainDefinition() bool {
	definitions := 0
	for rest := range b.after(b.function, "(") {
		end := slices.Index(rest, ")")
		if end < 0 || end+1 == len(rest) || !slices.Contains([]string{"{", "const", "noexcept"}, rest[end+1]) {
			continue // a call
		}
		if slices.Contains(rest[:end], "=") {
			return false
		}
		definitions++
	}
	return definitions == 1
}
