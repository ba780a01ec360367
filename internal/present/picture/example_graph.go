package picture

import (
	"slices"

	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/puzzle/roles"
)

// graph draws the edges as the input lists them, and not as the search follows them.
func (ex *example) graph() (Drawing, bool) {
	listed := roles.EdgesOf(ex.puzzle())
	if listed == nil {
		return Drawing{}, false
	}
	isSmall := ex.Problem.Cells.Size() <= exampleNodes && ex.Scope.Values[listed.From].List.Len() <= exampleEdges
	if !isSmall || len(ex.route) > exampleMoves {
		return Drawing{}, false
	}
	v := newGraph(ex.survey)
	part := *v.part
	part.edges = ex.inputEdges(listed, false)
	isForward, isBackward, isSymmetric := v.directions(part.edges.edges)
	if isSymmetric {
		part.edges = ex.inputEdges(listed, true)
	}
	// To search against the edges is a method, which the start and the route would give away.
	isReversed := isBackward && !isForward
	if isReversed {
		ex.route = nil
	}
	var route []pricedEdge
	onRoute := ex.routeCells()
	for i := 1; i < len(onRoute); i++ {
		route = append(route, pricedEdge{edge: edge{onRoute[i-1], onRoute[i]}})
	}

	lay := newLayout(&part, max(ex.textWidth(), len(itoa(ex.Problem.Cells.Lo)), len(itoa(ex.Problem.Cells.Hi))), Wide)
	var c canvas
	lay.drawArrows(&c, part.edges.arrows(route))
	for _, cell := range part.cells {
		texts := nodeTexts{pen: valuePen, value: ex.textAt(cell)}
		if !isReversed {
			texts.mark = ex.mark(cell)
		}
		lay.drawNode(&c, cell, cardLook(slices.Contains(onRoute, cell), false), texts)
	}
	return Drawing{width: lay.width, height: lay.height, markup: c.String()}, true
}

// inputEdges returns the edges of the input with their weights.
func (ex *example) inputEdges(listed *roles.Edges, bothWays bool) edgeList {
	edges := edgeList{keepsPairs: !bothWays}
	column := func(slot int) *array.Array { return ex.Scope.Values[slot].List.Columns[0] }
	for i := range column(listed.From).Len() {
		e := edge{column(listed.From).Nth(i), column(listed.To).Nth(i)}
		var weight []string
		if listed.Weight >= 0 {
			weight = []string{FormatValue(&ex.puzzle().Steps[listed.Weight], column(listed.Weight).Nth(i))}
		}
		edges.add(e, weight...)
		if bothWays && e.from != e.to {
			edges.add(e.reversed(), weight...)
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
		isSymmetric = isSymmetric && goes && returns && slices.Equal(there, back)
	}
	return isForward, isBackward, isSymmetric
}
