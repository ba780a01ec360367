package toolchain

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/hopline/hopline/internal/base/files"
	"github.com/hopline/hopline/internal/base/signature"
)

func golang() *Language {
	return &Language{
		ID: "go", Name: "Go", extensions: []string{".go"}, interpreters: []string{"go"}, lineComment: "//",
		allowance: allowance{extraTime: 2 * time.Second, extraMemory: 512 << 20},
		build:     buildGo, declare: declareGo, isWhole: hasMain,
		trivial: "package main\nfunc main() {}",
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

// buildGo runs the compiler and the linker itself. `go build` must write to a cache that all programs share,
// and with a new cache it would spend many seconds on the standard library.
func buildGo(b *builder) error {
	goTool, err := b.find("go")
	if err != nil {
		return err
	}
	b.env = append(b.env,
		"GOFLAGS=", "GOWORK=off", "GOTOOLCHAIN=local", "GO111MODULE=on", "CGO_ENABLED=0", "GOOS=", "GOARCH=")
	folders, err := b.ask(goTool, "env", "GOROOT", "GOTOOLDIR")
	if err != nil || len(folders) != 2 {
		return cmp.Or(err, b.language.broken(strings.Join(folders, "\n")))
	}
	root, tools := folders[0], folders[1]
	b.tools = append(b.tools, tools)

	command := []string{filepath.Join(tools, "compile"), "-p", "main", "-complete", "-importcfg", "packages", "-o", "main.a"}
	compile := func(added []string) error {
		files, imported := b.saveGo(added)
		if err := b.listGoPackages(goTool, root, imported); err != nil {
			return err
		}
		return b.compile(append(command, files...)...)
	}
	// LeetCode imports what a function turns out to need. Each round finds some, since the compiler stops early.
	err = compile(nil)
	for added := []string(nil); b.isLeetCodeForm(); err = compile(added) {
		missing := undefinedGoPackages(err)
		if missing == nil || slices.Contains(added, missing[0]) {
			break
		}
		added = append(added, missing...)
	}
	if err != nil {
		return err
	}
	return b.compile(filepath.Join(tools, "link"), "-importcfg", "packages", "-s", "-w", "-o", b.runNatively(), "main.a")
}

// saveGo saves the source with some more imports, and a function's harness. It returns the files and all that
// they import.
func (b *builder) saveGo(added []string) (files, imported []string) {
	imported = append(goImports(b.source), added...)
	if b.function == "" {
		b.saveSource("main.go", b.text)
		return []string{"main.go"}, imported
	}
	heading := "package main; "
	for _, name := range added {
		heading += fmt.Sprintf("import %q; ", name)
	}
	b.saveSource("main.go", b.withImports(heading, withoutPackage(b.text)))
	caller := strings.Replace(harness("function.go.txt"), "HOP_FUNCTION", b.function, 1)
	b.save("hop/function.go", caller)
	return []string{"main.go", "hop/function.go"}, append(imported, goImports(b.language.read(caller))...)
}

// goImports returns the strings before a source's first declaration.
func goImports(s source) (paths []string) {
	for _, token := range s.tokens {
		if slices.Contains([]string{"func", "type", "var", "const"}, token) {
			break
		}
		if path, err := strconv.Unquote(token); err == nil {
			paths = append(paths, path)
		}
	}
	return paths
}

// undefinedGoPackages returns the usual packages that a compiler's error says are undefined.
func undefinedGoPackages(err error) (paths []string) {
	const usual = "bytes cmp container/heap container/list fmt maps math math/big math/bits math/rand slices sort " +
		"strconv strings unicode"
	for name := range strings.FieldsSeq(usual) {
		if compilerSays(err, "undefined: "+path.Base(name)+"\n") {
			paths = append(paths, name)
		}
	}
	return paths
}

// listGoPackages tells the compiler where the imported packages of the standard library are, in the user's own
// cache. That is not confined, so it is given no other name, and only those files of the cache become readable.
func (b *builder) listGoPackages(goTool, root string, imported []string) error {
	command := []string{goTool, "list", "-e", "-export", "-deps", "-f", "{{if .Export}}{{.ImportPath}}={{.Export}}{{end}}", "runtime"}
	for _, name := range imported {
		isPublic := fs.ValidPath(name) && !strings.ContainsAny(name, `.\`) && !strings.HasPrefix(name, "cmd")
		if isPublic && files.IsFolder(filepath.Join(root, "src", name)) {
			command = append(command, name)
		}
	}
	packages, err := b.ask(command...)
	var list strings.Builder
	for _, line := range packages {
		if _, file, ok := strings.Cut(line, "="); ok {
			list.WriteString("packagefile " + line + "\n")
			b.tools = append(b.tools, file)
		}
	}
	b.save("packages", list.String())
	return err
}
