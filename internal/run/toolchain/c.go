package toolchain

import (
	"fmt"
	"strings"

	"github.com/hopline/hopline/internal/base/signature"
)

func c() *Language {
	return &Language{
		ID: "c", Name: "C", extensions: []string{".c"}, lineComment: "//",
		build: buildC, declare: declareC, isWhole: hasMain, imports: includedFiles,
		trivial: "#include <stdio.h>\nint main(void) { return 0; }",
		Starter: `#include <stdio.h>

int main(void) {
    int n;
    scanf("%d", &n);

    return 0;
}
`,
	}
}

var cTypes = typeNames{byScalar{"int", "long long", "bool", "char", "char*"}, "%s*"}

// declareC follows each list with its sizes, which the two sites pass differently.
func declareC(s *signature.Signature) stub {
	parameters := parameterList(s, leetCodeCParameter)
	body := "return " + zeroOf(s.Result, cZeros, "NULL") + ";"
	imports := ""
	switch {
	case s.IsProgrammers():
		parameters = parameterList(s, programmersCParameter)
		imports = "#include <stdbool.h>\n#include <stdio.h>\n#include <stdlib.h>"
	case s.Result.Depth > 0:
		parameters += ", int* returnSize"
		body = "*returnSize = 0;\n" + body
		if s.Result.Depth > 1 {
			parameters += ", int** returnColumnSizes"
		}
	}
	declaration := fmt.Sprintf("%s %s(%s)", cTypes.of(s.Result), s.Name, strings.TrimPrefix(parameters, ", "))
	return stub{imports: imports, declaration: declaration, body: body}
}

func leetCodeCParameter(name string, t signature.Type) string {
	switch t.Depth {
	case 0:
		return cTypes.of(t) + " " + name
	case 1:
		return fmt.Sprintf("%s %s, int %[2]sSize", cTypes.of(t), name)
	}
	return fmt.Sprintf("%s %s, int %[2]sSize, int* %[2]sColSize", cTypes.of(t), name)
}

func programmersCParameter(name string, t signature.Type) string {
	qualifier := ""
	if t.Scalar == signature.String {
		qualifier = "const "
	}
	switch t.Depth {
	case 0:
		return qualifier + cTypes.of(t) + " " + name
	case 1:
		return fmt.Sprintf("%s %s[], size_t %[2]s_len", qualifier+cTypes.of(t.Element()), name)
	}
	return fmt.Sprintf("%s %s, size_t %[2]s_rows, size_t %[2]s_cols", qualifier+cTypes.of(t), name)
}

// cDialects have a lenient one, since GCC 14 and Clang 16 refuse what the sites only warn of, such as a call of
// a function that was never declared.
func cDialects() [][]string {
	lenient := []string{
		"-std=gnu11", "-Wno-implicit-function-declaration", "-Wno-implicit-int", "-Wno-int-conversion",
		"-Wno-incompatible-pointer-types", "-Wno-return-type", "-Wno-return-mismatch",
	}
	return [][]string{{"-std=gnu11"}, lenient, {"-std=gnu2x"}}
}

func buildC(b *builder) error {
	compiler, err := b.find("gcc", "cc", "clang")
	if err != nil {
		return err
	}
	b.saveSource("main.c", b.text+"\n")
	if b.function == "" {
		b.traits.VoidMain = b.has("void", "main", "(")
		return b.compileWithCC(compiler, cDialects(), "main.c")
	}
	b.rename("./main.c", b.name())
	b.saveHarness("function.h")
	b.saveHarness("function.c")
	b.save("hop/call.c", b.cCaller())
	return b.compileWithCC(compiler, cDialects(), "hop/call.c", "hop/function.c")
}

// cCaller returns the main program for a function. C cannot look at a function's types, so the call follows
// declareC.
func (b *builder) cCaller() string {
	headers := ""
	if b.isLeetCodeForm() {
		for _, name := range strings.Fields("assert ctype limits math stdbool stdint stdio stdlib string") {
			headers += "#include <" + name + ".h>\n"
		}
	}
	reads := b.eachArgument("", func(i int, t signature.Type) string {
		return fmt.Sprintf("struct hop_value hop%d = hop_read(%d, %d);\n", i, t.Scalar, t.Depth)
	})
	arguments := b.eachArgument(", ", b.cArgument)

	result := b.task.Function.Result
	if b.isLeetCodeForm() {
		arguments += []string{"", ", &hop_result.size", ", &hop_result.size, &hop_result.sizes"}[min(result.Depth, 2)]
	}
	b.needsLengths = !b.isLeetCodeForm() && result.Depth > 0
	return fmt.Sprintf(`%s#include "function.h"
#include "main.c"
signed main(signed hop_count, char** hop_lengths) {
for (hop_begin(hop_lengths + 1); hop_more();) {
%sstruct hop_value hop_result = {0};
__auto_type hop_returned = %s(%s);
hop_result.data = &hop_returned;
hop_write(hop_result, %d, %d, sizeof %shop_returned);
}
return hop_end();
}
`, headers, reads, b.function, arguments, result.Scalar, result.Depth, strings.Repeat("*", result.Depth))
}

// cArgument passes a value, and after a list its sizes.
func (b *builder) cArgument(i int, t signature.Type) string {
	switch {
	case t.Depth == 0:
		return fmt.Sprintf("hop%d.%s", i, byScalar{"number", "number", "number", "number", "data"}[t.Scalar])
	case t.Depth == 1:
		return fmt.Sprintf("hop%d.data, hop%[1]d.size", i)
	case b.isLeetCodeForm():
		return fmt.Sprintf("hop%d.data, hop%[1]d.size, hop%[1]d.sizes", i)
	}
	return fmt.Sprintf("hop%d.data, hop%[1]d.size, hop%[1]d.sizes[0]", i)
}
