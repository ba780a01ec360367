package naive

import (
	"testing"

	"github.com/hopline/hopline/internal/puzzle/syntax"
)

func solve(t *testing.T, source, input string) Answer {
	t.Helper()
	puzzle, err := syntax.Parse("test.hop", []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	return Solve(puzzle, input)
}

// The engines are tested against this package, so its own cases are small enough to check by eye.
func TestOutputs(t *testing.T) {
	const steps = "cells 0..4\nmove x + 1\nmove x + 2\nfrom 0\n"
	const maze = "read g[1..2, 1..3] in \".#\"\ncells r in 1..2, c in 1..3\n"
	const walk = "move x + d for d in sides if g[y] == \".\"\n"
	for _, c := range []struct{ name, source, input, want string }{
		{"free doubling", "cells 0..20\nmove 2*x cost 0\nmove x - 1\nmove x + 1\nfrom 5\nto 17\n", "", "2\n"},
		{"ways", steps + "to 3\nprint cost, ways\n", "", "2 2\n"},
		{"a limit", steps + "within 1\nprint costs\nprint reached\n", "", "0 1 1 -1 -1\n3\n"},
		{"every target", steps + "to all x < 4\n", "", "2\n"},
		{"a route is not printed", steps + "to 4\nprint cost\nprint route\n", "", "2\n"},
		{"a cost beyond int64", "cells 0..2\nmove x + 1 cost 9e18\nfrom 0\nto 2\n", "", "18000000000000000000\n"},
		{"division rounds down", steps + "print -7/2, -7%2, 7%-2\n", "", "-4 1 -1\n"},
		{"an undefined move", "cells 0..2\nmove x + 1 if 1/(1 - x)\nfrom 0\nprint reached\n", "", "2\n"},
		{"round a wall", maze + walk + "from (1, 1)\nto (1, 3)\n", ".#. ...", "4\n"},
		{"no route", maze + walk + "from (1, 1)\nto (1, 3)\n", ".#. .#.", "-1\n"},
		{"regions", maze + walk + "from any g[x] == \".\"\nprint sizes\n", ".#. .##", "2 1\n"},
		{
			"a state",
			"cells 0..9\nstate b in 0..1 = 0\nmove x + 1\nmove x + 3 set b = b + 1\nfrom 0\nto 9\n",
			"", "7\n",
		},
		{
			"a deadline",
			"cells 0..4\nsearch fire\nmove x - 1\nfrom 4\nend\nmove x + 1 before fire[y]\nfrom 0\nprint costs\n",
			"", "0 1 -1 -1 -1\n",
		},
		{
			"edges",
			"read u[i] in 1..3, v[i] in 1..3, w[i] in 0..9 for i in 1..3\ncells 1..3\n" +
				"move v[k] for k in 1..3 if u[k] == x cost w[k]\nfrom 1\nto 3\n",
			"1 3 9  1 2 3  2 3 4", "7\n",
		},
	} {
		if got := solve(t, c.source, c.input).Output; got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestCasesWithNoAnswer(t *testing.T) {
	const source = "read n in -1..1\ncells 0..1\nmove x + 1 cost n\nfrom 0\nto 1\nprint 1/cost\n"
	if a := solve(t, source, "-1"); !a.BadCost {
		t.Errorf("a negative cost gave %+v", a)
	}
	if a := solve(t, source, "0"); a.BadCost || !a.Undefined {
		t.Errorf("a division by zero gave %+v", a)
	}
	if a := solve(t, source, "1"); a.BadCost || a.Undefined {
		t.Errorf("a good input gave %+v", a)
	}
}
