package expr

import (
	"bytes"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/lanes"
)

// This file evaluates an expression for many values of its variables at once. The
// cost of walking the tree is then shared, and each operation is a tight loop.

// Lanes is the most values in a batch: few enough to stay in the level-1 cache.
const Lanes = 256

// A Column has a value for each lane: Values, or if that is nil First + Step*lane.
// Values is a pointer, so that a Column is small enough for the compiler to keep in registers.
type Column struct {
	Values      *[]int64
	First, Step int64
}

// Uniform returns the column that is v in every lane.
func Uniform(v int64) Column { return Column{First: v} }

// Ramp returns the column that counts up from first.
func Ramp(first int64) Column { return Column{First: first, Step: 1} }

// IsUniform reports whether the column is known to be First in every lane.
func (c Column) IsUniform() bool { return c.Values == nil && c.Step == 0 }

// At returns the value in one lane.
func (c Column) At(lane int) int64 {
	if c.Values != nil {
		return (*c.Values)[lane]
	}
	return c.First + c.Step*int64(lane)
}

// Plus returns the first n lanes with v added, in a buffer if it needs one.
func (c Column) Plus(v int64, buffer *[]int64, n int) Column {
	if c.Values == nil {
		return Column{First: c.First + v, Step: c.Step}
	}
	lanes.Plus(sized(buffer, n), v, *c.Values)
	return Column{Values: buffer}
}

// Slice returns the first n values, in a buffer if they are not stored.
func (c Column) Slice(buffer *[]int64, n int) []int64 {
	if c.Values != nil {
		return (*c.Values)[:n]
	}
	values := sized(buffer, n)
	lanes.Ramp(values, c.First, c.Step)
	return values
}

func sized[T any](buffer *[]T, n int) []T {
	if len(*buffer) < n {
		*buffer = make([]T, min(2*n, Lanes))
	}
	return (*buffer)[:n]
}

// A Mask says which lanes still count. It starts with all of them.
type Mask struct {
	N     int
	dirty bool // flags is in use; otherwise every lane counts
	flags []uint8
}

// Reset makes n lanes count.
func (m *Mask) Reset(n int) { m.N, m.dirty = n, false }

// IsFull reports whether every lane is known to count.
func (m *Mask) IsFull() bool { return !m.dirty }

// Flags returns 1 for each lane that counts and 0 for the others. The caller may clear more.
func (m *Mask) Flags() []uint8 {
	flags := sized(&m.flags, m.N)
	if !m.dirty {
		copy(flags, allOnes)
		m.dirty = true
	}
	return flags
}

var allOnes = bytes.Repeat([]byte{1}, Lanes)

// Require keeps the lanes in which a column is not 0.
func (m *Mask) Require(c Column) {
	if c.IsUniform() && c.First != 0 {
		return
	}
	flags := m.Flags()
	if c.Values == nil {
		for i := range flags {
			flags[i] &= flag(c.At(i) != 0)
		}
		return
	}
	for i, v := range (*c.Values)[:len(flags)] {
		flags[i] &= flag(v != 0)
	}
}

// Confine keeps the lanes in which a column is in a range.
func (m *Mask) Confine(c Column, r arith.Range) {
	if c.Values == nil && r.Has(c.First) && r.Has(c.At(m.N-1)) {
		return
	}
	flags, width := m.Flags(), uint64(r.Hi-r.Lo)
	if c.Values == nil {
		for i := range flags {
			flags[i] &= flag(r.Has(c.At(i)))
		}
		return
	}
	for i, v := range (*c.Values)[:len(flags)] {
		flags[i] &= flag(uint64(v-r.Lo) <= width)
	}
}

func flag(b bool) uint8 {
	if b {
		return 1
	}
	return 0
}

