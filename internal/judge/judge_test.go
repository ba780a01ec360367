package judge

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/judge/suite"
	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/run/runner"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/solve/answer"
)

// A fake is a program that is a Go function. Its runs move a clock of its own.
type fake struct {
	answer  func(input string) string
	adjust  func(job runner.Job, run int64, outcome *runner.Outcome)
	perRun  time.Duration
	elapsed atomic.Int64
	runs    atomic.Int64
}

func (f *fake) Traits() runner.Traits {
	return runner.Traits{Limits: runner.Limits{Time: 2 * time.Second, Memory: 256 << 20}, Quick: true}
}

func (f *fake) Verify(context.Context) error { return nil }
func (f *fake) now() time.Time               { return time.Unix(0, f.elapsed.Load()) }

func (f *fake) Run(_ context.Context, job runner.Job) (runner.Outcome, error) {
	if job.Mode == runner.Sanitized {
		return runner.Outcome{}, errors.ErrUnsupported
	}
	f.elapsed.Add(int64(f.perRun))
	outcome := runner.Outcome{Stdout: f.answer(job.Input), Wall: f.perRun, Warm: job.Mode == runner.Warm}
	if f.adjust != nil {
		f.adjust(job, f.runs.Add(1), &outcome)
	}
	return outcome, nil
}

func find(t *testing.T, name string) *syntax.Puzzle {
	puzzle, err := catalog.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	return puzzle
}

// solving returns a program that is right for a built-in puzzle with some of its text replaced.
func solving(t *testing.T, name string, oldNew ...string) *fake {
	puzzle, err := syntax.Parse("p.hop", []byte(strings.NewReplacer(oldNew...).Replace(find(t, name).Source)))
	if err != nil {
		t.Fatal(err)
	}
	return &fake{perRun: 10 * time.Millisecond, answer: func(input string) string {
		cases, _ := solve.New(t.Context(), puzzle, solve.Options{}).Text(input)
		return answer.Output(cases)
	}}
}

func judged(t *testing.T, name string, program *fake, options Options) *Report {
	t.Helper()
	options.Now, options.Workers = program.now, cmp.Or(options.Workers, 2)
	report, err := Run(t.Context(), suite.New(t.Context(), find(t, name), 1), program, options)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestAFailureDoesNotDependOnTheClockTheBudgetOrTheCores(t *testing.T) {
	t.Parallel()
	var reports []string
	for _, c := range []struct {
		perRun, budget time.Duration
		workers        int
	}{{time.Microsecond, time.Minute, 1}, {time.Hour, time.Millisecond, 8}, {400 * time.Millisecond, DefaultBudget, 3}} {
		program := solving(t, "13549", "cells 0..2*max(s, t)", "cells 0..max(s, t)")
		program.perRun = c.perRun
		report := judged(t, "13549", program, Options{Budget: c.budget, Workers: c.workers})
		reports = append(reports, report.Text(i18n.English, term.Style{}, Links{}))
	}
	if len(slices.Compact(reports)) != 1 || !strings.Contains(reports[0], "Smallest failing input\n  0 7\n") ||
		!strings.Contains(reports[0], "Hint: your answers match this puzzle without the cells to the right") {
		t.Error(strings.Join(reports, "\n"))
	}
}

func TestTheWholeSuiteAlwaysRunsAndTheBudgetBuysMore(t *testing.T) {
	t.Parallel()
	tests, err := suite.New(t.Context(), find(t, "11060"), 1).All()
	if err != nil {
		t.Fatal(err)
	}
	least := judged(t, "11060", solving(t, "11060"), Options{Budget: time.Nanosecond})
	more := judged(t, "11060", solving(t, "11060"), Options{Budget: DefaultBudget})
	if least.Verdict != Accepted || least.Tried() != len(tests) || more.Tried() < 900 || more.Tried() > 1100 {
		t.Errorf("a suite of %d; tried %d, and %d with time for 1000", len(tests), least.Tried(), more.Tried())
	}
}

func TestWhatANewProcessDoesNotConfirmIsNoFailure(t *testing.T) {
	t.Parallel()
	for name, adjust := range map[string]func(runner.Job, int64, *runner.Outcome){
		"a slow first run": func(_ runner.Job, run int64, o *runner.Outcome) {
			if run == 1 {
				o.Exceeded = runner.Time
			}
		},
		"one slow run": func(_ runner.Job, run int64, o *runner.Outcome) {
			if run == 20 {
				o.Exceeded = runner.Time
			}
		},
		"wrong only when warm": func(job runner.Job, _ int64, o *runner.Outcome) {
			if job.Mode == runner.Warm {
				o.Stdout = "stale"
			}
		},
	} {
		program := solving(t, "11060")
		program.adjust = adjust
		if report := judged(t, "11060", program, Options{Budget: time.Second}); report.Verdict != Accepted {
			t.Errorf("%s: got %s", name, report.Verdict)
		}
	}
}

func TestTheLastFailingInputGoesFirst(t *testing.T) {
	t.Parallel()
	wrong := func() *fake { return solving(t, "13549", "2*x cost 0", "2*x cost 0 * x + (x > 5000)") }
	first := judged(t, "13549", wrong(), Options{Budget: time.Second})
	again := judged(t, "13549", wrong(), Options{Budget: time.Second, First: first.Failure.Input})
	if first.Tried() < 2 || again.Tried() != 1 || again.Verdict != WrongAnswer {
		t.Errorf("found after %d inputs, and again after %d", first.Tried(), again.Tried())
	}
}

func TestMistakesAreNamedAndNoneFalsely(t *testing.T) {
	for _, c := range []struct{ puzzle, old, new, hint string }{
		{"game-map", "d in sides", "d in [(-1, 0), (0, 1), (1, 0)]", "without the step left a column"},
		{"islands", "d in around", "d in sides", "without the diagonal steps"},
		{"monkey", "leaps in 0..k", "leaps in 0..k+1", "allowed to be one greater"},
		{"flood", "before water[y]", "before if(water[y] < 0, -1, water[y] + 1)", "just at the deadline"},
		{"bus-fare", "cost w[k]", "cost 1", "costing 1"},
		{"coin-change", "to    amount", "to any 0", ""},
		{"maze", "print cost + 1", "print cost * cost", ""},
	} {
		t.Run(c.puzzle, func(t *testing.T) {
			t.Parallel()
			report := judged(t, c.puzzle, solving(t, c.puzzle, c.old, c.new), Options{Budget: time.Second})
			shown := report.Text(i18n.English, term.Style{}, Links{})
			if f := report.Failure; f == nil || !strings.Contains(f.Hint.String(), c.hint) ||
				f.Hint.IsZero() != (c.hint == "") {
				t.Error(shown)
			}
			if find(t, c.puzzle).IsGrid() && !strings.Contains(shown, "1 | ") {
				t.Errorf("no grid is drawn:\n%s", shown)
			}
		})
	}
}

func TestNoCellOfATableIsAFormula(t *testing.T) {
	got := string(CSV([][]string{{"=1+1.py", " @x", "＋1", "-1 2", "\u1100\u1175\u11b7.py", `a,"b"`, ""}}))
	if want := "\ufeff'=1+1.py,' @x,'＋1,'-1 2,김.py,\"a,\"\"b\"\"\",\r\n"; got != want {
		t.Errorf("got %q", got)
	}
}
