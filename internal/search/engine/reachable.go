package engine

import (
	"math"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/problem"
)

// A reachableGraph is all that the starts lead to, with its edges listed. It numbers the nodes as it finds them,
// the starts first, so it takes any moves and any number of cells, in memory that follows the edges reached.
type reachableGraph struct {
	q       *problem.Query
	numbers table   // holds a node's number in place of a cost
	nodes   []int64 // by number
	starts  int32   // how many there are

	edges []reachableEdge
	first []int32 // the edges from a number are first[number] up to first[number+1]
}

type reachableEdge struct {
	price int64
	to    int32 // a number
	rule  int32
}

// listReachable evaluates each move once from each node that is reached.
func listReachable(q *problem.Query) *reachableGraph {
	g := &reachableGraph{q: q, numbers: newTable(q.Ask(problem.Wants{}, q.Meter), startsDense(q)), first: []int32{0}}
	for start := range q.Starts {
		g.number(start)
	}
	g.starts = g.size()
	add := g.addEdge // bound once
	for done := int32(0); done < g.size(); done++ {
		q.Meter.Tick(1)
		for _, m := range q.Moves {
			if isPlainRun(q, m) {
				g.addRun(m, q.Landings(m, g.nodes[done]))
			} else {
				q.Edges(m, problem.Arrival{Node: g.nodes[done]}, add)
			}
		}
		g.first = limit.Append(q.Meter, g.first, int32(len(g.edges)))
	}
	return g
}

// isPlainRun reports whether a move leads to rising cells, one after another, with nothing to test and at one price.
func isPlainRun(q *problem.Query, m *problem.Move) bool {
	return q.IsLine() && m.Plain && m.Fixed && m.Conds == nil &&
		m.HasUnitStep() && m.Loop.Step.Expr.Val == 1 && !m.Loop.Base.Bounds.Wide
}

// addRun is addEdge for each of some cells.
func (g *reachableGraph) addRun(m *problem.Move, cells arith.Range) {
	if cells.Size() >= math.MaxInt32-int64(len(g.edges)) {
		limit.Abort(limit.ErrMemory)
	}
	used, count := len(g.edges), int(cells.Size())
	g.q.Meter.Tick(count)
	g.edges = limit.Grow(g.q.Meter, g.edges, count)[:used+count]
	for i := range count {
		node := cells.Lo + int64(i)
		known := g.numbers.cost(node)
		if known == problem.Unreached {
			known = problem.Cost(g.number(node))
		}
		g.edges[used+i] = reachableEdge{price: int64(m.Price), to: int32(known), rule: int32(m.Rule)}
	}
}

func (g *reachableGraph) size() int32 { return int32(len(g.nodes)) }

// number returns the number of a node, which it gives one if it is new.
func (g *reachableGraph) number(node int64) int32 {
	slot := g.numbers.slot(node)
	if g.numbers.costAt(slot) == problem.Unreached {
		g.checkRoom()
		g.numbers.setCost(slot, problem.Cost(len(g.nodes)))
		g.nodes = limit.Append(g.q.Meter, g.nodes, node)
	}
	return int32(g.numbers.costAt(slot))
}

func (g *reachableGraph) addEdge(rule int, to int64, price problem.Cost) {
	g.checkRoom()
	g.edges = limit.Append(g.q.Meter, g.edges, reachableEdge{price: int64(price), to: g.number(to), rule: int32(rule)})
}

// checkRoom stops the listing before its indexes pass 32 bits, which takes a budget of many gigabytes.
func (g *reachableGraph) checkRoom() {
	if len(g.nodes) == math.MaxInt32 || len(g.edges) == math.MaxInt32 {
		limit.Abort(limit.ErrMemory)
	}
}

func (g *reachableGraph) edgesOf(number int32) []reachableEdge {
	return g.edges[g.first[number]:g.first[number+1]]
}
