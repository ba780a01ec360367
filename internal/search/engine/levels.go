// The search by levels applies when every move has the same cost and can be evaluated
// in batches. It is a breadth-first search that tries each move for a whole level at a
// time. It marks nodes in pages that are made on first use, so memory follows the nodes
// reached. It takes time linear in those and the moves tried.
//
// A thin level would leave a batch nearly empty, so it reads its moves from a table (levels_table.go), or
// computes them if they are affine (levels_affine.go). A very wide one only marks where it lands (levels_wide.go).

package engine

import (
	"bytes"
	"cmp"
	"math"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/search/batch"
	"github.com/hopline/hopline/internal/search/problem"
)

var levels = Engine{
	Name: "levels",
	Why: i18n.T(
		"Every move costs the same, so all the cells of one cost can try each move together.",
		"모든 이동의 비용이 같으므로, 비용이 같은 칸들이 각 이동을 한꺼번에 시도할 수 있습니다."),
	takes: wantsRoute | wantsEveryCell | wantsRegions | anyEnds | hasCostLimit |
		hasGrid | hasStates | hasDeadlines | hasVaryingLists | hasNoMoves,
	prepare: prepareLevels,
	pays:    levelsPay,
	explain: explainLevels,
}

func levelsPay(q *problem.Query) bool {
	const fewest = 8 * manyNodes // with fewer, the levels are too narrow to fill a batch
	return q.Nodes.Size() >= fewest
}

func explainLevels(q *problem.Query, refused features) *i18n.Text {
	rest := needsBatches()
	if refused.hasAny(wantsOnlyRegions) || !canPage(q) {
		rest = needsPages()
	}
	return cmp.Or(unequalPrices(q), refusal(refused&wantsWays), rest)
}

func needsPages() *i18n.Text {
	return reason("it needs fewer than 2^31 nodes, and a question other than `regions`",
		"칸과 상태의 조합이 2^31개보다 적고, `regions`가 아닌 것을 묻는 퍼즐이어야 합니다")
}

// canPage reports whether the nodes have 32-bit offsets, and the list of their pages fits in memory many times over.
func canPage(q *problem.Query) bool {
	const bytesPerPage = 32
	return q.Nodes.Size() <= math.MaxInt32 && q.Meter.Fits(q.Nodes.Size()/pageBits, bytesPerPage)
}

func prepareLevels(q *problem.Query) (runner, *i18n.Text) {
	if whyNot := unequalPrices(q); whyNot != nil {
		return nil, whyNot
	}
	if !canPage(q) {
		return nil, needsPages()
	}
	expander := batch.NewExpander(q)
	if expander == nil || q.HasJoin() {
		return nil, needsBatches()
	}
	return func(*Trace) Result { return newLevelSearch(q, expander).run() }, nil
}

type levelSearch struct {
	*problem.Query
	expander *batch.Expander
	table    *moveTable      // nil if a move has a loop, or there are maps
	maps     [][]problem.Map // by class of nodes; nil unless every move is affine
	price    problem.Cost    // of every move

	seen   nodeSet      // by offset
	unseen int64        // how many nodes are not in it
	next   []int64      // the nodes of the next level
	cost   problem.Cost // of the next level
	links  []link       // if the route is wanted
	marks  [2][]uint8   // once a level is wide

	goals           []uint8 // 1 for each, once that pays
	tested          int64   // nodes, until then
	cannotMarkGoals bool    // their condition does not go in batches
	noCellIsGoal    bool    // as the marks show

	cells   nodeSet // those reached, if they are counted and there are states
	reached int64
	levels  []int32 // 1 + the level of each cell, if that is wanted

	to, chunk []int64            // scratch
	enterFn   func(*batch.Batch) // enter, bound once
}

// spareBytesPerNode must be free before memory goes to speed alone. It covers the levels and the links, with room to grow.
const spareBytesPerNode = 64

// A link is a node and the one that it was reached from, as offsets from the first node.
type link struct{ node, from int32 }

