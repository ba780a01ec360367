package testgen

import (
	"errors"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/bind"
	"github.com/hopline/hopline/internal/puzzle/input"
)

// A chooser picks value i of a spot. What it picks is then moved into bounds.
type chooser func(s spot, i int) int64

var (
	errTooLong = errors.New("the input would have too many values")
	errNoValue = errors.New("a value's bounds are empty")
)

// build runs the puzzle's read lines against a chooser. Even if the result is
// not legal, it returns the reads that were made.
func (g *Generator) build(choose chooser) (*Input, []read, error) {
	src := &source{g: g, choose: choose, meter: limit.NewMeter(g.ctx, limit.Budget{})}
	loader := bind.Loader{Puzzle: g.puzzle, Meter: src.meter, Strict: true}
	var err error
	if aborted := limit.Try(func() { _, err = loader.All(src) }); aborted != nil {
		err = aborted
	}
	if err != nil {
		return nil, src.reads, err
	}
	return g.newInput(src.reads), src.reads, nil
}

// A source is a bind.Source that chooses, and records what it chose.
type source struct {
	g      *Generator
	choose chooser
	meter  *limit.Meter
	reads  []read
	total  int64
}

func (src *source) fill(f input.Field, indexes arith.Range, isArray bool) ([]int64, error) {
	s := spot{slot: src.g.slots[f.Name], bounds: f.Bounds, indexes: indexes, isArray: isArray}
	if s.slot == countSlot {
		s.caseIndex = -1
	} else if n := len(src.reads); n > 0 {
		last := src.reads[n-1]
		if s.caseIndex = last.caseIndex; last.slot == countSlot || last.slot >= s.slot {
			s.caseIndex++
		}
	}
	switch {
	case indexes.Size() > maxValues-src.total:
		return nil, errTooLong
	case f.Bounds.Empty() && !indexes.Empty():
		return nil, errNoValue
	}
	chosen := make([]int64, s.length())
	for i := range chosen {
		chosen[i] = f.Bounds.Clamp(src.choose(s, i))
	}
	src.reads, src.total = append(src.reads, read{s, chosen}), src.total+int64(max(len(chosen), 1))
	return chosen, nil
}

func (src *source) Int(f input.Field) (int64, error) {
	chosen, err := src.fill(f, arith.Point(0), false)
	if err != nil {
		return 0, err
	}
	return chosen[0], nil
}

func (src *source) Array(f input.Field, indexes arith.Range) (*array.Array, error) {
	chosen, err := src.fill(f, indexes, true)
	return array.Of(src.meter, indexes.Lo, chosen), err
}

func (src *source) ListLength(string) (int64, bool, error) { return 0, false, nil }

// replaying returns a chooser that repeats reads, and picks the simplest value
// where they have none.
func replaying(reads []read) chooser {
	return func(s spot, i int) int64 {
		at, found := slices.BinarySearchFunc(reads, s, func(r read, s spot) int {
			if r.caseIndex != s.caseIndex {
				return r.caseIndex - s.caseIndex
			}
			return r.slot - s.slot
		})
		if !found || i >= len(reads[at].values) {
			return 0
		}
		return reads[at].values[i]
	}
}
