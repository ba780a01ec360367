package engine

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/lanes"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/search/batch"
	"github.com/hopline/hopline/internal/search/problem"
)

// A passLoop takes a move with a long range from the cells of a block.
type passLoop interface {
	begin()
	take(at int64) // from a cell that is reached, when its turn comes
	end()          // once all the block's costs are final
}

// loopOf returns the quickest passLoop that applies to a move.
func (s *passSearch) loopOf(m *batch.Compiled) passLoop {
	if loop, ok := s.loops[m.Move]; ok {
		return loop
	}
	var loop passLoop
	if s.parents == nil && m.Conds == nil {
		if loop = s.newDistanceLoop(m.Move); loop == nil {
			loop = s.newShiftLoop(m.Move)
		}
	}
	if loop == nil {
		loop = &batchLoop{s: s, move: m, relax: s.relaxRange}
	}
	if s.loops == nil {
		s.loops = map[*problem.Move]passLoop{}
	}
	s.loops[m.Move] = loop
	return loop
}

// cellByCell is the begin and end of a passLoop that has no use for them.
type cellByCell struct{}

func (cellByCell) begin() {}
func (cellByCell) end()   {}

// A batchLoop takes any move, with a value of k to a lane.
type batchLoop struct {
	cellByCell
	s     *passSearch
	move  *batch.Compiled
	relax func(*batch.Batch)
}

func (l *batchLoop) take(at int64) { l.s.expander.Along(l.move, l.s.Cells.Lo+at, l.relax) }

// relaxRange takes a batch of one cell's moves.
func (s *passSearch) relaxRange(b *batch.Batch) {
	at := b.From.First - s.Cells.Lo
	cost := s.costs[at]
	if isRun := b.To.Values == nil && b.To.Step == 1; isRun && s.parents == nil && s.Cells.Has(b.To.First) {
		// A lane in which there is no move gets a price that lowers nothing.
		n := int(min(int64(b.Mask.N), s.Cells.Hi-b.To.First+1))
		lanes.Lower(s.costs[b.To.First-s.Cells.Lo:][:n], cost, b.Mask.Or(b.Price, passInfinity, &s.prices))
		return
	}
	prices := b.Mask.Kept(b.Price, &s.prices)
	for i, to := range b.Mask.Kept(b.To, &s.to) {
		s.relax(at, to-s.Cells.Lo, cost+prices[i])
	}
}

// A distanceLoop takes a move to consecutive cells whose price is base + |source(x) + target(y)|, in one vector loop.
type distanceLoop struct {
	cellByCell
	s       *passSearch
	move    *problem.Move
	base    int64
	source  expr.Func
	targets []int64 // by cell
}

// newDistanceLoop returns nil for a move of another shape.
func (s *passSearch) newDistanceLoop(m *problem.Move) passLoop {
	price := expr.Linear(m.Cost.Expr)
	isDistance := len(price.Terms) == 1 && price.Terms[0].Times == 1 && price.Terms[0].Atom.Op == expr.Abs
	isRun := m.HasUnitStep() && !m.Loop.Base.Bounds.Wide
	if !isDistance || !isRun || m.Cost.Bounds.Partial || !s.Meter.Fits(s.Cells.Size(), costSize) {
		return nil
	}
	sourcePart, targetPart, ok := problem.Separate(price.Terms[0].Atom.A, expr.UsesY)
	if !ok || !sourcePart.Expr().OnlyUses(expr.UsesX) {
		return nil
	}
	source := m.Compile(sourcePart.Expr())
	target := expr.Vectorize(targetPart.Expr().Replace(expr.Target, expr.Source), m.Vars)
	if target == nil || source.Bounds.Wide {
		return nil
	}
	l := &distanceLoop{s: s, move: m, base: price.Const, source: source}
	l.targets = limit.Make[int64](s.Meter, s.Cells.Size())
	var mask expr.Mask
	vars := []expr.Column{expr.SlotX: expr.Ramp(s.Cells.Lo)}
	for chunk := range slices.Chunk(l.targets, expr.Lanes) {
		s.Meter.Tick(len(chunk)/cellsPerTick + 1)
		mask.Reset(len(chunk))
		fillRow(chunk, target.Eval(vars, &mask), 0)
		vars[expr.SlotX].First += int64(len(chunk))
	}
	return l
}

