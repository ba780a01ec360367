package toolchain

import (
	"fmt"
	"strings"

	"github.com/hopline/hopline/internal/base/signature"
)

func c() *Language {
	return &Language{
		ID: "c", Name: "C", extensions: []string{".c"}, lineComment: "//",
		build: buildC, declare: declareC,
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
