// The search by levels applies when every move has the same cost and can be evaluated
// in batches. It is a breadth-first search that tries each move for a whole level at a
// time. It marks nodes in pages that are made on first use, so memory follows the nodes
// reached. It takes time linear in those and the moves tried.

package engine

import (
	"math"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/search/problem"
)

var levels = Engine{
	Name: "levels",
	Why: i18n.T(
		"Every move costs the same, so all the cells of one cost can try each move together.",
		"모든 이동의 비용이 같으므로, 비용이 같은 칸들이 각 이동을 한꺼번에 시도할 수 있습니다."),
	prepare: prepareLevels,
	pays: func(p *problem.Query) bool {
		// The plain search makes a linear move with no evaluation at all.
		needsEvaluation := slices.ContainsFunc(p.Moves, func(m *problem.Move) bool { return m.Affine == nil })
		return p.Nodes.Size() >= 8*manyNodes && (needsEvaluation || !startsDense(p))
	},
}

func prepareLevels(p *problem.Query) (runner, *i18n.Text) {
	price, whyNot := samePrice(p)
	switch {
	case whyNot != nil:
		return nil, whyNot
	case p.Wants.Ways:
		return nil, cannotCountWays()
	case p.Nodes.Size() > math.MaxInt32 || !p.Meter.Fits(p.Nodes.Size()/pageBits, 32) || onlyRegions(p):
		return nil, reason("it needs fewer than 2^31 nodes, and a question other than `regions`",
			"칸과 상태의 조합이 2^31개보다 적고, `regions`가 아닌 것을 묻는 퍼즐이어야 합니다")
	}
	expander := p.NewExpander()
	if expander == nil ||
		slices.ContainsFunc(p.Moves, func(m *problem.Move) bool { return m.Loop != nil && m.Loop.Join != nil }) {
		return nil, notInBatches()
	}
	return func(*Trace) Result {
		s := &levelSearch{Query: p, price: price, seen: newPagedSet(p.Meter, p.Nodes.Size())}
		return s.run(expander)
	}, nil
}

type levelSearch struct {
	*problem.Query
	price, cost problem.Cost // of a move, and of the next level
	seen        pagedSet
	next        []int64
	links       [][2]int32 // if the route is wanted: each node reached and the one before, less the first node

	cells     pagedSet // those reached, if they are counted
	reached   int64
	levels    []int32 // 1 + the level of each cell, if that is wanted
	to, chunk []int64 // scratch
}

func (s *levelSearch) run(expander *problem.Expander) Result {
	for start := range s.Starts {
		if s.seen.add(start - s.Nodes.Lo) {
			s.next = limit.Append(s.Meter, s.next, start)
		}
	}
	if s.NeedsCosts() {
		s.levels = limit.Make[int32](s.Meter, s.Cells.Size())
	}
	if s.Wants.Reached {
		s.cells = newPagedSet(s.Meter, s.Cells.Size())
	}
	result, enter := unreachable, s.enter
	var nodes []int64
	var long []*problem.BatchMove
	for level := int32(0); len(s.next) > 0; level++ {
		nodes, s.next = s.next, nodes[:0]
		if run := s.betterTabulated(level); run != nil {
			return run(nil)
		}
		s.arrive(nodes, level)
		if goal := s.firstGoal(nodes); goal >= 0 && !result.Found() {
			result.Cost, result.Route = s.cost, s.routeTo(nodes[goal])
		}
		s.cost = s.cost.Plus(s.price)
		if result.Found() && !s.Exhaustive() || s.cost > s.Limit {
			break
		}
		if len(nodes) <= fewLanes {
			s.oneByOne(nodes)
			continue
		}
		for s.chunk = range slices.Chunk(nodes, expr.Lanes) {
			long = expander.Across(expr.Column{Values: &s.chunk}, len(s.chunk), long[:0], enter)
			for _, m := range long {
				for _, node := range s.chunk {
					expander.Along(m, node, enter)
				}
			}
		}
	}
	result.Reached = s.reached
	if s.levels != nil {
		result.Costs = costsOfLevels(s.Meter, s.levels, s.price)
	}
	return result
}

