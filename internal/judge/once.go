package judge

import (
	"cmp"
	"context"

	"github.com/hopline/hopline/internal/judge/suite"
	"github.com/hopline/hopline/internal/run/runner"
)

// Once runs a program on one legal input, with no search and no shrinking. The result has
// a Failure even for the verdict Accepted, since that holds what the program printed.
func Once(ctx context.Context, spec suite.Spec, program runner.Runner, input string) (*Result, error) {
	s := newSession(ctx, spec, program, Options{})
	defer s.fail(nil)
	in, err := s.inputs.Parse(input)
	if err != nil {
		return nil, err
	}
	t := s.run(ctx, testOf(in), s.fullJob())
	if err := cmp.Or(t.err, t.unchecked); err != nil {
		return nil, err
	}
	s.announce(t)
	s.result.Slowest = t.outcome.CPU
	return s.result, nil
}
