package engine

import (
	"math"
	"slices"

	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/problem"
)

// The bytes that a node takes.
const (
	costSize  = 8
	linkSize  = 12 // from and rule
	countSize = 16
	slotSize  = costSize + linkSize + countSize // in all of a table's columns
	// hashedSize is what a map of two words takes for an entry, with its spare room.
	hashedSize = 40
)

const (
	// denseShare is the share of the nodes, one in this many, at which a hash
	// table gives way to an array of about twice its size.
	denseShare = 16
	// smallShare is the same for one of many cases, where the array's size is no concern.
	smallShare = 512
)

// A table holds what a search knows about each node, in columns. Hashing a node
// costs forty times what indexing does, so a node's slot is its position
// wherever the nodes fit (the table is dense); otherwise memory follows the nodes reached.
type table struct {
	q     *problem.Query
	first int64
	slots map[int64]int // nil when a node's slot is node - first

	// Costs are stored plus one, so that fresh memory reads as Unreached. A search
	// mostly waits for memory, so they take 32 bits where all are sure to fit.
	narrow []uint32
	wide   []problem.Cost

	from []int64 // if the route is wanted
	rule []int32 // 1 + the rule that led here; 0 at a start
	ways []count // if ways is wanted
}

func newTable(q *problem.Query, dense bool) table {
	t := table{q: q, first: q.Nodes.Lo, slots: map[int64]int{}}
	if dense {
		t.makeDense()
	}
	return t
}

// cost returns the least cost known for a node.
func (t *table) cost(node int64) problem.Cost {
	if t.slots == nil {
		return t.costAt(int(node - t.first))
	}
	if i, ok := t.slots[node]; ok {
		return t.costAt(i)
	}
	return problem.Unreached
}

func (t *table) costAt(slot int) problem.Cost {
	if t.narrow != nil {
		return problem.Cost(t.narrow[slot]) - 1
	}
	return t.wide[slot] - 1
}

func (t *table) setCost(slot int, cost problem.Cost) {
	if t.narrow != nil {
		t.narrow[slot] = uint32(cost + 1)
	} else {
		t.wide[slot] = cost + 1
	}
}

// slot returns the index of a node in the columns. It holds until the next call.
func (t *table) slot(node int64) int {
	if t.slots == nil {
		return int(node - t.first)
	}
	return t.hashedSlot(node)
}

func (t *table) hashedSlot(node int64) int {
	if i, ok := t.slots[node]; ok {
		return i
	}
	if t.hasOutgrownHashing() {
		t.makeDense()
		return t.slot(node)
	}
	m := t.q.Meter
	m.Hold(1, hashedSize)
	i := len(t.slots)
	t.slots[node] = i
	t.wide = limit.Append(m, t.wide, 0)
	if t.q.Wants.Route {
		t.from = limit.Append(m, t.from, 0)
		t.rule = limit.Append(m, t.rule, 0)
	}
	if t.q.Wants.Ways {
		t.ways = limit.Append(m, t.ways, count{})
	}
	return i
}

// hasOutgrownHashing reports whether the table has just reached its share of the nodes, and a dense one fits.
func (t *table) hasOutgrownHashing() bool {
	used := int64(len(t.slots))
	size := t.q.Nodes.Size()
	isDue := used == size/denseShare || used == size/smallShare && fewNodes(t.q) && isOneOfMany(t.q)
	return isDue && t.q.Meter.Fits(size, t.bytesPerNode()+1)
}

func (t *table) bytesPerNode() int64 {
	bytes := int64(costSize)
	if t.q.Wants.Route {
		bytes += linkSize
	}
	if t.q.Wants.Ways {
		bytes += countSize
	}
	return bytes
}

func (t *table) makeDense() {
	if len(t.slots) == 0 && t.costsAreSmall() {
		t.narrow = limit.Make[uint32](t.q.Meter, t.q.Nodes.Size())
	} else {
		t.wide = denseColumn(t, t.wide)
	}
	if t.q.Wants.Route {
		t.from = denseColumn(t, t.from)
		t.rule = denseColumn(t, t.rule)
	}
	if t.q.Wants.Ways {
		t.ways = denseColumn(t, t.ways)
	}
	t.q.Meter.Release(int64(len(t.slots)) * hashedSize)
	t.slots = nil
}

// costsAreSmall reports whether every cost that is stored fits in 32 bits. Each
// is that of a route that repeats no node, but for the keys of a greatest minimum, which are large.
func (t *table) costsAreSmall() bool {
	size := uint64(t.q.Nodes.Size())
	mayBeDear := func(m *problem.Move) bool {
		prices := m.Cost.Bounds
		return m.Generator != nil || prices.Wide || problem.Cost(max(prices.Hi, 0)).Times(size) >= math.MaxUint32
	}
	return size < math.MaxUint32 && t.q.Objective != problem.GreatestMin && !slices.ContainsFunc(t.q.Moves, mayBeDear)
}

// denseColumn moves a hashed column to one that is indexed by position.
func denseColumn[T any](t *table, hashed []T) []T {
	dense := limit.Make[T](t.q.Meter, t.q.Nodes.Size())
	for node, i := range t.slots {
		t.q.Meter.Tick(1)
		dense[node-t.first] = hashed[i]
	}
	limit.Free(t.q.Meter, hashed)
	return dense
}

// each visits the nodes that have a cost; in order, if the table is dense.
func (t *table) each(visit func(problem.Arrival)) {
	visitSlot := func(slot int, node int64) {
		t.q.Meter.Tick(1)
		if cost := t.costAt(slot); cost != problem.Unreached {
			visit(problem.Arrival{Cost: cost, Node: node})
		}
	}
	if t.slots != nil {
		for node, slot := range t.slots {
			visitSlot(slot, node)
		}
		return
	}
	for slot := range max(len(t.narrow), len(t.wide)) {
		visitSlot(slot, t.first+int64(slot))
	}
}

// reachedCells counts a cell once, in however many states it was reached.
func (t *table) reachedCells() (cells int64) {
	q := t.q
	if t.slots != nil && q.States != nil {
		q.Meter.Hold(int64(len(t.slots)), hashedSize)
		seen := map[int64]bool{}
		t.each(func(a problem.Arrival) { seen[q.Cell(a.Node)] = true })
		return int64(len(seen))
	}
	// The nodes of a cell are neighbours in a dense table.
	var last int64
	t.each(func(a problem.Arrival) {
		if cell := q.Cell(a.Node); cells == 0 || cell != last {
			cells++
			last = cell
		}
	})
	return cells
}

// cellCosts returns the least cost of each cell, in any state.
func (t *table) cellCosts() *array.Array {
	q := t.q
	costs := unreachedCosts(q)
	t.each(func(a problem.Arrival) {
		least := &costs[q.Cell(a.Node)-q.Cells.Lo]
		*least = int64(min(problem.Cost(*least), a.Cost))
	})
	return arrayOf(costs)
}

// routeTo follows the links back from a reached node.
func (t *table) routeTo(node int64) Route {
	route := Route{Start: node}
	for i := t.slot(node); t.rule[i] != 0; i = t.slot(node) {
		from := t.from[i]
		route.stepTo(t.q.Meter, int(t.rule[i]-1), from, t.cost(node)-t.cost(from))
		node = from
	}
	route.reverse()
	return route
}
