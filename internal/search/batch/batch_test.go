package batch_test

import (
	"maps"
	"testing"

	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/search/batch"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/search/searchtest"
)

type edge struct {
	rule            int
	from, to, price int64
}

// inBatches counts every edge: Expand gives those of the nodes that it is handed, and Rows those of the joins.
func inBatches(q *problem.Query, expander *batch.Expander) map[edge]int {
	edges := map[edge]int{}
	count := func(b *batch.Batch) {
		for lane, exists := range b.Mask.Flags() {
			if exists != 0 {
				edges[edge{b.Rule, b.From.At(lane), b.To.At(lane), b.Price.At(lane)}]++
			}
		}
	}
	for first := q.Nodes.Lo; first <= q.Nodes.Hi; first += expr.Lanes {
		expander.Expand(expr.Ramp(first), int(min(q.Nodes.Hi-first+1, expr.Lanes)), count)
	}
	expander.Rows(count)
	return edges
}

func oneByOne(q *problem.Query) map[edge]int {
	edges := map[edge]int{}
	for from := range q.Nodes.Each {
		for _, m := range q.Moves {
			q.Edges(m, problem.Arrival{Node: from}, func(rule int, to int64, price problem.Cost) {
				edges[edge{rule, from, to, int64(price)}]++
			})
		}
	}
	return edges
}

func TestBatchesGiveTheEdgesThatSingleNodesDo(t *testing.T) {
	const list = "read a[0..9] in 0..20; "
	const values = "3 0 17 4 4 9 1 20 2 6"
	for name, rules := range map[string]string{
		"no loop":            "cells -300..300; move 2*x + 1 if x%3 != 0 cost abs(x)",
		"undefined in parts": "cells 0..9; move 12/a[x] cost a[y]",
		"the longest across": "cells 0..300; move x + k for k in 1..x%17 cost k",
		"the shortest along": "cells 0..300; move x + k for k in 1..x%18 cost k",
		"several batches":    "cells 0..600; move k for k in 0..600 if x < 2 and k%5 != 0",
		"a join":             "cells 0..20; move k for k in 0..9 if a[k] == x cost k",
		"a join cut by x":    "cells 0..20; move k for k in 0..min(x, 9) if a[k] == x",
		"states":             "cells 0..20; state s in 0..2 = 0; move x + s set s = s + x%2",
		"a join with states": "cells 0..20; state s in 0..2 = 0; move k for k in 0..9 if a[k] == x set s = s + 1",
	} {
		q := searchtest.Query(t, list+rules+"; from 0; to 1", values)
		expander := batch.NewExpander(q)
		if expander == nil {
			t.Errorf("%s: refused", name)
			continue
		}
		if got, want := inBatches(q, expander), oneByOne(q); len(want) == 0 || !maps.Equal(got, want) {
			t.Errorf("%s: got %d edges, which are not the %d wanted", name, len(got), len(want))
		}
	}
}

func TestMovesThatNeedACheckInEachLaneAreRefused(t *testing.T) {
	for _, move := range []string{
		"x + 1 cost 5 - x",
		"x*x*x % 7",
		"x + j*k for j in 1..x for k in 1..j",
	} {
		if batch.NewExpander(searchtest.Query(t, "cells 0..1e9; from 0; to 1; move "+move, "")) != nil {
			t.Errorf("%s: accepted", move)
		}
	}
}
