package generate

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/roles"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// This file carries graphs into the rows of a draft, and back.

// An edgeList is rows that are edges, with what the puzzle promises of them.
type edgeList struct {
	*roles.Edges
	promises graphPromises
}

func (g *Generator) edgeListOf(role *roles.Edges) *edgeList {
	list := &edgeList{Edges: role}
	p := &list.promises
	usesEnd := func(e *syntax.Expr, end int) bool { return e.Mentions(syntax.Input, int64(end)) }
	for _, cond := range g.requirements() {
		usesFrom, usesTo := usesEnd(cond, role.From), usesEnd(cond, role.To)
		switch {
		case cond.Kind == syntax.Connected && usesFrom:
			p.connected = true
		case cond.Kind == syntax.Acyclic && usesFrom:
			p.acyclic = true
		case cond.Kind != syntax.Distinct || len(cond.Args) > 1:
		case usesFrom && usesTo:
			p.distinct = true
			p.unordered = p.unordered || usesMin(cond)
		case cond.Args[0].Kind == syntax.Input:
			p.childIsFrom = p.childIsFrom || usesFrom
			p.childIsTo = p.childIsTo || usesTo
		}
	}
	if !p.connected && !p.acyclic { // then the parents may form cycles
		p.childIsFrom, p.childIsTo = false, false
	}
	for _, cond := range role.Rows.If.Conjuncts() {
		comparesEnds := cond.Op.IsComparison() && isElementOf(cond.Args[0], role.From) && isElementOf(cond.Args[1], role.To)
		p.ascending = p.ascending || comparesEnds && cond.Op == expr.Lt
		p.noLoops = p.noLoops || usesEnd(cond, role.From) && usesEnd(cond, role.To) && cond.Is(expr.Ne)
	}
	p.ascending = p.ascending || usesEnd(g.puzzle.Steps[role.To].Bounds[0].Lo, role.From)
	p.noLoops = p.noLoops || p.ascending || p.acyclic
	return list
}

func usesMin(e *syntax.Expr) bool {
	for node := range e.Walk {
		if node.Op == expr.Min {
			return true
		}
	}
	return false
}

func isElementOf(e *syntax.Expr, slot int) bool {
	return e.Kind == syntax.Element && e.Args[0].Kind == syntax.Input && int(e.Args[0].Val) == slot
}

// requirements returns the parts of all the `require` lines.
func (g *Generator) requirements() (conds []*syntax.Expr) {
	for _, step := range g.puzzle.Steps {
		if step.Kind == syntax.Require {
			conds = append(conds, step.Expr.Conjuncts()...)
		}
	}
	return conds
}

// isSigned reports whether the weights may have either sign, and a search adds them up.
func (g *Generator) isSigned(list *edgeList) bool {
	if list.Weight < 0 || list.BothWays || g.puzzle.Steps[list.Weight].Bounds == nil {
		return false
	}
	least, isConstant := g.puzzle.Steps[list.Weight].Bounds[0].Lo.Constant()
	return isConstant && least < 0 && (list.Objective.IsSigned() || !g.puzzle.HasRules())
}

func (g *Generator) shapesOf(list *edgeList) []shape {
	if g.isSigned(list) {
		return slices.Concat(signedShapes, shapes)
	}
	return shapes
}

// edgeRows are the edges of one draft, as a graph that can be edited and then stored.
type edgeRows struct {
	*graph
	generator *Generator
	list      *edgeList
	draft     draft
	from, to  draft // a field for each coordinate
	nodes     arith.Box
}

// openEdges returns an empty graph in place of a list, or nil if the draft does not have the whole list.
func (g *Generator) openEdges(d draft, list *edgeList, rng *rand.Rand) *edgeRows {
	e := &edgeRows{generator: g, list: list, draft: d, from: d.at(list.From), to: d.at(list.To)}
	isWhole := len(d.at(list.Rows.First+list.Rows.Columns-1)) > 0
	if !isWhole || len(e.from) != len(e.to) {
		return nil
	}
	for axis, from := range e.from {
		to := e.to[axis].bounds
		e.nodes = append(e.nodes, from.bounds.Including(to.Lo).Including(max(to.Hi, from.bounds.Lo)))
	}
	count := e.nodes.Size()
	if count == 0 || count > math.MaxInt32 || list.promises.isForest() && count > maxValues {
		return nil
	}
	e.graph = &graph{graphPromises: list.promises, rng: rng, n: node(count), rows: e.possibleRows(), weights: arith.All}
	e.m = len(e.from[0].values)
	e.edges = make([]edge, 0, e.m)
	if weights := d.at(list.Weight); weights != nil {
		e.weights = weights[0].bounds
	}
	return e
}

