package toolchain

import (
	"fmt"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/hopline/hopline/internal/base/signature"
)

func rust() *Language {
	return &Language{
		ID: "rust", Name: "Rust", extensions: []string{".rs"}, lineComment: "//",
		build: buildRust, declare: declareRust, spell: snakeCase, isWhole: hasMain,
		trivial: "fn main() {}",
		Starter: `use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut words = input.split_ascii_whitespace();

}
`,
	}
}

func declareRust(s *signature.Signature) stub {
	types := typeNames{byScalar{"i32", "i64", "bool", "char", "String"}, "Vec<%s>"}
	parameters := parameterList(s, func(name string, t signature.Type) string {
		return snakeCase(name) + ": " + types.of(t)
	})
	return stub{
		class:       "impl Solution",
		declaration: fmt.Sprintf("pub fn %s(%s) -> %s", snakeCase(s.Name), parameters, types.of(s.Result)),
		body:        zeroOf(s.Result, byScalar{"0", "0", "false", "' '", "String::new()"}, "vec![]"),
	}
}

// snakeCase turns coinChange into coin_change.
func snakeCase(name string) string {
	var snake strings.Builder
	for i, r := range name {
		if i > 0 && unicode.IsUpper(r) {
			snake.WriteByte('_')
		}
		snake.WriteRune(unicode.ToLower(r))
	}
	return snake.String()
}

func buildRust(b *builder) error {
	rustc, err := b.find("rustc")
	if err != nil {
		return err
	}
	if b.task.Confine { // rustup's rustc reads its settings in the user's home, and starts the real one
		answer, err := b.ask(rustc, "--print", "sysroot")
		if err != nil {
			return err
		}
		rustc, _ = b.find(filepath.Join(answer[0], "bin", "rustc"), rustc)
		_, _ = b.find("cc") // its linker; rustc says so if there is none
	}
	b.saveSource("main.rs", b.text+b.rustCaller())
	command := []string{rustc, "-O", "--crate-name=program", "-o", b.runNatively(), "main.rs"}
	if option := b.stackOption(rustc, "-vV"); strings.HasPrefix(option, "/") { // for Microsoft's linker
		command = append(command, "-Clink-arg="+option)
	} else if option != "" {
		command = append(command, "-Clink-arg=-Wl,"+option)
	}
	return inAnyDialect([]string{"2021", "2024", "2018"}, func(edition string) error {
		return b.compile(append(command, "--edition="+edition)...)
	})
}

// rustCaller returns what follows a function to make it a program. Rust infers the types of the arguments.
func (b *builder) rustCaller() string {
	if b.function == "" {
		return ""
	}
	b.saveHarness("function.rs")
	caller := "\n#[path = \"hop/function.rs\"] mod hop;\n"
	callee := b.function
	if b.has("impl", "Solution") {
		callee = "Solution::" + b.function
		if !b.has("struct", "Solution") {
			caller += "struct Solution;\n"
		}
	}
	arguments := b.eachArgument(", ", func(int, signature.Type) string { return "hop_input.next()" })
	return caller + fmt.Sprintf("fn main() { hop::serve(|hop_input| %s(%s)) }\n", callee, arguments)
}
