package toolchain

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/signature"
)

func java() *Language {
	return &Language{
		ID: "java", Name: "Java", extensions: []string{".java"}, interpreters: []string{"java"}, lineComment: "//",
		allowance: jvmAllowance, build: buildJava, declare: declareJava, isWhole: isWholeOnJVM,
		trivial: "class Main { public static void main(String[] args) {} }",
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

// javaImports are what LeetCode gives a function.
const javaImports = "import java.util.*; import java.util.concurrent.*; import java.util.concurrent.atomic.*; " +
	"import java.util.function.*; import java.util.stream.*; import java.math.*; "

func buildJava(b *builder) error {
	tools, err := b.findJDK()
	if err != nil {
		return err
	}
	class := b.javaFileClass()
	sources := []string{"./" + class + ".java"}
	text := b.text
	if b.function != "" {
		text = withoutPackage(text)
	}
	if b.isLeetCodeForm() {
		imports := javaImports
		if b.has("Pair") { // a Pair of the source's own comes before one that is imported with *
			b.saveHarness("Pair.java")
			sources = append(sources, filepath.Join("hop", "Pair.java"))
			imports += "import javafx.util.*; "
		}
		text = b.withImports(imports, text)
	}
	b.save(class+".java", text)
	b.rename(sources[0], class+".java")
	if err := b.compileJava(tools.javac, sources...); err != nil {
		return err
	}

	if b.function != "" {
		b.runOnJVM(tools.java, b.classFolder(), "HopFunction", "Solution", b.function)
		return nil
	}
	main, err := mainClass(os.DirFS(b.classFolder()), class)
	b.runOnJVM(tools.java, b.classFolder(), main)
	return err
}

// javaFileClass returns the name that the source's file must have, without its extension.
func (b *builder) javaFileClass() string {
	outermost := b.outermost()
	// A compact source has its main outside any class, and becomes a class named after its file.
	if isCompact := hasMain(outermost); isCompact {
		const class = "CompactSource"
		b.rename("./"+class+".java", b.name())
		b.rename(class+".java", b.name())
		return class
	}
	return cmp.Or(publicClass(outermost), strings.TrimSuffix(b.name(), filepath.Ext(b.name())))
}

// publicClass returns the name of the public class among a source's outermost tokens, or "".
func publicClass(outermost source) string {
	for rest := range outermost.after("public") {
		i := slices.IndexFunc(rest, func(token string) bool {
			return slices.Contains([]string{"class", "interface", "enum", "record"}, token)
		})
		if i >= 0 && i+1 < len(rest) && !strings.ContainsAny(rest[i+1], `/\`) { // a string there could name any file
			return rest[i+1]
		}
	}
	return ""
}

// mainClass returns the full name of the class that has a main; of several, the file's own, or else Main.
func mainClass(classes fs.FS, fileClass string) (string, error) {
	const mainConstant = "\x01\x00\x04main" // as a class file's constant pool has it
	found, bestRank := "", -2
	err := fs.WalkDir(classes, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(path, "HopWarm") {
			return err
		}
		code, err := fs.ReadFile(classes, path)
		rank := slices.Index([]string{"Main.class", fileClass + ".class"}, entry.Name())
		if bytes.Contains(code, []byte(mainConstant)) && rank > bestRank {
			found = strings.ReplaceAll(strings.TrimSuffix(path, ".class"), "/", ".")
			bestRank = rank
		}
		return err
	})
	if err == nil && found == "" {
		err = &CompileError{"no class has a main method / main 메서드가 있는 클래스가 없습니다"}
	}
	return found, err
}