// A Vector is an expression compiled for batches. It belongs to one goroutine.
//
// It never overflows in a lane whose variables are within their bounds. Other lanes
// may hold anything: every operation is safe on any value.
type Vector struct {
	expr    *Expr
	bounds  Bounds
	a, b, c *Vector

	out, spelled []int64
	branch       Mask // for an argument that only some lanes need
}

// Vectorize returns nil for an expression that may pass 64 bits, or that calls a Routine.
func Vectorize(e *Expr, vars Vars) *Vector {
	var args [3]*Vector
	var bounds [3]Bounds
	for i, arg := range [...]*Expr{e.A, e.B, e.C} {
		if arg == nil {
			continue
		}
		args[i] = Vectorize(arg, vars)
		if args[i] == nil {
			return nil
		}
		bounds[i] = args[i].bounds
	}
	v := &Vector{
		expr:   e,
		bounds: boundNode(e, vars, bounds[0], bounds[1], bounds[2]),
		a:      args[0],
		b:      args[1],
		c:      args[2],
	}
	if v.bounds.Wide {
		return nil
	}
	return v
}

// Eval takes the variables by slot, and drops from the mask the lanes in which the
// value is undefined. The result holds until the next call.
func (v *Vector) Eval(vars []Column, mask *Mask) Column {
	e := v.expr
	switch {
	case e.Op == Num:
		return Uniform(e.Val)
	case e.Op.IsVariable():
		return vars[e.Val]
	}
	a := v.a.Eval(vars, mask)
	switch e.Op {
	case Index:
		return v.index(a, mask)
	case Lookup:
		table, out := e.Data.(*Table), sized(&v.out, mask.N)
		for i, key := range v.a.spell(a, mask.N) {
			out[i] = table.At(key)
		}
		return Column{Values: &v.out}
	case If:
		return v.choose(v.a.spell(a, mask.N), vars, mask)
	case And, Or:
		b := v.b.evalWhere(v.a.spell(a, mask.N), e.Op == And, vars, mask)
		return v.binary(a, b, mask)
	}
	if v.b == nil {
		return v.unary(a, mask)
	}
	return v.binary(a, v.b.Eval(vars, mask), mask)
}

func (v *Vector) spell(result Column, n int) []int64 { return result.Slice(&v.spelled, n) }

// evalWhere evaluates a branch. Its being undefined counts only in the lanes that take it.
func (v *Vector) evalWhere(cond []int64, taken bool, vars []Column, mask *Mask) Column {
	v.branch.Reset(mask.N)
	result := v.Eval(vars, &v.branch)
	if !v.branch.IsFull() {
		flags := mask.Flags()
		for i, defined := range v.branch.Flags() {
			flags[i] &= defined | flag((cond[i] != 0) != taken)
		}
	}
	return result
}

func (v *Vector) choose(cond []int64, vars []Column, mask *Mask) Column {
	then := v.b.spell(v.b.evalWhere(cond, true, vars, mask), mask.N)
	otherwise := v.c.spell(v.c.evalWhere(cond, false, vars, mask), mask.N)
	out := sized(&v.out, mask.N)
	for i := range out {
		chosen := otherwise[i]
		if cond[i] != 0 {
			chosen = then[i]
		}
		out[i] = chosen
	}
	return Column{Values: &v.out}
}

func (v *Vector) index(at Column, mask *Mask) Column {
	values, out := v.expr.Array(), sized(&v.out, mask.N)
	indexes := values.Indexes()
	switch {
	case indexes.Empty():
		clear(mask.Flags())
		return Uniform(0)
	case at.IsUniform() && indexes.Has(at.First):
		return Uniform(values.At(at.First))
	case at.Values == nil && at.Step == 1 && indexes.Has(at.First) && indexes.Has(at.At(mask.N-1)):
		values.CopyTo(out, int(at.First-indexes.Lo))
		return Column{Values: &v.out}
	case v.bounds.Partial:
		mask.Confine(at, indexes)
	}
	values.Gather(out, v.a.spell(at, mask.N))
	return Column{Values: &v.out}
}
