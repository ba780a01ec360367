package generate

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/lower"
)

// An Input is one legal input.
type Input struct {
	Text  string // as the read lines lay it out, with single spaces
	Size  Size
	cases []*oneCase
}

// A oneCase is one legal case. It never changes.
type oneCase struct {
	scope  *lower.Scope
	fields []field
	size   Size
	values int64 // how many
}

// A field is a place in a case that needs values: an integer, an array, a column,
// or one coordinate of those. A character's value is its place in the charset.
type field struct {
	slot, axis int
	bounds     arith.Range // of a column, those of all its rows together
	charset    []rune
	shape      arith.Box // nil for a single value
}

func (f field) length() int { return int(f.shape.Size()) }

// simplest returns the legal value nearest to zero.
func (f field) simplest() int64 { return f.bounds.Clamp(0) }

// extent returns a range that holds every value as a scope holds it.
func (f field) extent() arith.Range {
	if f.charset == nil {
		return f.bounds
	}
	return arith.Range{Lo: int64(slices.Min(f.charset)), Hi: int64(slices.Max(f.charset))}
}

// encode returns a value as a scope holds it.
func (f field) encode(v int64) int64 {
	if f.charset == nil {
		return v
	}
	return int64(f.charset[v])
}

func (f field) decode(v int64) int64 {
	if f.charset == nil {
		return v
	}
	return int64(slices.Index(f.charset, rune(v)))
}

// A Size orders inputs: it is the sum of how far each value, lengths included,
// is from its simplest. Only finitely many inputs are smaller than a given one,
// and few are smaller than a tiny one, so "smallest" can be established.
type Size struct{ hi, lo uint64 }

func (s Size) plus(t Size) Size {
	lo, carry := bits.Add64(s.lo, t.lo, 0)
	return Size{s.hi + t.hi + carry, lo}
}

// Compare returns -1, 0 or 1 as s is less than, equal to or more than t.
func (s Size) Compare(t Size) int { return cmp.Or(cmp.Compare(s.hi, t.hi), cmp.Compare(s.lo, t.lo)) }

// Tiny reports whether any sensible program would answer at once.
func (in *Input) Tiny() bool { return len(in.Text) <= 200 && in.Size.Compare(Size{lo: 200}) <= 0 }

// assemble returns the input that has some cases, or nil if there may not be that many.
func (g *Generator) assemble(cases []*oneCase) *Input {
	count := int64(len(cases))
	if !g.counts.Has(count) {
		return nil
	}
	in := &Input{cases: cases, Size: Size{lo: uint64(count - g.counts.Lo)}}
	text := make([]byte, 0, textSize(cases))
	if g.puzzle.Cases != nil && g.puzzle.Cases.Until == nil {
		text = fmt.Appendln(text, count)
	}
	for _, c := range cases {
		text = appendCase(text, c.scope)
		in.Size = in.Size.plus(c.size)
	}
	if g.puzzle.Cases != nil && g.puzzle.Cases.Until != nil {
		text = fmt.Appendln(text, g.puzzle.Cases.EndLine())
	}
	in.Text = string(text)
	return in
}

// textSize returns a bound on the bytes of an input, so that a long one is not copied as it grows.
func textSize(cases []*oneCase) (size int) {
	const aLine = 24 // for a count, or an end line
	for _, c := range cases {
		for _, f := range c.fields {
			width := 2 // a character, and at most one line end for it
			if f.charset == nil {
				width = int(max(arith.Digits(f.bounds.Lo)+arith.Truth(f.bounds.Lo < 0), arith.Digits(f.bounds.Hi))) + 1
			}
			size += width * f.length()
		}
	}
	return size + aLine
}

// Apart returns each case of an input as an input of its own, if that is legal.
func (g *Generator) Apart(in *Input) (inputs []*Input) {
	for _, c := range in.cases {
		if alone := g.assemble([]*oneCase{c}); alone != nil {
			inputs = append(inputs, alone)
		}
	}
	return inputs
}