func newLevelSearch(q *problem.Query, expander *batch.Expander) *levelSearch {
	s := &levelSearch{Query: q, expander: expander, maps: affineMaps(q), price: commonPrice(q)}
	s.enterFn = s.enter
	if s.maps == nil {
		s.table = newMoveTable(q, expander)
	}
	s.seen = newNodeSet(q.Meter, q.Nodes.Size())
	s.unseen = q.Nodes.Size()
	for start := range q.Starts {
		if s.seen.add(start - q.Nodes.Lo) {
			s.next = limit.Append(q.Meter, s.next, start)
			s.unseen--
		}
	}
	if q.NeedsCosts() {
		s.levels = limit.Make[int32](q.Meter, q.Cells.Size())
	}
	if q.Wants.Reached && q.States != nil {
		s.cells = newNodeSet(q.Meter, q.Cells.Size())
	}
	return s
}

func (s *levelSearch) run() Result {
	result := unreachable
	notesCells := s.levels != nil || s.Wants.Reached
	var nodes []int64
	for level := int32(0); len(s.next) > 0; level++ {
		nodes, s.next = s.next, nodes[:0]
		if notesCells {
			s.arrive(nodes, level)
		}
		if s.Goal != nil && result.Cost == problem.Unreached {
			if goal := s.firstGoal(nodes); goal >= 0 {
				result.Cost = s.cost
				result.Route = s.routeTo(nodes[goal])
			}
		}
		s.cost = s.cost.Plus(s.price)
		isSettled := result.Cost != problem.Unreached || s.noCellIsGoal
		if isSettled && !s.Exhaustive() || s.cost > s.Limit {
			break
		}
		switch {
		case s.unseen == 0:
		case s.maps != nil && len(nodes) < expr.Lanes:
			s.expandAffine(nodes)
		case s.table != nil && len(nodes) < thinLevel && level >= fewLevels:
			s.expandThin(nodes)
		case s.isWide(nodes):
			s.expandWide(nodes)
		default:
			s.expand(nodes)
		}
	}
	if s.Wants.Reached {
		result.Reached = s.reached
	}
	if s.levels != nil {
		result.Costs = costsOfLevels(s.Meter, s.levels, s.price)
	}
	return result
}

