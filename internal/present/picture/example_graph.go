package picture

import (
	"slices"

	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/roles"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// graph draws the edges as the input lists them, and not as the search follows them.
func (ex *example) graph() (Drawing, bool) {
	if ex.Problem.Cells.Size() > exampleNodes || len(ex.route) > exampleMoves || !ex.hasPlainLinks() {
		return Drawing{}, false
	}
	v := newGraph(ex.survey)
	part := *v.part
	isReversed := false
	if listed := roles.EdgesOf(ex.puzzle()); listed != nil && ex.followsOnly(listed) {
		if ex.Scope.Values[listed.From].List.Len() > exampleEdges {
			return Drawing{}, false
		}
		part.edges = inputEdges(ex.Scope, listed, false)
		isForward, isBackward, isSymmetric := v.directions(part.edges.edges)
		if isSymmetric {
			part.edges = inputEdges(ex.Scope, listed, true)
		}
		// To search against the edges is a method, which the start and the route would give away.
		isReversed = isBackward && !isForward
	} else if part.isCut || len(part.edges.arrows(nil)) > exampleEdges {
		return Drawing{}, false
	}
	if isReversed {
		ex.route = nil
	}
	var route []pricedEdge
	onRoute := ex.routeCells()
	for i := 1; i < len(onRoute); i++ {
		route = append(route, pricedEdge{edge: edge{onRoute[i-1], onRoute[i]}})
	}

	textWidth := max(ex.textWidth(), len(itoa(ex.Problem.Cells.Lo)), len(itoa(ex.Problem.Cells.Hi)))
	lay := newLayout(&part, textWidth, Wide, v.placements)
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

// hasPlainLinks reports whether the input states the edges, in rows or a matrix. If they have to
// be worked out, as between words that differ in a letter, to see the graph is to see the method.
func (ex *example) hasPlainLinks() bool {
	isWorkedOut := func(m syntax.Move) bool {
		isEntry := func(e *syntax.Expr) bool { return e.Kind == syntax.Element }
		readsMatrix := m.If == nil || isEntry(m.If) || slices.ContainsFunc(m.If.Args, isEntry)
		return m.Dest.Kind == syntax.Local && !readsMatrix
	}
	return !slices.ContainsFunc(Rules(ex.Case).Moves, isWorkedOut)
}

// followsOnly reports whether every move goes along one list of edges.
func (ex *example) followsOnly(listed *roles.Edges) bool {
	goesElsewhere := func(m syntax.Move) bool {
		return !m.Dest.Mentions(syntax.Input, int64(listed.From)) && !m.Dest.Mentions(syntax.Input, int64(listed.To))
	}
	return !slices.ContainsFunc(Rules(ex.Case).Moves, goesElsewhere)
}

// inputEdges returns the edges of the input with their weights.
func inputEdges(scope *lower.Scope, listed *roles.Edges, bothWays bool) edgeList {
	edges := edgeList{keepsPairs: !bothWays}
	column := func(slot int) *array.Array { return scope.Values[slot].List.Columns[0] }
	for i := range column(listed.From).Len() {
		e := edge{column(listed.From).Nth(i), column(listed.To).Nth(i)}
		var weight []string
		if listed.Weight >= 0 {
			weight = []string{FormatValue(&scope.Puzzle.Steps[listed.Weight], column(listed.Weight).Nth(i))}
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
