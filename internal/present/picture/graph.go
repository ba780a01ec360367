package picture

import (
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/roles"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/problem"
)

// A Graph draws cells as nodes on an ellipse, and the moves between them as arrows.
// No straight arrow can then pass through a node.
type Graph struct {
	*survey
	exits map[int64]exits // of the cells that have been drawn, since many scenes share them
}

const (
	maxGraphNodes = 14
	maxGraphEdges = 40
)

func newGraph(s *survey) Graph { return Graph{s, map[int64]exits{}} }

// isGraph reports whether the input lists every move, so that a cell's number says nothing of where it is.
func isGraph(p *syntax.Puzzle) bool {
	isComputed := func(m syntax.Move) bool { return !m.Dest.Uses(syntax.Element) }
	return roles.EdgesOf(p) != nil && !slices.ContainsFunc(p.Moves, isComputed)
}

// Card names a card by its cell, which all its states share.
func (v Graph) Card(node int64) string { return itoa(v.Problem.Cell(node)) }

// Holds reports whether the nodes are in few enough cells.
func (v Graph) Holds(nodes []int64) bool { return len(v.cellsOf(nodes)) <= maxGraphNodes }

// Scene draws the cells of the nodes, and some of their neighbours.
func (v Graph) Scene(nodes []int64, aspect float64) Drawing { return v.draw(nodes, nil, aspect) }

// Answer draws the route, or else where the search began.
func (v Graph) Answer(aspect float64) Drawing {
	route := v.routeNodes(maxGraphNodes)
	if route == nil {
		// Several of the landmarks may be states of one cell.
		return v.draw(v.Landmarks(4*maxGraphNodes), nil, aspect)
	}
	return v.draw(route, route, aspect)
}

// cellsOf returns the distinct cells of some nodes.
func (v Graph) cellsOf(nodes []int64) (cells []int64) {
	for _, node := range nodes {
		cells = including(cells, v.Problem.Cell(node))
	}
	return cells
}

// exits are where the moves from one cell lead.
type exits struct {
	targets []int64 // in the order found
	prices  map[int64]problem.Cost
	isCut   bool // by the budget, or by a move that cannot be evaluated; there may be more
}

// exitsOf tries a cell's moves in its first state, which stands for all of them.
func (v Graph) exitsOf(cell int64) exits {
	if known, ok := v.exits[cell]; ok {
		return known
	}
	p := v.Problem
	found := exits{prices: map[int64]problem.Cost{}}
	rules := map[int64]int{}
	visit := func(rule int, node int64, price problem.Cost) {
		to := p.Cell(node)
		known, seen := found.prices[to]
		if !seen {
			found.targets = append(found.targets, to)
		}
		// With states, a later rule may be cheap only because it uses one up. The first is the plain one.
		isComparable := p.States == nil || rule == rules[to]
		if !seen || isComparable && price < known {
			found.prices[to] = price
			rules[to] = rule
		}
	}
	err := limit.Try(func() {
		for _, m := range p.Moves {
			v.query.Edges(m, problem.Arrival{Node: v.firstNode(cell)}, visit)
		}
	})
	found.isCut = err != nil
	v.exits[cell] = found
	return found
}

// around returns the cells to draw: all if they are few, and otherwise those of the nodes and some neighbours.
func (v Graph) around(nodes []int64) []int64 {
	const neighbours = 3 // of each
	if v.Problem.Cells.Size() <= maxGraphNodes {
		return slices.Collect(v.Problem.Cells.Each)
	}
	key := first(v.cellsOf(nodes), maxGraphNodes)
	cells := slices.Clone(key)
	for _, cell := range key {
		for _, to := range first(v.exitsOf(cell).targets, neighbours) {
			cells = including(cells, to)
		}
	}
	return first(cells, maxGraphNodes)
}

// edgesAmong returns the edges between some cells, with their prices unless every one is 1.
// isCut reports that some may be missing.
func (v Graph) edgesAmong(cells []int64) (edges edgeList, isCut bool) {
	isWeighted := false
	for _, from := range cells {
		exits := v.exitsOf(from)
		isCut = isCut || exits.isCut
		for _, to := range exits.targets {
			if to != from && slices.Contains(cells, to) {
				edges.add(edge{from, to}, FormatCost(exits.prices[to]))
				isWeighted = isWeighted || exits.prices[to] != 1
			}
		}
	}
	if !isWeighted {
		edges.eraseLabels()
	}
	return edges, isCut
}

func (v Graph) draw(nodes, route []int64, aspect float64) Drawing {
	cells := v.around(nodes)
	textWidth := 0
	for _, cell := range cells {
		textWidth = max(textWidth, len(itoa(cell)), len(v.costText(cell)))
	}
	lay := newRing(cells, textWidth, aspect)
	edges, isCut := v.edgesAmong(cells)
	arrows, hasAll := readable(edges.arrows(v.edgesAlong(route), true))

	var c canvas
	lay.drawArrows(&c, arrows)
	onRoute := v.cellsOf(route)
	for _, cell := range cells {
		lk := cardLook(slices.Contains(onRoute, cell), v.isUnreached(cell))
		if v.regionOf != nil && !v.isUnreached(cell) {
			lk = regionLook(problem.Cost(v.regionOf(cell)))
		}
		lay.drawNode(&c, cell, lk, costPen, v.costText(cell), v.mark(cell))
	}
	d := Drawing{width: lay.width, height: lay.height}
	if isCut { // in the drawing itself, since a scene is shown without its caption
		c.text(notePen, margin, d.height+6, v.lang.Say("Some edges are missing.", "빠진 간선이 있습니다."))
		d.height += margin
	}
	d.markup = c.String()
	d.Caption = v.caption(hasAll && !isCut && int64(len(cells)) == v.Problem.Cells.Size())
	return d
}

// edgesAlong returns the moves of a route that change its cell.
func (v Graph) edgesAlong(route []int64) (edges []edge) {
	for i := 1; i < len(route); i++ {
		if e := (edge{v.Problem.Cell(route[i-1]), v.Problem.Cell(route[i])}); e.from != e.to {
			edges = append(edges, e)
		}
	}
	return edges
}

func (v Graph) caption(isWhole bool) string {
	caption := v.names.costCaption()
	caption += v.lang.Say(" A line with no arrow goes both ways.", " 화살표가 없는 선은 양쪽으로 갈 수 있습니다.")
	if !isWhole {
		caption += v.lang.Say(" Only a part of the graph is shown.", " 그래프의 일부만 그렸습니다.")
	}
	return caption
}

// Rows is the graph for a terminal: each node with its cost and its edges, under a row of headings.
func (v Graph) Rows() [][]string {
	const maxEdges = 6
	l := v.lang
	rows := [][]string{{l.Say("node", "정점"), v.names.Cost(), l.Say("edges (cost)", "간선 (비용)"), ""}}
	cells := v.around(append(v.routeNodes(maxGraphNodes), v.Landmarks(maxGraphNodes)...))
	for _, cell := range cells {
		exits := v.exitsOf(cell)
		var edges []string
		for _, to := range first(exits.targets, maxEdges) {
			edges = append(edges, itoa(to)+"("+FormatCost(exits.prices[to])+")")
		}
		if len(exits.targets) > maxEdges || exits.isCut {
			edges = append(edges, "...")
		}
		rows = append(rows, []string{itoa(cell), v.costText(cell), strings.Join(edges, " "), v.mark(cell)})
	}
	if rest := v.Problem.Cells.Size() - int64(len(cells)); rest > 0 {
		rows = append(rows, []string{l.Say("(%s more)", "(외 %s개)", term.Grouped(rest))})
	}
	return rows
}
