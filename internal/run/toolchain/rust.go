package toolchain

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/hopline/hopline/internal/base/signature"
)

func rust() *Language {
	return &Language{
		ID: "rust", Name: "Rust", extensions: []string{".rs"}, lineComment: "//",
		build: buildRust, declare: declareRust,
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
