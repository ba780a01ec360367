package solve

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/solve/answer"
)

// These tests take each way of skipping part of a loop on both sides of the edge of its eligibility.

func randomValues(rng *rand.Rand, count, most int) string {
	var values strings.Builder
	for range count {
		fmt.Fprint(&values, rng.IntN(most+1), " ")
	}
	return values.String()
}

// movesAgainstNaive tries some moves on a line of 70 cells, and returns whether each kept a condition.
func movesAgainstNaive(t *testing.T, keepsCondition map[string]bool) {
	rng := rand.New(rand.NewPCG(9, 9))
	for move, want := range keepsCondition {
		puzzle := parse(t, "read a[1..70] in 0..9\ncells 1..70\nfrom any x%23 == 1\nprint costs\n"+move)
		input := randomValues(rng, 70, 9)
		againstNaive(t, puzzle, input, map[string]int{})
		solution, err := solveOne(t, puzzle, input, "", false)
		if err != nil || (solution.Problem.Moves[0].Conds != nil) != want {
			t.Errorf("%s: it should keep its condition: %v; %v", move, want, err)
		}
	}
}

func TestAMoveGoesAsFarAsItCanSee(t *testing.T) {
	movesAgainstNaive(t, map[string]bool{
		"move k for k in x+1..x+30 if max([a[j] for j in x+1..k]) < a[x] + 5":            false,
		"move k for k in -9..99 if max([a[j] for j in k..x-1]) <= 8":                     false,
		"move k - 1 for k in 1..99 if 9/a[x] < min([a[j + 2] for j in x-1..k-3]) cost k": false,
		"move x + 2*k for k in 1..70 if min([a[j] for j in 60/a[x]..k]) >= 1":            false,
		"move k for k in 1..70 if max([a[j] for j in x..k]) < 9\nmaximize min":           false,
		"move x + k for k in 1..70 if 1 <= min([a[j] for j in x..x+k])":                  false,
		"move x - k for k in 0..70 if max([a[j + 1] for j in x-k..x-2]) < 9":             false,
		"move 2*k for k in 1..70 if max([a[j] for j in x..60/a[x] - k]) < 9":             false,
		"move k for k in x+1..x+30 if max([a[j] for j in x+1..k]) > a[x]":                true,
		"move k for k in x+1..x+30 if max([a[j] for j in x+1..k]) < a[k - 1] + 5":        true,
		"move k for k in x+1..x+30 if max([a[j] for j in x+1..2*k]) < 9":                 true,
		"move k for k in 1..30 if max([a[j] for j in x+k..x+2*k]) < 9":                   true,
		"move k for k in x+1..x+30 if sum([a[j] for j in x+1..k]) < 20":                  true,
	})
}

func TestAConditionLimitsHowFarAMoveGoes(t *testing.T) {
	for move, longest := range map[string]int64{
		"move k for k in x+1..70 if (k - x)*(1 + abs(a[x] - a[k])) <= 12": 12,
		"move x - k for k in 1..69 if k*k + a[y]*a[x] < 50":               7,
		"move k for k in 1..70 if (k - x)*(k - x + a[x]*a[k]) > 9":        69,
		"move k for k in x+1..70 if (k - x)*a[k] <= 12":                   69,
		"move k for k in 1..70 if abs(x - k)*(a[k] + 2) == 12 + a[x]":     10,
	} {
		puzzle := parse(t, "read a[1..70] in 0..9\ncells 1..70\nfrom any x%23 == 1\nprint costs\n"+move)
		input := strings.Repeat("0 9 3 1 1 7 0 ", 10)
		againstNaive(t, puzzle, input, map[string]int{})
		solution, _ := solveOne(t, puzzle, input, "", false)
		q := solution.Ask(New(t.Context(), puzzle, Options{}).Meter())
		got := q.Landings(q.Moves[0], 1).Hi - 1
		if leftward := q.Landings(q.Moves[0], 70); !leftward.Empty() {
			got = max(got, 70-leftward.Lo)
		}
		if got != longest {
			t.Errorf("%s goes %d cells at most, want %d", move, got, longest)
		}
	}
}

