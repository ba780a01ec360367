package engine

import (
	"cmp"
	"slices"

	"github.com/hopline/hopline/internal/arith"
	"github.com/hopline/hopline/internal/expr"
	"github.com/hopline/hopline/internal/limit"
	"github.com/hopline/hopline/internal/problem"
	"github.com/hopline/hopline/internal/syntax"
)

// A fan is a `for` move whose destinations from any cell are consecutive slots
// of a list that does not depend on the cell. The slots are
//
//   - the values of k, if the destination has no x;
//   - the cells of one residue class, if the move is a progression;
//   - either of those sorted by value, under a condition like a[k] == a[x].
type fan struct {
	move   *problem.Move
	byCell bool // a slot stands for a y, and not a k

	sourceConds, slotConds []expr.Func
	sourceCost             expr.Func
	slotCost               *expr.Func // nil if the source pays all
	match                  *match

	offers  heap
	weights map[int64]count // the ways to each cell with an offer waiting
	covered claims
}

// A list names one list of slots. Slot i of a progression is step*i + residue.
type list struct{ step, residue int64 }

// A stretch is the slots that one cell can move to.
type stretch struct {
	list
	slots arith.Range
}

// newFan returns m as a fan, or nil.
func newFan(p *problem.Problem, m *problem.Move) *fan {
	if m.Loop == nil {
		return nil
	}
	f := &fan{move: m, byCell: m.Dest.Expr.Uses(syntax.X), weights: map[int64]count{}, covered: claims{}}
	slotVars := []syntax.Op{syntax.Y, syntax.K}
	if f.byCell {
		if slotVars = slotVars[:1]; !m.Loop.Linear {
			return nil
		}
	}
	for _, c := range m.Limits {
		switch {
		case problem.OnlyUses(c.Expr, syntax.X):
			f.sourceConds = append(f.sourceConds, c)
		case problem.OnlyUses(c.Expr, slotVars...):
			f.slotConds = append(f.slotConds, c)
		case f.match != nil || !f.setMatch(p, c.Expr, slotVars):
			return nil
		}
	}
	if !f.splitCost(p, slotVars) {
		return nil
	}
	return f
}

func (f *fan) splitCost(p *problem.Problem, slotVars []syntax.Op) bool {
	m := f.move
	switch {
	case problem.OnlyUses(m.Cost.Expr, syntax.X):
		f.sourceCost = m.Cost
	case problem.OnlyUses(m.Cost.Expr, slotVars...):
		f.sourceCost, f.slotCost = p.Compile(syntax.Literal(0)), &m.Cost
	default:
		source, slot, ok := problem.Separate(m.Cost.Expr, slotVars...)
		if !ok || p.Wants.Ways || !p.CostIsValid(source.Expr(), m.Vars) || !p.CostIsValid(slot.Expr(), m.Vars) {
			return false
		}
		f.sourceCost, f.slotCost = p.Compile(source.Expr()), new(p.Compile(slot.Expr()))
	}
	return true
}

// stretch returns the slots of a cell whose span is not empty.
func (f *fan) stretch(p *problem.Problem, x int64) stretch {
	span := p.Span(f.move, x)
	st := stretch{slots: span.Ks}
	if f.byCell {
		st.slots, st.step = span.Landings(), max(span.Line.Mul, -span.Line.Mul)
		st.residue = arith.Mod(st.slots.Lo, st.step)
	}
	switch {
	case f.match != nil:
		return f.match.stretch(p, f, x, st)
	case f.byCell:
		st.slots.Lo, _ = arith.Div(st.slots.Lo, st.step)
		st.slots.Hi, _ = arith.Div(st.slots.Hi, st.step)
	}
	return st
}

// landing returns what a slot stands for, and whether that is a cell.
func (f *fan) landing(p *problem.Problem, in list, slot int64) (k, y int64, ok bool) {
	switch {
	case f.match != nil:
		slot = f.match.sorted[slot].member
	case f.byCell:
		slot = in.step*slot + in.residue
	}
	return f.member(p, slot)
}

// member takes a y or a k, whichever the fan's slots stand for.
func (f *fan) member(p *problem.Problem, v int64) (k, y int64, ok bool) {
	if f.byCell {
		return 0, v, true
	}
	y, ok = p.Eval(&f.move.Dest, 0, v, 0)
	return v, y, ok && p.Cells.Has(y)
}

// A match is a condition `source == slot`, as an index by value.
type match struct {
	source, slot expr.Func
	members      arith.Range
	sorted       []keyed // built on first use
}

type keyed struct{ key, residue, member int64 }

func compareKeyed(a, b keyed) int {
	if a.key != b.key {
		return cmp.Compare(a.key, b.key)
	}
	return cmp.Or(cmp.Compare(a.residue, b.residue), cmp.Compare(a.member, b.member))
}

func (f *fan) setMatch(p *problem.Problem, cond *syntax.Expr, slotVars []syntax.Op) bool {
	m := f.move
	difference, op := problem.Comparison(cond)
	source, slot, ok := problem.Separate(difference, slotVars...)
	wanted := &syntax.Expr{Op: syntax.Neg, A: source.Expr()}
	members := m.Vars.K
	if f.byCell {
		members, ok = p.Cells, ok && m.Loop.Step.Expr.Op == syntax.Num
	} else if line, isLine := expr.Linear(m.Dest.Expr).Line(syntax.K); isLine {
		members = line.Into(p.Cells, members)
	}
	if !ok || op != syntax.Eq || members.Size() > max(denseCells, p.LongestArray()) ||
		p.Bound(wanted, m.Vars).Wide || p.Bound(slot.Expr(), m.Vars).Wide {
		return false
	}
	f.match = &match{source: p.Compile(wanted), slot: p.Compile(slot.Expr()), members: members}
	return true
}

// stretch narrows a stretch of members to the slots of those that match x.
func (mt *match) stretch(p *problem.Problem, f *fan, x int64, members stretch) stretch {
	if mt.sorted == nil {
		mt.index(p, f, max(members.step, 1))
	}
	key, ok := p.Eval(&mt.source, x, 0, 0)
	if !ok {
		return stretch{slots: arith.None}
	}
	first, _ := slices.BinarySearchFunc(mt.sorted, keyed{key, members.residue, members.slots.Lo}, compareKeyed)
	last, found := slices.BinarySearchFunc(mt.sorted, keyed{key, members.residue, members.slots.Hi}, compareKeyed)
	return stretch{slots: arith.Range{Lo: int64(first), Hi: int64(last) - 1 + arith.Truth(found)}}
}

func (mt *match) index(p *problem.Problem, f *fan, step int64) {
	mt.sorted = limit.Make[keyed](p.Meter, mt.members.Size())[:0]
	for v := range mt.members.Each {
		p.Meter.Tick(1)
		if k, y, ok := f.member(p, v); ok {
			if key, ok := p.Eval(&mt.slot, 0, k, y); ok {
				mt.sorted = append(mt.sorted, keyed{key, arith.Mod(v, step), v})
			}
		}
	}
	slices.SortFunc(mt.sorted, func(a, b keyed) int {
		p.Meter.Tick(1)
		return compareKeyed(a, b)
	})
}
