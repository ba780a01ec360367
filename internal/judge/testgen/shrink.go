package testgen

import (
	"iter"
	"slices"
)

// Smaller yields legal inputs that are like in but smaller, boldest cuts first.
func (g *Generator) Smaller(in *Input) iter.Seq[*Input] {
	return func(yield func(*Input) bool) {
		s := shrinker{g, in, yield}
		_ = s.dropCases() && s.dropElements() && s.lowerTogether() && s.lowerIntegers() && s.lowerElements()
	}
}

// A shrinker's methods report whether to go on.
type shrinker struct {
	g     *Generator
	in    *Input
	yield func(*Input) bool
}

// try offers the input with an edit made to a copy of its reads.
func (s shrinker) try(edit func(reads []read) []read) bool {
	reads := slices.Clone(s.in.reads)
	for i := range reads {
		reads[i].values = slices.Clone(reads[i].values)
	}
	smaller, _, err := s.g.build(replaying(edit(reads)))
	if err != nil || smaller.Size.Compare(s.in.Size) >= 0 {
		return s.g.ctx.Err() == nil
	}
	return s.yield(smaller)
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

func (s shrinker) dropCases() bool {
	if s.g.puzzle.Cases == nil {
		return true
	}
	for from, to := range chunks(int(s.in.reads[0].values[0])) {
		if !s.try(func(reads []read) []read {
			reads = slices.DeleteFunc(reads, func(r read) bool { return from <= r.caseIndex && r.caseIndex < to })
			for i := range reads {
				if reads[i].caseIndex >= to {
					reads[i].caseIndex -= to - from
				}
			}
			reads[0].values[0] -= int64(to - from)
			return reads
		}) {
			return false
		}
	}
	return true
}

// dropElements cuts a chunk from every array whose length one integer sets.
// Integers that point past the chunk move with the elements they point to.
func (s shrinker) dropElements() bool {
	for at, size := range s.in.reads {
		sets := func(r read) bool {
			if !r.isArray || r.caseIndex != size.caseIndex {
				return false
			}
			indexes := s.g.puzzle.Steps[r.slot].Indexes
			return slices.Contains(s.g.readsIn(indexes.Lo, indexes.Hi), size.slot)
		}
		if !s.g.sizes[size.slot] || size.isArray || !slices.ContainsFunc(s.in.reads, sets) {
			continue
		}
		first := s.in.reads[slices.IndexFunc(s.in.reads, sets)]
		for from, to := range chunks(first.length()) {
			if !s.try(func(reads []read) []read {
				for i, r := range reads {
					switch {
					case sets(r):
						reads[i].values = slices.Delete(r.values, min(from, len(r.values)), min(to, len(r.values)))
					case i == at, !r.isArray && r.caseIndex == size.caseIndex && r.bounds == first.indexes && r.values[0] >= first.indexes.Lo+int64(to):
						r.values[0] -= int64(to - from)
					}
				}
				return reads
			}) {
				return false
			}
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

// lower applies a lowering to the values that which selects.
func (s shrinker) lower(how lowering, which func(at int, r read) []int64) bool {
	return s.try(func(reads []read) []read {
		for at, r := range reads {
			selected := which(at, r)
			for i, v := range selected {
				selected[i] = how(v, r.simplest())
			}
		}
		return reads
	})
}

// lowerTogether keeps the ratios or the differences between values, on which a
// failure often depends.
func (s shrinker) lowerTogether() bool {
	for _, how := range []lowering{byPart(1), byPart(3), byOne} {
		for _, arrays := range []bool{false, true} {
			if !s.lower(how, func(_ int, r read) []int64 {
				if r.isArray != arrays || s.g.sizes[r.slot] || r.slot == countSlot {
					return nil
				}
				return r.values
			}) {
				return false
			}
		}
	}
	return true
}

func (s shrinker) lowerPart(at, from, to int, hows ...lowering) bool {
	for _, how := range hows {
		if !s.lower(how, func(i int, r read) []int64 {
			if i != at {
				return nil
			}
			return r.values[from:to]
		}) {
			return false
		}
	}
	return true
}

func (s shrinker) lowerIntegers() bool {
	hows := []lowering{byPart(0), byPart(1), byPart(2), byPart(3), byPart(5), byPart(8), byPart(12), byOne}
	for at, r := range s.in.reads {
		if !r.isArray && !s.lowerPart(at, 0, 1, hows...) {
			return false
		}
	}
	return true
}

func (s shrinker) lowerElements() bool {
	for at, r := range s.in.reads {
		for from, to := range chunks(len(r.values)) {
			if r.isArray && !s.lowerPart(at, from, to, byPart(0), byPart(1), byOne) {
				return false
			}
		}
	}
	return true
}
