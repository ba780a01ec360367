// Package randpuzzle writes small random puzzles for property tests. Most have
// the shape of a fast engine, or miss it by one detail.
package randpuzzle

import (
	"math/rand/v2"
)

// A Case is a puzzle, and a valid input for it.
type Case struct{ Source, Input string }

func (c Case) String() string { return c.Source + "-- input --\n" + c.Input }

// New returns the case for a seed: on a line, a grid or a list of edges, in turn.
func New(seed uint64) Case {
	return []func(uint64) Case{Line, Grid, Line, Edges}[seed%4](seed)
}

type writer struct{ *rand.Rand }

func pick[T any](w writer, choices ...T) T { return choices[w.IntN(len(choices))] }

// mostly returns the first choice, except one time in odds.
func (w writer) mostly(odds int, usual string, others ...string) string {
	if w.IntN(odds) > 0 {
		return usual
	}
	return pick(w, others...)
}
