package lesson

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/search/problem"
)

// overview draws one plane of a grid that is too large for numbers, in colour alone.
func (v gridView) overview() picture {
	const mostSquares, side = 150, 600.0
	rows, cols := v.extent()
	longer := max(rows.Size(), cols.Size())
	every, scale := (longer+mostSquares-1)/mostSquares, side/float64(longer)
	plane := v.resultWindow(1, 1).layers[0]
	plane.state = anyState

	w := window{layers: []layer{plane}}
	for i := int64(0); i < longer; i += every {
		if i < rows.Size() {
			w.rows = append(w.rows, rows.Lo+i)
		}
		if i < cols.Size() {
			w.cols = append(w.cols, cols.Lo+i)
		}
	}
	dearest := v.measure(w, 1).dearest
	terrain, walls := v.terrain()
	squares := map[string]*strings.Builder{} // one path for each colour
	for at := range w.places {
		fill := panelFill
		if cost, ok := v.costAt(at); ok && cost != problem.Unreached {
			_, fill = v.shade(cost, dearest)
		} else if terrain != nil && slices.Contains(walls, terrain.at(v.Problem.Cell(v.nodeAt(at)))) {
			fill = wallFill
		}
		if squares[fill] == nil {
			squares[fill] = &strings.Builder{}
		}
		fmt.Fprintf(squares[fill], "M%d %dh%[3]dv%[3]dh-%[3]dz", at.col-cols.Lo, at.row-rows.Lo, every)
	}

	var c canvas
	fmt.Fprintf(&c, "<g transform=\"translate(%g 4) scale(%.4f)\">\n", margin, scale)
	for _, fill := range slices.Sorted(maps.Keys(squares)) {
		fmt.Fprintf(&c, "<path d=%q fill=%q/>\n", squares[fill], fill)
	}
	if v.HasRoute() {
		c.stroke("trail", v.trail(), accent, 2.5/scale)
	}
	c.closeGroup()

	caption := v.l.Say(
		"Colours show the least cost, from light to dark; walls are black.",
		"비용이 클수록 진한 색이고, 벽은 검은색입니다.",
	)
	if v.countsRegions() {
		caption = v.l.Say("Each region has a colour; walls are black.", "영역마다 색이 다르고, 벽은 검은색입니다.")
	}
	if every > 1 {
		caption += v.l.Say(" One row and one column in %d are drawn.", " 행과 열을 %d개마다 하나씩 그렸습니다.", every)
	}
	if name := v.layerName(plane); name != "" {
		caption += v.l.Say(" This is the layer %s.", " %s인 층입니다.", name)
	}
	size := func(r arith.Range) float64 { return float64(r.Size()+every) * scale }
	return picture{size(cols) + 2*margin, size(rows) + margin, c.String(), caption}
}

// trail returns the route as a path through the middles of its cells, with few enough corners to draw.
func (v gridView) trail() string {
	const mostCorners = 8000
	rows, cols := v.extent()
	corner := func(node int64) string {
		at := v.placeOf(node)
		return fmt.Sprintf("%d.5 %d.5", at.col-cols.Lo, at.row-rows.Lo)
	}
	runs := v.Result.Route.Runs
	corners := []string{corner(v.Result.Route.Start)}
	for i := 0; i < len(runs); i += len(runs)/mostCorners + 1 {
		corners = append(corners, corner(runs[i].To()))
	}
	return "M" + strings.Join(append(corners, corner(v.Result.Route.End())), "L")
}
