package lesson

import (
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/search/problem"
)

// text draws the grid for a terminal: each layer's map, and beside it the costs with
// the route in brackets.
func (v gridView) text(width int) (lines []string) {
	const mostRows = 24
	for cols := resultCols; cols > 0; cols = cols * 3 / 4 {
		w := v.resultWindow(mostRows, cols)
		lines = v.textOf(w, width)
		if widest(lines) <= width || cols == 1 {
			caption := v.caption(w)
			if v.HasRoute() {
				caption += v.l.Say(" Brackets mark the route.", " 경로는 대괄호로 표시했습니다.")
			}
			return append(lines, term.Wrap(caption, width)...)
		}
	}
	return nil
}

func (v gridView) textOf(w window, width int) (lines []string) {
	onRoute := v.placesOf(w, v.routeNodes(maxGridRoute))
	terrain, walls := v.terrain()
	value := func(at place) string { return v.show(*terrain, v.Problem.Cell(v.nodeAt(at))) }
	cost := func(at place) string {
		cost, ok := v.costAt(at)
		switch {
		case onRoute[at] && ok:
			return "[" + showCost(cost) + "]"
		case onRoute[at]:
			return "[.]"
		case ok && cost != problem.Unreached:
			return showCost(cost) + " "
		case terrain != nil && slices.Contains(walls, terrain.at(v.Problem.Cell(v.nodeAt(at)))):
			return "# "
		}
		return ". "
	}

	for i, at := range w.layers {
		if name := v.layerName(at); name != "" {
			lines = append(lines, term.Cut(name, width-1)+":")
		}
		block := v.block(w, at, cost)
		isNewPlane := i == 0 || w.layers[i-1].plane != at.plane
		if terrain != nil && !v.isFlat() && isNewPlane {
			block = sideBySide(v.block(w, at, value), block, width)
		}
		lines = append(lines, block...)
	}
	return lines
}

// block writes one layer under the numbers of its columns, right-aligned.
func (v gridView) block(w window, at layer, entry func(place) string) (lines []string) {
	table := [][]string{{""}}
	for _, row := range w.rows {
		entries := []string{v.rowName(row) + " |"}
		for _, col := range w.cols {
			entries = append(entries, entry(place{at, row, col}))
		}
		table = append(table, entries)
	}
	indent := ""
	if strings.ContainsAny(strings.Join(table[1][1:], ""), " ]") { // the entries leave room for a bracket
		indent = " "
	}
	for _, col := range w.cols {
		table[0] = append(table[0], itoa(col)+indent)
	}

	nameWidth, entryWidth := 0, 0
	for _, entries := range table {
		nameWidth, entryWidth = max(nameWidth, term.Width(entries[0])), max(entryWidth, widest(entries[1:]))
	}
	for _, entries := range table {
		line := term.PadLeft(entries[0], nameWidth)
		for _, entry := range entries[1:] {
			line += term.PadLeft(entry, entryWidth+1)
		}
		lines = append(lines, strings.TrimRight(line, " "))
	}
	return lines
}

// sideBySide joins two blocks of the same height, or gives the second alone if both do not fit.
func sideBySide(left, right []string, width int) (lines []string) {
	const gap = 5
	if widest(left)+gap+widest(right) > width {
		return right
	}
	for i := range left {
		lines = append(lines, term.Pad(left[i], widest(left)+gap)+right[i])
	}
	return lines
}