// betterTabulated returns the graph engine's search, if this one has turned out long and thin.
// Its batches are then nearly empty, while listing every node's moves fills them.
func (s *levelSearch) betterTabulated(level int32) runner {
	const usesPerLevel = 24 // listing so many uses of moves takes about as long as one move in a thin level
	hasLoop := func(m *problem.Move) bool { return m.Loop != nil }
	if int64(level) != s.Nodes.Size()/usesPerLevel || slices.ContainsFunc(s.Moves, hasLoop) {
		return nil
	}
	run, _ := prepareGraph(s.Query)
	return run
}

// fewLanes is how many nodes are quicker to take one by one.
const fewLanes = 1

func (s *levelSearch) oneByOne(nodes []int64) {
	for _, node := range nodes {
		visit := func(_ int, to int64, _ problem.Cost) { s.add(to, node) }
		for _, m := range s.Moves {
			s.Edges(m, Arrival{Cost: s.cost - min(s.price, s.cost), Node: node}, visit)
		}
	}
}

func (s *levelSearch) arrive(nodes []int64, level int32) {
	if s.levels == nil && !s.Wants.Reached {
		return
	}
	for _, node := range nodes {
		cell := s.Cell(node) - s.Cells.Lo
		if s.Wants.Reached && s.cells.add(cell) {
			s.reached++
		}
		if s.levels != nil && s.levels[cell] == 0 {
			s.levels[cell] = level + 1
		}
	}
}

func (s *levelSearch) firstGoal(nodes []int64) int {
	switch {
	case s.Goal == nil:
		return -1
	case s.Goal.IsCell:
		first, count := s.Node(s.Goal.Cell, 0), uint64(s.StatesPerCell())
		return slices.IndexFunc(nodes, func(node int64) bool { return uint64(node-first) < count })
	}
	return slices.IndexFunc(nodes, s.IsGoal)
}

func (s *levelSearch) enter(b *problem.Batch) {
	flags := b.Mask.Flags()
	for i := 0; b.Deadline != nil && i < len(flags); i++ {
		flags[i] &= uint8(arith.Truth(problem.InTime(s.cost, b.Deadline.At(i))))
	}
	for i, to := range b.To.Slice(&s.to, len(flags)) {
		if flags[i] != 0 && !s.seen.has(to-s.Nodes.Lo) {
			s.add(to, b.From.At(i))
		}
	}
}

func (s *levelSearch) add(node, from int64) {
	if !s.seen.add(node - s.Nodes.Lo) {
		return
	}
	s.next = limit.Append(s.Meter, s.next, node)
	if s.Wants.Route {
		s.links = limit.Append(s.Meter, s.links, [2]int32{int32(node - s.Nodes.Lo), int32(from - s.Nodes.Lo)})
	}
}

// routeTo goes back through the links, in which every node comes after the one before it.
func (s *levelSearch) routeTo(goal int64) Route {
	if !s.Wants.Route {
		return Route{}
	}
	nodes := []int32{int32(goal - s.Nodes.Lo)}
	for _, link := range slices.Backward(s.links) {
		if link[0] == nodes[len(nodes)-1] {
			nodes = limit.Append(s.Meter, nodes, link[1])
		}
	}
	slices.Reverse(nodes)
	return routeThrough(s.Query, nodes)
}

const pageBits = 512

// A pagedSet is a bitset whose pages are made on first use. Page 0 stays empty, and
// stands for all that are not made yet.
type pagedSet struct {
	meter   *limit.Meter
	numbers []int32
	pages   [][pageBits / 64]uint64
}

func newPagedSet(m *limit.Meter, size int64) pagedSet {
	return pagedSet{m, limit.Make[int32](m, size/pageBits+1), make([][pageBits / 64]uint64, 1)}
}

func (s *pagedSet) has(i int64) bool {
	return s.pages[s.numbers[uint64(i)/pageBits]][uint64(i)%pageBits/64]>>(uint64(i)%64)&1 != 0
}

// add reports whether i is new.
func (s *pagedSet) add(i int64) bool {
	if s.has(i) {
		return false
	}
	number := &s.numbers[uint64(i)/pageBits]
	if *number == 0 {
		*number = int32(len(s.pages))
		s.pages = limit.Append(s.meter, s.pages, [pageBits / 64]uint64{})
	}
	s.pages[*number][uint64(i)%pageBits/64] |= 1 << (uint64(i) % 64)
	return true
}
