package toolchain

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hopline/hopline/internal/base/signature"
)

func cSharp() *Language {
	return &Language{
		ID: "csharp", Name: "C#", extensions: []string{".cs"}, interpreters: []string{"dotnet", "mono"}, lineComment: "//",
		allowance: jvmAllowance, build: buildCSharp, declare: declareCSharp, spell: pascalCase, isWhole: isWholeCSharp,
		trivial: "class Program { static void Main() {} }",
		Starter: `using System;
using System.Collections.Generic;

class Program {
    static void Main() {
        string[] words = Console.ReadLine().Split();

    }
}
`,
	}
}

func isWholeCSharp(s source) bool {
	return s.mentions("ReadLine", "ReadToEnd", "Console.Read", "Console.In", "OpenStandardInput", inputFile)
}

// pascalCase turns coinChange into CoinChange. Programmers keeps its own name as it is.
func pascalCase(name string) string {
	if name == signature.ProgrammersName {
		return name
	}
	first, size := utf8.DecodeRuneInString(name)
	return string(unicode.ToUpper(first)) + name[size:]
}

func declareCSharp(s *signature.Signature) stub {
	typeOf := func(t signature.Type) string {
		name := typeNames{byScalar{"int", "long", "bool", "char", "string"}, "%s[]"}.of(t)
		if s.IsProgrammers() { // its grids are rectangular
			return strings.ReplaceAll(name, "][", ",")
		}
		return name
	}
	parameters := parameterList(s, func(name string, t signature.Type) string { return typeOf(t) + " " + name })
	function := stub{
		class:       "public class Solution",
		declaration: fmt.Sprintf("public %s %s(%s)", typeOf(s.Result), pascalCase(s.Name), parameters),
		body:        "return " + zeroOf(s.Result, cZeros, "new "+typeOf(s.Result)+" {}") + ";",
	}
	if s.IsProgrammers() {
		function.imports = "using System;\nusing System.Collections.Generic;"
	}
	return function
}

// implicitUsings are what LeetCode gives a function, and a new project of .NET a program.
const implicitUsings = "using System; using System.Collections; using System.Collections.Generic; using System.IO; " +
	"using System.Linq; using System.Text; using System.Threading; using System.Threading.Tasks; "

func buildCSharp(b *builder) error {
	b.overhead = runtimeOverhead
	compiler, err := b.findDotnet()
	if compiler == nil && err == nil {
		compiler, err = b.findMono()
	}
	if err != nil {
		return err
	}
	command := slices.Concat(compiler, []string{"-nologo", "-optimize+", "-unsafe", "-warn:0", "-define:ONLINE_JUDGE"})
	dialects := []string{"", implicitUsings}
	if b.function != "" {
		b.saveHarness("HopFunction.cs")
		command = append(command, "-main:Hop.Function", filepath.Join("hop", "HopFunction.cs"))
		b.argv = append(b.argv, b.function)
		dialects = []string{""}
	}
	if b.isLeetCodeForm() {
		dialects = []string{implicitUsings}
	}
	return inAnyDialect(dialects, func(usings string) error {
		b.saveSource("program.cs", b.withImports(usings, b.text))
		return b.compile(append(command, "program.cs")...)
	})
}

// findMono returns the command of Mono's compiler, and sets that of the program.
func (b *builder) findMono() (compiler []string, err error) {
	mcs, mcsErr := b.find("mcs")
	mono, monoErr := b.find("mono")
	if mcsErr != nil || monoErr != nil {
		return nil, b.language.missing("dotnet", "mcs")
	}
	b.env = append(b.env, "MONO_DISABLE_SHARED_AREA=1") // it would be a file outside our folder
	b.argv = []string{mono, "--debug", filepath.Join(b.temp, "program.exe")}
	return []string{mcs, "-debug", "-codepage:utf8", "-r:System.Numerics", "-out:program.exe"}, nil
}
