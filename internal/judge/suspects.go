package judge

import (
	"fmt"
	"iter"
	"math"
	"slices"

	"github.com/hopline/hopline/internal/inputs/generate"
	"github.com/hopline/hopline/internal/judge/mistake"
)

// This file names a mistake. The suspects are those that would give the failure's very output.
// Each other output that a suspect does not allow rules it out, and new inputs are run to tell
// the rest apart.

const (
	// enoughWrong is how many wrong outputs a mistake must predict exactly before
	// it is named. One or two could be chance, with answers as small as these.
	enoughWrong = 5
	// probes is how many inputs of each kind are run for evidence.
	probes = 6
	// probeWork bounds each search for those inputs.
	probeWork = 12_000_000
)

// A suspect is a mistake that no output has contradicted.
type suspect struct {
	mistake.Mistake
	predicted int // wrong outputs
}

// nameMistake returns a finding that fits every output, or nil.
func (s *session) nameMistake(failure *trial) Finding {
	if s.passesApart(failure) {
		return NotCleared{}
	}
	suspects := s.eliminate(s.suspectsFor(failure), s.observed)
	if len(suspects) > 0 {
		seen := len(s.observed)
		s.observe(slices.Collect(testsOf(slices.Values(s.witnesses()))))
		s.observe(s.separating(suspects, failure))
		suspects = s.eliminate(suspects, s.observed[min(seen, len(s.observed)):])
	}
	for _, m := range suspects {
		if m.predicted >= enoughWrong {
			return Matches{m.Mistake}
		}
	}
	return s.wrongWhenLarge()
}

// observe runs inputs only to see what the program prints.
func (s *session) observe(tests []*test) {
	timeouts := 0
	s.firstFailure(search{
		tests:  slices.Values(tests),
		enough: func() bool { return timeouts > 1 },
		accept: func(t *trial) *trial {
			if t.verdict == TimeLimit {
				timeouts++
			}
			return nil
		},
	})
}

func (s *session) newAndSmall(inputs iter.Seq[*generate.Input]) iter.Seq[*generate.Input] {
	return func(yield func(*generate.Input) bool) {
		for in := range inputs {
			if len(in.Text) <= smallInput && s.verdictOn(in.Text) == "" && !yield(in) {
				return
			}
		}
	}
}

// suspectsFor returns the mistakes that would give a failure's very output.
func (s *session) suspectsFor(failure *trial) (suspects []*suspect) {
	truth := mistake.Solve(s.ctx, s.Puzzle, failure.Input)
	mistakes := mistake.Of(s.Puzzle)
	if truth.IsKnown() && mistake.MayEndTooSoon(s.Puzzle) {
		// If the program's line ends at a fixed cell, then shrinking has come to rest just past it.
		if cell, _ := truth.Furthest(s.ctx, 0); cell > 0 {
			mistakes = append(mistakes, mistake.EndingAt(s.Puzzle, cell-1, cell-cell/100-1, cell-cell/10-1))
		}
	}
	for _, m := range mistakes {
		if !m.CanBeNamed() {
			continue
		}
		if p := m.Predict(s.ctx, truth); p.MayDiffer && p.Allows(s.ctx, failure.outcome.Stdout) {
			suspects = append(suspects, &suspect{Mistake: m})
		}
	}
	return suspects
}

// eliminate returns the suspects that allow each output, having counted the wrong ones that they predict.
func (s *session) eliminate(suspects []*suspect, evidence []observation) []*suspect {
	for _, o := range evidence {
		if len(suspects) == 0 {
			break
		}
		truth := mistake.Solve(s.ctx, s.Puzzle, o.Input)
		suspects = slices.DeleteFunc(suspects, func(m *suspect) bool {
			p := m.Predict(s.ctx, truth)
			if p.MayDiffer && !o.passed {
				m.predicted++
			}
			return !p.Allows(s.ctx, o.printed)
		})
	}
	return suspects
}

// separating returns new inputs on which the suspects differ from the truth, and others
// on which they differ from each other. Those that show a rare mistake lie near the failure.
func (s *session) separating(suspects []*suspect, failure *trial) (tests []*test) {
	sources := []iter.Seq[*generate.Input]{s.inputs.Mixed(300), s.inputs.Near(failure.parsed, 600), s.inputs.Small, s.inputs.Tiny}
	counts := map[string]int{} // of inputs, by how they divide the suspects
	seen := map[string]bool{}
	witnesses := 0 // of the first suspect
	for i, inputs := range sources {
		if isLastResort := i == len(sources)-1; isLastResort && witnesses >= enoughWrong {
			break
		}
		work := -s.inputs.Work() // making an input may be dearer than solving it
		for in := range s.newAndSmall(inputs) {
			if isRepeat := seen[in.Text]; isRepeat { // it would use up a quota, and show nothing new
				continue
			}
			seen[in.Text] = true
			d := s.divide(suspects, in)
			work += d.work + s.probeCharge
			counts[d.pattern]++
			quota := probes
			if d.showsFirst {
				quota = 2 * probes
			}
			if counts[d.pattern] <= quota {
				tests = append(tests, testOf(in))
				if d.showsFirst {
					witnesses++
				}
			}
			isSettled := witnesses >= 2*probes && len(counts) > len(suspects)
			if isSettled || work+s.inputs.Work() > probeWork || len(tests) >= 8*probes {
				break
			}
		}
	}
	return tests
}

// A division is how an input divides the suspects: which differ from the truth, and which from the first.
type division struct {
	pattern    string
	showsFirst bool
	work       int64
}

func (s *session) divide(suspects []*suspect, in *generate.Input) division {
	truth := mistake.Solve(s.ctx, s.Puzzle, in.Text)
	d := division{work: truth.Work()}
	firstOutput := ""
	for i, m := range suspects {
		p := m.Predict(s.ctx, truth)
		if i == 0 {
			firstOutput = p.Output
			d.showsFirst = p.MayDiffer
		}
		d.pattern += fmt.Sprint(p.Differs, p.MayDiffer, p.Differs && p.Output != firstOutput)
		d.work += p.Work
	}
	return d
}

// passesApart reports whether an input has several cases, and each passes alone.
func (s *session) passesApart(failure *trial) bool {
	const mostCases = 10
	parts := s.inputs.Apart(failure.parsed)
	if len(parts) < 2 || len(parts) > mostCases {
		return false
	}
	s.firstFailure(search{tests: testsOf(slices.Values(parts)), accept: (*trial).unlessAccepted})
	return !slices.ContainsFunc(parts, func(in *generate.Input) bool { return s.verdictOn(in.Text) != Accepted })
}

// wrongWhenLarge returns a finding if the wrong answers are just the large ones.
func (s *session) wrongWhenLarge() Finding {
	const large = 100_000
	f := WrongWhenLarge{LeastWrong: math.MaxInt64}
	wrong := 0
	for _, o := range s.observed {
		if o.passed {
			f.MostRight = max(f.MostRight, o.Cost)
		} else {
			f.LeastWrong = min(f.LeastWrong, o.Cost)
			wrong++
		}
	}
	if wrong < 2 || f.LeastWrong < large || f.LeastWrong <= f.MostRight {
		return nil
	}
	return f
}
