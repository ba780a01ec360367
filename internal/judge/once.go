package judge

import (
	"cmp"
	"context"

	"github.com/hopline/hopline/internal/inputs/generate"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/run/runner"
)

// Once runs a program on one input, with no search and no shrinking. The report has a Failure
// even for the verdict Accepted, since that holds what the program printed.
func Once(ctx context.Context, puzzle *syntax.Puzzle, program runner.Runner, test *generate.Test) (*Report, error) {
	s := &session{ctx: ctx, puzzle: puzzle, program: program, traits: program.Traits()}
	t := s.run(ctx, test, runner.Job{Time: s.traits.Limits.Time})
	if err := cmp.Or(t.err, t.unsolved); err != nil {
		return nil, err
	}
	return &Report{
		Verdict: t.verdict, Language: s.traits.Language, Limits: s.traits.Limits, Slowest: t.outcome.CPU,
		Failure: &Failure{Test: test, Outcome: t.outcome, Wrong: t.wrong},
	}, nil
}
