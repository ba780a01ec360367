package judge

import (
	"iter"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/inputs/generate"
	"github.com/hopline/hopline/internal/judge/mistake"
	"github.com/hopline/hopline/internal/judge/suite"
)

// This file lets the derived mistakes guide shrinking.

// predicted yields smaller inputs on which the mistakes that explain the failure show, the smallest
// first. Our own solver finds them in far less time than runs of the program would.
func (sh *shrinking) predicted() iter.Seq[*generate.Input] {
	const mostWork, sampled = 10_000_000, 1500
	return func(yield func(*generate.Input) bool) {
		var work int64
		showsOn := sh.predictor(&work)
		if showsOn == nil {
			return
		}
		for in := range sh.tinyBelow() {
			if work > mostWork {
				break
			}
			if sh.verdictOn(in.Text) == "" && showsOn(in) && !yield(in) {
				return
			}
		}
		if work <= mostWork { // that was every smaller input
			return
		}
		// The rest are too many to list, so they are sampled.
		var found []*generate.Input
		for in := range sh.below(sh.inputs.Mixed(2 * sampled)) {
			if work < 2*mostWork && sh.verdictOn(in.Text) == "" && showsOn(in) {
				found = append(found, in)
			}
		}
		slices.SortStableFunc(found, func(a, b *generate.Input) int { return a.Size.Compare(b.Size) })
		slices.Values(found)(yield)
	}
}

// predictedShorter yields inputs with fewer values than the failure, though a little larger ones,
// on which its mistake shows. Five cells are easier to follow by hand than six.
func (sh *shrinking) predictedShorter() iter.Seq[*generate.Input] {
	const mostWork, mostListed = 10_000_000, 30_000
	return func(yield func(*generate.Input) bool) {
		var work int64
		showsOn := sh.predictor(&work)
		if showsOn == nil {
			return
		}
		left := 0 // each smaller input buys a look at a few larger ones
		listed := 0
		for in := range sh.inputs.Tiny {
			listed++
			if isSmaller(in, sh.failure) {
				left += 8
			} else {
				left--
			}
			if left < 0 || listed > mostListed || work > mostWork {
				return
			}
			isShorter := lengthOf(in.Text) < lengthOf(sh.failure.Input)
			isCandidate := isShorter && sh.verdictOn(in.Text) == "" && !isSmaller(in, sh.failure)
			if isCandidate && showsOn(in) && !yield(in) {
				return
			}
		}
	}
}

// lengthOf returns how many characters of an input are not gaps.
func lengthOf(input string) int {
	return len(input) - strings.Count(input, " ") - strings.Count(input, "\n")
}

// predictor returns a test of whether a mistake that explains the failure shows on an input, which
// adds up its work. It is nil if no mistake explains the failure, or too many do.
func (sh *shrinking) predictor(work *int64) func(*generate.Input) bool {
	const mostSuspects = 6
	suspects := sh.eliminate(sh.suspectsFor(sh.failure), sh.observed)
	if len(suspects) == 0 || len(suspects) > mostSuspects {
		return nil
	}
	return func(in *generate.Input) bool {
		truth := mistake.Solve(sh.ctx, sh.Puzzle, in.Text)
		*work += truth.Work()
		return slices.ContainsFunc(suspects, func(m *suspect) bool {
			p := m.Predict(sh.ctx, truth)
			*work += p.Work / int64(len(suspects)) // so that each gets as far as one alone would
			return p.MayDiffer
		})
	}
}

// witnesses returns the suite's small inputs on which some mistake shows, the smallest first. An example
// may fail before they are reached, and they are both smaller than it and better evidence.
func (s *session) witnesses() (inputs []*generate.Input) {
	if s.suite == nil || !s.Puzzle.HasRules() {
		return nil
	}
	for batch := range s.suite.Batches(s.ctx) {
		for _, t := range batch {
			if t.Group != suite.Mistake || len(t.Input) > smallInput {
				continue
			}
			if in, err := s.inputs.Parse(t.Input); err == nil {
				inputs = append(inputs, in)
			}
		}
		if slices.ContainsFunc(batch, func(t suite.Test) bool { return t.Group == suite.Large }) {
			break // no witness comes after these
		}
	}
	slices.SortStableFunc(inputs, func(a, b *generate.Input) int { return a.Size.Compare(b.Size) })
	return inputs
}
