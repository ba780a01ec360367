package toolchain

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/hopline/hopline/internal/base/signature"
)

func kotlin() *Language {
	return &Language{
		ID: "kotlin", Name: "Kotlin", extensions: []string{".kt"}, interpreters: []string{"kotlin"}, lineComment: "//",
		allowance: jvmAllowance, build: buildKotlin, declare: declareKotlin, isWhole: isWholeOnJVM,
		trivial: "fun main() {}",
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

// kotlinImports are what LeetCode gives a function.
const kotlinImports = "import java.util.*; import kotlin.math.*; "

func buildKotlin(b *builder) error {
	kotlinc, err := b.find("kotlinc")
	if err != nil {
		return err
	}
	java, err := b.find("java") // which kotlinc runs on, unless JAVA_HOME names another
	if err != nil {
		return err
	}
	if home := os.Getenv("JAVA_HOME"); home != "" {
		b.use(filepath.Join(home, "bin", "java"))
	}
	if err := b.compileKotlin(kotlinc); err != nil {
		return err
	}
	jar := filepath.Join(b.temp, "program.jar")

	// Our harnesses are in Java. A whole program can do without them, and then runs cold.
	tools, err := b.findJDK()
	if err == nil {
		err = b.compileJava(tools.javac)
	}
	classPath := b.classFolder() + string(os.PathListSeparator) + jar
	if b.function != "" {
		owner := "MainKt"
		if b.has("class", "Solution") || b.has("object", "Solution") {
			owner = "Solution"
		}
		b.runOnJVM(tools.java, classPath, "HopFunction", owner, b.function)
		return err
	}
	if err == nil && !b.has("package") && !b.has("JvmName") && hasMain(b.outermost()) {
		b.runOnJVM(tools.java, classPath, "MainKt")
	} else {
		b.argv = append(b.jvm(java), "-jar", jar) // which knows its own main class
	}
	return b.ctx.Err()
}

func (b *builder) compileKotlin(kotlinc string) error {
	text := b.text
	if b.function != "" {
		text = withoutPackage(text)
	}
	dialects := []string{""}
	if b.isLeetCodeForm() { // Java's ArrayDeque hides Kotlin's, and a source may mean either
		dialects = []string{kotlinImports, "import kotlin.collections.ArrayDeque; " + kotlinImports}
		if !b.has("ArrayDeque") {
			dialects = dialects[:1]
		}
	}
	return inAnyDialect(dialects, func(imports string) error {
		b.saveSource("Main.kt", b.withImports(imports, text))
		// Relative names, since kotlinc.bat cannot take a second path with a space in it.
		return b.compile(kotlinc, "-nowarn", "-include-runtime", "-d", "program.jar", "Main.kt")
	})
}
