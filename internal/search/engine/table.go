package engine

import (
	"math"
	"slices"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/problem"
)

const (
	// denseNodes is how many nodes get an array unasked. The system hands out
	// its pages only as they are touched.
	denseNodes = 1 << 22
	// denseShare is the share of the nodes, one in this many, at which a hash
	// table gives way to an array of about twice its size.
	denseShare = 16
	// smallShare is the same for one of many cases, where the array's size is no concern.
	smallShare = 512
	// hashedSize is the bytes that a map of two words takes for an entry, with
	// its spare room.
	hashedSize = 40
	// slotSize is the most bytes that a table's columns take for a node.
	slotSize = 36
)

// A table holds what a search knows about each node, in columns. Hashing a node
// costs forty times what indexing does, so a node's slot is its position
// wherever the nodes fit; otherwise memory follows the nodes reached.
type table struct {
	p     *problem.Query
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

func newTable(p *problem.Query, dense bool) table {
	t := table{p: p, first: p.Nodes.Lo, slots: map[int64]int{}}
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

// each visits the nodes that have a cost; in order, if the table is dense.
func (t *table) each(visit func(Arrival)) {
	for node, slot := range t.slots {
		t.p.Meter.Tick(1)
		if cost := t.costAt(slot); cost != problem.Unreached {
			visit(Arrival{Cost: cost, Node: node})
		}
	}
	for slot := 0; t.slots == nil && slot < len(t.narrow)+len(t.wide); slot++ {
		t.p.Meter.Tick(1)
		if cost := t.costAt(slot); cost != problem.Unreached {
			visit(Arrival{Cost: cost, Node: t.first + int64(slot)})
		}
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
	i, ok := t.slots[node]
	if ok {
		return i
	}
	i = len(t.slots)
	m, size := t.p.Meter, t.p.Nodes.Size()
	isDue := int64(i) == size/denseShare || int64(i) == size/smallShare && fewNodes(t.p) && isOneOfMany(t.p)
	if isDue && m.Fits(size, t.columnBytes()+1) {
		t.makeDense()
		return t.slot(node)
	}
	m.Hold(1, hashedSize)
	t.slots[node] = i
	t.wide = limit.Append(m, t.wide, 0)
	if t.p.Wants.Route {
		t.from, t.rule = limit.Append(m, t.from, 0), limit.Append(m, t.rule, 0)
	}
	if t.p.Wants.Ways {
		t.ways = limit.Append(m, t.ways, count{})
	}
	return i
}

func (t *table) columnBytes() int64 {
	bytes := int64(8)
	if t.p.Wants.Route {
		bytes += 12
	}
	if t.p.Wants.Ways {
		bytes += 16
	}
	return bytes
}

func (t *table) makeDense() {
	if len(t.slots) == 0 && t.costsAreSmall() {
		t.narrow = limit.Make[uint32](t.p.Meter, t.p.Nodes.Size())
	} else {
		t.wide = spread(t, t.wide)
	}
	if t.p.Wants.Route {
		t.from, t.rule = spread(t, t.from), spread(t, t.rule)
	}
	if t.p.Wants.Ways {
		t.ways = spread(t, t.ways)
	}
	t.p.Meter.Release(int64(len(t.slots)) * hashedSize)
	t.slots = nil
}

// costsAreSmall reports whether every cost that is stored fits in 32 bits. Each
// is that of a route that repeats no node.
func (t *table) costsAreSmall() bool {
	size := uint64(t.p.Nodes.Size())
	return size < math.MaxUint32 && !slices.ContainsFunc(t.p.Moves, func(m *problem.Move) bool {
		dearest := m.Cost.Bounds
		return m.Generator != nil || dearest.Wide || problem.Cost(max(dearest.Hi, 0)).Times(size) >= math.MaxUint32
	})
}

// spread moves a hashed column to one that is indexed by position.
func spread[T any](t *table, hashed []T) []T {
	dense := limit.Make[T](t.p.Meter, t.p.Nodes.Size())
	for node, i := range t.slots {
		t.p.Meter.Tick(1)
		dense[node-t.first] = hashed[i]
	}
	limit.Free(t.p.Meter, hashed)
	return dense
}

// routeTo follows the links back from a reached node.
func (t *table) routeTo(node int64) Route {
	route := Route{Start: node}
	for i := t.slot(node); t.rule[i] != 0; i = t.slot(node) {
		from := t.from[i]
		route.stepTo(t.p.Meter, int(t.rule[i]-1), from, t.cost(node)-t.cost(from))
		node = from
	}
	route.reverse()
	return route
}
