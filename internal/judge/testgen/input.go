// Package testgen derives legal inputs from a puzzle's read lines and moves:
// the tiny ones in order, the edges, the largest, random ones, and smaller
// versions of a given one. Every sequence is fixed by the puzzle and the seed.
package testgen

import (
	"cmp"
	"math/bits"
	"strconv"

	"github.com/hopline/hopline/internal/base/arith"
)

// An Input is one legal input.
type Input struct {
	Text  string // clean ASCII: single spaces, and a line end after each read
	Size  Size
	reads []read
}

// A read is the values of one name in one case.
type read struct {
	spot
	values []int64
}

// A spot is a place in the input that needs values.
type spot struct {
	caseIndex int // -1 for the count of cases
	slot      int // countSlot for the count of cases
	bounds    arith.Range
	indexes   arith.Range // 0..0 for an integer
	isArray   bool
}

const countSlot = -1

func (s spot) length() int { return int(s.indexes.Size()) }

// simplest returns the legal value nearest to zero.
func (s spot) simplest() int64 { return s.bounds.Clamp(0) }

// A Size orders inputs: it is the sum of how far each value, lengths included,
// is from its simplest. Only finitely many inputs are smaller than a given one,
// and few are smaller than a tiny one, so "smallest" can be established.
type Size struct{ hi, lo uint64 }

func (s Size) plus(n uint64) Size {
	lo, carry := bits.Add64(s.lo, n, 0)
	return Size{s.hi + carry, lo}
}

// Compare returns -1, 0 or 1 as s is less than, equal to or more than t.
func (s Size) Compare(t Size) int { return cmp.Or(cmp.Compare(s.hi, t.hi), cmp.Compare(s.lo, t.lo)) }

// Tiny reports whether any sensible program would answer at once.
func (in *Input) Tiny() bool { return len(in.Text) <= 200 && in.Size.Compare(Size{lo: 200}) <= 0 }

func (g *Generator) newInput(reads []read) *Input {
	in := &Input{reads: reads}
	var text []byte
	for _, r := range reads {
		for i, v := range r.values {
			if i > 0 {
				text = append(text, ' ')
			}
			text = strconv.AppendInt(text, v, 10)
			in.Size = in.Size.plus(arith.Distance(v, r.simplest()))
		}
		if r.slot == countSlot || g.puzzle.Steps[r.slot].EndsLine {
			text = append(text, '\n')
		} else {
			text = append(text, ' ')
		}
	}
	in.Text = string(text)
	return in
}
