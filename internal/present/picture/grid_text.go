package picture

import (
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/term"
)

const maxTextRows = 25

// Text draws the grid for a terminal: each layer's map, and beside it the costs with
// the route in brackets. It leaves out columns until the rest fit in a width.
func (v Grid) Text(width int) []string {
	for cols := resultCols; ; cols = cols * 3 / 4 {
		w := v.resultWindow(maxTextRows, cols)
		lines := v.textOf(w, width)
		if term.Widest(lines) > width && cols > 1 {
			continue
		}
		caption := v.caption(w)
		if v.showsWays() { // they have no room here
			caption = v.names.costCaption()
		}
		if v.route != nil {
			caption += v.lang.Say(" Brackets mark the route.", " 경로는 대괄호로 표시했습니다.")
		}
		return append(lines, term.Wrap(strings.TrimSpace(caption+" "+v.leftOut(w)), width)...)
	}
}

// Map draws what is known before the search, for a terminal: the input's map with its key, and any
// second search. It is nil if there is no map, or it is too large.
func (v Grid) Map(width int) (lines []string) {
	rows, cols := v.extent()
	isSmall := rows.Size() <= maxTextRows && cols.Size() <= resultCols && v.planeCount() == 1
	if v.terrain == nil || v.rowsAreStates() || !isSmall {
		return nil
	}
	w := window{[]layer{{state: anyState}}, slices.Collect(rows.Each), slices.Collect(cols.Each)}
	lines = v.block(w, w.layers[0], func(at place) string { return v.terrain.text(v.cellAt(at)) })
	lines = append(lines, term.Wrap(v.Key(), width)...)
	for _, second := range v.withSecondSearches(w).layers[1:] {
		lines = append(lines, "", term.Cut(v.layerName(second), width-1)+":")
		lines = append(lines, v.block(w, second, func(at place) string { return v.costEntry(at, false) })...)
	}
	if term.Widest(lines) > width {
		return nil
	}
	return lines
}

func (v Grid) textOf(w window, width int) (lines []string) {
	onRoute := v.placesOf(w, v.routeNodes(maxRouteNodes))
	cost := func(at place) string { return v.costEntry(at, onRoute[at]) }
	value := func(at place) string { return v.terrain.text(v.cellAt(at)) }
	for i, at := range w.layers {
		if name := v.layerName(at); name != "" {
			lines = append(lines, term.Cut(name, width-1)+":")
		}
		block := v.block(w, at, cost)
		isNewPlane := i == 0 || w.layers[i-1].plane != at.plane
		if v.terrain != nil && !v.rowsAreStates() && isNewPlane {
			block = sideBySide(v.block(w, at, value), block, width)
		}
		lines = append(lines, block...)
	}
	return lines
}

// costEntry ends in a bracket or a space, so that the digits of a column line up.
func (v Grid) costEntry(at place, isOnRoute bool) string {
	r := v.costAt(at)
	switch {
	case isOnRoute && r.isKnown:
		return "[" + v.textAt(at) + "]"
	case isOnRoute:
		return "[.]"
	case r.isReached:
		return v.textAt(at) + " "
	case v.isWall(v.cellAt(at)):
		return "# "
	}
	return ". "
}

// block writes one layer under the numbers of its columns.
func (v Grid) block(w window, at layer, entry func(place) string) []string {
	var rows [][]string
	for _, row := range w.rows {
		entries := []string{v.rowName(row) + " |"}
		for _, col := range w.cols {
			entries = append(entries, entry(place{at, row, col}))
		}
		rows = append(rows, entries)
	}
	bracketRoom := ""
	if strings.ContainsAny(strings.Join(rows[0][1:], ""), " ]") {
		bracketRoom = " "
	}
	numbers := []string{""}
	for _, col := range w.cols {
		numbers = append(numbers, itoa(col)+bracketRoom)
	}
	return alignRight(slices.Insert(rows, 0, numbers))
}

// alignRight writes rows that each start with a name. All the other entries get the same width.
func alignRight(rows [][]string) (lines []string) {
	var nameWidth, entryWidth int
	for _, row := range rows {
		nameWidth = max(nameWidth, term.Width(row[0]))
		entryWidth = max(entryWidth, term.Widest(row[1:]))
	}
	for _, row := range rows {
		line := term.PadLeft(row[0], nameWidth)
		for _, entry := range row[1:] {
			line += term.PadLeft(entry, entryWidth+1)
		}
		lines = append(lines, strings.TrimRight(line, " "))
	}
	return lines
}

// sideBySide joins two blocks of the same height, or gives the second alone if both do not fit.
func sideBySide(left, right []string, width int) (lines []string) {
	const gap = 5
	rightStart := term.Widest(left) + gap
	if rightStart+term.Widest(right) > width {
		return right
	}
	for i := range left {
		lines = append(lines, term.Pad(left[i], rightStart)+right[i])
	}
	return lines
}
