// Package randpuzzle writes small random puzzles for property tests. Most have
// the shape of a fast engine, or miss it by one detail, since an engine is most
// likely to be wrong about where it applies.
//
// A seed always gives the same case. A choice that is listed twice is twice as likely.
// A few puzzles do not parse, for a constant cost that is forbidden or a range that is empty.
package randpuzzle

import (
	"math/rand/v2"
	"strings"
)

// A Case is a puzzle, and a valid input for it.
type Case struct{ Source, Input string }

// String shows the case for a test's failure.
func (c Case) String() string { return c.Source + "-- input --\n" + c.Input }

// New returns the case for a seed: on a line, a grid or a list of edges, in turn.
func New(seed uint64) Case {
	kinds := [...]func(uint64) Case{Line, Grid, Line, Edges}
	return kinds[seed%uint64(len(kinds))](seed)
}

// A writer makes random pieces of a puzzle's text.
type writer struct{ *rand.Rand }

// features are the optional parts of a puzzle that its moves and its question may use.
type features struct {
	state        bool // named b
	secondSearch bool // whose costs are deadlines
}

func pick[T any](w writer, choices ...T) T { return choices[w.IntN(len(choices))] }

// oneIn is true one time in odds.
func (w writer) oneIn(odds int) bool { return w.IntN(odds) == 0 }

// mostly returns the usual choice, except one time in odds.
func (w writer) mostly(odds int, usual string, others ...string) string {
	if w.oneIn(odds) {
		return pick(w, others...)
	}
	return usual
}

// rows returns n lines of m characters from choices, with a gap between them.
func (w writer) rows(n, m int, gap, choices string) string {
	var text strings.Builder
	for range n {
		row := make([]string, m)
		for i := range row {
			row[i] = string(choices[w.IntN(len(choices))])
		}
		text.WriteString(strings.Join(row, gap) + "\n")
	}
	return text.String()
}
