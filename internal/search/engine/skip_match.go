package engine

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/search/problem"
)

// A match is a rangeMove's condition `source == slot`, as an index by value. The
// move's slots are then the places in members, where equal values stand together.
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

// newMatch returns nil unless cond equates a value of the source with one of the slot, on few enough slots to index.
func (r *rangeMove) newMatch(q *problem.Query, cond *expr.Expr) *match {
	m := r.move
	difference, op := problem.Comparison(cond)
	source, slot, ok := problem.Separate(difference, r.slotVars())
	if !ok || op != expr.Eq {
		return nil
	}
	domain, ok := r.matchDomain(q)
	if !ok || domain.Size() > max(denseNodes, q.LongestList) {
		return nil
	}
	wanted := expr.Unary(expr.Neg, source.Expr())
	if expr.Bound(wanted, m.Vars).Wide || expr.Bound(slot.Expr(), m.Vars).Wide {
		return nil
	}
	return &match{source: m.Compile(expr.Simplify(wanted)), slot: m.Compile(slot.Expr()), domain: domain}
}

// matchDomain returns the values of y or k to index. One index serves a progression only if its step is constant.
func (r *rangeMove) matchDomain(q *problem.Query) (arith.Range, bool) {
	m := r.move
	if r.byCell {
		return q.Cells, m.Loop.Step.Expr.Op == expr.Num
	}
	if line, ok := expr.Linear(m.Dest.Expr).Line(expr.K); ok {
		return line.Into(q.Cells, m.Vars.K), true
	}
	return m.Vars.K, true
}

// matchingSlots returns the slots of the members that match x, among a range of the domain.
func (r *rangeMove) matchingSlots(q *problem.Query, x int64, among slotRange) slotRange {
	mt := r.match
	if mt.groups == nil {
		r.buildMatch(q, max(among.step, 1))
	}
	value, defined := q.Eval(&mt.source, x, 0, 0)
	group, found := mt.groups[groupKey{value, among.residue}]
	if !defined || !found {
		return slotRange{slots: arith.None}
	}
	first, end := mt.bounds[group], mt.bounds[group+1]
	if !among.slots.Covers(mt.domain) {
		members := mt.members[first:end]
		below, _ := slices.BinarySearch(members, among.slots.Lo)
		upTo, isMember := slices.BinarySearch(members, among.slots.Hi)
		end = first + upTo + int(arith.Truth(isMember))
		first += below
	}
	return slotRange{slots: arith.Range{Lo: int64(first), Hi: int64(end - 1)}}
}

// buildMatch groups the domain by a counting sort.
func (r *rangeMove) buildMatch(q *problem.Query, step int64) {
	const noGroup = -1
	mt := r.match
	mt.groups = map[groupKey]int{}
	// Counts go two places ahead: summing moves each to its group's start, and filling to its end.
	mt.bounds = []int{0, 0}
	groupOf := limit.Make[int](q.Meter, mt.domain.Size())
	for i := range groupOf {
		q.Meter.Tick(1)
		groupOf[i] = noGroup
		member := mt.domain.Lo + int64(i)
		k, y, ok := r.variables(q, member)
		if !ok {
			continue
		}
		value, ok := q.Eval(&mt.slot, 0, k, y)
		if !ok {
			continue
		}
		groupOf[i] = mt.group(q.Meter, groupKey{value, arith.Mod(member, step)})
		mt.bounds[groupOf[i]+2]++
	}
	for i := 1; i < len(mt.bounds); i++ {
		mt.bounds[i] += mt.bounds[i-1]
	}
	mt.members = limit.Make[int64](q.Meter, int64(len(groupOf)))
	for i, group := range groupOf {
		if group != noGroup {
			mt.members[mt.bounds[group+1]] = mt.domain.Lo + int64(i)
			mt.bounds[group+1]++
		}
	}
	limit.Free(q.Meter, groupOf)
}

// group returns the number of a key's group, which it makes if the key is new.
func (mt *match) group(m *limit.Meter, key groupKey) int {
	group, known := mt.groups[key]
	if !known {
		m.Hold(2, hashedSize)
		group = len(mt.groups)
		mt.groups[key] = group
		mt.bounds = append(mt.bounds, 0)
	}
	return group
}
