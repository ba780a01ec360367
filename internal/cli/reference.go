package cli

import (
	"context"
	"io"

	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/study"
	"github.com/hopline/hopline/internal/submit"
)

// referenceAnswer returns what a puzzle's reference program prints for an input. The input is read
// strictly, since such a program is right only within the puzzle's bounds and promises.
func (l *limits) referenceAnswer(
	ctx context.Context, folder *study.Folder, in io.Reader, options input.Options,
) (string, error) {
	if l.timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, l.timeout)
		defer cancel()
	}
	var cases []*lower.Scope
	err := l.run(ctx, folder.Puzzle, solve.Options{Strict: true}, func(_ context.Context, s *solve.Solver) (err error) {
		cases, err = s.Validate(in, options)
		return err
	})
	if err != nil {
		return "", err
	}
	// The program runs outside l.run, which would leave it behind on Ctrl-C.
	answers, err := submit.AnswersOf(ctx, folder, "")
	if err != nil {
		return "", err
	}
	defer answers.Close()
	l.remark(answers.Note)
	output, err := answers.Output(ctx, folder.Puzzle, cases)
	return output, l.explain(err)
}
