package solve

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/solve/answer"
)

// outcome returns the output, or the error, of a puzzle whose lines are parted by "; ".
func outcome(t *testing.T, lines, in string, options Options) string {
	t.Helper()
	cases, err := New(t.Context(), parse(t, strings.ReplaceAll(lines, "; ", "\n")+"\n"), options).Text(in)
	if err != nil {
		return "error: " + err.Error()
	}
	return answer.Output(cases)
}

// checkOutcomes wants each output whole. Of an error it wants the text after "error: " somewhere.
func checkOutcomes(t *testing.T, options Options, wants map[string]string) {
	t.Helper()
	for lines, want := range wants {
		source, in, _ := strings.Cut(lines, " << ")
		got := outcome(t, source, in, options)
		says, wantsError := strings.CutPrefix(want, "error: ")
		if got != want && !(wantsError && strings.HasPrefix(got, "error: ") && strings.Contains(got, says)) {
			t.Errorf("%s\ngot  %q\nwant %q", lines, got, want)
		}
	}
}

const (
	rightward = "cells 1..4; search f(s in cells); move x + 1 cost 2; from s; to 3; end; "
	// faulty has no best cost from 1.
	faulty = "cells 1..2; search bad(s in cells); move 1 -> 1 cost -1; minimize signed sum; from s; end; "
)

func TestNamedSearches(t *testing.T) {
	checkOutcomes(t, Options{}, map[string]string{
		rightward + "print f(2), f(2).cost, f(4).cost, f(2).reached":     "-1 0 2 4 2 -1 3\n",
		rightward + "print [f(s).reach[t] for s in 3..4 for t in cells]": "0 0 1 1\n0 0 0 1\n",
		rightward + "print f(5).cost":                                    "error: outside its parameter's set",
		rightward + "move x + f(x + 2).reached; from 1; print costs":     "0 -1 1 -1\n", // undefined, so no move

		"cells 1..9; search f(a in 1..3, b in a..3); move x + a; from b; end; print f(2, 3).reached": "4\n",
		"cells 1..9; search f(a in 1..3, b in a..3); move x + a; from b; end; print f(3, 2).reached": "error: outside",
		"cells 1..5; search f; move x + 1 if y != 3; from any x % 2; end; print f.region, f.sizes":   "1 1 2 2 2 2 3\n",
		"cells 0..1e18; search f; move x + 1; move 2*x; from 1; to 1e18; end; print f.cost":          "82\n",

		faulty + "print bad(1)":                                    "error: the cycle 1 -> 1 adds -1",
		faulty + "print bad(2)":                                    "-1 0\n",
		faulty + "print 0 and bad(1).reached":                      "0\n",
		faulty + "print [if(s < 9, s, bad(1)[1]) for s in cells]":  "1 2\n",
		faulty + "print sum([s > 9 and bad(1)[1] for s in cells])": "0\n",
		faulty + "print [bad(s).reached for s in cells if s > 1]":  "1\n",
		faulty + "print [bad(s).reached for s in cells]":           "error: only the main search",
	})
}

func TestObjectives(t *testing.T) {
	const line = "cells 1..3; from 1; to 3; "
	checkOutcomes(t, Options{Strict: true}, map[string]string{
		line + "move x + 1 cost x - 2; minimize signed sum; print cost, costs, reach": "-1 0 -1 -1 1 1 1\n",
		line + "move x + k for k in 1..2; maximize sum; print route":                  "1 2 3\n",
		line + "move x + k for k in 1..2 cost 3*k - 1; minimize max":                  "2\n",
		line + "move x + k for k in 1..2 cost k; maximize min; print costs":           "9223372036854775807 1 2\n",
		line + "move 1 <-> 2; maximize sum; endless \"loop\"":                         "loop\n",
		line + "move 2 <-> 3; maximize sum; endless \"loop\"":                         "-1\n",
		line + "move 1 <-> 2; maximize sum":                                           "error: adds 2 to it each time round",
		line + "move 1 <-> 2; maximize sum; endless 0; require route":                 "error: breaks this requirement",
		line + "move 1 <-> 3; maximize sum; endless 0; require route":                 "0\n",
	})
}

