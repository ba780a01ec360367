package mistake

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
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

// oneMarkForACell adds a search that has one visited mark for all the states of a cell.
// What that finds depends on the order of the moves, so several are tried.
func (d *deriver) oneMarkForACell() {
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
			return markOnPush{order: order, byCell: true, front: isFree}.cost(q)
		}))
	}
	var names []string
	for _, state := range d.States {
		names = append(names, state.Name)
	}
	d.addModels(of(OneMarkForACell, names...), models...)
}

// methods adds the flaws of a search with one start.
func (d *deriver) methods() {
	if !d.hasPlainGoal() || d.From.Which != syntax.One || d.Within != nil || d.Objective != syntax.LeastSum {
		return
	}
	if d.To.Which == syntax.One && !d.IsGrid() && d.States == nil {
		d.addModels(of(Greedy), acting(greedyCost))
	}
	hasUnitCosts := !slices.ContainsFunc(d.Moves, func(m syntax.Move) bool { return !costsJust(m, 1) })
	if hasUnitCosts {
		d.depthFirst()
		return
	}
	moveOrders := [][]int{nil}
	if len(d.Moves) <= maxOrdered && !d.IsGrid() {
		moveOrders = orders(len(d.Moves))
	}
	for _, order := range moveOrders {
		d.addModels(of(CostFixedWhenQueued), acting(markOnPush{order: order, front: isFree}.cost))
		d.addModels(of(CostFixedWhenQueued), acting(markOnPush{order: order, front: never}.cost))
	}
}

// depthFirst adds a stack in place of the queue. A program may try its moves in any order,
// and the cells of a range from either end of the line.
func (d *deriver) depthFirst() {
	if !d.PrintsAny(syntax.Cost) || d.PrintsAny(syntax.Route, syntax.Moves, syntax.Ways) {
		return
	}
	var ordersOf [maxOrdered + 1][][]int
	for moves := range ordersOf {
		ordersOf[moves] = orders(moves)
	}
	var models []model
	for nth := range ordersOf[maxOrdered] {
		models = append(models, acting(func(q *problem.Query) problem.Cost {
			all := ordersOf[min(len(q.Moves), maxOrdered)]
			return markOnPush{order: all[nth%len(all)], front: always}.cost(q)
		}))
		if len(d.Moves) <= 2 && !d.IsGrid() && nth == 1 { // two moves have only two orders
			break
		}
	}
	for _, direction := range []int{1, -1} {
		models = append(models, acting(markOnPush{byPosition: direction, front: always}.cost))
	}
	d.addModels(of(DepthFirst), models...)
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

// markOnPush is a search that fixes a node's cost when it first pushes it. That is right
// only with equal prices, a plain queue and a mark for each node.
type markOnPush struct {
	order      []int                         // of the moves; theirs, unless it has them all
	byPosition int                           // 1 or -1 to take the moves by where they land
	byCell     bool                          // a cell is pushed in one state only
	front      func(price problem.Cost) bool // whether a move goes to the front of the queue
}

func isFree(price problem.Cost) bool { return price == 0 }
func always(problem.Cost) bool       { return true }
func never(problem.Cost) bool        { return false }

// workForANode is about how many moves an engine tries in the time that one node is acted out.
const workForANode = 30

func (m markOnPush) cost(q *problem.Query) problem.Cost {
	marked := map[int64]bool{}
	var front, back []problem.Arrival // the queue is front, last first, and then back
	push := func(next problem.Arrival, toFront bool) {
		mark := next.Node
		if m.byCell {
			mark = q.Cell(next.Node)
		}
		switch {
		case marked[mark]:
			return
		case next.Cost > q.Limit:
		case toFront:
			front = append(front, next)
		default:
			back = append(back, next)
		}
		marked[mark] = true
	}
	for node := range q.Starts {
		push(problem.Arrival{Node: node}, false)
	}
	var at problem.Arrival
	var successors []problem.Arrival
	collect := func(_ int, node int64, price problem.Cost) {
		successors = append(successors, problem.Arrival{Cost: at.Cost.Plus(price), Node: node})
	}
	for len(front)+len(back) > 0 {
		if last := len(front) - 1; last >= 0 {
			at, front = front[last], front[:last]
		} else {
			at, back = back[0], back[1:]
		}
		if q.IsGoal(at.Node) {
			return at.Cost
		}
		q.Meter.Tick(workForANode)
		successors = successors[:0]
		for i := range q.Moves {
			q.Edges(q.Moves[m.nth(i, len(q.Moves))], at, collect)
		}
		if m.byPosition != 0 {
			slices.SortStableFunc(successors, m.compare)
		}
		for _, next := range successors {
			push(next, m.front(next.Cost-at.Cost))
		}
	}
	return problem.Unreached
}

// nth returns the index of the move that is tried ith, of so many.
func (m markOnPush) nth(i, moves int) int {
	if len(m.order) == moves {
		return m.order[i]
	}
	return i
}

func (m markOnPush) compare(a, b problem.Arrival) int {
	return m.byPosition * cmp.Compare(a.Node, b.Node)
}
