package engine

import (
	"math"
	"slices"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/problem"
)

const (
	// denseCells is how many cells get an array unasked. The system hands out
	// its pages only as they are touched.
	denseCells = 1 << 22
	// denseShare is the share of the cells, one in this many, at which a hash
	// table gives way to an array of about twice its size.
	denseShare = 16
	// hashedSize is the bytes that a map of two words takes for an entry, with
	// its spare room.
	hashedSize = 40
	// slotSize is the most bytes that a table's columns take for a cell.
	slotSize = 36
)

// A table holds what a search knows about each cell, in columns. Hashing a cell
// costs forty times what indexing does, so a cell's slot is its position
// wherever the cells fit; otherwise memory follows the cells reached.
type table struct {
	p     *problem.Problem
	first int64
	slots map[int64]int // nil when a cell's slot is cell - first

	// Costs are stored plus one, so that fresh memory reads as Unreached. A search
	// mostly waits for memory, so they take 32 bits where all are sure to fit.
	narrow []uint32
	wide   []problem.Cost

	from []int64 // if the route is wanted
	rule []int32 // 1 + the rule that led here; 0 at a start
	ways []count // if ways is wanted
}

func newTable(p *problem.Problem, dense bool) table {
	t := table{p: p, first: p.Cells.Lo, slots: map[int64]int{}}
	if dense {
		t.makeDense()
	}
	return t
}

// cost returns the least cost known for a cell.
func (t *table) cost(cell int64) problem.Cost {
	if t.slots == nil {
		return t.costAt(int(cell - t.first))
	}
	if i, ok := t.slots[cell]; ok {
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

// slot returns the index of a cell in the columns. It holds until the next call.
func (t *table) slot(cell int64) int {
	if t.slots == nil {
		return int(cell - t.first)
	}
	return t.hashedSlot(cell)
}

func (t *table) hashedSlot(cell int64) int {
	i, ok := t.slots[cell]
	if ok {
		return i
	}
	i, m, size := len(t.slots), t.p.Meter, t.p.Cells.Size()
	if int64(i) == size/denseShare && m.Fits(size, t.columnBytes()+1) {
		t.makeDense()
		return t.slot(cell)
	}
	m.Hold(1, hashedSize)
	t.slots[cell] = i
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
		t.narrow = limit.Make[uint32](t.p.Meter, t.p.Cells.Size())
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
// is that of a route that repeats no cell.
func (t *table) costsAreSmall() bool {
	return !slices.ContainsFunc(t.p.Moves, func(m *problem.Move) bool {
		return !m.Fixed || m.Price.Times(uint64(t.p.Cells.Size())) >= math.MaxUint32
	})
}

// spread moves a hashed column to one that is indexed by position.
func spread[T any](t *table, hashed []T) []T {
	dense := limit.Make[T](t.p.Meter, t.p.Cells.Size())
	for cell, i := range t.slots {
		t.p.Meter.Tick(1)
		dense[cell-t.first] = hashed[i]
	}
	limit.Free(t.p.Meter, hashed)
	return dense
}

// routeTo follows the links back from a reached cell.
func (t *table) routeTo(cell int64) Route {
	route := Route{Start: cell}
	for i := t.slot(cell); t.rule[i] != 0; i = t.slot(cell) {
		from := t.from[i]
		route.stepTo(t.p.Meter, int(t.rule[i]-1), from, t.cost(cell)-t.cost(from))
		cell = from
	}
	route.reverse()
	return route
}