func (l *distanceLoop) take(at int64) {
	s := l.s
	x := s.Cells.Lo + at
	landings := s.Landings(l.move, x)
	if landings.Empty() {
		return
	}
	first, count := landings.Lo-s.Cells.Lo, landings.Hi-landings.Lo+1
	s.Meter.Tick(int(count)/cellsPerTick + 1)
	source, _ := s.Eval(&l.source, x, 0, 0)
	lanes.LowerByDistance(s.costs[first:][:count], s.costs[at]+l.base, l.targets[first:], -source)
}

// A shiftLoop takes a move whose length and price depend on k alone, so that they are computed once. A value of k
// that every cell of the block has, and that leads out of it, is taken from them all in one vector loop.
type shiftLoop struct {
	s      *passSearch
	move   *problem.Move
	shifts []shift // by k, from the least

	ks        [expr.Lanes]arith.Range // of each cell of the block
	common    arith.Range             // to them all
	near, far []shift                 // the common shifts that may land in the block, and the others
}

type shift struct{ by, price int64 }

// newShiftLoop returns nil for a move of another shape, and for consecutive cells, which a batchLoop takes well.
func (s *passSearch) newShiftLoop(m *problem.Move) passLoop {
	const mostShifts = 1 << 16
	by := m.Compile(m.Shift(nil))
	dependsOnK := by.Expr.OnlyUses(expr.UsesK) && m.Cost.Expr.OnlyUses(expr.UsesK)
	isDefined := !m.Dest.Bounds.Partial && !m.Cost.Bounds.Partial
	if !dependsOnK || !isDefined || m.HasUnitStep() || m.Vars.K.Size() > min(mostShifts, s.Cells.Size()) {
		return nil
	}
	l := &shiftLoop{s: s, move: m}
	size := s.Cells.Size()
	for k := range m.Vars.K.Each {
		s.Meter.Tick(1)
		length, _ := s.Eval(&by, 0, k, 0) // one that does not fit is clamped
		price, _ := s.Eval(&m.Cost, 0, k, 0)
		l.shifts = limit.Append(s.Meter, l.shifts, shift{min(max(length, -size), size), price})
	}
	return l
}

// shiftsOf returns the shifts for some values of k.
func (l *shiftLoop) shiftsOf(ks arith.Range) []shift {
	if ks.Empty() {
		return nil
	}
	least := l.move.Vars.K.Lo
	return l.shifts[ks.Lo-least : ks.Hi-least+1]
}

func (l *shiftLoop) begin() {
	s := l.s
	cells := s.block.cells
	l.common = l.move.Vars.K
	for i := range cells.Size() {
		l.ks[i] = s.Span(l.move, s.Cells.Lo+cells.Lo+i).Ks
		l.common = l.common.Meet(l.ks[i])
	}
	l.near, l.far = l.near[:0], l.far[:0]
	for _, common := range l.shiftsOf(l.common) {
		if max(common.by, -common.by) <= cells.Hi-cells.Lo {
			l.near = append(l.near, common)
		} else {
			l.far = append(l.far, common)
		}
	}
}

func (l *shiftLoop) take(at int64) {
	ks := l.ks[at-l.s.block.cells.Lo]
	if l.common.Empty() {
		l.relax(at, l.shiftsOf(ks))
		return
	}
	l.relax(at, l.near)
	if ks != l.common {
		l.relax(at, l.shiftsOf(arith.Range{Lo: ks.Lo, Hi: l.common.Lo - 1}))
		l.relax(at, l.shiftsOf(arith.Range{Lo: l.common.Hi + 1, Hi: ks.Hi}))
	}
}

// relax takes some shifts from one cell.
func (l *shiftLoop) relax(at int64, shifts []shift) {
	l.s.Meter.Tick(len(shifts)/4 + 1)
	costs := l.s.costs[:len(l.s.costs)-1]
	cost := costs[at]
	for _, next := range shifts {
		if to := uint64(at + next.by); to < uint64(len(costs)) {
			costs[to] = min(costs[to], cost+next.price)
		}
	}
}

func (l *shiftLoop) end() {
	s := l.s
	cells := s.block.cells
	size := s.Cells.Size()
	for _, far := range l.far {
		first, last := max(cells.Lo+far.by, 0), min(cells.Hi+far.by, size-1)
		if first <= last {
			lanes.Lower(s.costs[first:last+1], far.price, s.costs[first-far.by:])
		}
	}
	s.Meter.Tick(len(l.far) * expr.Lanes / cellsPerTick)
}
