package engine

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/search/problem"
)

// A layout places the cells in one array, with enough closed cells round every row
// that no move from a cell can leave the array or land in another row.
type layout struct {
	axes    arith.Box
	first   int64     // the number of the first cell
	padded  arith.Box // the axes from 0, with the padding at the end of each
	margin  int64     // before the first cell, and after the last
	size    int64
	offsets []int32
	moves   []*problem.Move // that have those offsets
}

// newLayout lays out a problem whose moves are all offsets, and reports whether it is small enough.
func newLayout(q *problem.Query) (l layout, ok bool) {
	const (
		maxSize      = 1 << 30 // so that an index plus an offset fits in 32 bits
		bytesPerCell = 16      // at most, with few states
	)
	if q.Cells.Size() > maxSize {
		return layout{}, false
	}
	l = layout{axes: q.Axes, first: q.Cells.Lo}
	longest := make([]int64, len(l.axes)) // move along each axis
	for _, m := range q.Moves {
		if !l.hasRoomFor(m.Offset.By) {
			continue
		}
		l.moves = append(l.moves, m)
		for i, by := range m.Offset.By {
			longest[i] = max(longest[i], int64(arith.Abs(by)))
		}
	}
	for i, axis := range l.axes {
		size := axis.Size()
		if i > 0 { // the margins pad the first axis
			size += longest[i]
		}
		l.padded = append(l.padded, arith.Range{Hi: size - 1})
	}
	for i, by := range longest {
		l.margin += by * l.padded.Stride(i)
	}
	l.size = l.padded.Size() + 2*l.margin
	for _, m := range l.moves {
		l.offsets = append(l.offsets, int32(l.padded.Number(m.Offset.By)))
	}
	return l, l.size <= maxSize && q.Meter.Fits(l.size, bytesPerCell)
}

// hasRoomFor reports whether an offset leads from some cell to another.
func (l *layout) hasRoomFor(offset []int64) bool {
	for i, by := range offset {
		if arith.Abs(by) >= uint64(l.axes[i].Size()) {
			return false
		}
	}
	return true
}

// index returns where a cell is.
func (l *layout) index(cell int64) int32 {
	at := l.margin
	rest := cell - l.first
	stride := int64(1)
	for i := len(l.axes) - 1; i > 0; i-- {
		size := l.axes[i].Size()
		at += rest % size * stride
		rest /= size
		stride *= l.padded[i].Hi + 1
	}
	return int32(at + rest*stride)
}

// cell is the inverse of index.
func (l *layout) cell(index int32) int64 {
	cell := l.first
	rest := uint32(int64(index) - l.margin)
	stride := int64(1)
	for i := len(l.axes) - 1; i > 0; i-- {
		size := uint32(l.padded[i].Hi + 1)
		cell += int64(rest%size) * stride
		rest /= size
		stride *= l.axes[i].Hi - l.axes[i].Lo + 1
	}
	return cell + int64(rest)*stride
}

// isPadded reports whether there are gaps between the rows.
func (l *layout) isPadded() bool { return l.padded.Size() > l.axes.Size() }

// width returns the cells in a row, which is a run of the last axis.
func (l *layout) width() int64 { return l.axes[len(l.axes)-1].Size() }

// eachRow visits the first cell of each row.
func (l *layout) eachRow(visit func(index int32, cell int64)) {
	last := len(l.axes) - 1
	width, paddedWidth := l.width(), int32(l.padded[last].Size())
	height := l.axes[max(last-1, 0):last].Size() // the rows of a layer, which are evenly spaced
	for layer := range l.axes[:max(last-1, 0)].Size() {
		cell := l.first + layer*height*width
		at := l.index(cell)
		for range height {
			visit(at, cell)
			at += paddedWidth
			cell += width
		}
	}
}

// mark returns 1 for each cell where some conditions on x hold, and 0 elsewhere.
func (l *layout) mark(q *problem.Query, conds []*expr.Expr) []uint8 {
	const shortRow = expr.Lanes / 4 // a row below this would waste most of a batch
	marks := limit.Make[uint8](q.Meter, l.size)
	test := q.NewCellTest(conds)
	if !l.isPadded() {
		test.Fill(marks[l.margin:][:q.Cells.Size()], l.first)
		return marks
	}
	width := l.width()
	if width >= shortRow {
		l.eachRow(func(at int32, cell int64) { test.Fill(marks[at:][:width], cell) })
		return marks
	}
	unpadded := limit.Make[uint8](q.Meter, q.Cells.Size())
	test.Fill(unpadded, l.first)
	l.eachRow(func(at int32, cell int64) { copy(marks[at:][:width], unpadded[cell-l.first:]) })
	limit.Free(q.Meter, unpadded)
	return marks
}

// unpad closes up the rows of an array in this layout, in place.
func (l *layout) unpad(values []int32) []int32 {
	if !l.isPadded() {
		return values[l.margin:][:l.axes.Size()]
	}
	width := l.width()
	compact := values[:0]
	l.eachRow(func(at int32, _ int64) { compact = append(compact, values[at:][:width]...) })
	return compact
}
