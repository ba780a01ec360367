package engine

import (
	"math"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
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

	inRuns int64 // how many edges the ranges have had
}

// mostInRuns bounds the edges of ranges. They take next to no memory, so nothing else would end their listing.
const mostInRuns = 1_000_000_000

// A reachableEdge stands for count edges, alike but for their ends, which have consecutive numbers.
// So a move over a range of cells usually takes one.
type reachableEdge struct {
	price int64
	to    int32 // the first number
	count uint16
	rule  uint16 // a search has at most 1,000
}

// end returns the number after the last that the edges lead to.
func (e reachableEdge) end() int32 { return e.to + int32(e.count) }

// listReachable evaluates each move once from each node that is reached.
func listReachable(q *problem.Query) *reachableGraph {
	g := &reachableGraph{q: q, numbers: newTable(q.Ask(problem.Wants{}, q.Meter), startsDense(q)), first: []int32{0}}
	for start := range q.Starts {
		g.number(start)
	}
	g.starts = g.size()
	var isRun []bool // by move
	for _, m := range q.Moves {
		isRun = append(isRun, isPlainRun(q, m))
	}
	add := g.addEdge // bound once
	for done := int32(0); done < g.size(); done++ {
		q.Meter.Tick(1)
		for i, m := range q.Moves {
			if isRun[i] {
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
	if cells.Size() > mostInRuns-g.inRuns {
		limit.Abort(fault.Wrap(limit.ErrWork, "%[2]s (%[1]s moves to list)", "%[2]s (나열할 이동 %[1]s개)", term.Grouped(mostInRuns)))
	}
	g.inRuns += cells.Size()
	for node, left := cells.Lo, cells.Size(); left > 0; {
		g.addEdge(m.Rule, node, m.Price)
		e := &g.edges[len(g.edges)-1]
		count := g.inOrder(e.to, min(left, math.MaxUint16))
		e.count = uint16(count)
		g.q.Meter.Tick(int(count))
		node += count
		left -= count
	}
}

// inOrder returns how many nodes, up to most, follow one another from a number's node on, as their numbers do.
// It numbers those that are new.
func (g *reachableGraph) inOrder(number int32, most int64) int64 {
	first := g.nodes[number]
	known := g.nodes[number:]
	count := int64(1)
	for count < min(most, int64(len(known))) && known[count] == first+count {
		count++
	}
	for count < most && int64(g.number(first+count)-number) == count {
		count++
	}
	return count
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
	e := reachableEdge{price: int64(price), to: g.number(to), count: 1, rule: uint16(rule)}
	g.edges = limit.Append(g.q.Meter, g.edges, e)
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
