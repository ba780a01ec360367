// Package term lays text out for a terminal, and keeps users' text from steering one.
package term

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// Width returns how many terminal columns s takes.
func Width(s string) int {
	columns := 0
	for _, r := range s {
		columns += runeWidth(r)
	}
	return columns
}

// Widest returns the greatest Width among some texts, or 0 if there are none.
func Widest(texts []string) int {
	columns := 0
	for _, s := range texts {
		columns = max(columns, Width(s))
	}
	return columns
}

func runeWidth(r rune) int {
	if r < utf8.RuneSelf {
		return 1
	}
	// Vowels and finals of decomposed Hangul, as macOS writes it, join a block.
	joinsBlock := 0x1160 <= r && r <= 0x11ff
	if joinsBlock || unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf) {
		return 0
	}
	if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
		return 2
	}
	return 1
}

const ellipsis = "..."

// Cut returns s, ended with "..." if it is wider than columns.
func Cut(s string, columns int) string {
	// Combining marks take no room, so the width alone would not bound the length.
	const maxBytesPerColumn = 16
	if most := maxBytesPerColumn * columns; len(s) > most {
		s = strings.ToValidUTF8(s[:most], "") + ellipsis
	}
	if Width(s) <= columns {
		return s
	}
	return prefix(s, columns-len(ellipsis)) + ellipsis
}

// prefix returns the longest start of s that fits in columns.
func prefix(s string, columns int) string {
	for i, r := range s {
		columns -= runeWidth(r)
		if columns < 0 {
			return s[:i]
		}
	}
	return s
}

// Pad returns s with spaces after it, up to columns.
func Pad(s string, columns int) string { return s + strings.Repeat(" ", max(columns-Width(s), 0)) }

// PadLeft returns s with spaces before it, up to columns.
func PadLeft(s string, columns int) string { return strings.Repeat(" ", max(columns-Width(s), 0)) + s }

// Wrap breaks s into lines of at most columns, at spaces where it can.
func Wrap(s string, columns int) []string {
	columns = max(columns, 2) // any character fits, so every line takes at least one
	var lines []string
	for Width(s) > columns {
		line := prefix(s, columns)
		if space := strings.LastIndexByte(s[:len(line)+1], ' '); space > 0 {
			line = s[:space]
		}
		lines = append(lines, strings.TrimRight(line, " "))
		s = strings.TrimLeft(s[len(line):], " ")
	}
	return append(lines, s)
}

// Table lines rows up in columns, two spaces apart.
func Table(rows [][]string) []string {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], Width(cell))
		}
	}
	lines := make([]string, len(rows))
	for r, row := range rows {
		for i, cell := range row {
			lines[r] += Pad(cell, widths[i]+2)
		}
		lines[r] = strings.TrimRight(lines[r], " ")
	}
	return lines
}

// Grouped writes a count with commas between its thousands.
func Grouped[T int | int64](n T) string {
	s := strconv.FormatInt(int64(n), 10)
	for i := len(s) - 3; i > 0 && s[i-1] != '-'; i -= 3 {
		s = s[:i] + "," + s[i:]
	}
	return s
}