func TestLists(t *testing.T) {
	checkOutcomes(t, Options{}, map[string]string{
		"read a[0..2] in 0..9; let b = [v for v in a]; print a[0], b[1], find(a, 6), find(b, 6) << 5 6 7": "5 5 1 2\n",

		"print [4, 5][3]":                                                      "error: the index 3 is outside [4, 5][1..2]",
		"print unique([(2, 1), (1, 2), (2, 1)])":                               "2 1\n1 2\n",
		"print [sorted([3, k, 1])[2] for k in 0..4]":                           "1 1 2 3 3\n",
		"print [j for i in 0..2 for j in 1..i]":                                "\n1\n1 2\n",
		"let t = [i*j for i in 1..2 for j in 1..3]; print t, t[4]":             "1 2 3\n2 4 6 2\n",
		`let t = [if(i % 2, "-", i) for i in 1..3]; print t, t[1]`:             "- 2 - -\n",
		`let t = ["no", "yes"]; print [t[i] for i in [2, 1]]`:                  "yes no\n",
		`print ["no", "yes"][0]`:                                               "error: the index 0 is outside",
		"cells 1..3; move up: x + 1; from 1; to 3; print moves[2], route[2]":   "up 2\n",
		"cells 1..1e18; print connected([1], [2]), acyclic([1, 2], [2, 1e18])": "0 1\n",
	})
}

func TestPromises(t *testing.T) {
	const (
		sorted    = "read a[i in 1..3] in 0..9 if i == 1 or a[i - 1] < a[i]; print 1 << "
		symmetric = "read g[i in 1..2, j in 1..2] in 0..9 if i <= j or g[i, j] == g[j, i]; reference << "
		joined    = "read n in 1..9; cells 1..n; search f; move x + 1 if x < 2; from 1; end; require f.reached == n; reference << "
	)
	checkOutcomes(t, Options{Strict: true}, map[string]string{
		sorted + "1 2 3":      "1\n",
		sorted + "1 3 3":      "error: a[3] breaks this requirement",
		symmetric + "0 1 2 0": "error: g[2, 1] breaks this requirement",
		symmetric + "0 1 1 0": "error: reference program",
		joined + "3":          "error: breaks this requirement",
		joined + "2":          "error: reference program",

		"read a[i in 1..2] in 0..9 if a[i - 1]; print 1 << 1 1": "error: the index 0 is outside a[1..2]",
	})
	// Without Strict, a promise is looked at only to explain a fault.
	const maze = `read g[1..3] in ".J"; require count(g, "J") == 1; `
	checkOutcomes(t, Options{}, map[string]string{
		sorted + "1 3 3": "1\n",
		maze + `cells 1..3; move x + 1; from find(g, "J"); to 3 << ...`: "error: breaks this requirement",
		maze + `let j = find(g, "J"); print j << ...`:                   "error: breaks this requirement",
		maze + `print 1/0 << .J.`:                                       "error: division by zero",
	})
}

// Each of these would take minutes, or all the memory.
func TestWhatIsPastALimitIsRefusedAtOnce(t *testing.T) {
	const far = "search f(s in cells); move x + 1; from s; end; "
	checkOutcomes(t, Options{Budget: limit.Budget{Work: 2 * lower.MaxRuns}}, map[string]string{
		"cells 1..2e6; " + far + "print max([f(s).reached for s in cells])": "error: more than 1,000,000 values",
		"cells 1..1e5; " + far + "print max([f(s)[1] for s in cells])":      "error: would keep more than 200,000,000",
		"cells 1..1e9; " + far + "print f(1).reach[2]":                      "error: more than 20,000,000 items",
		"print sum([i*j for i in 1..1e5 for j in 1..1e5])":                  "error: more than 20,000,000 items",
		"print [i*j for i in 1..1e5 for j in 1..1e5]":                       "error: more than 20,000,000 items",
	})
}

func TestWorkAndMemoryStayNearLinear(t *testing.T) {
	const ring = "let n = 20000; cells 1..n; let u = [k for k in cells]; let v = [k % n + 1 for k in cells]; "
	checkOutcomes(t, Options{Budget: limit.Budget{Work: 3_000_000, Memory: 32 << 20}}, map[string]string{
		ring + "print sum([sum([v[k] for k in 1..n if u[k] == p]) for p in cells])":                        "200010000\n",
		ring + "print sum([len([k for k in 1..n if k != p and p in [u[k], v[k]]]) for p in cells])":        "20000\n",
		ring + "print sum([max([v[j] for j in 1..p]) + sum([u[j + 1] for j in 0..p - 1]) for p in cells])": "1333733369999\n",
		ring + "search f(s in cells); move u[k] -> v[k] for k in 1..n; from s; end; " +
			"print min([f(s).reached for s in cells])": "20000\n",
	})
}

