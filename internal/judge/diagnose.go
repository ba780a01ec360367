package judge

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/judge/mistake"
	"github.com/hopline/hopline/internal/judge/testgen"
	"github.com/hopline/hopline/internal/solve/answer"
)

const (
	// enoughWrong is how many wrong outputs a variant must predict exactly before
	// it is named. One or two could be chance, with answers as small as these.
	enoughWrong = 5
	// probes is how many inputs of each kind are run for evidence.
	probes = 6
)

// describe fills in the report for a failure.
func (s *session) describe(report *Report, failure *trial) (err error) {
	if failure, err = s.minimize(failure); err != nil {
		return err
	}
	report.Verdict, report.Notes = failure.verdict, s.skipNote()
	report.Failure = &Failure{Test: failure.Test, Result: failure.Result, Wrong: failure.wrong, Smallest: s.isSmallest(failure)}
	if failure.verdict != WrongAnswer {
		return nil
	}
	s.activity = i18n.Text{En: "looking for the mistake", Ko: "실수의 원인을 찾는 중"}
	if s.alwaysPrintsTheSame() || s.onlyPrintsExtra() { // so far
		if err := s.observe(s.variedInputs()); err != nil {
			return err
		}
	}
	switch {
	case s.alwaysPrintsTheSame() && slices.ContainsFunc(s.observed, func(o observation) bool { return o.expected != failure.Expected }):
		report.Notes = append(report.Notes, i18n.Text{
			En: "the program printed the same thing for every input, so it probably never reads standard input",
			Ko: "어떤 입력을 주어도 출력이 같습니다. 표준 입력을 읽지 않는 것 같습니다",
		})
	case s.onlyPrintsExtra():
		report.Notes = append(report.Notes, i18n.Text{
			En: "the answers are right, but there is extra output, such as a prompt or a debug line; print the answer alone",
			Ko: "답은 맞지만 입력 안내 문구나 디버그 출력 같은 것이 함께 나옵니다. 답만 출력하세요",
		})
	default:
		report.Failure.Hint, err = s.nameMistake(failure)
	}
	return err
}

// observe runs inputs only to see what the program prints.
func (s *session) observe(inputs []*testgen.Input) error {
	_, err := s.firstFailure(hunt{inputs: slices.Values(inputs), deadline: time.Now().Add(max(s.options.Budget/4, 2*time.Second)),
		limit: s.probeTime, counts: func(*trial) (*trial, error) { return nil, nil }})
	return err
}

// variedInputs returns a few small inputs, with different answers where it can.
func (s *session) variedInputs() (inputs []*testgen.Input) {
	answers := map[string]int{}
	for in := range s.inputs.Mixed(200) {
		if test, err := s.inputs.Solve(in); err == nil && answers[test.Expected] < 2 {
			answers[test.Expected]++
			inputs = append(inputs, in)
		}
		if len(inputs) == probes {
			break
		}
	}
	return inputs
}

func (s *session) alwaysPrintsTheSame() bool {
	return !slices.ContainsFunc(s.observed, func(o observation) bool { return o.output != s.observed[0].output })
}

func (s *session) onlyPrintsExtra() bool {
	return !slices.ContainsFunc(s.observed, func(o observation) bool {
		if o.passed {
			return false
		}
		test, err := s.inputs.Solve(o.input)
		return err != nil || !answer.OnlyExtra(test.Cases, o.output)
	})
}

// A suspect is a variant that no output has contradicted.
type suspect struct {
	mistake.Variant
	predicted int // wrong outputs
}

// nameMistake returns the hint of a variant that matches every output, or nothing.
func (s *session) nameMistake(failure *trial) (i18n.Text, error) {
	var suspects []*suspect
	for _, v := range mistake.Of(s.puzzle) {
		if p := v.Predict(s.ctx, failure.Cases); p.Known && p.Differs && p.Allows(failure.Stdout) {
			suspects = append(suspects, &suspect{Variant: v})
		}
	}
	seen := len(s.observed)
	if suspects = s.eliminate(suspects, s.observed); len(suspects) == 0 {
		return i18n.Text{}, nil
	}
	if err := s.observe(s.tellingInputs(suspects)); err != nil {
		return i18n.Text{}, err
	}
	for _, v := range s.eliminate(suspects, s.observed[seen:]) {
		if v.predicted >= enoughWrong {
			return v.Hint, nil
		}
	}
	return i18n.Text{}, nil
}

func (s *session) eliminate(suspects []*suspect, evidence []observation) []*suspect {
	for _, o := range evidence {
		if len(suspects) == 0 {
			break
		}
		test, err := s.inputs.Solve(o.input)
		suspects = slices.DeleteFunc(suspects, func(v *suspect) bool {
			if err != nil {
				return false
			}
			p := v.Predict(s.ctx, test.Cases)
			if p.Known && p.Differs {
				v.predicted++
			}
			return !p.Allows(o.output)
		})
	}
	return suspects
}

// tellingInputs returns new inputs on which the suspects differ from the truth,
// and others on which they differ from each other.
func (s *session) tellingInputs(suspects []*suspect) (inputs []*testgen.Input) {
	ctx, cancel := context.WithTimeout(s.ctx, time.Second/2)
	defer cancel()
	kinds := map[string]int{} // by which suspects differ from the truth, and from the first
	for in := range s.inputs.Mixed(1000) {
		if ctx.Err() != nil || len(inputs) == 4*probes {
			break
		}
		if s.tried(keyOf(in)) {
			continue
		}
		test, err := s.inputs.Solve(in)
		if err != nil {
			continue
		}
		kind, first := "", ""
		for i, v := range suspects {
			p := v.Predict(ctx, test.Cases)
			if i == 0 {
				first = p.Output
			}
			kind += fmt.Sprint(p.Differs, p.Differs && p.Output != first)
		}
		if kinds[kind]++; kinds[kind] <= probes {
			inputs = append(inputs, in)
		}
	}
	return inputs
}
