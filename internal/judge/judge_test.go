package judge

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/hopline/hopline/internal/base/cache"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/judge/mistake"
	"github.com/hopline/hopline/internal/judge/oracle"
	"github.com/hopline/hopline/internal/judge/suite"
	"github.com/hopline/hopline/internal/run/runner"
)

const fewCells = "cells 0..max(s, t)"

func TestAFailureDoesNotDependOnTheClockTheBudgetOrTheCores(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		perRun, budget time.Duration
		workers        int
	}{{time.Microsecond, time.Minute, 1}, {time.Hour, time.Millisecond, 8}, {400 * time.Millisecond, DefaultBudget, 3}} {
		program := solving(t, "13549", "cells 0..2*max(s, t)", fewCells)
		program.perRun = c.perRun
		r := judged(t, "13549", program, Options{Budget: c.budget, Workers: c.workers})
		if kind, _ := named(r); r.Failure.Input != "0 7\n" || !r.Failure.Smallest || kind != mistake.NoCellsRightOfEnds {
			t.Errorf("%+v: got %+v with %+v", c, r.Failure, r.Hint)
		}
	}
}

func TestTheWholeSuiteAlwaysRunsAndTheBudgetBuysMore(t *testing.T) {
	t.Parallel()
	tests, _, err := suiteOf(t, find(t, "11060")).Wait(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	var passed []int
	emit := func(e Event) {
		if e.Kind == Passed {
			passed = append(passed, e.Tests)
		}
	}
	least := judged(t, "11060", solving(t, "11060"), Options{Budget: time.Nanosecond})
	more := judged(t, "11060", solving(t, "11060"), Options{Budget: DefaultBudget, Emit: emit})
	if least.Verdict != Accepted || least.Inputs() != len(tests) || more.Inputs() < 900 || more.Inputs() > 1100 {
		t.Errorf("a suite of %d; tried %d, and %d with time for 1000", len(tests), least.Inputs(), more.Inputs())
	}
	if !slices.Equal(passed, []int{len(tests)}) {
		t.Errorf("passed %v of %d tests", passed, len(tests))
	}
}

// wrongWhenFar is wrong only on inputs that are far from small.
func wrongWhenFar(t *testing.T) *fake {
	return solving(t, "13549", "2*x cost 0", "2*x cost 0 * x + (x > 5000)")
}

func TestAVerdictComesFirstAndThenGetsSmaller(t *testing.T) {
	t.Parallel()
	var news []Event
	r := judged(t, "13549", wrongWhenFar(t), Options{Emit: func(e Event) {
		if e.Kind != Progress {
			news = append(news, e)
		}
	}})
	if len(news) < 2 || news[0].Kind != Failed || news[0].Runs > 100 {
		t.Fatalf("got %+v", news)
	}
	size := func(e Event) (sum int) {
		var s, t int
		fmt.Sscan(e.Failure.Input, &s, &t)
		return s + t
	}
	for i, e := range news[1:] {
		if e.Kind != Smaller || size(e) >= size(news[i]) {
			t.Errorf("%+v follows %+v", e.Failure, news[i].Failure)
		}
	}
	if last := news[len(news)-1]; last.Failure.Input != r.Failure.Input {
		t.Errorf("the last event has %q, and the result %q", last.Failure.Input, r.Failure.Input)
	}
}

func TestStoppingKeepsTheSmallestFailureSoFar(t *testing.T) {
	t.Parallel()
	ctx, stop := context.WithCancel(t.Context())
	kept := ""
	r, err := judgedUntil(ctx, t, "13549", wrongWhenFar(t), Options{Emit: func(e Event) {
		if e.Kind == Smaller {
			kept = e.Failure.Input
			stop()
		}
	}})
	if r == nil || !errors.Is(err, context.Canceled) {
		t.Fatalf("got %+v, %v", r, err)
	}
	if _, saysSo := noteOf[Interrupted](r); r.Failure.Input != kept || r.Failure.Smallest || !saysSo {
		t.Errorf("got %+v; want %q", r, kept)
	}
	if r, err := judgedUntil(ctx, t, "13549", wrongWhenFar(t), Options{}); r != nil || err == nil {
		t.Errorf("stopped before any run: got %+v, %v", r, err)
	}
}

func TestWhatANewProcessDoesNotConfirmIsNoFailure(t *testing.T) {
	t.Parallel()
	slowRun := func(nth int64) func(runner.Job, int64, *runner.Outcome) {
		return func(_ runner.Job, run int64, o *runner.Outcome) {
			if run == nth {
				o.Exceeded = runner.Time
			}
		}
	}
	for name, adjust := range map[string]func(runner.Job, int64, *runner.Outcome){
		"a slow first run": slowRun(1),
		"one slow run":     slowRun(20),
		"wrong only when warm": func(job runner.Job, _ int64, o *runner.Outcome) {
			if job.Mode == runner.Warm {
				o.Stdout = "stale"
			}
		},
	} {
		program := solving(t, "11060")
		program.adjust = adjust
		if r := judged(t, "11060", program, Options{Budget: time.Second}); r.Verdict != Accepted {
			t.Errorf("%s: got %s", name, r.Verdict)
		}
	}
}

// The puzzle has no example, and no large input gives 0, so only a sample can show the fault.
func TestAWarmPassIsConfirmedForEachFormOfOutput(t *testing.T) {
	t.Parallel()
	const puzzle = "read n in 0..1000\ncells 0..n\nmove x + 1\nfrom 0\nto n\nprint if(n in 3..5, 0, cost + 1)"
	program := solving(t, puzzle)
	program.adjust = func(job runner.Job, _ int64, o *runner.Outcome) {
		if job.Mode != runner.Warm && o.Stdout == "0\n" {
			o.Stdout = ""
		}
	}
	if r := judged(t, puzzle, program, Options{}); r.Verdict != WrongAnswer || r.Failure.Input != "3\n" {
		t.Errorf("got %s on %+v", r.Verdict, r.Failure)
	}
}

func TestWarmPassesMakeNoInputTheSmallest(t *testing.T) {
	t.Parallel()
	program := solving(t, "13549")
	program.adjust = func(job runner.Job, _ int64, o *runner.Outcome) {
		if job.Mode != runner.Warm {
			o.Stdout = ""
		}
	}
	r := judged(t, "13549", program, Options{First: "5 17"})
	if _, saysSo := noteOf[PrintsNothing](r); r.Failure.Input != "0 0\n" || !saysSo {
		t.Errorf("got %+v with %v", r.Failure, r.Notes)
	}
}

func TestTheLastFailingInputGoesFirst(t *testing.T) {
	t.Parallel()
	first := judged(t, "13549", wrongWhenFar(t), Options{})
	again := judged(t, "13549", wrongWhenFar(t), Options{First: first.Failure.Input})
	if first.Inputs() < 2 || again.Inputs() != 1 || again.Verdict != WrongAnswer {
		t.Errorf("found after %d inputs, and again after %d", first.Inputs(), again.Inputs())
	}
}

// cellsOf returns the first number of an input.
func cellsOf(job runner.Job) (n time.Duration) {
	fmt.Sscan(job.Input, &n)
	return n
}

func TestAFailureOnMemoryTakesFewCostlyRuns(t *testing.T) {
	t.Parallel()
	program := solving(t, "frog")
	var costly atomic.Int64
	program.adjust = func(job runner.Job, _ int64, o *runner.Outcome) {
		if cellsOf(job) >= 3000 {
			costly.Add(1)
			o.Exceeded, o.CPU = runner.Memory, 3*time.Second
		}
	}
	r := judged(t, "frog", program, Options{Workers: 1})
	_, saysSo := noteOf[ShrinkingStopped](r)
	if n := cellsOf(runner.Job{Input: r.Failure.Input}); r.Verdict != MemoryLimit || n > 5000 || !saysSo {
		t.Errorf("got %s on %d cells, with %v", r.Verdict, n, r.Notes)
	}
	if costly.Load() > 5*lookahead {
		t.Errorf("%d runs used the limit up", costly.Load())
	}
}

func TestATimeoutSaysHowTheTimeGrew(t *testing.T) {
	t.Parallel()
	program := solving(t, "frog")
	program.adjust = func(job runner.Job, _ int64, o *runner.Outcome) {
		o.CPU = 25 * cellsOf(job) * cellsOf(job)
		if o.CPU > job.Time {
			o.Exceeded = runner.Time
		}
	}
	r := judged(t, "frog", program, Options{})
	growth, _ := noteOf[Growth](r)
	if r.Verdict != TimeLimit || r.Hint != nil || len(growth.Halved) != 3 {
		t.Fatalf("got %+v", r)
	}
	if ratio := float64(growth.Halved[0]) / float64(growth.Halved[1]); math.Abs(ratio-4) > 0.1 {
		t.Errorf("got %v", growth.Halved)
	}
}

func TestALoopUnderTheSanitizerIsWaitedOutOnce(t *testing.T) {
	t.Parallel()
	program := solving(t, "11060")
	var waited time.Duration
	program.sanitized = func(job runner.Job) runner.Outcome {
		waited += job.Time
		return runner.Outcome{Exceeded: runner.Time}
	}
	if r := judged(t, "11060", program, Options{}); r.Verdict != Accepted || r.Notes != nil || waited != time.Second {
		t.Errorf("got %+v after %v", r, waited)
	}
}

func TestAStarvedSuiteGivesNoPlainPass(t *testing.T) {
	t.Parallel()
	const promise = "require sum([a[i] != a[n + 1 - i] for i in 1..n]) == 0"
	const puzzle = "read n in 1..60\nread a[1..n] in 0..999\n" + promise + "\ncells 1..n\nmove x + a[x]\nfrom 1\nto n"
	r := judged(t, puzzle, solving(t, puzzle), Options{})
	if note, _ := noteOf[Starved](r); !r.Starved || note.Promise != (suite.Promise{Line: 3, Text: promise}) {
		t.Errorf("got %+v", r)
	}
}

// A table is an oracle that is not the solver.
type table struct{}

func (table) Answer(_ context.Context, input string) (oracle.Answer, error) {
	return oracle.Answer{Output: input}, nil
}

func (table) Check(_ context.Context, _, expected, output string) (*i18n.Text, error) {
	if oracle.SameTokens(expected, output) {
		return nil, nil
	}
	return &i18n.Text{En: "no echo"}, nil
}

func TestAnyOracleWillDo(t *testing.T) {
	t.Parallel()
	puzzle := find(t, "read n in 0..99\ncells 0..1\nmove x + 1\nfrom 0\nto 1")
	tests := suite.Open(t.Context(), suite.Spec{Puzzle: puzzle, Oracle: table{}}, cache.Cache{})
	defer tests.Close()
	program := &fake{answer: func(input string) string { return input[:1] }}
	r, err := Run(t.Context(), tests, program, Options{Now: program.now, Workers: 1})
	if err != nil || r.Failure.Input != "10\n" || !r.Failure.Smallest || r.Failure.Wrong.En != "no echo" {
		t.Errorf("got %+v, %v", r, err)
	}
}

// seemsToHangOnFive is too slow only for the short limit, as a run on a busy machine may.
func seemsToHangOnFive(job runner.Job, _ int64, o *runner.Outcome) {
	if job.Input == "5\n" && job.Time < time.Second {
		o.Exceeded = runner.Time
	}
}

func TestAFailureSeenInShrinkingAFalseHangStillCounts(t *testing.T) {
	t.Parallel()
	const puzzle = "read n in 0..20\ncells 0..n\nmove x + 1\nfrom 0\nto n"
	program := solving(t, puzzle, "to n", "to n\nprint cost + (n == 0)")
	program.adjust = seemsToHangOnFive
	if r := judged(t, puzzle, program, Options{First: "5"}); r.Verdict != WrongAnswer || r.Failure.Input != "0\n" {
		t.Errorf("got %s on %+v", r.Verdict, r.Failure)
	}
}

func TestAPassCountsTheTestsRunInShrinkingAFalseHang(t *testing.T) {
	t.Parallel()
	const puzzle = "read n in 0..20\ncells 0..n\nmove x + 1\nfrom 0\nto n"
	program := solving(t, puzzle)
	usual := judged(t, puzzle, program, Options{Budget: time.Minute})
	program.adjust = seemsToHangOnFive
	if r := judged(t, puzzle, program, Options{First: "5", Budget: time.Minute}); r.Inputs() != usual.Inputs() {
		t.Errorf("tried %d inputs, and usually %d", r.Inputs(), usual.Inputs())
	}
}
