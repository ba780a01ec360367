package generate

import (
	"cmp"
	"errors"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/bind"
	"github.com/hopline/hopline/internal/puzzle/roles"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A Shrinker offers smaller versions of an input, boldest cuts first. When one of
// them is taken, it goes on from the same kind of cut, and comes round to the others.
type Shrinker struct {
	*Generator
	pass   int
	Effort int64 // the values built so far, legal or not

	in    *Input
	index int // of the case being cut
	base  draft
	yield func(*Input) bool
}

// Smaller yields legal inputs that are like in, but smaller.
func (s *Shrinker) Smaller(in *Input) iter.Seq[*Input] {
	passes := []func() bool{
		s.dropCases, s.dropSlices, s.mergeNodes, s.lowerTogether, s.lowerIntegers, s.lowerElements, s.shorten,
	}
	return func(yield func(*Input) bool) {
		s.in, s.yield = in, yield
		for range passes {
			for index, c := range in.cases {
				s.index, s.base = index, c.draft()
				if !passes[s.pass]() {
					return
				}
			}
			s.pass = (s.pass + 1) % len(passes)
		}
	}
}

// maxShrinkEffort stops cuts of a large input that are all illegal.
const maxShrinkEffort = 60 * maxValues

// try offers the input with an edit made to one case. Like every pass, it reports whether to go on.
func (s *Shrinker) try(edit func(d draft)) bool {
	d := s.base.clone()
	edit(d)
	c, err := s.build(d.choose, true)
	if broken, ok := errors.AsType[*bind.Broken](err); ok && broken.Cond != nil && c.values < maxTinyValues {
		// A cut may take a fixed cell with it, which is quickly put back.
		mender := repairer{Generator: s.Generator, draft: d, rng: rand.New(rand.NewPCG(s.seed, uint64(s.Effort)))}
		c = mender.run(3)
	} else if err != nil {
		c = nil
	}
	s.Effort += s.in.cases[s.index].values + 200
	if c == nil || c.size.Compare(s.in.cases[s.index].size) >= 0 {
		return s.ctx.Err() == nil && s.Effort < maxShrinkEffort
	}
	cases := slices.Clone(s.in.cases)
	cases[s.index] = c
	return s.yield(s.assemble(cases))
}

// chunks yields the halves of 0..n, then its quarters, and so on down to ones.
func chunks(n int) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		for size := (n + 1) / 2; ; size = (size + 1) / 2 {
			for to := n; to > 0; to -= size {
				if !yield(max(to-size, 0), to) {
					return
				}
			}
			if size <= 1 {
				return
			}
		}
	}
}

func (s *Shrinker) dropCases() bool {
	if s.index > 0 {
		return true
	}
	for from, to := range chunks(len(s.in.cases)) {
		fewer := s.assemble(slices.Delete(slices.Clone(s.in.cases), from, to))
		if fewer != nil && !s.yield(fewer) {
			return false
		}
	}
	return true
}

// dropSlices cuts elements, rows, columns, layers, edges or nodes: a chunk of all that
// one size counts. The sizes take turns, so that a grid shrinks both ways.
func (s *Shrinker) dropSlices() bool {
	type cut struct {
		size     int // an index in the draft
		from, to int
	}
	var cuts []cut
	for at, size := range s.base {
		if !s.sizes[size.slot] || size.shape != nil {
			continue
		}
		const mostChunks = 2000
		count := 0
		for from, to := range chunks(int(min(size.values[0], maxValues))) {
			cuts, count = append(cuts, cut{at, from, to}), count+1
			if count == mostChunks {
				break
			}
		}
	}
	share := func(c cut) int64 { return s.base[c.size].values[0] / int64(c.to-c.from) }
	slices.SortStableFunc(cuts, func(a, b cut) int { return cmp.Compare(share(a), share(b)) })
	for _, c := range cuts {
		size := s.base[c.size]
		to := c.from + int(min(int64(c.to-c.from), size.values[0]-size.bounds.Lo))
		if to > c.from && !s.try(func(d draft) { s.cut(d, d[c.size], c.from, to) }) {
			return false
		}
	}
	return true
}