func TestEachRunIsMadeOnceAndOnlyIfNeeded(t *testing.T) {
	puzzle := parse(t, strings.ReplaceAll(rightward, "; ", "\n")+
		"let a = [f(s).cost + f(s).reached for s in cells if s != 2]\nlet b = f(1).cost + if(a[1], 0, f(2).cost)\nprint 0")
	var batches [][][]int64
	loader := New(t.Context(), puzzle, Options{}).Loader()
	loader.Searcher = func(scope *lower.Scope, slot int) lower.Searcher {
		return func(all [][]int64, meter *limit.Meter) []lower.Run {
			batches = append(batches, all)
			return newSearcher(scope, slot)(all, meter)
		}
	}
	scope, err := loader.Named(nil)
	if err == nil {
		_, err = loader.Finish(scope)
	}
	if got, want := fmt.Sprint(batches), "[[[1] [3] [4]]]"; got != want || err != nil {
		t.Errorf("the runs were %s, %v; want %s", got, err, want)
	}
}

func TestRunsStopWithTheirContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	const someRunsIn = 100_000
	cancelLater := func(work int64) {
		if work > someRunsIn {
			cancel()
		}
	}
	puzzle := parse(t, "cells 1..1000\nsearch f(d in 1..1e5)\nmove (x*7 + d) % 1000 + k for k in 0..3\nfrom 1\nend\n"+
		"print sum([f(d).reached for d in 1..1e4])")
	_, err := New(ctx, puzzle, Options{Budget: limit.Budget{Progress: cancelLater}}).Text("")
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestArgumentsInTheFunctionsOrder(t *testing.T) {
	const puzzle = "function f(s, t); read t in 1..99, s in 1..t; print s, t"
	for in, want := range map[string]string{
		"9 5":      "5 9\n",
		"5 5":      "5 5\n",
		"5 9":      "5 9\n with a note",
		"5 9 1":    "error: the value 1 is left over",
		"0 9":      "error: t is 0",
		"t=5, s=9": "error: s is 9",
	} {
		var notes []i18n.Text
		got := outcome(t, puzzle, in, Options{OnNote: func(note i18n.Text) { notes = append(notes, note) }})
		if notes != nil && !strings.HasPrefix(got, "error") {
			got += " with a note"
		}
		if says, isError := strings.CutPrefix(want, "error: "); got != want && !(isError && strings.Contains(got, says)) {
			t.Errorf("%s: got %q, want %q", in, got, want)
		}
	}
	if got := outcome(t, puzzle, "5 9", Options{Strict: true}); !strings.Contains(got, "s is 9") {
		t.Errorf("strictly, got %q", got)
	}
}

func TestSizesAndLettersOnOneLine(t *testing.T) {
	const (
		grid = `read n in 1..9, m in 1..9; read g[1..n, 1..m] in ".ABC"; print g[n, m] << `
		row  = `read n in 1..9; read g[1..n] in "BOJ"; print g[n] << `
	)
	checkOutcomes(t, Options{}, map[string]string{
		grid + "2 3 A.B ..C":            "C\n",
		grid + "Input\n2 3 A.B\n..C":    "C\n",
		grid + "123 ABC\n2 3\nA.B\n..C": "C\n",
		grid + "2 3 Apples\n1 1\nB":     "B\n",
		row + "3 BOJ":                   "J\n",
		row + "12026 BOJ\n2\nBO":        "O\n",
	})
}

func TestValidateNeedsNoRules(t *testing.T) {
	s := New(t.Context(), parse(t, "cases 1..3\nread n in 1..9\nrequire n != 4"), Options{Strict: true})
	cases, err := s.Validate(strings.NewReader("2 3 5"), input.Options{})
	if err != nil || !slices.EqualFunc(cases, []int64{3, 5}, func(c *lower.Scope, n int64) bool { return c.Values[0].Int == n }) {
		t.Errorf("got %v, %v", cases, err)
	}
	if _, err := s.Validate(strings.NewReader("2 3 4"), input.Options{}); !isBroken(err) {
		t.Errorf("a broken promise gave %v", err)
	}
}

func TestAnArrayMustCoverTheCellsThatAMoveCanUse(t *testing.T) {
	const (
		stairs  = "read a[1..2] in 0..9; cells 0..2; from 0; to 2; "
		refusal = "error: does not cover the cells"
	)
	checkOutcomes(t, Options{}, map[string]string{
		stairs + "move x + 1 cost a[y] << 3 4":                            "7\n",
		stairs + "move x + k for k in 1..2 cost a[y] << 3 4":              "4\n",
		stairs + "move x + 2; move x - 1 cost a[x] << 3 4":                "1\n",
		stairs + "let f(p) = p > 0 and a[p]; move x + 1 cost f(x) << 3 4": "1\n",

		stairs + "move x + 1 cost a[x] << 3 4":               refusal,
		stairs + "move x + k for k in 0..1 cost a[y] << 3 4": refusal,
		stairs + "move x + a[x] << 3 4":                      refusal,

		"read a[1..2] in 0..9; cells 0..1; let f(p) = a[p]; move x + f(x); from 0; to 1 << 1 1": refusal,
	})
}
