package function

import (
	"fmt"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/signature"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

func spelt(t signature.Type) string {
	return [...]string{"int", "long", "bool", "char", "string"}[t.Scalar] + strings.Repeat("[]", t.Depth)
}

func TestTypesFollowWhatIsReadAndPrinted(t *testing.T) {
	const line = "read n in 1..100\ncells 1..n\nfrom 1\nto n\n"
	const grid = "read n in 1..9\ncells r in 1..n, c in 1..n\nmove x + d for d in sides\nfrom (1, 1)\nto (n, n)\n"
	for _, c := range []struct{ rules, want string }{
		{line + "move x + 1\nfunction f(n)", "n int: int"},
		{line + "read a[1..n] in 0..2147483647\nmove x + 1\nfunction f(a)", "a int[]: int"},
		{line + "read a[1..n] in -3e9..0\nmove x + 1\nfunction f(a)", "a long[]: int"},
		{line + "read a[1..n] in 0..1e9\nmove x + 1 cost a[x]\nfunction f(a)", "a int[]: long"},
		{line + "move x + k for k in 1..n cost k * k\nfunction f(n)", "n int: int"},
		{line + "read a[1..n] in 0..1e9\nmove x + 1 cost a[x]\nminimize max\nfunction f(a)", "a int[]: int"},
		{line + "read a[1..n] in 0..1e7\nmove x + 1\nprint sum([a[i] for i in cells])\nfunction f(a)", "a int[]: int"},
		{line + "read a[1..n] in 0..1e7\nmove x + 1\nprint sum([a[1] for i in 1..3*n])\nfunction f(a)", "a int[]: long"},
		{line + "move x + 1\nprint ways\nfunction f(n)", "n int: long"},
		{line + "move x + 1\nprint route\nfunction f(n)", "n int: int[]"},
		{line + "move x + 1\nprint cost, reached\nfunction f(n)", "n int: int[]"},
		{line + "move x + 1\nelse \"no\"\nfunction f(n)", "n int: string"},
		{line + "read s[1..n] in \"01\"\nmove x + 1\nprint \"true\"\nelse \"false\"\nfunction f(s)", "s string: bool"},
		{line + "read u[i] in 1..n, v[i] in 1..n for i in 1..n\nmove x + 1\nfunction f([u, v])", "rows int[][]: int"},
		{grid + "read g[1..n, 1..n] in \".#\"\nprint costs\nfunction f(g)", "g string[]: int[][]"},
	} {
		puzzle, err := syntax.Parse("a.hop", []byte(c.rules))
		if err != nil {
			t.Fatalf("%s: %v", c.rules, err)
		}
		s := Of(puzzle)
		got := fmt.Sprintf("%s %s: %s", s.Parameters[0].Name, spelt(s.Parameters[0].Type), spelt(s.Result))
		if got != c.want {
			t.Errorf("%s\ngot %s, want %s", c.rules, got, c.want)
		}
	}
}
