package picture

import (
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/roles"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/problem"
)

// A Graph draws cells as nodes, and the moves between them as arrows. All its scenes show the
// same nodes in the same places; of a large graph, those of the route and of the first steps.
type Graph struct {
	*survey
	exits      map[int64]exits     // of the cells that have been looked at
	part       *subgraph           // what is drawn
	layouts    map[float64]*layout // by aspect
	placements placements
}

const (
	maxGraphNodes = 30 // of a graph that is drawn whole
	partNodes     = 20 // of a larger one, whose first nodes are densely joined
	maxGraphEdges = 60
)

func newGraph(s *survey) Graph {
	v := Graph{survey: s, exits: map[int64]exits{}, layouts: map[float64]*layout{}, placements: placements{}}
	v.part = v.subgraph()
	return v
}

// Card names a card by its cell, which all its states share.
func (v Graph) Card(node int64) string { return itoa(v.Problem.Cell(node)) }

// Holds is always true, since a graph has one scene.
func (v Graph) Holds([]int64) bool { return true }

// Scene draws the graph with no route.
func (v Graph) Scene(_ []int64, aspect float64) Drawing { return v.draw(nil, aspect) }

// Answer draws the graph with its route.
func (v Graph) Answer(aspect float64) Drawing { return v.draw(v.routeEdges(), aspect) }

// Key warns if the search goes against the edges of the input.
func (v Graph) Key() string {
	listed := roles.EdgesOf(v.puzzle())
	goesForward := func(m syntax.Move) bool {
		return m.Dest.Kind != syntax.Element || !m.Dest.Args[0].Mentions(syntax.Input, int64(listed.From))
	}
	if listed == nil || slices.ContainsFunc(Rules(v.Case).Moves, goesForward) {
		return ""
	}
	return v.lang.Say("Each arrow is an edge of the input, turned round.", "화살표는 입력의 간선을 뒤집은 것입니다.")
}

// layOut places the nodes, once for each aspect.
func (v Graph) layOut(aspect float64) *layout {
	if v.layouts[aspect] == nil {
		v.layouts[aspect] = newLayout(v.part, v.textWidth(), aspect, v.placements)
	}
	return v.layouts[aspect]
}

// textWidth returns the most columns that a node's text takes, now or at any step of the search.
func (v Graph) textWidth() (columns int) {
	for _, cell := range v.part.cells {
		columns = max(columns, len(itoa(cell)), len(v.costText(cell)))
		if word := v.word(cell); word != "" {
			columns = max(columns, len(itoa(cell))+1+term.Width(word))
		}
	}
	for _, step := range v.trace.Steps {
		for _, try := range step.Tries {
			columns = max(columns, len(v.names.FormatCost(try.Cost)))
		}
	}
	return columns
}

func (v Graph) draw(route []pricedEdge, aspect float64) Drawing {
	lay := v.layOut(aspect)
	var c canvas
	arrows := v.part.edges.arrows(route)
	lay.drawArrows(&c, arrows)
	for _, cell := range v.part.cells {
		isOnRoute := slices.ContainsFunc(route, func(e pricedEdge) bool { return e.from == cell || e.to == cell })
		lk := cardLook(isOnRoute, v.isUnreached(cell))
		if v.regionOf != nil && !v.isUnreached(cell) {
			lk = regionLook(problem.Cost(v.regionOf(cell)))
		}
		lay.drawNode(&c, cell, lk, nodeTexts{costPen, v.costText(cell), v.mark(cell), v.waysText(cell), v.word(cell)})
	}
	caption := strings.TrimSpace(v.costCaption(true) + " " + v.Key())
	if v.part.edges.hasTwoWay() {
		caption += v.lang.Say(" A line with no arrow goes both ways.", " 화살표가 없는 선은 양쪽으로 갈 수 있습니다.")
	}
	if slices.ContainsFunc(arrows, func(a arrow) bool { return a.isRepriced }) {
		caption += v.lang.Say(" After → is what the route paid instead.", " → 뒤의 수는 경로가 실제로 낸 비용입니다.")
	}
	return Drawing{width: lay.width, height: lay.height, markup: c.String(), Caption: caption, LeftOut: v.leftOut()}
}

// word returns the row of characters that has a cell's number, if the moves read such a table.
func (v Graph) word(cell int64) string {
	const columns = 10
	for _, slot := range v.puzzle().ReadsIn(Rules(v.Case).GraphExprs()...) {
		step := &v.puzzle().Steps[slot]
		table := v.Scope.Values[slot].List
		if step.Type.Base != syntax.Character || len(step.Indexes) != 2 || step.Indexes[0].Hi.Equal(step.Indexes[1].Hi) {
			continue // one that is always square is a matrix of edges
		}
		var word string
		for i := 0; table.Shape[0].Has(cell) && int64(i) < min(table.Shape[1].Size(), columns+1); i++ {
			word += FormatValue(step, table.Columns[0].Nth(int((cell-table.Shape[0].Lo)*table.Shape[1].Size())+i))
		}
		return term.Short(word, columns)
	}
	return ""
}

func (v Graph) leftOut() string {
	var notes []string
	if shown, all := int64(len(v.part.cells)), v.Problem.Cells.Size(); shown < all {
		notes = append(notes, v.lang.Say("Only %d of the %s nodes are drawn, with the edges between them.",
			"정점 %[2]s개 중 %[1]d개와 그 사이의 간선만 그렸습니다.", shown, term.Grouped(all)))
	}
	if v.part.isCut {
		notes = append(notes, v.lang.Say("Some edges are not drawn.", "그리지 못한 간선이 있습니다."))
	}
	return strings.Join(notes, " ")
}

// Table is the graph for a terminal: each node with its cost and its edges, under a row of headings.
func (v Graph) Table() (rows [][]string, caption string) {
	const maxEdges = 6
	l := v.lang
	rows = [][]string{{l.Say("node", "정점"), v.names.Cost(), l.Say("edges (cost)", "간선 (비용)"), ""}}
	switch {
	case v.regionOf != nil:
		rows[0][2] = l.Say("edges", "간선")
	case v.Problem.Objective.IsBottleneck():
		rows[0][2] = l.Say("edges (value)", "간선 (값)")
	}
	for _, cell := range v.part.cells {
		exits := v.exitsOf(cell)
		var edges []string
		for _, to := range first(exits.targets, maxEdges) {
			if v.regionOf != nil {
				edges = append(edges, itoa(to))
			} else {
				edges = append(edges, itoa(to)+"("+joinLabels(exits.prices[to])+")")
			}
		}
		if len(exits.targets) > maxEdges || exits.isCut {
			edges = append(edges, "...")
		}
		name := strings.TrimSpace(itoa(cell) + " " + v.word(cell))
		rows = append(rows, []string{name, v.costText(cell), strings.Join(edges, " "), v.mark(cell)})
	}
	if rest := v.Problem.Cells.Size() - int64(len(v.part.cells)); rest > 0 {
		rows = append(rows, []string{l.Say("(%s more)", "(외 %s개)", term.Grouped(rest))})
	}
	return rows, strings.TrimSpace(v.costCaption(true) + " " + v.Key())
}