// A list that has no value further on has no least element, however soon the first comes.
func TestTheFirstMatchEndsAWalkOnlyIfTheRestHasAValue(t *testing.T) {
	rng := rand.New(rand.NewPCG(10, 10))
	for _, filter := range []string{
		"P not in cells or g[P] == 0", "P in cells and g[P] > 8", "g[P] == 0", "P not in cells or 9/g[P] == 9",
		"P not in cells or g[P + d] == 0", "P in cells or g[P] == 0", "k > 17 and k + r > 20",
		"k + c in 1..5 and a[k + c] > 3", "k + c in 1..6 and a[k + c] > 3", "k + c not in 1..5 or a[k + c] > 3",
		"if(P in cells, g[P] > 6, 1)", "sqrt(9 - k) < g[x]", "pow(2, 5 - k) > g[x]",
	} {
		filter = strings.ReplaceAll(filter, "P", "x + (k + 1)*d")
		puzzle := parse(t, "read g[1..6, 1..7] in 0..9\nread a[1..5] in 0..9\ncells r in 1..6, c in 1..7\nfrom any r == c\nprint costs\n"+
			"move x + min([k for k in 0..20 if "+filter+"])%7*d for d in sides")
		againstNaive(t, puzzle, randomValues(rng, 47, 9), map[string]int{})
	}
}

func TestManyShortSearchesAgreeWithLongOnes(t *testing.T) {
	puzzle := parse(t, "read a[1..100] in 0..9\ncells 1..100\nsearch near(s in 1..300)\n"+
		"move x + 1 cost a[y]\nmove x - 2\nfrom any x == s/3 or x == 2*s\nto any a[x] == s%11 and x != s\nend\n"+
		"print [near(s).cost for s in 1..300]")
	againstNaive(t, puzzle, randomValues(rand.New(rand.NewPCG(11, 11)), 100, 9), map[string]int{})
}

// A range of up to 1,024 values has a table of its answers, whose arrays are read in batches.
func TestRunsForARangeAreFoundByPosition(t *testing.T) {
	rng := rand.New(rand.NewPCG(13, 13))
	for _, set := range []string{"-3..16", "-3..1020", "-3..1021", "-3..a[1]", "9..2"} {
		for _, element := range []string{"f(b[i]/2 - 3)[a[i]%30 + 1]", "f(b[i]/2 - 3)[a[i]]", "f(b[i]/2 - 3).reach[i%30 + 1]"} {
			puzzle := parse(t, "read a[1..300] in 0..39\nread b[1..300] in 0..39\ncells 1..30\nsearch f(p in "+set+")\n"+
				"move x + 1 cost a[y] + p + 3\nmove x + p\nfrom any a[x]%20 == p%20\nend\n"+
				"print ["+element+" for i in 1..300]")
			againstNaive(t, puzzle, randomValues(rng, 600, 39), map[string]int{})
		}
	}
}

func TestAConditionIsTabulatedOnceOnlyIfItIsTheSame(t *testing.T) {
	for _, start := range []string{"near(x, 1)", "near(x, 2)", "max([a[i] == x%50 for i in 1..4])"} {
		puzzle := parse(t, "read a[1..5] in 0..49\ncells 1..520\nlet near(p, d) = max([abs(a[i] - p%50) <= d for i in 1..5])\n"+
			"move x + 1 if near(y, 1)\nfrom any "+start+"\nprint costs")
		againstNaive(t, puzzle, "3 9 10 30 44", map[string]int{})
	}
}