// arrive notes the cells of a level.
func (s *levelSearch) arrive(nodes []int64, level int32) {
	if s.States == nil { // every node is then a new cell
		s.reached += int64(len(nodes))
		if s.levels != nil {
			for _, node := range nodes {
				s.levels[node-s.Nodes.Lo] = level + 1
			}
		}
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

// firstGoal returns the index of the first goal among nodes, or -1.
func (s *levelSearch) firstGoal(nodes []int64) int {
	if s.Goal.IsCell { // its nodes are consecutive
		first := s.Node(s.Goal.Cell, 0)
		states := uint64(s.StatesPerCell())
		return slices.IndexFunc(nodes, func(node int64) bool { return uint64(node-first) < states })
	}
	if s.goals == nil && !s.cannotMarkGoals {
		s.markGoalsIfDue(len(nodes))
	}
	if s.goals != nil {
		return slices.IndexFunc(nodes, func(node int64) bool { return s.goals[node-s.Nodes.Lo] == 1 })
	}
	return slices.IndexFunc(nodes, s.IsGoal)
}

// markGoalsIfDue tests all the cells in batches, once testing them one by one has taken about as long.
func (s *levelSearch) markGoalsIfDue(toTest int) {
	s.tested += int64(toTest)
	size := s.Nodes.Size()
	if s.tested < size/cellsPerTick || s.States != nil || s.Goal.Cond == nil || !s.Meter.Fits(size, spareBytesPerNode) {
		return
	}
	cond := s.Goal.Cond[0].Expr
	if expr.Vectorize(cond, expr.Vars{X: s.Cells}) == nil {
		s.cannotMarkGoals = true
		return
	}
	s.goals = limit.Make[uint8](s.Meter, size)
	s.NewCellTest([]*expr.Expr{cond}).Fill(s.goals, s.Cells.Lo)
	s.noCellIsGoal = bytes.IndexByte(s.goals, 1) < 0
}

// expand fills the next level from the nodes of this one.
func (s *levelSearch) expand(nodes []int64) {
	if len(nodes) == 1 { // a batch of one is slower than none
		from := problem.Arrival{Cost: s.cost - min(s.price, s.cost), Node: nodes[0]}
		visit := func(_ int, to int64, _ problem.Cost) { s.add(to, from.Node) }
		for _, m := range s.Moves {
			s.Edges(m, from, visit)
		}
		return
	}
	for ; len(nodes) > 0 && s.unseen > 0; nodes = nodes[len(s.chunk):] {
		s.chunk = nodes[:min(len(nodes), expr.Lanes)]
		s.expander.Expand(expr.Column{Values: &s.chunk}, len(s.chunk), s.enterFn)
	}
}

// expandThin is expand by the table, for those of the nodes that it has. It overwrites them with the others.
func (s *levelSearch) expandThin(nodes []int64) {
	first := s.Nodes.Lo
	seen := s.seen.words // with a table there are no pages
	others := nodes[:0]
	s.Meter.Tick(len(nodes))
	for _, node := range nodes {
		block := s.table.blockOf(node - first)
		if block == nil {
			others = append(others, node)
			continue
		}
		row := int(uint64(node-first)%expr.Lanes) * s.table.width
		for i, to := range block.targets[row:][:s.table.width] {
			isNew := seen[uint32(to)/64]>>(uint32(to)%64)&1 == 0
			if isNew && (block.deadlines == nil || problem.InTime(s.cost, block.deadlines[row+i])) {
				seen[uint32(to)/64] |= 1 << (uint32(to) % 64)
				s.queue(first+int64(to), node)
			}
		}
	}
	if len(others) > 0 {
		s.expand(others)
	}
}

// dropLate drops from a batch the moves that miss their deadlines.
func (s *levelSearch) dropLate(b *batch.Batch) {
	if b.Deadline == nil {
		return
	}
	flags := b.Mask.Flags()
	for i := range flags {
		flags[i] &= uint8(arith.Truth(problem.InTime(s.cost, b.Deadline.At(i))))
	}
}

// enter adds the new nodes of a batch to the next level.
func (s *levelSearch) enter(b *batch.Batch) {
	s.dropLate(b)
	flags := b.Mask.Flags()
	to := b.To.Slice(&s.to, len(flags))
	var lanes [expr.Lanes]uint8
	for _, i := range s.seen.absent(&lanes, to, s.Nodes.Lo, flags) {
		s.add(to[i], b.From.At(int(i)))
	}
}

// add puts a node in the next level, unless it has been seen.
func (s *levelSearch) add(node, from int64) {
	if s.seen.add(node - s.Nodes.Lo) {
		s.queue(node, from)
	}
}

// queue puts a node that has just been seen in the next level.
func (s *levelSearch) queue(node, from int64) {
	s.unseen--
	if len(s.next) == cap(s.next) {
		s.next = limit.Grow(s.Meter, s.next, 1)
	}
	s.next = append(s.next, node)
	if s.Wants.Route {
		s.links = limit.Append(s.Meter, s.links, link{int32(node - s.Nodes.Lo), int32(from - s.Nodes.Lo)})
	}
}

// routeTo goes back through the links once, since a node's link comes after that of the node before it.
func (s *levelSearch) routeTo(goal int64) Route {
	if !s.Wants.Route {
		return Route{}
	}
	nodes := []int32{int32(goal - s.Nodes.Lo)}
	for _, l := range slices.Backward(s.links) {
		if l.node == nodes[len(nodes)-1] {
			nodes = limit.Append(s.Meter, nodes, l.from)
		}
	}
	slices.Reverse(nodes)
	return routeThrough(s.Query, nodes)
}