// possibleRows returns how many rows there may be, with the same nodes.
func (e *edgeRows) possibleRows() arith.Range {
	rows := arith.Point(int64(len(e.from[0].values)))
	for _, count := range e.rowCounts() {
		rows.Lo -= min(count.values[0]-count.bounds.Lo, maxValues)
		rows.Hi += min(count.bounds.Hi-count.values[0], maxValues)
	}
	return rows.Meet(arith.Range{Hi: maxValues})
}

// rowCounts returns the integers that count the rows and not the nodes.
func (e *edgeRows) rowCounts() draft {
	g := e.generator
	return g.lengthsOf(e.draft, e.from[0]).where(func(f *fieldValues) bool { return !g.extents[f.slot] })
}

// load adds the draft's edges that the promises allow.
func (e *edgeRows) load() {
	point := make([]int64, len(e.nodes))
	number := func(end draft, row int) node {
		for axis, column := range end {
			point[axis] = e.nodes[axis].Clamp(column.values[row])
		}
		return node(e.nodes.Number(point))
	}
	for row := range e.from[0].values {
		e.put(edge{from: number(e.from, row), to: number(e.to, row), row: int32(row)})
	}
}

// store replaces the draft's rows by the edges.
func (e *edgeRows) store() {
	before := len(e.from[0].values)
	for _, column := range e.draft.columns(e.list.Rows) {
		isEnd := column.slot == e.list.From || column.slot == e.list.To
		if isEnd {
			column.resize(len(e.edges))
		} else {
			e.storeOther(column)
		}
	}
	point := make([]int64, len(e.nodes))
	write := func(end draft, row int, v node) {
		e.nodes.Fill(point, int64(v))
		for axis, column := range end {
			column.values[row] = point[axis]
		}
	}
	for row, edge := range e.edges {
		write(e.from, row, edge.from)
		write(e.to, row, edge.to)
	}
	e.rowCounts().add(len(e.edges) - before)
}

// storeOther gives each edge its value of a column that is no end. A new edge takes one from the old rows.
func (e *edgeRows) storeOther(column *fieldValues) {
	old := column.values
	column.values = nil
	column.resize(len(e.edges))
	for row, edge := range e.edges {
		switch {
		case edge.hasWeight && column.slot == e.list.Weight:
			column.values[row] = edge.weight
		case edge.row != newRow:
			column.values[row] = old[edge.row]
		case row < len(old):
			column.values[row] = old[row]
		case !column.bounds.Empty():
			column.values[row] = draw(e.rng, column.bounds, fullScale)
		}
	}
}

// layEdges gives the first list of edges the recipe's shape, and at times the others too.
// Without a shape, the edges that were drawn are only made to keep the promises.
func (g *Generator) layEdges(d draft, r recipe, rng *rand.Rand) {
	for i, list := range g.edgeLists {
		e := g.openEdges(d, list, rng)
		if e == nil {
			continue
		}
		isShaped := r.pattern > 0 && (i == 0 || rng.IntN(2) == 0)
		if isShaped {
			e.shape(r.pattern - 1)
		} else {
			e.load()
		}
		e.finish()
		e.reorder(r.order, list.BothWays || list.promises.connected)
		e.store()
	}
}

// shape adds the edges of the nth shape.
func (e *edgeRows) shape(n int) {
	all := e.generator.shapesOf(e.list)
	n %= len(all)
	if !e.generator.isSigned(e.list) {
		all[n](e.graph)
		return
	}
	isMirrored := e.list.Objective == syntax.GreatestSum
	if isMirrored {
		e.weights = arith.Range{Lo: -e.weights.Hi, Hi: -max(e.weights.Lo, -math.MaxInt64)}
	}
	all[n](e.graph)
	if isOrdinary := n >= len(signedShapes); isOrdinary && e.rng.IntN(4) > 0 {
		e.tame(e.edges)
	}
	for i := 0; isMirrored && i < len(e.edges); i++ {
		e.edges[i].weight = -e.edges[i].weight
	}
}

// repairEdges makes the list that a broken promise is about keep all its promises.
func (r *repairer) repairEdges(cond *syntax.Expr) bool {
	for _, list := range r.edgeLists {
		usesFrom := cond.Mentions(syntax.Input, int64(list.From))
		usesTo := cond.Mentions(syntax.Input, int64(list.To))
		isKnown := usesFrom && usesTo && (cond.Kind != syntax.Distinct || list.promises.distinct) ||
			(usesFrom || usesTo) && list.promises.isForest()
		if !isKnown {
			continue
		}
		e := r.openEdges(r.draft, list, r.rng)
		if e == nil {
			return false
		}
		if excess := int64(e.n) - 1 - e.rows.Hi; excess > 0 && list.promises.connected {
			r.nodeCounts().add(-int(excess))
			return true
		}
		e.load()
		e.finish()
		e.store()
		return true
	}
	return false
}

// nodeCounts returns the integers that set the cells.
func (r *repairer) nodeCounts() draft {
	return r.where(func(f *fieldValues) bool { return f.shape == nil && r.extents[f.slot] })
}
