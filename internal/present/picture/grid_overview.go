package picture

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/arith"
)

// overview draws one plane of a grid that is too large for numbers, in colour alone.
// Its coordinates count cells, and one transform scales them to pixels.
func (v Grid) overview() Drawing {
	const (
		maxSquares = 150 // along a side
		side       = 600.0
	)
	rows, cols := v.extent()
	longer := max(rows.Size(), cols.Size())
	stride := divideUp(longer, maxSquares)
	scale := side / float64(longer)
	plane := v.resultWindow(1, 1).layers[0]
	plane.state = anyState

	var c canvas
	fmt.Fprintf(&c, "<g transform=\"translate(%g 4) scale(%.4f)\">\n", margin, scale)
	v.drawColours(&c, window{[]layer{plane}, sample(rows, stride), sample(cols, stride)}, stride)
	if v.route != nil {
		c.stroke("trail", v.trail(), accent, 2.5/scale)
	}
	c.closeGroup()

	pixels := func(r arith.Range) float64 { return float64(r.Size()+stride) * scale }
	d := Drawing{width: pixels(cols) + 2*margin, height: pixels(rows) + margin, markup: c.String()}
	d.Caption = v.overviewCaption()
	d.LeftOut = v.overviewLeftOut(plane, stride)
	return d
}

// sample returns the values of a range that are a multiple of stride past its start.
func sample(r arith.Range, stride int64) (values []int64) {
	for i := int64(0); i < r.Size(); i += stride {
		values = append(values, r.Lo+i)
	}
	return values
}

// drawColours draws a square for each place. All of one colour are one path, which keeps the file small.
func (v Grid) drawColours(c *canvas, w window, side int64) {
	rows, cols := v.extent()
	costs := v.costsIn(w)
	paths := map[string][]byte{}
	for at := range w.places {
		fill := panelFill
		if r := v.costAt(at); r.isReached {
			fill = v.shade(r.cost, costs).fill
		} else if v.isWall(v.cellAt(at)) {
			fill = wallFill
		}
		paths[fill] = fmt.Appendf(paths[fill], "M%d %dh%[3]dv%[3]dh-%[3]dz", at.col-cols.Lo, at.row-rows.Lo, side)
	}
	for _, fill := range slices.Sorted(maps.Keys(paths)) {
		fmt.Fprintf(c, "<path d=%q fill=%q/>\n", paths[fill], fill)
	}
}

// trail returns the route as a path through the middles of its cells, with few enough corners to draw.
func (v Grid) trail() string {
	const maxCorners = 8000
	rows, cols := v.extent()
	middle := func(node int64) string {
		at := v.placeOf(node)
		return fmt.Sprintf("%d.5 %d.5", at.col-cols.Lo, at.row-rows.Lo)
	}
	route := v.route
	stride := len(route.Runs)/maxCorners + 1
	corners := []string{middle(route.Start)}
	for i := 0; i < len(route.Runs); i += stride {
		corners = append(corners, middle(route.Runs[i].To()))
	}
	corners = append(corners, middle(route.End()))
	return "M" + strings.Join(corners, "L")
}

func (v Grid) overviewCaption() string {
	if CountsRegions(v.Case) {
		return v.lang.Say("Regions take the colours in turn; cells that cannot be entered are black.",
			"영역마다 색을 돌아가며 칠했고, 들어갈 수 없는 칸은 검은색입니다.")
	}
	return v.lang.Say("Colours show the %s, from yellow to blue; cells that cannot be entered are black.",
		"%s이 작으면 노란색, 크면 파란색이고, 들어갈 수 없는 칸은 검은색입니다.", v.names.Best())
}

func (v Grid) overviewLeftOut(plane layer, stride int64) string {
	l := v.lang
	note := l.Say("The grid is too large for its numbers to be written.", "격자가 너무 커서 수는 적지 않았습니다.")
	if stride > 1 {
		note += l.Say(" One row and one column in %d are drawn.", " 행과 열을 %d개마다 하나씩 그렸습니다.", stride)
	}
	if name := v.layerName(plane); name != "" {
		note += l.Say(" Only the layer %s is drawn.", " %s인 층만 그렸습니다.", name)
	}
	return note
}
