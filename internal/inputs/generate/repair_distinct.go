package generate

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// This file has the repair of `distinct`, on anything but a list of edges.

func (r *repairer) repairDistinct(cond *syntax.Expr) bool {
	seen := map[[4]int64]bool{}
	for _, list := range cond.Args {
		slots := r.puzzle.ReadsIn(list)
		at := slices.IndexFunc(slots, func(slot int) bool { return r.puzzle.Steps[slot].Indexes != nil })
		if at < 0 {
			return false
		}
		if list.Kind == syntax.Input && r.puzzle.Steps[list.Val].IsRead() {
			r.spread(r.at(slots[at]), seen)
			continue
		}
		columns := r.siblings(r.draft, r.at(slots[at])[0])
		computed := r.ev.List(list)
		if computed.Len() != len(columns[0].values) || len(columns[0].shape) > 1 {
			return false
		}
		var repeats []int
		for row := range computed.Len() {
			var key [4]int64
			for axis, column := range computed.Columns {
				key[axis] = column.Nth(row)
			}
			if seen[key] {
				repeats = append(repeats, row)
			}
			seen[key] = true
		}
		r.redraw(columns, repeats, r.rounds[cond])
	}
	return true
}

// spread replaces each element that was seen before by one that was not, or deletes it if none is left.
func (r *repairer) spread(axes draft, seen map[[4]int64]bool) {
	var box arith.Box
	for _, axis := range axes {
		box = append(box, axis.bounds)
	}
	size := box.Size()
	next := r.rng.Int64N(size)
	var tried int64 // in order, once values at random would mostly be taken
	gone := map[int]bool{}
	for row := range axes[0].values {
		var key [4]int64
		for i, axis := range axes {
			key[i] = axis.values[row]
		}
		for ; seen[key] && tried < size; next = (next + 1) % size {
			if size > 4*int64(len(seen)) {
				next = r.rng.Int64N(size)
			} else {
				tried++
			}
			box.Fill(key[:], next)
		}
		if seen[key] {
			gone[row] = true
		}
		seen[key] = true
		for i, axis := range axes {
			axis.values[row] = key[i]
		}
	}
	if len(gone) > 0 && len(axes[0].shape) == 1 {
		r.dropRows(r.draft, axes[0], func(row int) bool { return gone[row] })
	}
}

// redraw gives some rows new values, and in the end deletes them.
func (r *repairer) redraw(columns draft, rows []int, round int) {
	const patience = 3 // rounds in which a long list is redrawn; a short one gets many
	if round > patience && len(columns[0].values) > maxTinyValues || round > 20*patience {
		gone := map[int]bool{}
		for _, row := range rows {
			gone[row] = true
		}
		r.dropRows(r.draft, columns[0], func(row int) bool { return gone[row] })
		return
	}
	for _, row := range rows {
		for _, column := range columns {
			column.values[row] = draw(r.rng, column.bounds, fullScale)
		}
	}
}
