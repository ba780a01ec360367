package check_test

import (
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/solve/check"
)

func TestAnyBestRouteIsRightUnderAnObjective(t *testing.T) {
	// From 1 to 4 by way of 2, of 3, or of both, at these prices.
	const diamond = "cells 1..4\nfrom 1\nto 4\n" +
		"move a: 1 -> 2 cost P\nmove b: 2 -> 4 cost 3\nmove c: 1 -> 3 cost 3\nmove d: 3 -> 4 cost 1\nmove e: 2 -> 3 cost 2\n"
	for _, c := range []struct{ objective, price, right, wrong string }{
		{"minimize signed sum", "-4", "1 2 4;1 2 3 4;a b;a e d;3;4", "1 3 4;c d;1 2;2"},
		{"maximize sum", "-4", "1 3 4;c d;3", "1 2 4;1 2 3 4;a b;4"},
		{"maximize sum", "1", "1 3 4;1 2 4;1 2 3 4;a e d;4", "1 4;a;5"},
		{"minimize max", "1", "1 2 3 4;a e d;4", "1 2 4;1 3 4;c d;3"},
		{"minimize max", "3", "1 2 3 4;1 2 4;1 3 4;a b;3;4", "1 2 3;2"},
		{"maximize min", "9", "1 2 4;a b;3", "1 3 4;1 2 3 4;a e d;4"},
	} {
		for output := range strings.SplitSeq(c.right+";"+c.wrong, ";") {
			item := "route"
			switch {
			case output[0] >= 'a':
				item = "moves"
			case len(output) == 1:
				item = "len(route)"
			}
			source := strings.Replace(diamond, "P", c.price, 1) + c.objective + "\nprint " + item
			wantsRight := strings.Contains(";"+c.right+";", ";"+output+";")
			if isRight := accepts(t, source, output); isRight != wantsRight {
				t.Errorf("%s with a at %s: %s %q is right: %v", c.objective, c.price, item, output, isRight)
			}
		}
	}
}

func TestASignedRouteMayPassThroughItsGoal(t *testing.T) {
	const source = "cells 1..3\nfrom 1\nto any x > 1\nmove x + 1 cost 3 - 2*x\nminimize signed sum\nprint route"
	if !accepts(t, source, "1  2 3") || accepts(t, source, "1 2") {
		t.Error("only the route that goes on to 3 is right")
	}
}

func accepts(t *testing.T, source, output string) bool {
	t.Helper()
	puzzle, err := syntax.Parse("p.hop", []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	cases, err := solve.New(t.Context(), puzzle, solve.Options{}).Text("")
	if err != nil {
		t.Fatal(err)
	}
	wrong, err := check.Output(limit.NewMeter(t.Context(), limit.Budget{}), cases, output)
	if err != nil {
		t.Fatal(err)
	}
	return wrong == nil
}
