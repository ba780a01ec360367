package engine

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/search/problem"
)

// This file judges the size of a problem, which decides what memory and what setting up are well spent.

const (
	// manyNodes is how many nodes it takes to repay setting up an engine that works ahead.
	manyNodes = 400
	// cheapNodes is how many nodes take no time to speak of to clear or to mark, even once for each case.
	cheapNodes = 1 << 17
	// denseNodes is how many nodes get an array unasked. The system hands out
	// its pages only as they are touched.
	denseNodes = 1 << 22
)

// fewNodes reports whether memory in proportion to the nodes is well spent.
func fewNodes(q *problem.Query) bool {
	size := q.Nodes.Size()
	return size <= q.LongestList+1 || size <= denseNodes && q.Meter.Fits(size, slotSize)
}

// isOneOfMany reports whether a search is a later case of its input, with many nodes. The first
// array is fresh memory, which is free until touched; each later one would have to be cleared.
func isOneOfMany(q *problem.Query) bool {
	return q.IsLaterCase() && q.Nodes.Size() > max(cheapNodes, q.LongestList+1)
}

// startsDense reports whether a search should take an array for every node at once.
func startsDense(q *problem.Query) bool { return fewNodes(q) && !isOneOfMany(q) }

// longestSpan bounds how many values of k a `for` move tries from one node.
func longestSpan(q *problem.Query, m *problem.Move) int64 {
	span := min(arith.Range{Hi: widestLoop(m)}.Size(), m.Vars.K.Size())
	if m.Loop.Linear && !m.Loop.Step.Bounds.Has(0) {
		return min(span, q.Cells.Size()) // each k lands on a different cell
	}
	return span
}

// widestLoop bounds the upper end of a move's range less its lower end.
func widestLoop(m *problem.Move) int64 {
	width := expr.Simplify(expr.Binary(expr.Sub, m.Loop.Hi.Expr, m.Loop.Lo.Expr))
	return expr.Bound(width, m.Vars).Hi
}

// scansRange reports whether a move has a range that no index spares the cells from going through.
func scansRange(m *problem.Move) bool {
	return m.Loop != nil && !(m.IsJoin() && m.Loop.Join.ByCell)
}
