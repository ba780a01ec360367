package input

import (
	"slices"
	"strings"
	"unicode"

	"github.com/hopline/hopline/internal/base/fault"
)

// columnNames are a line above a table, such as `s,t`.
type columnNames struct {
	place     fault.Place
	names     []string // nil once they are checked
	hasResult bool     // the table's last column is the answer, as on Programmers
}

// parseColumnNames returns no names for a line that is prose. With only spaces
// between them, words are names if the puzzle reads them all.
func parseColumnNames(line string, at fault.Place, own []string) columnNames {
	isSeparator := func(c rune) bool { return c == '\t' || strings.ContainsRune(",;|", c) }
	isProse := func(word string) bool { return ownIndex(word, own) < 0 && !namesResult(word) }
	words := strings.FieldsFunc(line, isSeparator)
	if len(words) == 1 {
		words = strings.Fields(words[0])
		if slices.ContainsFunc(words, isProse) {
			return columnNames{}
		}
	}
	var names []string
	for _, word := range words {
		name := strings.Trim(word, " \"'`*")
		if !onlyNameParts(name) {
			return columnNames{}
		}
		if name != "" {
			names = append(names, name)
		}
	}
	last := len(names) - 1
	if last > 0 && namesResult(names[last]) && ownIndex(names[last], own) < 0 {
		return columnNames{place: at, names: names[:last], hasResult: true}
	}
	return columnNames{place: at, names: names}
}

func onlyNameParts(s string) bool { return strings.TrimLeftFunc(s, isNamePart) == "" }

func namesResult(name string) bool {
	return slices.Contains([]string{"result", "return", "answer", "output", "결과", "정답"}, strings.ToLower(name))
}

// ownIndex returns where a name is among the puzzle's own, or -1. It prefers a match in the same case.
func ownIndex(name string, own []string) int {
	if i := slices.Index(own, name); i >= 0 {
		return i
	}
	return slices.IndexFunc(own, func(s string) bool { return strings.EqualFold(s, name) })
}

// checkColumnOrder refuses column names that are the puzzle's own in another order.
func (r *Reader) checkColumnOrder(order []string) error {
	names := r.columns.names
	r.columns.names = nil
	previous := -1
	for position, name := range names {
		i := ownIndex(name, order)
		if i < 0 {
			continue
		}
		isMisplaced := len(names) == len(order) && i != position
		if i < previous || isMisplaced {
			return Error(r.columns.place, outOfOrder(names, order))
		}
		previous = i
	}
	return nil
}

// skipResult moves past the answer that ends a table's row.
func (r *Reader) skipResult() {
	rest := strings.TrimFunc(r.foldedLine(), isGap)
	isOneWord := !strings.ContainsFunc(rest, isGap)
	if isOneWord || strings.ContainsAny(rest[:1], openers) {
		r.skipLine()
	}
}

// skipColumnNames moves past the names above some rows, or a `NAME:` above an array.
func (r *Reader) skipColumnNames(own []string) error {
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
	names := namesAbove(line, own)
	if names == nil {
		return nil
	}
	r.columns.place = r.place
	r.columns.names = names
	r.skipped = append(r.skipped, skippedLine{r.place.Line, line})
	r.skipLine()
	return r.checkColumnOrder(own)
}

// namesAbove returns the names on a line that stands above the given columns, or nil if it is no such line.
func namesAbove(line string, own []string) []string {
	text, hasColon := strings.CutSuffix(line, ":")
	names := strings.FieldsFunc(text, isGap)
	if !onlyNameParts(strings.Join(names, "")) || isOutputHeading(line) {
		return nil
	}
	isLabel := hasColon && len(names) == 1
	namesEachColumn := len(names) == len(own) && (len(own) > 1 || ownIndex(text, own) == 0)
	if isLabel || namesEachColumn {
		return names
	}
	return nil
}
