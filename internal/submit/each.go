package submit

import (
	"context"
	"iter"

	"github.com/hopline/hopline/internal/judge"
	"github.com/hopline/hopline/internal/judge/suite"
	"github.com/hopline/hopline/internal/run/runner"
	"github.com/hopline/hopline/internal/run/toolchain"
	"github.com/hopline/hopline/internal/study"
)

// Each builds a source once, and yields its result on each of some inputs, or why the input is not legal.
// If the source cannot be built, it yields only that.
func Each(
	ctx context.Context, folder *study.Folder, path string, source []byte, inputs []string,
) iter.Seq2[*judge.Result, error] {
	return func(yield func(*judge.Result, error) bool) {
		answers, err := AnswersOf(ctx, folder, "")
		if err != nil {
			yield(nil, err)
			return
		}
		defer answers.Close()
		program, err := toolchain.Build(ctx, path, source, TaskOf(folder.Puzzle))
		if err != nil {
			yield(notBuilt(err, 0, runner.Confinement{}))
			return
		}
		defer program.Close()
		spec := suite.Spec{Puzzle: folder.Puzzle, Oracle: answers.Oracle}
		for _, input := range inputs {
			if !yield(judge.Once(ctx, spec, program, input)) {
				return
			}
		}
	}
}

// Once builds a source, and runs it on one input, which must be legal.
func Once(
	ctx context.Context, folder *study.Folder, path string, source []byte, input string,
) (result *judge.Result, err error) {
	for result, err = range Each(ctx, folder, path, source, []string{input}) {
		break
	}
	return result, err
}
