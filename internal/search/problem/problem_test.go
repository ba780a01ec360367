package problem_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/search/searchtest"
)

// edgesFrom writes each use of each move from a node as "destination for price".
func edgesFrom(q *problem.Query, from problem.Arrival) string {
	var edges []string
	for _, m := range q.Moves {
		q.Edges(m, from, func(_ int, to int64, price problem.Cost) {
			edges = append(edges, fmt.Sprintf("%s for %d", q.Format(to), int64(price)))
		})
	}
	return strings.Join(edges, "; ")
}

func TestEdgesAreTheUsesOfTheMoves(t *testing.T) {
	for _, c := range []struct {
		rules string
		from  problem.Arrival
		want  string
	}{
		{"cells 0..9; move 2*x cost x; move x + 7; from 0; to 9", problem.Arrival{Node: 3}, "6 for 3"},
		{"cells 0..9; move x + 3*k for k in 1..1e18 cost k; from 0; to 9", problem.Arrival{Node: 2}, "5 for 1; 8 for 2"},
		{"cells 0..9; move 6/x; move x + 1 if x > 0; from 0; to 9", problem.Arrival{Node: 0}, ""},
		{"cells 0..9; move x + 1 before 5; move x + 2 before 6; from 0; to 9", problem.Arrival{Cost: 4}, "2 for 1"},
		{"cells r in 1..2, c in 1..3; move x + d for d in sides if y != (1, 2); from (1, 1); to (2, 3)",
			problem.Arrival{Node: 0}, "(2, 1) for 1"},
		{"cells 0..9; state s in 0..1 = 0; move x + 1 set s = s + 1; move x + 2 set s = 2; from 0; to 9",
			problem.Arrival{Node: 0}, "1, s 1 for 1"},
	} {
		if got := edgesFrom(searchtest.Query(t, c.rules, ""), c.from); got != c.want {
			t.Errorf("%s: got %q, want %q", c.rules, got, c.want)
		}
	}
}

func TestSpellingsOfOneMoveHaveOneShape(t *testing.T) {
	want := problem.Map{Line: arith.Line{Mul: 2}, Domain: arith.Range{Lo: 0, Hi: 20}}
	for _, move := range []string{"2*x if x <= 20", "x + x if y < 41", "3*x - x if not (x > 20)"} {
		got := searchtest.Query(t, "cells 0..100; from 1; to 2; move "+move, "").Moves[0].Affine
		if got == nil || *got != want {
			t.Errorf("%s: got %+v", move, got)
		}
	}
	if got := searchtest.Query(t, "cells 0..100; from 1; to 2; move x*x", "").Moves[0].Affine; got != nil {
		t.Errorf("a square is taken for the line %+v", got)
	}
}

func TestAListOfEdgesIsIndexedAndNotScanned(t *testing.T) {
	const rows = 500
	var in strings.Builder
	for row := range rows {
		fmt.Fprintln(&in, row+1, row+2)
	}
	q := searchtest.Query(t, `read u[i] in 1..501, v[i] in 1..501 for i in 1..500; cells 1..501
		move v[k] for k in 1..500 if u[k] == x; from 1; to 501`, in.String())
	for node := int64(1); node <= rows; node++ {
		if got, want := edgesFrom(q, problem.Arrival{Node: node}), fmt.Sprint(node+1, " for 1"); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	}
	if work := q.Meter.Work(); work > 10*rows {
		t.Errorf("%d rows took %d work", rows, work)
	}
}

func TestDirections(t *testing.T) {
	for move, want := range map[string][2]bool{
		"x + 1":                  {false, true},
		"x/2 if x%2 == 0":        {true, false},
		"k for k in x+1..50":     {false, true},
		"x + k for k in -1..1":   {true, true},
		"x + (x*x)%7 - (x*x)%7":  {false, false},
		"if(x < 25, x + 1, x-1)": {true, true},
	} {
		q := searchtest.Query(t, "cells 1..50; from 1; to 2; move "+move, "")
		if left, right := q.Directions(q.Moves[0]); [2]bool{left, right} != want {
			t.Errorf("%s: left %v, right %v", move, left, right)
		}
	}
}

func TestAFewStartsAreFoundAmongVeryManyCells(t *testing.T) {
	q := searchtest.Query(t, "cells 0..1e18; move x + 1; from any x < 3 or x == 1e17; to 5", "")
	if got, want := slices.Collect(q.Starts), []int64{0, 1, 2, 1e17}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestANegativePriceStopsTheSearchAndNamesItsCells(t *testing.T) {
	q := searchtest.Query(t, "cells 0..9; move x + 1 cost 3 - x; from 0; to 9", "")
	err := limit.Try(func() { edgesFrom(q, problem.Arrival{Node: 5}) })
	if err == nil || !strings.Contains(err.Error(), "negative cost -2 (from cell 5 to cell 6)") {
		t.Errorf("got %v", err)
	}
}

func TestCostsStopAtOver(t *testing.T) {
	const most = problem.Cost(math.MaxInt64)
	got := []problem.Cost{most.Plus(0), most.Plus(1), problem.Over.Plus(problem.Over), most.Times(1), most.Times(3)}
	if want := []problem.Cost{most, problem.Over, problem.Over, most, problem.Over}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
