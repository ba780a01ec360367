package oracle

import (
	"context"
	"errors"
	"strings"
	"sync"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/run/runner"
	"github.com/hopline/hopline/internal/solve/check"
)

const (
	// patience is how many times its language's time limit a reference may take. It only has to be right.
	patience = 5
	// mostOutput is the bytes that a reference may print.
	mostOutput = 64 << 20
	// runWork is about how many moves the solver tries in the time that starting a process takes.
	runWork = 20_000
)

// ErrBroken is the cause of an error after which an Oracle cannot be trusted, so that judging must stop.
// Any other error only leaves one input without an answer.
var ErrBroken = errors.New("the reference program is at fault")

// A Reference is the Oracle that runs a program which is taken to be right.
type Reference struct {
	Name string // of its source
	// Program returns the built program, the same at each call.
	Program func() (runner.Runner, error)
	// Call returns an input as a program that is only a function takes it.
	Call func(ctx context.Context, input string) (string, error)
	// Rules, if set, knows the other right outputs of an input on which it agrees with the program.
	Rules Oracle

	known sync.Map // the answers to short inputs, which are asked for again and again
}

// Answer runs the program, unless it has answered the input before.
func (r *Reference) Answer(ctx context.Context, input string) (Answer, error) {
	const short = 2000
	if answer, isKnown := r.known.Load(input); isKnown {
		return answer.(Answer), nil
	}
	answer, err := r.run(ctx, input)
	if err == nil && len(input)+len(answer.Output) <= short {
		r.known.Store(input, answer)
	}
	return answer, err
}

// WorkOn goes by the input's length, since what a program does cannot be counted.
func (*Reference) WorkOn(input string) int64 { return runWork + int64(len(input)) }

// run uses a new process, since a warm one may print what a real one does not.
func (r *Reference) run(ctx context.Context, input string) (Answer, error) {
	program, err := r.Program()
	if err != nil {
		return Answer{}, r.broken(ctx, i18n.T("cannot be used: %s", "실행할 수 없습니다: %s", fault.Describe(err)))
	}
	job := runner.Job{Input: input, Time: patience * program.Traits().Limits.Time, Output: mostOutput}
	if program.Traits().IsFunction {
		if job.Input, err = r.Call(ctx, input); err != nil {
			return Answer{}, err
		}
	}
	outcome, err := program.Run(ctx, job)
	if err != nil {
		return Answer{}, r.broken(ctx, i18n.T("cannot be run: %s", "실행할 수 없습니다: %s", fault.Describe(err)))
	}
	if what := failureOf(outcome, job, program.Traits()); !what.IsZero() {
		return Answer{}, r.broken(ctx, i18n.T("%s on this input:\n%s%s", "다음 입력에서 %s\n%s%s",
			what, excerpt(input), lastWords(outcome.Stderr)))
	}
	const longestMethod = 40
	return Answer{
		Output:  outcome.Stdout,
		Work:    r.WorkOn(input),
		Outcome: FormOf(outcome.Stdout),
		Method:  outcome.Stdout[:min(len(outcome.Stdout), longestMethod)], // a new answer is all that can be seen of one
	}, nil
}

func failureOf(outcome runner.Outcome, job runner.Job, traits runner.Traits) i18n.Text {
	switch {
	case outcome.Exceeded == runner.Time:
		return i18n.T("did not end in %v", "%v 안에 끝나지 않았습니다.", job.Time)
	case outcome.Exceeded == runner.Memory:
		return i18n.T("needed more than %s", "메모리를 %s 넘게 썼습니다.", limit.FormatSize(traits.Limits.Memory))
	case outcome.Exceeded == runner.Output:
		return i18n.T("printed more than %s", "%s 넘게 출력했습니다.", limit.FormatSize(mostOutput))
	case outcome.Failure != "":
		return i18n.T("crashed (%s)", "비정상 종료했습니다 (%s).", outcome.Failure)
	}
	return i18n.Text{}
}

// broken blames the program, unless the run was only stopped.
func (r *Reference) broken(ctx context.Context, what i18n.Text) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	err := fault.New(fault.Puzzle, "the reference program %s %s", "기준 프로그램(%s)에 문제가 있습니다. %s", term.Safe(r.Name), what)
	err.Cause = ErrBroken
	return err
}

// excerpt returns the start of a text, indented.
func excerpt(text string) string {
	const mostLines, mostColumns = 20, 200
	var lines []string
	for line := range strings.Lines(text) {
		if len(lines) == mostLines {
			lines = append(lines, "    ... ("+limit.FormatSize(int64(len(text)))+")")
			break
		}
		lines = append(lines, "    "+term.Cut(strings.TrimRight(line, "\r\n"), mostColumns))
	}
	return strings.Join(lines, "\n")
}

func lastWords(stderr string) i18n.Text {
	if strings.TrimSpace(stderr) == "" {
		return i18n.Text{}
	}
	return i18n.T("\nIt said:\n%s", "\n표준 오류:\n%s", excerpt(stderr))
}

// Check compares tokens.
func (r *Reference) Check(ctx context.Context, input, expected, output string) (*i18n.Text, error) {
	wrong := check.Tokens(expected, output)
	if wrong != nil && r.Rules != nil && r.isRightByRules(ctx, input, expected) && r.isRightByRules(ctx, input, output) {
		return nil, nil
	}
	return wrong, nil
}

func (r *Reference) isRightByRules(ctx context.Context, input, output string) bool {
	answer, err := r.Rules.Answer(ctx, input)
	if err != nil {
		return false
	}
	wrong, err := r.Rules.Check(ctx, input, answer.Output, output)
	return wrong == nil && err == nil
}
