package input

import (
	"slices"
	"strings"
	"unicode"

	"github.com/hopline/hopline/internal/base/fault"
)

// A header is a line that names the columns of a table, such as `s,t`.
type header struct {
	place     fault.Place
	cells     []string // nil once they are checked
	hasResult bool     // the table's last column is the answer, as on Programmers
}

// parseHeader returns the zero header for a line that is prose. With only spaces
// between them, words are names if the puzzle reads them all.
func parseHeader(line string, at fault.Place, own []string) header {
	isSeparator := func(c rune) bool { return c == '\t' || strings.ContainsRune(",;|", c) }
	cells := strings.FieldsFunc(line, isSeparator)
	if len(cells) == 1 {
		cells = strings.Fields(cells[0])
		if slices.ContainsFunc(cells, func(cell string) bool { return ownIndex(cell, own) < 0 && !namesResult(cell) }) {
			return header{}
		}
	}
	var names []string
	for _, cell := range cells {
		name := strings.Trim(cell, " \"'`*")
		if strings.ContainsFunc(name, func(c rune) bool { return !isNamePart(c) }) {
			return header{}
		}
		if name != "" {
			names = append(names, name)
		}
	}
	last := len(names) - 1
	if last > 0 && namesResult(names[last]) && ownIndex(names[last], own) < 0 {
		return header{at, names[:last], true}
	}
	return header{place: at, cells: names}
}

func namesResult(name string) bool {
	return slices.Contains([]string{"result", "return", "answer", "output", "결과", "정답"}, strings.ToLower(name))
}

func ownIndex(name string, own []string) int {
	if i := slices.Index(own, name); i >= 0 {
		return i
	}
	return slices.IndexFunc(own, func(s string) bool { return strings.EqualFold(s, name) })
}

// checkHeader refuses a header that has the puzzle's own names in another order.
func (r *Reader) checkHeader(order []string) error {
	cells, previous := r.header.cells, -1
	r.header.cells = nil
	for position, cell := range cells {
		i := ownIndex(cell, order)
		if i < 0 {
			continue
		}
		if i < previous || len(cells) == len(order) && i != position {
			return Error(r.header.place, outOfOrder(cells, order))
		}
		previous = i
	}
	return nil
}

// skipResult moves past the answer that ends a table's row.
func (r *Reader) skipResult() {
	rest := strings.TrimFunc(r.foldedLine(), isGap)
	if !strings.ContainsFunc(rest, isGap) || strings.ContainsAny(rest[:1], openers) {
		r.skipLine()
	}
}

// skipColumnNames moves past a header above some rows, or a `NAME:` above an array.
func (r *Reader) skipColumnNames(names []string) error {
	if len(r.ahead) > 0 || r.list != nil || !r.started || r.options.NoHeadings {
		return nil
	}
	c, size := r.look()
	for ; isGap(c); c, size = r.look() {
		r.meter.Tick(1)
		r.advance(c, size)
	}
	if !unicode.IsLetter(c) {
		return nil
	}
	line := strings.TrimSpace(r.foldedLine())
	name, isLabel := strings.CutSuffix(line, ":")
	cells := strings.FieldsFunc(name, isGap)
	isName := !strings.ContainsFunc(strings.Join(cells, ""), func(c rune) bool { return !isNamePart(c) })
	isHeader := len(cells) == len(names) && (len(names) > 1 || isLabel || ownIndex(name, names) == 0)
	if !isName || isOutputHeading(line) || !isHeader && !(isLabel && len(cells) == 1) {
		return nil
	}
	r.header.place, r.header.cells = r.place, cells
	r.skipped = append(r.skipped, skippedLine{r.place.Line, line})
	r.skipLine()
	return r.checkHeader(names)
}
