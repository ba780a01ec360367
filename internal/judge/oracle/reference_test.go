package oracle

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/run/runner"
)

// A printing is a program that prints what a table says, and crashes on any other input.
type printing struct {
	runner.Runner
	outputs map[string]string
	runs    int
}

func (*printing) Traits() runner.Traits { return runner.Traits{} }

func (p *printing) Run(_ context.Context, job runner.Job) (runner.Outcome, error) {
	p.runs++
	if output, ok := p.outputs[job.Input]; ok {
		return runner.Outcome{Stdout: output}, nil
	}
	return runner.Outcome{Failure: "exit status 1"}, nil
}

func TestAReferenceAnswersEachInputOnceAndIsBlamedForACrash(t *testing.T) {
	program := &printing{outputs: map[string]string{"5": "2\n0 2 5\n"}}
	r := &Reference{Name: "mine.py", Program: func() (runner.Runner, error) { return program, nil }}
	for range 2 {
		if answer, err := r.Answer(t.Context(), "5"); err != nil || answer.Output != "2\n0 2 5\n" || program.runs != 1 {
			t.Errorf("%+v, %v, after %d runs", answer, err, program.runs)
		}
	}
	if _, err := r.Answer(t.Context(), "6"); !errors.Is(err, ErrBroken) || !strings.Contains(err.Error(), "\n    6") {
		t.Error(err)
	}
}

func TestAnotherRouteIsRightOnlyIfTheRulesSaySo(t *testing.T) {
	const expected, other = "2\n0 2 5\n", "2\n0 3 5\n"
	if wrong, _ := (&Reference{}).Check(t.Context(), "5", expected, other); wrong == nil {
		t.Error("other tokens passed with no rules to replay them")
	}
	r := &Reference{Rules: stairs(t)}
	for output, isRight := range map[string]bool{other: true, "2\n0 4 5\n": false} {
		if wrong, err := r.Check(t.Context(), "5", expected, output); err != nil || (wrong == nil) != isRight {
			t.Errorf("%q: %v, %v", output, wrong, err)
		}
	}
}
