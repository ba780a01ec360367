package engine

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/search/problem"
)

// A match is a rangeMove's condition `source == slot`, as an index by value.
type match struct {
	source, slot expr.Func
	domain       arith.Range // of the rangeMove's y or k

	// These are built on first use.
	members []int64 // the domain, a group at a time, each in order
	groups  map[groupKey]int
	bounds  []int // group i is members[bounds[i]:bounds[i+1]]
}

// A groupKey is a value, and for a progression the residue of its cells.
type groupKey struct{ value, residue int64 }

func (f *rangeMove) setMatch(p *problem.Query, cond *expr.Expr, slotVars expr.Slots) bool {
	m := f.move
	difference, op := problem.Comparison(cond)
	source, slot, ok := problem.Separate(difference, slotVars)
	wanted := expr.Unary(expr.Neg, source.Expr())
	domain := m.Vars.K
	if f.byCell {
		domain, ok = p.Cells, ok && m.Loop.Step.Expr.Op == expr.Num
	} else if line, isLine := expr.Linear(m.Dest.Expr).Line(expr.K); isLine {
		domain = line.Into(p.Cells, domain)
	}
	if !ok || op != expr.Eq || domain.Size() > max(denseNodes, p.LongestList) ||
		expr.Bound(wanted, m.Vars).Wide || expr.Bound(slot.Expr(), m.Vars).Wide {
		return false
	}
	f.match = &match{source: m.Compile(expr.Simplify(wanted)), slot: m.Compile(slot.Expr()), domain: domain}
	return true
}

// slotRange narrows a slotRange of the domain to the slots of those that match x.
func (mt *match) slotRange(p *problem.Query, f *rangeMove, x int64, st slotRange) slotRange {
	if mt.groups == nil {
		mt.index(p, f, max(st.step, 1))
	}
	value, defined := p.Eval(&mt.source, x, 0, 0)
	group, found := mt.groups[groupKey{value, st.residue}]
	if !defined || !found {
		return slotRange{slots: arith.None}
	}
	first, end := mt.bounds[group], mt.bounds[group+1]
	if members := mt.members[first:end]; !st.slots.Covers(mt.domain) {
		below, _ := slices.BinarySearch(members, st.slots.Lo)
		upTo, found := slices.BinarySearch(members, st.slots.Hi)
		first, end = first+below, first+upTo+int(arith.Truth(found))
	}
	return slotRange{slots: arith.Range{Lo: int64(first), Hi: int64(end - 1)}}
}

// index groups the domain by a counting sort.
func (mt *match) index(p *problem.Query, f *rangeMove, step int64) {
	const none = -1
	mt.groups, mt.bounds = map[groupKey]int{}, []int{0, 0}
	groupOf := limit.Make[int](p.Meter, mt.domain.Size())
	for i := range groupOf {
		p.Meter.Tick(1)
		v, value := mt.domain.Lo+int64(i), int64(0)
		k, y, ok := f.member(p, v)
		if ok {
			value, ok = p.Eval(&mt.slot, 0, k, y)
		}
		groupOf[i] = none
		if !ok {
			continue
		}
		key := groupKey{value, arith.Mod(v, step)}
		group, known := mt.groups[key]
		if !known {
			p.Meter.Hold(2, hashedSize)
			group, mt.bounds = len(mt.groups), append(mt.bounds, 0)
			mt.groups[key] = group
		}
		groupOf[i] = group
		mt.bounds[group+2]++ // two ahead: summing moves it to the group's start, and filling to its end
	}
	for i := 1; i < len(mt.bounds); i++ {
		mt.bounds[i] += mt.bounds[i-1]
	}
	mt.members = limit.Make[int64](p.Meter, int64(len(groupOf)))
	for i, group := range groupOf {
		if group != none {
			mt.members[mt.bounds[group+1]] = mt.domain.Lo + int64(i)
			mt.bounds[group+1]++
		}
	}
	limit.Free(p.Meter, groupOf)
}