// cut deletes the offsets from..to-1 of all that a size counts. Values that point
// past them move with what they point to, and rows that point into them go too.
func (s *Shrinker) cut(d draft, size *read, from, to int) {
	counts := func(r syntax.Range) bool { return slices.Contains(s.readsInRanges(r), size.slot) }
	size.values[0] -= int64(to - from)
	for _, r := range d {
		step := s.puzzle.Steps[r.slot]
		for axis, indexes := range step.Indexes {
			if counts(indexes) {
				r.drop(axis, func(offset int) bool { return from <= offset && offset < to })
			}
		}
	}
	for _, r := range d {
		step := s.puzzle.Steps[r.slot]
		if r.charset != nil || s.sizes[r.slot] || !counts(step.Bounds[r.axis]) {
			continue
		}
		gone := arith.Range{Lo: r.bounds.Lo + int64(from), Hi: r.bounds.Lo + int64(to) - 1}
		if step.Rows != nil {
			old := slices.Clone(r.values)
			s.dropRows(d, r, func(row int) bool { return gone.Has(old[row]) })
		}
		for i, v := range r.values {
			r.values[i] = v - min(max(v-gone.Lo, 0), gone.Size())
		}
	}
}

// mergeNodes contracts an edge, which keeps a long route whole, or swaps two numbers.
func (s *Shrinker) mergeNodes() bool {
	const mostEdges = 200
	if s.edges == nil || s.base.at(s.edges.From)[0].length() > mostEdges {
		return true
	}
	renumber := func(d draft, to func(node int64) int64) {
		for _, r := range d.where(func(r *read) bool {
			return roles.NamesCells(s.puzzle, r.slot) && !s.sizes[r.slot]
		}) {
			for i, v := range r.values {
				r.values[i] = to(v)
			}
		}
	}
	tails, heads := s.base.at(s.edges.From)[0], s.base.at(s.edges.To)[0]
	for row, u := range tails.values {
		low, high := min(u, heads.values[row]), max(u, heads.values[row])
		contract := func(d draft) {
			s.dropRows(d, d.at(s.edges.From)[0], func(other int) bool { return other == row })
			renumber(d, func(node int64) int64 { return node - (high-low)*arith.Truth(node == high) })
		}
		swap := func(d draft) {
			renumber(
				d,
				func(node int64) int64 { return node - arith.Truth(node == high) + arith.Truth(node == high-1) },
			)
		}
		if !s.try(contract) || !s.try(swap) {
			return false
		}
	}
	return true
}

// A lowering moves a value toward the simplest one.
type lowering func(v, simplest int64) int64

// byPart takes 1/2^shift of the way.
func byPart(shift int) lowering {
	return func(v, simplest int64) int64 { return v - (v-simplest)/(1<<shift) }
}

func byOne(v, simplest int64) int64 { return v - min(max(v-simplest, -1), 1) }

func (r *read) lower(how lowering, from, to int) {
	for i := from; i < to; i++ {
		r.values[i] = how(r.values[i], r.simplest())
	}
}

// lowerTogether keeps the ratios or the differences between values, on which a
// failure often depends.
func (s *Shrinker) lowerTogether() bool {
	for _, how := range []lowering{byPart(1), byPart(3), byOne} {
		for _, arrays := range []bool{false, true} {
			lower := func(d draft) {
				for _, r := range d.where(func(r *read) bool {
					return (r.shape != nil) == arrays && !s.sizes[r.slot]
				}) {
					r.lower(how, 0, len(r.values))
				}
			}
			if !s.try(lower) {
				return false
			}
		}
	}
	return true
}

func (s *Shrinker) lowerPart(at, from, to int, hows ...lowering) bool {
	r := s.base[at]
	if !slices.ContainsFunc(r.values[from:to], func(v int64) bool { return v != r.simplest() }) {
		return true
	}
	return !slices.ContainsFunc(
		hows,
		func(how lowering) bool { return !s.try(func(d draft) { d[at].lower(how, from, to) }) },
	)
}

func (s *Shrinker) lowerIntegers() bool {
	hows := []lowering{byPart(0), byPart(1), byPart(2), byPart(3), byPart(5), byPart(8), byPart(12), byOne}
	for at, r := range s.base {
		if r.shape == nil && !s.lowerPart(at, 0, 1, hows...) {
			return false
		}
	}
	return true
}

func (s *Shrinker) lowerElements() bool {
	for at, r := range s.base {
		if r.shape == nil {
			continue
		}
		for from, to := range chunks(len(r.values)) {
			if !s.lowerPart(at, from, to, byPart(0), byPart(1), byOne) {
				return false
			}
		}
	}
	return true
}

// shorten deletes one element of a short array, and lowers some before it by one, so
// that what jumped over it lands where it did.
func (s *Shrinker) shorten() bool {
	const short = 16
	for at, r := range s.base {
		for i := 0; len(r.shape) == 1 && len(r.values) <= short && i < len(r.values); i++ {
			for from := range i {
				edit := func(d draft) {
					d[at].lower(byOne, from, i)
					s.dropRows(d, d[at], func(row int) bool { return row == i })
				}
				if !s.try(edit) {
					return false
				}
			}
		}
	}
	return true
}
