package generate

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A draft is a case that is being edited, and may not be legal.
type draft []*fieldValues

// A fieldValues is a field with its values, which may be edited.
type fieldValues struct {
	field
	values []int64
}

// draft returns a copy of the fields that were read to their end.
func (c *oneCase) draft() (d draft) {
	for _, f := range c.fields {
		values, isWhole := f.valuesIn(c.scope.Values[f.slot])
		if !isWhole {
			break
		}
		d = append(d, &fieldValues{f, values})
	}
	return d
}

// valuesIn returns a field's part of what a scope holds, and whether all of it is there.
func (f field) valuesIn(held lower.Value) (values []int64, isWhole bool) {
	isArray := f.shape != nil
	switch {
	case isArray && held.List != nil:
		values = held.List.Columns[f.axis].Ints()
	case !isArray && f.axis < len(coordinates(held)):
		values = []int64{coordinates(held)[f.axis]}
	default:
		return nil, false
	}
	for i := 0; f.charset != nil && i < len(values); i++ {
		values[i] = f.decode(values[i])
	}
	return values, len(values) >= f.length()
}

func (d draft) clone() (copied draft) {
	for _, r := range d {
		copied = append(copied, &fieldValues{r.field, slices.Clone(r.values)})
	}
	return copied
}

// at returns the fields of a slot: one for each coordinate.
func (d draft) at(slot int) draft {
	return d.where(func(r *fieldValues) bool { return r.slot == slot })
}

func (d draft) where(keep func(*fieldValues) bool) (kept draft) {
	for _, r := range d {
		if keep(r) {
			kept = append(kept, r)
		}
	}
	return kept
}

func (d draft) columns(rows *syntax.Rows) draft {
	return d.where(func(r *fieldValues) bool { return rows.First <= r.slot && r.slot < rows.First+rows.Columns })
}

// choose repeats the draft. Where an array has grown, it gives the simplest value.
func (d draft) choose(f field) func(int, arith.Range) int64 {
	var values []int64
	if axes := d.at(f.slot); f.axis < len(axes) {
		values = axes[f.axis].reshaped(f.shape)
	}
	return func(i int, _ arith.Range) int64 {
		if i < len(values) {
			return values[i]
		}
		return 0
	}
}

// reshaped returns the values in another shape, each as far from the first corner as it was.
func (r *fieldValues) reshaped(shape arith.Box) []int64 {
	sameSize := func(a, b arith.Range) bool { return a.Size() == b.Size() }
	if len(shape) < 2 || slices.EqualFunc(shape, r.shape, sameSize) {
		return r.values
	}
	values, point := make([]int64, shape.Size()), make([]int64, len(shape))
	for i := range values {
		shape.Fill(point, int64(i))
		for axis := range point {
			point[axis] += r.shape[axis].Lo - shape[axis].Lo
		}
		if r.shape.Has(point) {
			values[i] = r.values[r.shape.Number(point)]
		}
	}
	return values
}

// drop deletes the slices along an axis for whose offset gone is true.
func (r *fieldValues) drop(axis int, gone func(offset int) bool) {
	stride, size := int(r.shape.Stride(axis)), int(r.shape[axis].Size())
	kept := r.values[:0]
	for i, v := range r.values {
		if !gone(i / stride % size) {
			kept = append(kept, v)
		}
	}
	r.values, r.shape = kept, slices.Clone(r.shape)
	for offset := range size {
		r.shape[axis].Hi -= arith.Truth(gone(offset))
	}
}

// resize gives an array of one index another length. New values are 0.
func (r *fieldValues) resize(length int) {
	r.values = append(r.values, make([]int64, max(length-len(r.values), 0))...)[:length]
	r.shape = arith.Box{{Lo: r.shape[0].Lo, Hi: r.shape[0].Lo + int64(length) - 1}}
}

func (r *fieldValues) isFilledArray() bool { return r.shape != nil && len(r.values) > 0 }

// lengthsOf returns the integers that set the length of an array's first axis.
func (g *Generator) lengthsOf(d draft, r *fieldValues) (lengths draft) {
	for _, slot := range g.readsInRanges(g.puzzle.Steps[r.slot].Indexes[0]) {
		lengths = append(lengths, d.at(slot).where(func(r *fieldValues) bool { return r.shape == nil })...)
	}
	return lengths
}

// add changes the sum of some integers, each in turn as far as its bounds allow.
func (d draft) add(amount int) {
	for _, integer := range d {
		old := integer.values[0]
		integer.values[0] = integer.bounds.Clamp(old + int64(amount))
		amount -= int(integer.values[0] - old)
	}
}

func (d draft) has(r *fieldValues) bool { return slices.Contains(d, r) }

// siblings returns the fields that lose an element when r does: its whole rows, or itself.
func (g *Generator) siblings(d draft, r *fieldValues) draft {
	if rows := g.puzzle.Steps[r.slot].Rows; rows != nil {
		return d.columns(rows)
	}
	return draft{r}
}

// dropRows deletes elements of an array of one index, or rows.
func (g *Generator) dropRows(d draft, r *fieldValues, gone func(row int) bool) {
	before := len(r.values)
	for _, column := range g.siblings(d, r) {
		column.drop(0, gone)
	}
	g.lengthsOf(d, r).add(len(r.values) - before)
}

// repeatSlice doubles one slice of a grid, which keeps the shape of its routes.
func (g *Generator) repeatSlice(d draft, r *fieldValues, axis, offset int) {
	sizes := g.readsInRanges(g.puzzle.Steps[r.slot].Indexes[axis])
	if len(sizes) != 1 || len(d.at(sizes[0])) != 1 {
		return
	}
	d.at(sizes[0])[0].values[0]++
	stride, size := int(r.shape.Stride(axis)), int(r.shape[axis].Size())
	var values []int64
	for start := 0; start < len(r.values); start += stride {
		values = append(values, r.values[start:start+stride]...)
		if start/stride%size == offset {
			values = append(values, r.values[start:start+stride]...)
		}
	}
	r.values, r.shape = values, slices.Clone(r.shape)
	r.shape[axis].Hi++
}
