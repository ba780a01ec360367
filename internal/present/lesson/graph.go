package lesson

import (
	"math"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/roles"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/problem"
)

// A graphView draws cells as nodes on an ellipse, and the moves between them as arrows.
// No straight arrow can then pass through a node.
type graphView struct{ *survey }

const (
	maxGraphNodes = 14
	maxGraphEdges = 40
)

// isGraph reports whether the input lists every move, so that a cell's number says nothing of where it is.
func (s *survey) isGraph() bool {
	isListed := func(m syntax.Move) bool { return m.Dest.Uses(syntax.Element) }
	moves := s.puzzle().Moves
	return !s.puzzle().IsGrid() && roles.EdgesOf(s.puzzle()) != nil &&
		!slices.ContainsFunc(moves, func(m syntax.Move) bool { return !isListed(m) })
}

func (v graphView) card(node int64) string { return itoa(v.Problem.Cell(node)) }

func (v graphView) cellsOf(nodes []int64) (cells []int64) {
	for _, node := range nodes {
		cells = including(cells, v.Problem.Cell(node))
	}
	return cells
}

func (v graphView) holds(nodes []int64) bool { return len(v.cellsOf(nodes)) <= maxGraphNodes }

func (v graphView) scene(nodes []int64, aspect float64) picture {
	return v.draw(v.cellsOf(nodes), nil, aspect)
}

func (v graphView) result(aspect float64) picture {
	route := v.routeNodes(maxGraphNodes)
	if route == nil {
		return v.draw(v.cellsOf(v.landmarks(4*maxGraphNodes)), nil, aspect)
	}
	return v.draw(v.cellsOf(route), route, aspect)
}

// A link is the moves from one cell to another.
type link struct{ from, to int64 }

// linksFrom returns where a cell's moves lead, in the order found, and what each costs. A
// cell's first state stands for all of them.
func (v graphView) linksFrom(cell int64) (targets []int64, prices map[int64]problem.Cost) {
	p, prices := v.Problem, map[int64]problem.Cost{}
	rules := map[int64]int{}
	_ = limit.Try(func() { // a picture may lack the arrows that are too much work
		for _, m := range p.Moves {
			v.query.Edges(
				m,
				problem.Arrival{Node: p.Node(cell, p.FirstState)},
				func(rule int, node int64, price problem.Cost) {
					to := p.Cell(node)
					known, seen := prices[to]
					if !seen {
						targets = append(targets, to)
					}
					if !seen || price < known && (rule == rules[to] || p.States == nil) {
						prices[to], rules[to] = price, rule
					}
				},
			)
		}
	})
	return targets, prices
}

// around returns the cells to draw: all if they are few, and otherwise the key ones and their neighbours.
func (v graphView) around(key []int64) []int64 {
	if v.Problem.Cells.Size() <= maxGraphNodes {
		return slices.Collect(v.Problem.Cells.Each)
	}
	cells := slices.Clone(key[:min(len(key), maxGraphNodes)])
	for _, cell := range slices.Clone(cells) {
		targets, _ := v.linksFrom(cell)
		for _, to := range targets[:min(len(targets), 3)] {
			if len(cells) < maxGraphNodes {
				cells = including(cells, to)
			}
		}
	}
	return cells
}

func (v graphView) draw(key, route []int64, aspect float64) picture {
	cells := v.around(key)
	card := box{width: 44, height: 52}
	for _, cell := range cells {
		card.width = max(card.width, digitGlyph*float64(max(len(itoa(cell)), len(v.leastCost(cell))))+12)
	}
	radius := max(90, float64(len(cells))*(card.width+50)/(2*math.Pi))
	radii := complex(radius*math.Sqrt(aspect)*1.1, radius)
	middle := radii + complex(card.width/2+margin, card.height/2+8)
	centres := map[int64]point{}
	for i, cell := range cells {
		sin, cos := math.Sincos(math.Pi + 2*math.Pi*float64(i)/float64(len(cells)))
		centres[cell] = middle + complex(real(radii)*cos, imag(radii)*sin)
	}

	var c canvas
	isWhole := v.drawLinks(&c, cells, route, centres, card)
	routeCells := v.cellsOf(route)
	for _, cell := range cells {
		x, top := real(centres[cell]), imag(centres[cell])-card.height/2
		class, fill, stroke := cardLook(slices.Contains(routeCells, cell), v.leastCost(cell) == "-")
		if region, _ := v.cellCost(cell); v.regionOf != nil && region != problem.Unreached {
			class, fill = v.shade(region, 0)
		}
		c.openCard(class, itoa(cell))
		c.rect("face", box{x - card.width/2, top, card.width, card.height}, 14, fill, stroke)
		c.text("cell", x, top+18, itoa(cell))
		c.text("cost", x, top+34, v.leastCost(cell))
		c.text("flag", x, top+46, v.mark(v.Problem.Node(cell, v.Problem.FirstState)))
		c.closeGroup()
	}

	caption := v.costCaption() + v.l.Say(" A line with no arrow goes both ways.", " 화살표가 없는 선은 양쪽으로 갈 수 있습니다.")
	if !isWhole || int64(len(cells)) < v.Problem.Cells.Size() {
		caption += v.l.Say(" Only a part of the graph is shown.", " 그래프의 일부만 그렸습니다.")
	}
	return picture{2 * real(middle), 2*imag(middle) + 8, c.String(), caption}
}

