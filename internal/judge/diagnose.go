package judge

import (
	"fmt"
	"iter"
	"math"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/inputs/generate"
	"github.com/hopline/hopline/internal/judge/mistake"
)

const (
	// enoughWrong is how many wrong outputs a mistake must predict exactly before
	// it is named. One or two could be chance, with answers as small as these.
	enoughWrong = 5
	// probes is how many inputs of each kind are run for evidence.
	probes = 6
	// probeWork bounds the search for those inputs.
	probeWork = 25_000_000
)

// observe runs inputs only to see what the program prints.
func (s *session) observe(tests []*generate.Test) {
	timeouts := 0
	s.firstFailure(
		hunt{tests: slices.Values(tests), enough: func() bool { return timeouts > 1 }, counts: func(t *trial) *trial {
			timeouts += int(arith.Truth(t.verdict == TimeLimit))
			return nil
		}},
	)
}

// smallTests yields inputs that are quick to solve, with their answers.
func (s *session) smallTests(inputs iter.Seq[*generate.Input]) iter.Seq[*generate.Test] {
	return func(yield func(*generate.Test) bool) {
		for in := range inputs {
			if !s.isNew(in, "") || len(in.Text) > smallInput {
				continue
			}
			if test, err := s.inputs.Solve(in); err == nil && !yield(test) {
				return
			}
		}
	}
}

// variedInputs returns a few small inputs, with different answers where it can.
func (s *session) variedInputs() (tests []*generate.Test) {
	answers := map[string]int{}
	for test := range s.smallTests(s.inputs.Mixed(200)) {
		answers[test.Expected]++
		if answers[test.Expected] <= 2 {
			tests = append(tests, test)
		}
		if len(tests) == probes {
			break
		}
	}
	return tests
}

// A suspect is a mistake that no output has contradicted.
type suspect struct {
	mistake.Mistake
	predicted int // wrong outputs
}

// nameMistake returns a hint that fits every output, or nothing.
func (s *session) nameMistake(failure *trial) i18n.Text {
	if s.passesApart(failure) {
		return i18n.T(
			"each of these cases is answered rightly when it comes alone, so something is not cleared between cases",
			"각 케이스를 따로 주면 모두 맞습니다. 케이스 사이에 초기화하지 않은 것이 있습니다",
		)
	}
	suspects := s.eliminate(s.suspectsFor(failure), s.observed)
	if len(suspects) > 0 {
		seen := len(s.observed)
		s.observe(s.separating(suspects, failure))
		suspects = s.eliminate(suspects, s.observed[min(seen, len(s.observed)):])
	}
	for _, m := range suspects {
		if m.predicted >= enoughWrong {
			return m.Hint
		}
	}
	return s.onLargeAnswers()
}

// suspectsFor returns the mistakes that would give a failure's very output.
func (s *session) suspectsFor(failure *trial) (suspects []*suspect) {
	for _, m := range s.suite.Mistakes {
		p := m.Predict(s.ctx, failure.Cases)
		if !m.Hint.IsZero() && p.MayDiffer && p.Allows(s.ctx, failure.outcome.Stdout) {
			suspects = append(suspects, &suspect{Mistake: m})
		}
	}
	return suspects
}

// passesApart reports whether an input has several cases, and each passes alone.
func (s *session) passesApart(failure *trial) bool {
	const mostCases = 10
	parts := s.inputs.Apart(failure.Input)
	if len(parts) < 2 || len(parts) > mostCases {
		return false
	}
	s.firstFailure(hunt{tests: testsOf(slices.Values(parts)), counts: (*trial).unlessAccepted})
	return !slices.ContainsFunc(parts, func(in *generate.Input) bool { return s.verdicts[keyOf(in)] != Accepted })
}

// onLargeAnswers returns a hint if the wrong answers are just the large ones.
func (s *session) onLargeAnswers() i18n.Text {
	const large = 100_000
	leastWrong, mostRight, wrong := int64(math.MaxInt64), int64(0), 0
	for _, o := range s.observed {
		if o.passed {
			mostRight = max(mostRight, o.cost)
		} else {
			leastWrong, wrong = min(leastWrong, o.cost), wrong+1
		}
	}
	if wrong < 2 || leastWrong < large || leastWrong <= mostRight {
		return i18n.Text{}
	}
	return i18n.T(
		"your answers are right up to a cost of %s, and wrong from %s on: an infinity is too small, or a "+
			"sum passes 32 bits",
		"비용이 %s까지인 입력은 맞고 %s부터는 틀립니다. 무한대로 쓴 값이 너무 작거나 합이 32비트를 넘습니다",
		term.Grouped(mostRight),
		term.Grouped(leastWrong),
	)
}

func (s *session) eliminate(suspects []*suspect, evidence []observation) []*suspect {
	for _, o := range evidence {
		if len(suspects) == 0 {
			break
		}
		test, err := s.inputs.Solve(o.input)
		if err != nil {
			continue
		}
		suspects = slices.DeleteFunc(suspects, func(m *suspect) bool {
			p := m.Predict(s.ctx, test.Cases)
			m.predicted += int(arith.Truth(p.MayDiffer && !o.passed))
			return !p.Allows(s.ctx, o.output)
		})
	}
	return suspects
}

// separating returns new inputs on which the suspects differ from the truth, and others
// on which they differ from each other. Those that show a rare mistake lie near the failure.
func (s *session) separating(suspects []*suspect, failure *trial) (tests []*generate.Test) {
	kinds := map[string]int{} // by which suspects differ from the truth, and from the first
	sources := []iter.Seq[*generate.Input]{s.inputs.Mixed(300), s.inputs.Near(failure.Input, 600), s.inputs.Small}
	witnesses := 0
	for _, inputs := range sources {
		work := int64(0)
		for test := range s.smallTests(inputs) {
			kind, first, isWitness := "", "", false
			for i, m := range suspects {
				p := m.Predict(s.ctx, test.Cases)
				if i == 0 {
					first, isWitness = p.Output, p.MayDiffer
				}
				kind += fmt.Sprint(p.Differs, p.MayDiffer, p.Differs && p.Output != first)
				work += p.Work + test.Work()
			}
			kinds[kind]++
			if kinds[kind] <= probes || isWitness && kinds[kind] <= 2*probes {
				tests = append(tests, test)
				witnesses += int(arith.Truth(isWitness))
			}
			if work > probeWork/2 || len(tests) >= 8*probes || witnesses >= 2*probes && len(kinds) > len(suspects) {
				break
			}
		}
	}
	return tests
}
