package generate

import (
	"errors"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/hopline/hopline/internal/puzzle/syntax"

	"github.com/hopline/hopline/internal/puzzle/bind"
)

// A Shrinker offers smaller versions of an input, boldest cuts first. When one of
// them is taken, it goes on from the same kind of cut, and comes round to the others.
type Shrinker struct {
	*Generator
	pass  int
	spent int64 // on building inputs, legal or not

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
		s.in = in
		s.yield = yield
		for left := len(passes); left > 0 && !s.Spent(); left-- {
			for index, c := range in.cases {
				s.index = index
				s.base = c.draft()
				if !passes[s.pass]() {
					return
				}
			}
			s.pass = (s.pass + 1) % len(passes)
		}
	}
}

const maxShrinkWork = 300_000_000 // a few seconds

// Spent reports whether the Shrinker has stopped at its bound, with cuts left untried.
func (s *Shrinker) Spent() bool { return s.spent >= maxShrinkWork }

// try offers the input with an edit made to one case. Like every pass, it reports whether to go on.
func (s *Shrinker) try(edit func(d draft)) bool {
	before := s.work
	d := s.base.clone()
	edit(d)
	c, err := s.build(d.choose, true)
	broken, isBroken := errors.AsType[*bind.Broken](err)
	if isBroken && broken.Cond != nil && (c.values < maxTinyValues || isConstructed(broken)) {
		// A cut may take a fixed cell with it, which is quickly put back.
		c = s.newRepairer(d, rand.New(rand.NewPCG(s.seed, uint64(s.spent)))).run(quickRepairs)
	} else if err != nil {
		c = nil
	}
	s.spent += s.work - before + workForAValue*s.in.cases[s.index].values
	if c == nil || c.size.Compare(s.in.cases[s.index].size) >= 0 {
		return s.ctx.Err() == nil && !s.Spent()
	}
	cases := slices.Clone(s.in.cases)
	cases[s.index] = c
	return s.yield(s.assemble(cases))
}

// isConstructed reports whether a promise has a repair that seldom fails, and so is worth trying at any size.
func isConstructed(broken *bind.Broken) bool {
	return broken.Index != nil || broken.Cond.Uses(syntax.Connected, syntax.Acyclic)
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
