package submit

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"
	"sync"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/files"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/inputs/generate"
	"github.com/hopline/hopline/internal/judge/oracle"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/run/runner"
	"github.com/hopline/hopline/internal/run/toolchain"
	"github.com/hopline/hopline/internal/study"
)

// referenceMemory is the least that a reference program may use. It only has to be right.
const referenceMemory = 1 << 30

// Answers are where a puzzle's right answers come from: its rules, or a reference program.
type Answers struct {
	oracle.Oracle
	// Note names a reference that is not built in. A front end shows it before any is run.
	Note i18n.Text

	id    string // tells one reference from another
	close func()
}

// Close ends the use of a reference program.
func (a Answers) Close() { a.close() }

// Output returns the right output for the cases that a strict solver has read, in whatever form they came.
func (a Answers) Output(ctx context.Context, puzzle *syntax.Puzzle, cases []*lower.Scope) (string, error) {
	clean, err := generate.New(ctx, puzzle, DefaultSeed).FromScopes(cases)
	if err != nil {
		return "", err
	}
	answer, err := a.Answer(ctx, clean.Text)
	return answer.Output, err
}

// AnswersOf returns a puzzle's own source of answers or, if against is a path, the program there.
// A program is built when it is first needed. Close must follow.
func AnswersOf(ctx context.Context, folder *study.Folder, against string) (Answers, error) {
	switch {
	case against != "":
		source, err := files.Read(against, MaxSource)
		if err != nil {
			return Answers{}, err
		}
		return referenceOf(ctx, folder.Puzzle, []study.Program{{Path: against, Source: source}}, false), nil
	case folder.Reference != nil:
		programs, err := folder.References()
		if err != nil {
			return Answers{}, err
		}
		return referenceOf(ctx, folder.Puzzle, programs, folder.IsBuiltIn()), nil
	}
	return Answers{Oracle: oracle.Solver{Puzzle: folder.Puzzle}, close: func() {}}, folder.CheckRules()
}

func referenceOf(ctx context.Context, puzzle *syntax.Puzzle, programs []study.Program, isBuiltIn bool) Answers {
	task := TaskOf(puzzle)
	task.Limits.Memory = max(task.Limits.Memory, referenceMemory)
	task.Confine = !isBuiltIn

	var paths []string
	sources := sha256.New()
	for _, program := range programs {
		paths = append(paths, program.Path)
		fmt.Fprintf(sources, "%q", program.Source)
	}
	name := strings.Join(paths, " | ")
	ctx, stop := context.WithCancel(ctx)
	build := sync.OnceValues(func() (*toolchain.Program, error) { return buildFirst(ctx, programs, task) })
	reference := &oracle.Reference{
		Name:    name,
		Program: func() (runner.Runner, error) { return build() },
		Call: func(ctx context.Context, input string) (string, error) {
			in, err := generate.New(ctx, puzzle, DefaultSeed).Parse(input)
			if err != nil {
				return "", err
			}
			return fmt.Sprintln(len(puzzle.Function.Args)) + in.Arguments(), nil
		},
	}
	if puzzle.PrintsAny(syntax.Route, syntax.Moves) {
		reference.Rules = oracle.Solver{Puzzle: puzzle}
	}
	answers := Answers{Oracle: reference, id: fmt.Sprintf("%x", sources.Sum(nil)), close: func() {
		stop() // so that a program which was never needed is not built now
		if program, err := build(); err == nil {
			program.Close()
		}
	}}
	if !isBuiltIn {
		answers.Note = noteOn(name, task.Confinement())
	}
	return answers
}

func noteOn(name string, held runner.Confinement) i18n.Text {
	if held.IsWhole() {
		return i18n.T("the answers come from running %s, confined", "정답을 얻기 위해 다음 프로그램을 격리하여 실행합니다: %s", term.Safe(name))
	}
	return i18n.T("the answers come from running %s, which this system cannot fully confine",
		"정답을 얻기 위해 다음 프로그램을 실행합니다. 이 시스템에서는 완전히 격리할 수 없습니다: %s", term.Safe(name))
}

// buildFirst builds the first of some programs whose tools are installed.
func buildFirst(ctx context.Context, programs []study.Program, task toolchain.Task) (*toolchain.Program, error) {
	var lacking []i18n.Text
	var cause error
	for _, p := range programs {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		program, err := toolchain.Build(ctx, p.Path, p.Source, task)
		if failure, ok := errors.AsType[*toolchain.CompileError](err); ok {
			return nil, fault.New(fault.Puzzle, "it does not build:\n%s", "빌드되지 않습니다.\n%s", failure.Output)
		}
		missing, isMissing := errors.AsType[*toolchain.MissingError](err)
		if !isMissing {
			return program, err
		}
		lacking = append(lacking, missing.What)
		cause = missing
	}
	err := fault.New(fault.Toolchain, "%s. Install one of those.", "%s. 이 가운데 하나를 설치하세요.", i18n.Join(lacking, "; "))
	err.Cause = cause
	return nil, err
}
