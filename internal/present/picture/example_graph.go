package picture

import (
	"slices"

	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/puzzle/roles"
)

// graph draws the edges as the input lists them, and not as the search follows them.
func (ex *example) graph() (Drawing, bool) {
	listed := roles.EdgesOf(ex.puzzle())
	isSmall := ex.Problem.Cells.Size() <= maxGraphNodes && ex.Scope.Values[listed.From].List.Len() <= maxGraphEdges
	if !isSmall || len(ex.route) > exampleMoves {
		return Drawing{}, false
	}
	v := newGraph(ex.survey)
	edges := ex.inputEdges(listed, false)
	isForward, isBackward, isSymmetric := v.directions(edges.edges)
	if isSymmetric {
		edges = ex.inputEdges(listed, true)
	}
	// To search against the edges is a method, which the start and the route would give away.
	isReversed := isBackward && !isForward
	if isReversed {
		ex.route = nil
	}

	cells := slices.Collect(ex.Problem.Cells.Each)
	lay := newRing(cells, max(ex.textWidth(), len(itoa(cells[0])), len(itoa(cells[len(cells)-1]))), Medium)
	var c canvas
	lay.drawArrows(&c, edges.arrows(v.edgesAlong(ex.route), isSymmetric))
	onRoute := ex.routeCells()
	for _, cell := range cells {
		mark := ex.mark(cell)
		if isReversed {
			mark = ""
		}
		lay.drawNode(&c, cell, cardLook(slices.Contains(onRoute, cell), false), valuePen, ex.textAt(cell), mark)
	}
	return Drawing{width: lay.width, height: lay.height, markup: c.String()}, true
}

// inputEdges returns the edges of the input with their weights, but for loops.
func (ex *example) inputEdges(listed *roles.Edges, bothWays bool) (edges edgeList) {
	column := func(slot int) *array.Array { return ex.Scope.Values[slot].List.Columns[0] }
	for i := range column(listed.From).Len() {
		e := edge{column(listed.From).Nth(i), column(listed.To).Nth(i)}
		if e.from == e.to {
			continue
		}
		weight := ""
		if listed.Weight >= 0 {
			weight = formatValue(&ex.puzzle().Steps[listed.Weight], column(listed.Weight).Nth(i))
		}
		edges.add(e, weight)
		if bothWays {
			edges.add(e.reversed(), weight)
		}
	}
	return edges
}

// directions reports whether moves follow all the edges forward, whether they follow all of them
// backward, and whether they do both at the same prices.
func (v Graph) directions(edges []edge) (isForward, isBackward, isSymmetric bool) {
	isForward, isBackward, isSymmetric = true, true, true
	for _, e := range edges {
		there, goes := v.exitsOf(e.from).prices[e.to]
		back, returns := v.exitsOf(e.to).prices[e.from]
		isForward = isForward && goes
		isBackward = isBackward && returns
		isSymmetric = isSymmetric && goes && returns && there == back
	}
	return isForward, isBackward, isSymmetric
}
