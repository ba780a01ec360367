package lesson

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
)

// A lineView draws cells as a row of cards that wraps as text does, with the route as arcs.
type lineView struct{ *survey }

const (
	sceneCards = 44  // what a scene shows unless one step needs more
	maxCards   = 260 // of any scene
)

func (v lineView) card(node int64) string { return itoa(node) }

func (v lineView) holds(nodes []int64) bool {
	return len(columnsAround(v.Problem.Cells, nodes, 0)) <= sceneCards
}

func (v lineView) result(aspect float64) picture {
	lay := v.routeLayout(min(1000, 480*aspect))
	return lay.draw(6)
}

func (v lineView) scene(nodes []int64, aspect float64) picture {
	const headroom = 38 // for the arcs that the page draws
	cells := v.Problem.Cells
	for len(columnsAround(cells, nodes, 0)) > maxCards {
		nodes = nodes[:len(nodes)*3/4]
	}
	line := widestFitting(cells, nodes, func(line []column) bool { return len(line) <= sceneCards })
	lay := &layout{survey: v.survey}
	lay.measure(line, math.Inf(1))
	area := float64(len(line)) * lay.pitch * (lay.cardHeight() + headroom + rowGap)
	lay.measure(line, math.Sqrt(area*aspect)+105*aspect)
	lay.placeArcs()
	return lay.draw(headroom)
}

func (lay *layout) draw(headroom float64) picture {
	height := lay.stack(0, headroom)
	var c canvas
	for _, r := range lay.rows {
		for i, name := range lay.factNames() {
			c.text("heading", lay.left-6, r.top+baseline(i), name)
		}
	}

	var stops []int64
	if lay.HasRoute() {
		stops = lay.stops(lay.runs, 0)
	}
	for i, col := range lay.line {
		r, x := lay.place(i)
		if col.isFold() {
			lay.drawFold(&c, col, x, lay.rows[r].top)
		} else {
			lay.drawCard(&c, col.Lo, slices.Contains(stops, col.Lo), x, lay.rows[r].top)
		}
	}

	c.openGroup("route")
	// Labels last, so that no line covers one.
	for _, draw := range []func(*canvas, row, arc){lay.drawArc, lay.drawLabel} {
		for _, r := range lay.rows {
			for _, a := range r.arcs {
				draw(&c, r, a)
			}
		}
	}
	c.closeGroup()
	return picture{lay.width(), height, c.String(), lay.caption()}
}

func (lay *layout) caption() string {
	l := lay.l
	caption := lay.costCaption()
	if slices.ContainsFunc(lay.line, func(c column) bool { return !c.isFold() && lay.leastCost(c.Lo) == "-" }) {
		caption += l.Say(" A dash means that it cannot be reached.", " 갈 수 없는 칸은 줄표(-)로 나타냅니다.")
	}
	for _, v := range lay.values {
		meaning := cmp.Or(lay.puzzle().About.Names[v.name].In(l), l.Say("from the input", "입력의 값"))
		caption += l.Say(" Row %s is %s.", " %s 줄: %s.", v.name, term.Short(meaning, 80))
	}
	if lay.omitted > 0 {
		caption += l.Say(" The middle of the route (%s) is not drawn.", " 경로 가운데의 %s는 생략했습니다.",
			i18n.Count(lay.omitted, "arc", "화살표"))
	}
	return caption
}

func baseline(fact int) float64 { return factHeight*float64(fact) + 17 }

// cardLook returns the class and the colours of a card.
func cardLook(isStop, isUnreached bool) (class, fill, stroke string) {
	switch {
	case isStop:
		return "stop", accentSoft, accent
	case isUnreached:
		return "unreached", paper, rule
	}
	return "", panelFill, rule
}

func (lay *layout) drawCard(c *canvas, cell int64, isStop bool, x, top float64) {
	facts, width := lay.facts(cell), lay.pitch-cardGap
	class, fill, stroke := cardLook(isStop, facts[len(facts)-1] == "-")
	c.openCard(class, itoa(cell))
	c.rect("face", box{x - width/2, top, width, lay.cardHeight()}, 6, fill, stroke)
	for i, fact := range facts {
		class := "value"
		switch i {
		case 0:
			class = "cell"
		case len(facts) - 1:
			class = "cost"
		}
		c.text(class, x, top+baseline(i), fact)
	}
	if mark := lay.mark(cell); mark != "" {
		c.text("mark", x, top+lay.cardHeight()-5, mark)
	}
	c.closeGroup()
}

func (lay *layout) drawFold(c *canvas, col column, x, top float64) {
	const glyph = 5.2
	middle := top + lay.cardHeight()/2
	c.text("fold", x, middle, "···")
	count := lay.l.Say("%s cells", "%s칸", term.Grouped(col.Size()))
	if glyph*float64(term.Width(count)) <= lay.pitch+cardGap/2 {
		c.text("folded", x, middle+14, count)
	}
}

// heights returns where an arc meets the cards, where it runs level, and the
// direction from the first to the second.
func (lay *layout) heights(r row, a arc) (foot, level, out float64) {
	foot, out = r.top-2, -1
	if a.below {
		foot, out = r.top+lay.cardHeight()+2, 1
	}
	return foot, foot + out*(float64(a.lane)*laneHeight-16), out
}

func (lay *layout) drawArc(c *canvas, r row, a arc) {
	foot, level, out := lay.heights(r, a)
	round := math.Copysign(min((a.right()-a.left())/2, 20), a.to-a.from)
	shoulder := level - out*17
	path := fmt.Sprintf("M%.1f %.1f", a.from, level)
	if a.leaves {
		path = fmt.Sprintf(
			"M%.1f %.1fV%.1fQ%.1f %.1f %.1f %.1f",
			a.from,
			foot,
			shoulder,
			a.from,
			level,
			a.from+round,
			level,
		)
	}
	if a.enters {
		path += fmt.Sprintf("H%.1fQ%.1f %.1f %.1f %.1fV%.1f", a.to-round, a.to, level, a.to, shoulder, foot+out*4)
		c.head("head", complex(a.to, foot), complex(0, -out), accent)
	} else {
		path += fmt.Sprintf("H%.1f", a.to)
	}
	c.stroke("arc", path, accent, 2)
}

// drawLabel writes the move outside an arc and its cost inside, and at an open
// end the cell that the arc goes on to.
func (lay *layout) drawLabel(c *canvas, r row, a arc) {
	_, level, out := lay.heights(r, a)
	outside, inside := level+4+out*10, level+4-out*11
	if a.labelled {
		x := lay.labelAt(a, r)
		c.text("label", x, outside, lay.arcLabel(a.Run))
		c.text("price", x, inside, "+"+showCost(a.Cost()))
	}
	end, other := a.to, itoa(a.To())
	if a.enters {
		end, other = a.from, itoa(a.From)
	}
	isCrowded := a.labelled && math.Abs(lay.labelAt(a, r)-end) < lay.labelRoom(a.Run)/2+labelGlyph*float64(len(other))
	switch {
	case a.leaves && a.enters || len(other) > maxTag || isCrowded:
	case end == a.left():
		c.text("tag", end, inside, other)
	default:
		c.text("tag end", end, inside, other)
	}
}
