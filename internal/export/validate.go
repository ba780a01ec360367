package export

import (
	"context"
	"strings"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/inputs/generate"
	"github.com/hopline/hopline/internal/judge/oracle"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/submit"
)

// This file is what a package's validators run. Each function returns nil for yes, or else why not; an error
// means that it cannot tell. Neither runs a reference program.

// ValidateInput takes an input that keeps every bound and promise, and is laid out just as a suite's is.
// Hopline's reader forgives more, but a contestant's would not.
func ValidateInput(ctx context.Context, puzzle *syntax.Puzzle, input string) (illegal *i18n.Text, err error) {
	clean, err := generate.New(ctx, puzzle, submit.DefaultSeed).Parse(input)
	if err != nil && (limit.Reached(err) || ctx.Err() != nil) {
		return nil, err
	}
	if err != nil {
		return new(fault.Describe(err)), nil
	}
	if clean.Text == input {
		return nil, nil
	}
	given, wanted := strings.SplitAfter(input, "\n"), strings.SplitAfter(clean.Text, "\n")
	line := 0
	for line < min(len(given), len(wanted))-1 && given[line] == wanted[line] {
		line++
	}
	return new(i18n.T("line %d is %s, and should be %s", "%d번째 줄이 %s입니다. 올바른 형식: %s",
		line+1, term.Quote(given[line]), term.Quote(wanted[line]))), nil
}

// ValidateOutput takes the tokens of the answer, or any other output that the rules do.
func ValidateOutput(ctx context.Context, puzzle *syntax.Puzzle, input, answer, output string) (*i18n.Text, error) {
	reference := oracle.Reference{}
	if HasSeveralAnswers(puzzle) {
		reference.Rules = oracle.Solver{Puzzle: puzzle}
	}
	if puzzle.Reference == nil && reference.Rules != nil {
		return reference.Rules.Check(ctx, input, answer, output)
	}
	return reference.Check(ctx, input, answer, output)
}
