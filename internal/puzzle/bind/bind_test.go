package bind

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// newLoader returns a loader for a puzzle that starts with the given lines.
func newLoader(t *testing.T, lines string) *Loader {
	t.Helper()
	if !strings.Contains(lines, "cells") {
		lines += "\ncells 1..2"
	}
	puzzle, err := syntax.Parse("p.hop", []byte(lines+"\nmove x\nfrom 1\nto 1"))
	if err != nil {
		t.Fatal(err)
	}
	return &Loader{Puzzle: puzzle, Meter: limit.NewMeter(t.Context(), limit.Budget{})}
}

func readerOf(l *Loader, text string) *input.Reader {
	return input.NewReader(strings.NewReader(text), l.Meter, input.Options{})
}

// show returns the named values of some cases, or else the first line of the error.
func show(err error, cases ...*lower.Scope) string {
	if err != nil {
		return fault.Brief(err).String()
	}
	var all []string
	for _, scope := range cases {
		for slot, v := range scope.Values {
			switch name := scope.Puzzle.Steps[slot].Name; {
			case v.List != nil:
				all = append(all, fmt.Sprint(name, "=", v.List.Columns[0].Ints()))
			case name != "":
				all = append(all, fmt.Sprint(name, "=", v.Int))
			}
		}
	}
	return strings.Join(all, " ")
}

const (
	oneArray    = "read n in 1..3\nread a[0..n-1] in 0..2*n"
	someRows    = "read m in 1..9\nread u[i] in 1..9, v[i] in u[i]..9 for i in 1..m if u[i] != i"
	counted     = "cases 1..2\nread n in 1..9\nlet twice = 2*n"
	endedByZero = "cases 1..2 until \"0\"\nread n in 1..9"
)

func TestAll(t *testing.T) {
	for _, c := range []struct{ puzzle, input, want, strictly string }{
		{puzzle: oneArray, input: "2\n3 4", want: "n=2 a=[3 4]"},
		{puzzle: oneArray, input: "[3, 4]", want: "n=2 a=[3 4]"},
		{puzzle: oneArray, input: "[]", want: "by the length of a, n is 0, below its least value 1 (outside 1..3)"},
		{puzzle: oneArray, input: "1 3",
			want: "input line 1, column 3: a[0] is 3, above its greatest value 2 (outside 0..2)"},
		{puzzle: oneArray, input: "4 0 0 0 0", want: "n=4 a=[0 0 0 0]; n is 4, past the puzzle's size limit of 3",
			strictly: "input line 1, column 1: n is 4, above its greatest value 3 (outside 1..3)"},

		{puzzle: someRows, input: "2\n5 6\n2 2", want: "m=2 u=[5 2] v=[6 2]",
			strictly: "p.hop:2:53: the row with i = 2 breaks this requirement"},
		{puzzle: someRows, input: "1\n5 4",
			want: "input line 2, column 3: v[1] is 4, below its least value 5 (outside 5..9)"},

		{puzzle: counted, input: "2 3 4", want: "n=3 twice=6 n=4 twice=8"},
		{puzzle: counted, input: "2 3 0",
			want: "input line 1, column 5: case 2: n is 0, below its least value 1 (outside 1..9)"},
		{puzzle: endedByZero, input: "3 4 0", want: "n=3 n=4"},
		{puzzle: endedByZero, input: "0", want: "the number of cases is 0, below its least value 1 (outside 1..2)"},
		{puzzle: endedByZero, input: "3", want: "n=3; the input lacks the values that should end it",
			strictly: "the input lacks the values that should end it"},
	} {
		for strict, want := range map[bool]string{false: c.want, true: cmp.Or(c.strictly, c.want)} {
			l := newLoader(t, c.puzzle)
			l.Strict = strict
			cases, err := l.All(readerOf(l, c.input))
			got := show(err, cases...)
			for _, note := range l.Notes {
				got += "; " + note.String()
			}
			if got != want {
				t.Errorf("%q, strict %v:\ngot  %s\nwant %s", c.input, strict, got, want)
			}
		}
	}
}

func TestNamed(t *testing.T) {
	for want, values := range map[string]map[string]any{
		"n=2 a=[3 4]":                       {"a": []uint8{3, 4}},
		"n=1 a=[2]":                         {"n": 1, "a": []int{2}},
		"a is missing":                      {"n": 1},
		"a needs 2 values and has 1":        {"n": 2, "a": []int{2}},
		"n must be an integer, not float64": {"n": 1.5},
		`the puzzle reads no value called "b"; it reads n, a`: {"b": 1},
	} {
		scope, err := newLoader(t, oneArray).Named(values)
		if got := show(err, scope); got != want {
			t.Errorf("%v: got %s, want %s", values, got, want)
		}
	}
}

func TestCallTakesTheFunctionsOrder(t *testing.T) {
	l := newLoader(t, "function f([u, v], k)\nread k in 1..9\n"+someRows)
	scope, err := l.Call(readerOf(l, "[[1, 2], [3, 4]], 7"))
	if got, want := show(err, scope), "k=7 m=2 u=[1 3] v=[2 4]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if scope, err := l.Call(readerOf(l, "7 1 1 2")); scope != nil || err != nil {
		t.Errorf("plain values were taken as a call: %v, %v", scope, err)
	}
}

func TestBrokenSaysWhichPartFails(t *testing.T) {
	l := newLoader(t, "read n in 1..9\nrequire n > 1 and n%2 == 0 and n < 8")
	l.Strict = true
	_, err := l.One(readerOf(l, "3"), 1)
	b, ok := errors.AsType[*Broken](err)
	if !ok || b.Slot != 1 || b.Part != 1 || l.Puzzle.TextOf(b.Cond) != "n%2 == 0" {
		t.Errorf("got %#v", err)
	}
}

func TestANamedSearchWaitsForFinishAndRunsOnce(t *testing.T) {
	l := newLoader(t, "read n in 1..9\ncells 1..2\nsearch d\nmove x + 1\nfrom 1\nend\nlet far = n*d[2] + d[1]")
	runs := 0
	l.Searcher = func(*lower.Scope, int) lower.Searcher {
		return func(_ [][]int64, m *limit.Meter) []lower.Run {
			runs++
			costs := lower.ArrayOf(array.Of(m, 0, []int64{0, 5}), arith.Box{{Lo: 1, Hi: 2}})
			return []lower.Run{{Answer: &lower.Answer{Costs: costs}}}
		}
	}
	loaded, err := l.One(readerOf(l, "3"), 1)
	if err != nil || runs != 0 {
		t.Fatalf("loading made %d runs: %v", runs, err)
	}
	finished, err := l.Finish(loaded)
	if got, want := show(err, loaded, finished), "n=3 d=0 far=0 n=3 d=0 far=15"; got != want || runs != 1 {
		t.Errorf("got %s in %d runs, want %s in one", got, runs, want)
	}
}
