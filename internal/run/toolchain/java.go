package toolchain

import (
	"fmt"
	"strings"

	"github.com/hopline/hopline/internal/base/signature"
)

func java() *Language {
	return &Language{
		ID: "java", Name: "Java", extensions: []string{".java"}, interpreters: []string{"java"}, lineComment: "//",
		allowance: jvmAllowance, build: buildJava, declare: declareJava, isWhole: hasMain,
		Starter: `import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String line = in.readLine();

    }
}
`,
	}
}

func declareJava(s *signature.Signature) stub {
	types := typeNames{byScalar{"int", "long", "boolean", "char", "String"}, "%s[]"}
	parameters := parameterList(s, func(name string, t signature.Type) string { return types.of(t) + " " + name })
	empty := "new " + strings.Replace(types.of(s.Result), "[]", "[0]", 1)
	function := stub{
		class:       "class Solution",
		declaration: fmt.Sprintf("public %s %s(%s)", types.of(s.Result), s.Name, parameters),
		body:        "return " + zeroOf(s.Result, cZeros, empty) + ";",
	}
	if s.IsProgrammers() {
		function.imports = "import java.util.*;"
	}
	return function
}
