package engine

import (
	"math"
	"math/bits"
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
	members []int64    // the domain, a group at a time, each in order
	keys    []groupKey // by group
	places  []int32    // a hash table of 1 + the number of each group, at most half full
	bounds  []int32    // group i is members[bounds[i]:bounds[i+1]]
}

const noGroup = -1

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
	if !ok || domain.Size() > min(max(denseNodes, q.LongestList), math.MaxInt32) {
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
	if mt.places == nil {
		r.buildMatch(q, max(among.step, 1))
	}
	value, defined := q.Eval(&mt.source, x, 0, 0)
	group := *mt.placeOf(groupKey{value, among.residue}) - 1
	if !defined || group == noGroup {
		return slotRange{slots: arith.None}
	}
	first, end := int(mt.bounds[group]), int(mt.bounds[group+1])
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
	mt := r.match
	size := mt.domain.Size()
	mt.places = limit.Make[int32](q.Meter, 2<<bits.Len64(uint64(size)))
	mt.keys = limit.Make[groupKey](q.Meter, size)[:0]
	// Counts go two places ahead: summing moves each to its group's start, and filling to its end.
	mt.bounds = limit.Make[int32](q.Meter, size+2)[:2]
	groupOf := limit.Make[int32](q.Meter, size)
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
		groupOf[i] = mt.group(groupKey{value, arith.Mod(member, step)})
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
func (mt *match) group(key groupKey) int32 {
	place := mt.placeOf(key)
	if *place == 0 {
		mt.keys = append(mt.keys, key)
		mt.bounds = append(mt.bounds, 0)
		*place = int32(len(mt.keys))
	}
	return *place - 1
}

// placeOf returns the place of the hash table that has a key's group, or else the empty one where it belongs.
func (mt *match) placeOf(key groupKey) *int32 {
	const scramble = 0x9e3779b97f4a7c15 // 2^64 over the golden ratio
	high, low := bits.Mul64(uint64(key.value)+uint64(key.residue)*scramble, scramble)
	last := uint64(len(mt.places) - 1)
	for i := (high ^ low) * scramble >> bits.LeadingZeros64(last); ; i = (i + 1) & last {
		if place := &mt.places[i]; *place == 0 || mt.keys[*place-1] == key {
			return place
		}
	}
}
