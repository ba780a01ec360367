package expr

import "math/bits"

// A Common makes Vectors that share their equal parts, and holds their variables. Such a part is computed once for as
// long as its variables stay, as the row and the column of x are for all the moves of a grid. Only a part that is
// always defined is shared, since it leaves the mask alone. It belongs to one goroutine.
type Common struct {
	Vars []Column // by slot; only Set may change them

	parts   map[partKey]*Vector
	clock   uint64
	changed [MaxSlots]uint64 // when each variable was last set
}

type partKey struct {
	op     Op
	value  int64
	data   any
	bounds Bounds
	args   [3]*Vector
}

// A keptColumn is the latest result of a shared part.
type keptColumn struct {
	Column
	common *Common
	lanes  int
	time   uint64
}

// NewCommon has room for the variables in so many slots.
func NewCommon(slots int) *Common {
	return &Common{Vars: make([]Column, slots), parts: map[partKey]*Vector{}}
}

// Set gives a variable new values. They must stay as they are until it is set again.
func (c *Common) Set(slot int, values Column) {
	c.clock++
	c.changed[slot] = c.clock
	c.Vars[slot] = values
}

// Vectorize is the function of that name, for a Vector that is only ever evaluated on Vars.
func (c *Common) Vectorize(e *Expr, vars Vars) *Vector { return vectorize(e, vars, c) }

func (c *Common) part(e *Expr, bounds Bounds, args [3]*Vector) *Vector {
	key := partKey{op: e.Op, value: e.Val, data: e.Data, bounds: bounds, args: args}
	v := c.parts[key]
	switch {
	case v == nil:
		v = &Vector{expr: e, bounds: bounds, a: args[0], b: args[1], c: args[2]}
		c.parts[key] = v
	case v.kept == nil && e.A != nil:
		v.kept = &keptColumn{common: c}
	}
	return v
}

// evalOnce is Eval for a shared part.
func (v *Vector) evalOnce(vars []Column, mask *Mask) Column {
	kept := v.kept
	isStale := kept.lanes != mask.N
	for slots := uint64(v.expr.slots); slots != 0; slots &= slots - 1 {
		isStale = isStale || kept.common.changed[bits.TrailingZeros64(slots)] > kept.time
	}
	if isStale {
		kept.Column = v.compute(vars, mask)
		kept.lanes = mask.N
		kept.time = kept.common.clock
	}
	return kept.Column
}
