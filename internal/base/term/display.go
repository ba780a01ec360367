// Package term lays text out for a terminal, and keeps users' text from steering one.
package term

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// Safe returns s with everything that could steer a terminal written as an
// escape. The result is one line.
func Safe(s string) string {
	var b strings.Builder
	for _, r := range strings.ToValidUTF8(s, "\ufffd") {
		switch {
		case r == '\t':
			b.WriteByte(' ')
		case unicode.IsGraphic(r):
			b.WriteRune(r)
		default:
			b.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return b.String()
}

// Quote returns a short, safe excerpt of s in quotes, for a message.
func Quote(s string) string { return `"` + Short(s, 40) + `"` }

// Width returns how many terminal columns s takes.
func Width(s string) int {
	columns := 0
	for _, r := range s {
		columns += runeWidth(r)
	}
	return columns
}

func runeWidth(r rune) int {
	if r < utf8.RuneSelf {
		return 1
	}
	// Vowels and finals of decomposed Hangul, as macOS writes it, join a block.
	if unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf) || 0x1160 <= r && r <= 0x11ff {
		return 0
	}
	if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
		return 2
	}
	return 1
}

// Cut returns s, ended with "..." if it is wider than columns.
func Cut(s string, columns int) string {
	if most := 16 * columns; len(s) > most { // marks that take no room must not come without end
		s = strings.ToValidUTF8(s[:most], "") + "..."
	}
	if Width(s) <= columns {
		return s
	}
	return prefix(s, columns-3) + "..."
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
	columns = max(columns, 2)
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

// Short returns a name from a puzzle, safe and cut to columns.
func Short(s string, columns int) string { return Cut(Safe(s), columns) }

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
