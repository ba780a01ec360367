package engine

import (
	"cmp"
	"slices"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/search/batch"
	"github.com/hopline/hopline/internal/search/problem"
)

const (
	// thinLevel is how many nodes a level needs for its own batch to be about as quick as the table.
	thinLevel = 32
	// fewLevels is how many a search takes before it is known to be long. A short one has no use for the table.
	fewLevels = 32
	// visitsPerBlock is how many nodes of thin levels take about as long as tabulating their whole block. A block
	// waits for that many, so a search that only passes through it wastes no more than it spends anyway.
	visitsPerBlock = 6
)

// A moveTable holds where each move leads, for the blocks of expr.Lanes consecutive nodes that thin levels keep
// coming to. A block fills a batch. The table knows nodes by their offsets from the first.
type moveTable struct {
	q        *problem.Query
	expander *batch.Expander
	width    int // moves for each node

	blocks       []*moveBlock // nil for one that is not tabulated
	visits       []uint8      // to each, until then
	hasDeadlines bool
	scratch      []int64
}

// A moveBlock has a row for each node. A move that does not exist leads to the node itself.
type moveBlock struct {
	targets   []int32
	deadlines []int64 // nil if no move has one
}

// newMoveTable returns nil if a move has a loop, or there is none.
func newMoveTable(q *problem.Query, expander *batch.Expander) *moveTable {
	hasLoop := func(m *problem.Move) bool { return m.Loop != nil }
	if len(q.Moves) == 0 || slices.ContainsFunc(q.Moves, hasLoop) || q.Nodes.Size() > denseNodes {
		return nil
	}
	return &moveTable{
		q:            q,
		expander:     expander,
		width:        len(q.Moves),
		blocks:       limit.Make[*moveBlock](q.Meter, q.Nodes.Size()/expr.Lanes+1),
		visits:       limit.Make[uint8](q.Meter, q.Nodes.Size()/expr.Lanes+1),
		hasDeadlines: featuresOf(q).hasAny(hasDeadlines),
	}
}

// blockOf returns the block of a node, or nil if that is not yet worth tabulating.
func (t *moveTable) blockOf(node int64) *moveBlock {
	if block := t.blocks[uint64(node)/expr.Lanes]; block != nil {
		return block
	}
	return t.visit(node / expr.Lanes)
}

func (t *moveTable) visit(block int64) *moveBlock {
	t.visits[block]++
	if t.visits[block] == visitsPerBlock && t.hasRoom() {
		t.blocks[block] = new(t.tabulate(block * expr.Lanes))
	}
	return t.blocks[block]
}

// hasRoom reports whether one more block leaves the search the memory that it cannot do without.
func (t *moveTable) hasRoom() bool {
	const bytesPerMove = 12
	return t.q.Meter.Fits(int64(expr.Lanes*t.width*bytesPerMove)+t.q.Nodes.Size()*spareBytesPerNode, 1)
}

// tabulate tries the moves of the block that begins at a node.
func (t *moveTable) tabulate(first int64) (block moveBlock) {
	never := expr.Uniform(-1) // the deadline that never comes
	q := t.q
	n := int(min(q.Nodes.Size()-first, expr.Lanes))
	block.targets = limit.Make[int32](q.Meter, int64(n*t.width))
	if t.hasDeadlines {
		block.deadlines = limit.Make[int64](q.Meter, int64(n*t.width))
	}
	column := 0
	t.expander.Expand(expr.Ramp(q.Nodes.Lo+first), n, func(b *batch.Batch) {
		fillColumn(block.targets[column:], t.width, first, b.To.Slice(&t.scratch, n), q.Nodes.Lo, b.Mask.Flags())
		if t.hasDeadlines {
			for lane, deadline := range cmp.Or(b.Deadline, &never).Slice(&t.scratch, n) {
				block.deadlines[lane*t.width+column] = deadline
			}
		}
		column++
	})
	for ; column < t.width; column++ { // a move that no node of the block has gave no batch
		for lane := range n {
			block.targets[lane*t.width+column] = int32(first) + int32(lane)
		}
	}
	return block
}

// fillColumn writes a move's destinations, less base, for the nodes from first on.
func fillColumn(column []int32, stride int, first int64, to []int64, base int64, exists []uint8) {
	exists = exists[:len(to)]
	for lane, node := range to {
		itself := first + int64(lane)
		column[lane*stride] = int32(itself + (node-base-itself)*int64(exists[lane]))
	}
}
