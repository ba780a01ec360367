package effort

import (
	"testing"

	"github.com/hopline/hopline/internal/puzzle/syntax"
)

func TestRateOf(t *testing.T) {
	const reads = "read n in 1..9\nread a[1..n] in 0..9\ncells 1..n\n"
	for rules, want := range map[string]Rate{
		"move x + 1\nfrom 1\nto n":                                                     {1, 2 * forAMove},
		"move x + k for k in 1..3\nfrom 1\nto n":                                       {1, 4 * forAMove},
		"move x + 1 if sum([a[i] for i in 1..x])\nfrom 1\nto n":                        {forAListItem, 2 * forAMove},
		"search s(v in 0..9)\nmove x + 1\nfrom 1 + v\nend\nprint s(0).reached":         {1, 2 * forAMove},
		"search s(v in 0..9)\nmove x + 1 if a[y] > v\nfrom 1\nend\nprint s(0).reached": {1, 11 * forAMove},
		"print [sum([a[j] for j in 1..i]) for i in 1..n]":                              {forAListItem, forAMove},
	} {
		puzzle, err := syntax.Parse("p.hop", []byte(reads+rules))
		if err != nil {
			t.Fatal(err)
		}
		if got := RateOf(puzzle); got != want {
			t.Errorf("%q: got %v, want %v", rules, got, want)
		}
	}
}