func TestOneSearchBackServesEveryGroupOfStarts(t *testing.T) {
	rng := rand.New(rand.NewPCG(12, 12))
	for ends, isServed := range map[string]bool{
		"from any g[x] == p\nto any g[x] != p":                           true,
		"from any a[x] > 2 and p == g[x]\nto any a[x] < 2 and g[x] != p": true,
		"from any x == p\nto any p != x and a[x] == 3\nwithin 4":         true,
		"from any 30/g[x] == p\nto any 20/a[x] != p and x%9 == 0":        true,
		"from any g[x + 3] == p\nto 17":                                  true,
		"from any g[x] == p\nto any a[x] == 9":                           true,
		"from any g[x] == p\nto any g[x] != p\nwithin -1":                true,
		"from any g[x] == p\nto any g[x] != p and a[x] != p":             false,
		"from any g[x] == p\nto any g[x] == p":                           false,
		"from any g[x] == p\nto any g[x] != p or x == 1":                 false,
		"from any g[x] == p\nto any g[x] - p != p":                       false,
		"from any g[x] == p\nto p%5 + 1":                                 false,
		"from any g[x] == p\nto all a[x] == 3":                           false,
		"from any g[x] == p\nto any g[x] != p\nwithin p":                 false,
		"from any g[x] <= p\nto any g[x] != p":                           false,
		"from any g[x] == p\nto any g[x] != p\nminimize max":             false,
		"from any g[x] == p\nto any g[x] != p\nstate s in 0..1 = 0":      false,
		"from any pow(9, g[x] + 9) == p\nto any g[x] != p":               false,
	} {
		for _, moves := range []string{
			"move x + 1 if a[y] > 0\nmove x - 1 if a[x] < 4",
			"move x + 1 cost a[y]%2\nmove 2*x - 41 cost a[x]",
			"move g[x] + k for k in 0..3 cost 50*a[y]",
		} {
			puzzle := parse(t, "read g[1..60] in 0..19\nread a[1..60] in 0..5\ncells 1..60\nsearch s0(p in -1..20)\n"+
				moves+"\n"+ends+"\nend\nprint [s0(p).cost for p in -1..20]")
			for _, groups := range []int{1, 2, 19} {
				input := randomValues(rng, 60, groups) + randomValues(rng, 60, 5)
				againstNaive(t, puzzle, input, map[string]int{})
				if got := isServedByGroups(t, puzzle, input); got != isServed && groups == 19 {
					t.Errorf("%s\n%s\nis served by one search: %v", moves, ends, got)
				}
			}
		}
	}
}

func isServedByGroups(t *testing.T, puzzle *syntax.Puzzle, text string) bool {
	solver := New(t.Context(), puzzle, Options{})
	scopes, err := solver.Read(strings.NewReader(text), input.Options{})
	if err != nil {
		t.Fatal(err)
	}
	s := &namedSearch{scope: scopes[0], step: &puzzle.Steps[len(puzzle.Steps)-1]}
	s.share(slices.Repeat([][]int64{{1}}, 20), solver.Meter())
	return s.byGroup != nil
}

func TestRangesOfEdgesKeepTheirSums(t *testing.T) {
	rng := rand.New(rand.NewPCG(13, 13))
	for _, start := range []string{"1", "any 1", "any x%7 == 3", "any x > 20 and a[x] > 3"} {
		for _, rules := range []string{
			"move k for k in x+1..x+a[x] cost 2\nmove k for k in x+9..x+12 cost -1\nmaximize sum",
			"move k for k in x+a[x]+1..x+2*a[x] cost -3\nmove 2*x\nminimize signed sum",
			"move k for k in x-a[x]..x+a[x] cost 2\nmove x + 11 cost -5\nminimize signed sum",
		} {
			puzzle := parse(t, "read a[1..70] in 0..9\ncells 1..70\nto 70\nprint costs\nendless 0\nfrom "+start+"\n"+rules)
			againstNaive(t, puzzle, randomValues(rng, 70, 9), map[string]int{})
		}
	}
	puzzle := parse(t, "read n in 1..1e6\ncells 0..n\nmove k for k in 1..if(x, 0, n)\nmaximize sum\nfrom 0\nprint sum(costs)")
	cases, err := New(t.Context(), puzzle, Options{}).Text("140000") // more than one entry holds
	if err != nil || answer.Output(cases) != "140000\n" {
		t.Errorf("got %q, %v", answer.Output(cases), err)
	}
}

func TestTooManyEdgesInRangesAreRefused(t *testing.T) {
	puzzle := parse(t, "cells 1..2e9\nmove k for k in 1..2e9 cost 0\nmaximize sum\nfrom 1\nto 2")
	if _, err := New(t.Context(), puzzle, Options{}).Text(""); !errors.Is(err, limit.ErrWork) {
		t.Errorf("got %v", err)
	}
}
