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

// pad reports whether the layout is small enough.
func (l *layout) pad(p *problem.Query) bool {
	const most = 1 << 30
	if p.Cells.Size() > most {
		return false
	}
	l.axes, l.first = p.Axes, p.Cells.Lo
	reach := make([]int64, len(l.axes))
	for _, m := range p.Moves {
		fits := true
		for i, by := range m.Offset.By {
			fits = fits && arith.Abs(by) < uint64(l.axes[i].Size())
		}
		for i := 0; fits && i < len(reach); i++ {
			reach[i] = max(reach[i], int64(arith.Abs(m.Offset.By[i])))
		}
		if fits {
			l.moves = append(l.moves, m)
		}
	}
	for i, axis := range l.axes {
		l.padded = append(l.padded, arith.Range{Hi: axis.Size() - 1 + reach[i]*arith.Truth(i > 0)})
	}
	for i := range reach {
		l.margin += reach[i] * l.padded.Stride(i)
	}
	l.size = l.padded.Size() + 2*l.margin
	for _, m := range l.moves {
		l.offsets = append(l.offsets, int32(l.padded.Number(m.Offset.By)))
	}
	const mostBytes = 16 // for a cell, with few states
	return l.size <= most && p.Meter.Fits(l.size, mostBytes)
}

// index returns where a cell is.
func (l *layout) index(cell int64) int32 {
	at, rest, stride := l.margin, cell-l.first, int64(1)
	for i := len(l.axes) - 1; i > 0; i-- {
		size := l.axes[i].Size()
		at, rest = at+rest%size*stride, rest/size
		stride *= l.padded[i].Hi + 1
	}
	return int32(at + rest*stride)
}

// cell is the inverse of index.
func (l *layout) cell(index int32) int64 {
	cell, rest, stride := l.first, uint32(int64(index)-l.margin), int64(1)
	for i := len(l.axes) - 1; i > 0; i-- {
		size := uint32(l.padded[i].Hi + 1)
		cell, rest = cell+int64(rest%size)*stride, rest/size
		stride *= l.axes[i].Hi - l.axes[i].Lo + 1
	}
	return cell + int64(rest)*stride
}

// eachRow visits each run of the last axis.
func (l *layout) eachRow(visit func(index int32, cell int64, width int)) {
	width := l.axes[len(l.axes)-1].Size()
	for row := range l.axes[:len(l.axes)-1].Size() {
		cell := l.first + row*width
		visit(l.index(cell), cell, int(width))
	}
}

// mark returns 1 for each cell where some conditions on x hold, and 0 elsewhere.
func (l *layout) mark(p *problem.Query, conds []*expr.Expr) []uint8 {
	marks, test := limit.Make[uint8](p.Meter, l.size), p.NewCellTest(conds)
	if l.axes[len(l.axes)-1].Size() < expr.Lanes/4 { // such short rows would waste a batch each
		unpadded := limit.Make[uint8](p.Meter, p.Cells.Size())
		test.Fill(unpadded, l.first)
		l.eachRow(func(at int32, cell int64, width int) { copy(marks[at:][:width], unpadded[cell-l.first:]) })
		limit.Free(p.Meter, unpadded)
		return marks
	}
	l.eachRow(func(at int32, cell int64, width int) { test.Fill(marks[at:][:width], cell) })
	return marks
}
