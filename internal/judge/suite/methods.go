package suite

import (
	"container/list"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/judge/testgen"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/solve/answer"
)

// Some mistakes are in the method and not in the puzzle, so no variant has them,
// and they show so rarely that random tests miss them. They are acted out here.
const (
	maxMethodMoves = 4 // every order of them is tried
	maxMethodCells = 500
	maxMethodTests = 600
)

// A method returns the cost that a mistaken program finds.
type method func(*problem.Problem) problem.Cost

// methodWitnesses returns the first test that each mistaken method gets wrong.
func methodWitnesses(puzzle *syntax.Puzzle, pool []*testgen.Test) (witnesses []*testgen.Test) {
	if len(puzzle.Moves) > maxMethodMoves || puzzle.To == nil || puzzle.To.Any || puzzle.From.Any || puzzle.Within != nil {
		return nil
	}
	methods := []method{greedyCost}
	for _, order := range orders(len(puzzle.Moves)) {
		for _, freeFirst := range []bool{true, false} {
			methods = append(methods, func(p *problem.Problem) problem.Cost { return hastyCost(p, order, freeFirst) })
		}
	}
	for _, cost := range methods {
		fools := func(test *testgen.Test) bool {
			return slices.ContainsFunc(test.Cases, func(s answer.Solution) (wrong bool) {
				return s.Problem.Cells.Size() <= maxMethodCells && limit.Try(func() { wrong = cost(s.Problem) != s.Result.Cost }) == nil && wrong
			})
		}
		if i := slices.IndexFunc(pool[:min(len(pool), maxMethodTests)], fools); i >= 0 && !slices.Contains(witnesses, pool[i]) {
			witnesses = append(witnesses, pool[i])
		}
	}
	return witnesses
}

// greedyCost always makes the move that lands nearest to the goal.
func greedyCost(p *problem.Problem) (total problem.Cost) {
	for x := p.Start.Cell; x != p.Goal.Cell; {
		nearest, paid := x, problem.Cost(0)
		for _, m := range p.Moves {
			p.Edges(m, x, func(_ int, y int64, price problem.Cost) {
				if arith.Distance(y, p.Goal.Cell) < arith.Distance(nearest, p.Goal.Cell) {
					nearest, paid = y, price
				}
			})
		}
		if nearest == x {
			return problem.Unreached
		}
		x, total = nearest, total.Plus(paid)
	}
	return total
}

// orders returns the permutations of 0..n-1.
func orders(n int) [][]int {
	if n == 0 {
		return [][]int{nil}
	}
	var all [][]int
	for _, shorter := range orders(n - 1) {
		for at := range n {
			all = append(all, slices.Insert(slices.Clone(shorter), at, n-1))
		}
	}
	return all
}

// hastyCost fixes a cell's cost when it first queues it, which with unequal costs
// is wrong for some orders of the moves. Free moves may go to the queue's front.
func hastyCost(p *problem.Problem, order []int, freeFirst bool) problem.Cost {
	costs := map[int64]problem.Cost{p.Start.Cell: 0}
	queue := list.New()
	for queue.PushBack(p.Start.Cell); queue.Len() > 0; {
		x := queue.Remove(queue.Front()).(int64)
		if p.Goal.Has(x) {
			return costs[x]
		}
		for _, i := range order {
			p.Edges(p.Moves[i], x, func(_ int, y int64, price problem.Cost) {
				if _, queued := costs[y]; queued {
					return
				}
				if costs[y] = costs[x].Plus(price); price == 0 && freeFirst {
					queue.PushFront(y)
				} else {
					queue.PushBack(y)
				}
			})
		}
	}
	return problem.Unreached
}
