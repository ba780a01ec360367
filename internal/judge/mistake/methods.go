package mistake

import (
	"container/list"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/solve/answer"
)

// Some mistakes are in the method, so no other puzzle has them. They are acted out here.

const (
	maxOrdered     = 4 // moves, of which every order is tried
	maxMethodCells = 2000
)

// A method returns the cost that a mistaken program finds.
type method func(*problem.Query) problem.Cost

// acting returns the model of a program that prints only what a method finds.
func acting(find method) model {
	return func(truth answer.Solution, solver *solve.Solver) (answer.Solution, error) {
		if truth.Problem.Cells.Size() > maxMethodCells {
			return answer.Solution{}, errors.ErrUnsupported
		}
		result := truth.Result
		result.Cost = find(truth.Problem.Ask(problem.Wants{}, solver.Meter()))
		if result.Found() && !truth.Result.Found() {
			return answer.Solution{}, errors.ErrUnsupported
		}
		return answer.Print(truth.Case, result, solver.Meter())
	}
}

func (d *deriver) hasPlainGoal() bool { return d.To != nil && d.To.Which != syntax.All }

// marksByCell adds a search that has one visited mark for all the states of a cell.
// What that finds depends on the order of the moves, so several are tried.
func (d *deriver) marksByCell() {
	if !d.hasPlainGoal() {
		return
	}
	const versions = 12
	var models []model
	for seed := range uint64(versions) {
		models = append(models, acting(func(q *problem.Query) problem.Cost {
			order := rand.New(rand.NewPCG(seed/2, 0)).Perm(len(q.Moves))
			if seed%2 == 1 {
				slices.Reverse(order)
			}
			return hasty{order: order, byCell: true, freeFirst: true}.cost(q)
		}))
	}
	var names []string
	for _, state := range d.States {
		names = append(names, code(state.Name))
	}
	d.addModels(i18n.T("with one visited mark for a cell, whatever the value of %s", "%s의 값과 상관없이 칸마다 방문 표시를 하나만 두었을",
		strings.Join(names, ", ")), models...)
}

// methods adds mistakes that show so rarely that random inputs miss them. They have
// too many versions to be named.
func (d *deriver) methods() {
	if !d.hasPlainGoal() || d.From.Which != syntax.One || d.Within != nil {
		return
	}
	add := func(name i18n.Text, find method) {
		d.mistakes = append(d.mistakes, Mistake{Name: name, models: []model{acting(find)}})
	}
	if d.To.Which == syntax.One && !d.IsGrid() && d.States == nil {
		add(i18n.T("by always moving nearest to the goal", "항상 도착 칸에 가장 가까운 곳으로 움직였을"), greedyCost)
	}
	unequal := slices.ContainsFunc(d.Moves, func(m syntax.Move) bool { return !m.Cost.Equal(syntax.Literal(1)) })
	if !unequal {
		return
	}
	all := [][]int{nil}
	if len(d.Moves) <= maxOrdered && !d.IsGrid() {
		all = orders(len(d.Moves))
	}
	for _, order := range all {
		for _, freeFirst := range []bool{true, false} {
			add(i18n.T("with a cell's cost fixed when it is first queued", "큐에 처음 넣을 때 비용을 확정했을"),
				hasty{order: order, freeFirst: freeFirst}.cost)
		}
	}
}

// greedyCost always makes the move that lands nearest to the goal.
func greedyCost(q *problem.Query) (total problem.Cost) {
	for x := q.Start.Cell; x != q.Goal.Cell; {
		nearest, paid := x, problem.Cost(0)
		for _, m := range q.Moves {
			q.Edges(m, problem.Arrival{Cost: total, Node: x}, func(_ int, y int64, price problem.Cost) {
				if arith.Distance(y, q.Goal.Cell) < arith.Distance(nearest, q.Goal.Cell) {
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

// hasty is a search that fixes a cost when it first queues a node.
type hasty struct {
	order     []int // of the moves; theirs, unless it has them all
	byCell    bool  // a cell is queued in one state only
	freeFirst bool  // a free move goes to the front
}

func (h hasty) cost(q *problem.Query) problem.Cost {
	queued, queue := map[int64]bool{}, list.New()
	enqueue := func(e problem.Arrival, isFree bool) {
		mark := e.Node
		if h.byCell {
			mark = q.Cell(e.Node)
		}
		switch {
		case queued[mark] || e.Cost > q.Limit:
		case isFree && h.freeFirst:
			queue.PushFront(e)
		default:
			queue.PushBack(e)
		}
		queued[mark] = true
	}
	for node := range q.Starts {
		enqueue(problem.Arrival{Node: node}, false)
	}
	for queue.Len() > 0 {
		at := queue.Remove(queue.Front()).(problem.Arrival)
		if q.IsGoal(at.Node) {
			return at.Cost
		}
		for i, m := range q.Moves {
			if len(h.order) == len(q.Moves) {
				m = q.Moves[h.order[i]]
			}
			q.Edges(m, at, func(_ int, node int64, price problem.Cost) {
				enqueue(problem.Arrival{Cost: at.Cost.Plus(price), Node: node}, price == 0)
			})
		}
	}
	return problem.Unreached
}
