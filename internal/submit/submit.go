// Package submit is the real judge: it joins package judge to an oracle, the stored suites,
// the toolchains, the clock and the cores. Both front ends go through it.
package submit

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/hopline/hopline/internal/judge"
	"github.com/hopline/hopline/internal/judge/suite"
	"github.com/hopline/hopline/internal/puzzle/function"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/run/runner"
	"github.com/hopline/hopline/internal/run/toolchain"
	"github.com/hopline/hopline/internal/study"
)

// MaxSource is far more than any judge accepts.
const MaxSource = 16 << 20

// DefaultSeed fixes the inputs of a run that is given no other.
const DefaultSeed = 1

func forSuite(written []study.Sample) (samples []suite.Sample) {
	for _, s := range written {
		samples = append(samples, suite.Sample{Input: s.Input, Output: s.Output, Misfit: s.Misfit})
	}
	return samples
}

// TaskOf returns what building and running need to know about a puzzle.
func TaskOf(puzzle *syntax.Puzzle) toolchain.Task {
	limits := runner.Limits{Time: puzzle.About.Time, Memory: puzzle.About.Memory}
	withAnswers := []string{os.Getenv("HOP_CACHE"), filepath.Dir(puzzle.File)}
	return toolchain.Task{Limits: limits, Function: function.Of(puzzle), Private: withAnswers}
}

// A Judge judges any number of programs on one puzzle.
type Judge struct {
	*suite.Suite
	Task    toolchain.Task // set its Confine to confine the programs
	Answers Answers
}

// Open returns a Judge, whose suite is loaded or made while the first program is built. Close must follow.
func Open(ctx context.Context, folder *study.Folder, seed uint64) (Judge, error) {
	answers, err := AnswersOf(ctx, folder, "")
	if err != nil {
		return Judge{}, err
	}
	return OpenWith(ctx, folder, answers, seed)
}

// OpenWith is Open for a given source of answers, which the Judge takes over.
func OpenWith(ctx context.Context, folder *study.Folder, answers Answers, seed uint64) (Judge, error) {
	examples, traps, err := folder.Samples()
	if err != nil {
		answers.Close()
		return Judge{}, err
	}
	spec := suite.Spec{
		Puzzle:   folder.Puzzle,
		Oracle:   answers.Oracle,
		OracleID: answers.id,
		Seed:     seed,
		Examples: forSuite(examples),
		Traps:    forSuite(traps),
	}
	return Judge{suite.Open(ctx, spec, newStore()), TaskOf(folder.Puzzle), answers}, nil
}

// Close stops the making of tests, and ends the use of a reference program.
func (j Judge) Close() {
	j.Suite.Close()
	j.Answers.Close()
}

// Source builds a source, and judges it. Its results are those of judge.Run.
func (j Judge) Source(ctx context.Context, path string, source []byte, options judge.Options) (*judge.Result, error) {
	if options.Emit != nil {
		options.Emit(judge.Event{Kind: judge.Progress, Activity: judge.Building})
	}
	program, err := toolchain.Build(ctx, path, source, j.Task)
	if err != nil {
		return notBuilt(err, j.Seed, j.Task.Confinement())
	}
	return j.run(ctx, program, options)
}

// File judges the source in a file.
func (j Judge) File(ctx context.Context, path string, options judge.Options) (*judge.Result, error) {
	return j.Copy(ctx, ReadAll([]string{path})[0], options)
}

// Command judges a command as it is.
func (j Judge) Command(ctx context.Context, argv []string, options judge.Options) (*judge.Result, error) {
	program, err := toolchain.Command(argv, j.Task)
	if err != nil {
		return nil, err
	}
	return j.run(ctx, program, options)
}

func (j Judge) run(ctx context.Context, program *toolchain.Program, options judge.Options) (*judge.Result, error) {
	defer program.Close()
	options.Now = time.Now
	options.Workers = runtime.GOMAXPROCS(0)
	return judge.Run(ctx, j.Suite, program, options)
}

// notBuilt makes a result of a source that does not compile. Any other error stays one.
func notBuilt(err error, seed uint64, held runner.Confinement) (*judge.Result, error) {
	if failure, ok := errors.AsType[*toolchain.CompileError](err); ok {
		return &judge.Result{Verdict: judge.CompileError, Compiler: failure.Output, Seed: seed, Confinement: held}, nil
	}
	return nil, err
}