// drawLinks draws the route's arrows and as many others as can be read. It reports whether that is all of them.
func (v graphView) drawLinks(c *canvas, cells, route []int64, centres map[int64]point, card box) (isWhole bool) {
	var links []link
	prices, onRoute := map[link]problem.Cost{}, map[link]bool{}
	for _, from := range cells {
		targets, costs := v.linksFrom(from)
		for _, to := range targets {
			if to != from && slices.Contains(cells, to) {
				links = append(links, link{from, to})
				prices[link{from, to}] = costs[to]
			}
		}
	}
	for i := 1; i < len(route); i++ {
		onRoute[link{v.Problem.Cell(route[i-1]), v.Problem.Cell(route[i])}] = true
	}

	isPriced := slices.ContainsFunc(links, func(l link) bool { return prices[l] != 1 })
	var labels canvas // last, so that no line covers one
	drawn := 0
	for _, l := range links {
		back := link{l.to, l.from}
		backPrice, hasBack := prices[back]
		isTwoWay := hasBack && backPrice == prices[l]
		if isTwoWay && !onRoute[l] && (onRoute[back] || l.from > l.to) {
			continue // the other way stands for both
		}
		drawn++
		if drawn > maxGraphEdges && !onRoute[l] {
			continue
		}
		from, to := edgeOf(card, centres[l.from], centres[l.to]), edgeOf(card, centres[l.to], centres[l.from])
		if hasBack && !isTwoWay {
			aside := unit(to-from) * 5i
			from, to = from+aside, to+aside
		}
		class, colour, width := "edge", quiet, 1.2
		if onRoute[l] {
			class, colour, width = "arc", accent, 2.5
		}
		c.stroke(class, "M"+xy(from)+"L"+xy(to), colour, width)
		if !isTwoWay || onRoute[l] {
			c.head(class+"-head", to, to-from, colour)
		}
		if isPriced {
			at, price := from+(to-from)*0.36, showCost(prices[l])
			room := labelGlyph*float64(len(price)) + 4
			labels.rect("halo", box{real(at) - room/2, imag(at) - 7, room, 14}, 4, paper, "none")
			labels.text("weight", real(at), imag(at)+4, price)
		}
	}
	c.WriteString(labels.String())
	return drawn <= maxGraphEdges
}

// edgeOf returns where a line from the centre of a card towards a point leaves the card.
func edgeOf(card box, centre, towards point) point {
	heading := unit(towards - centre)
	reach := min((card.width/2+2)/math.Abs(real(heading)), (card.height/2+2)/math.Abs(imag(heading)))
	return centre + heading*complex(reach, 0)
}

// rows is the graph for a terminal: each node with its cost and its edges, under a row of headings.
func (v graphView) rows() [][]string {
	const mostEdges = 6
	l := v.l
	rows := [][]string{{l.Say("node", "정점"), v.costName(), l.Say("edges (cost)", "간선 (비용)"), ""}}
	for _, cell := range v.around(v.cellsOf(append(v.routeNodes(maxGraphNodes), v.landmarks(maxGraphNodes)...))) {
		targets, prices := v.linksFrom(cell)
		var edges []string
		for _, to := range targets[:min(len(targets), mostEdges)] {
			edges = append(edges, itoa(to)+"("+showCost(prices[to])+")")
		}
		if len(targets) > mostEdges {
			edges = append(edges, "...")
		}
		mark := v.mark(v.Problem.Node(cell, v.Problem.FirstState))
		rows = append(rows, []string{itoa(cell), v.leastCost(cell), strings.Join(edges, " "), mark})
	}
	if rest := v.Problem.Cells.Size() - int64(len(rows)-1); rest > 0 {
		rows = append(rows, []string{l.Say("(%s more)", "(외 %s개)", term.Grouped(rest))})
	}
	return rows
}
