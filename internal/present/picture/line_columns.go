package picture

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
)

// A column of a number line is one cell, or a fold that stands for several.
type column struct{ arith.Range }

func (c column) isFold() bool { return c.Lo != c.Hi }

// columnsAround returns the columns that show every cell within radius of a key one.
func columnsAround(cells arith.Range, key []int64, radius uint64) (columns []column) {
	key = slices.Compact(slices.Sorted(slices.Values(key)))
	next := cells.Lo // the first cell that is in no column yet
	for _, cell := range key {
		lo := cell - int64(min(radius, arith.Distance(cell, cells.Lo)))
		hi := cell + int64(min(radius, arith.Distance(cell, cells.Hi)))
		if lo > next {
			columns = append(columns, column{arith.Range{Lo: next, Hi: lo - 1}})
		}
		for shown := range (arith.Range{Lo: max(lo, next), Hi: hi}).Each {
			columns = append(columns, column{arith.Point(shown)})
		}
		if hi == cells.Hi {
			return columns
		}
		next = hi + 1
	}
	return append(columns, column{arith.Range{Lo: next, Hi: cells.Hi}})
}

// widestFitting returns the columns around key with the largest radius that fits.
// Those of radius 0 are returned even if they do not fit.
func widestFitting(cells arith.Range, key []int64, fits func([]column) bool) []column {
	columns := columnsAround(cells, key, 0)
	for radius := uint64(1); slices.ContainsFunc(columns, column.isFold) && len(key) > 0; radius++ {
		wider := columnsAround(cells, key, radius)
		if !fits(wider) {
			break
		}
		columns = wider
	}
	return columns
}

// indexOf returns the column that has a cell.
func indexOf(columns []column, cell int64) int {
	return slices.IndexFunc(columns, func(c column) bool { return c.Has(cell) })
}
