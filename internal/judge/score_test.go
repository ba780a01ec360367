package judge

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/hopline/hopline/internal/judge/suite"
	"github.com/hopline/hopline/internal/run/runner"
)

const scoredPuzzle = "13549"

func scoredTests(t *testing.T) []suite.Test {
	tests, _, err := suiteOf(t, find(t, scoredPuzzle)).Wait(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return tests
}

func scored(t *testing.T, program, alone *fake) Score {
	t.Helper()
	score, err := RunAll(t.Context(), suiteOf(t, find(t, scoredPuzzle)), program, alone, Options{Now: program.now})
	if err != nil {
		t.Fatal(err)
	}
	return score
}

func TestScoreCountsEveryTest(t *testing.T) {
	tests := scoredTests(t)
	right := solving(t, scoredPuzzle)
	if s := scored(t, right, right); s.Verdict != Accepted || s.Percent() != 100 || s.Passed != len(tests) {
		t.Errorf("a right program has %s, and %d of %d", s.Verdict, s.Passed, s.Tests)
	}

	wrong := solving(t, scoredPuzzle, "cost 0", "cost 1")
	passes := 0
	for _, test := range tests {
		if wrong.answer(test.Input) == test.Output {
			passes++
		}
	}
	s := scored(t, wrong, wrong)
	if s.Verdict != WrongAnswer || s.Passed != passes || passes == 0 {
		t.Errorf("got %s with %d passes, want WA with %d", s.Verdict, s.Passed, passes)
	}
	if _, isNamed := named(s.Result); !isNamed || len(s.Failure.Input) > len("0 2\n") {
		t.Errorf("the failure is %q, with the hint %v", s.Failure.Input, s.Hint)
	}
}

func TestOnlyAcceptedScoresFull(t *testing.T) {
	if got := (Score{Passed: 999, Tests: 1000}).Percent(); got != 99 {
		t.Errorf("got %d", got)
	}
}

func TestARunawayIsRunOnEveryTestInBoundedTime(t *testing.T) {
	tests := scoredTests(t)
	var spent time.Duration
	ran := map[string]bool{}
	runaway := solving(t, scoredPuzzle)
	runaway.adjust = func(job runner.Job, _ int64, outcome *runner.Outcome) {
		spent += job.Time
		ran[job.Input] = true
		outcome.Exceeded = runner.Time
	}
	s := scored(t, runaway, runaway)
	most := (2*fullOverruns+1)*s.Limits.Time + time.Duration(len(tests))*leastHurried
	if s.Verdict != TimeLimit || s.Passed != 0 || len(ran) != len(tests) || spent > most {
		t.Errorf("%s after %v on %d of %d tests; want TLE within %v", s.Verdict, spent, len(ran), len(tests), most)
	}
	if want := len(tests) - 2*fullOverruns; s.Hurried != want {
		t.Errorf("%d tests were hurried, want %d", s.Hurried, want)
	}
}

func TestAHangOnSmallTestsLeavesTheLargeTheirTime(t *testing.T) {
	tests := scoredTests(t)
	large := slices.DeleteFunc(slices.Clone(tests), func(t suite.Test) bool {
		return t.Group != suite.Large && t.Group != suite.Medium
	})
	program := solving(t, scoredPuzzle)
	program.adjust = func(job runner.Job, _ int64, outcome *runner.Outcome) {
		isLarge := slices.ContainsFunc(large, func(t suite.Test) bool { return t.Input == job.Input })
		if !isLarge || job.Time < time.Second {
			outcome.Exceeded = runner.Time
		}
	}
	if s := scored(t, program, program); s.Passed != len(large) || len(large) == 0 {
		t.Errorf("%d passed, want the %d large ones", s.Passed, len(large))
	}
}

func TestATimeoutUnderLoadDoesNotCount(t *testing.T) {
	loaded := solving(t, scoredPuzzle)
	loaded.adjust = func(_ runner.Job, _ int64, outcome *runner.Outcome) { outcome.Exceeded = runner.Time }
	if s := scored(t, loaded, solving(t, scoredPuzzle)); s.Verdict != Accepted || s.Percent() != 100 {
		t.Errorf("got %s, %d", s.Verdict, s.Percent())
	}
}

func TestWarmRunsChangeNoScore(t *testing.T) {
	for failsWarm, want := range map[bool]int{true: 100, false: 0} {
		program := solving(t, scoredPuzzle)
		program.adjust = func(_ runner.Job, _ int64, outcome *runner.Outcome) {
			if outcome.Warm == failsWarm {
				outcome.Stdout = ""
			}
		}
		if s := scored(t, program, program); s.Percent() != want {
			t.Errorf("failing warm is %v: got %d, want %d", failsWarm, s.Percent(), want)
		}
	}
}

func TestAnInterruptedScoreIsNone(t *testing.T) {
	scoredTests(t)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	program := solving(t, scoredPuzzle, "cost 0", "cost 1")
	program.adjust = func(_ runner.Job, run int64, _ *runner.Outcome) {
		if run == 20 {
			stop()
		}
	}
	if s, err := RunAll(ctx, suiteOf(t, find(t, scoredPuzzle)), program, program, Options{Now: program.now}); err == nil {
		t.Errorf("got a score of %d", s.Percent())
	}
}
