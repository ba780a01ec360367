package judge

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/hopline/hopline/internal/base/cache"
	"github.com/hopline/hopline/internal/judge/mistake"
	"github.com/hopline/hopline/internal/judge/oracle"
	"github.com/hopline/hopline/internal/judge/suite"
	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/run/runner"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/solve/answer"
)

// A fake is a program that is a Go function. Its runs move a clock of its own.
type fake struct {
	answer    func(input string) string
	adjust    func(job runner.Job, run int64, outcome *runner.Outcome)
	sanitized func(job runner.Job) runner.Outcome
	perRun    time.Duration
	elapsed   atomic.Int64
	runs      atomic.Int64
}

func (f *fake) Traits() runner.Traits {
	return runner.Traits{Limits: runner.Limits{Time: 2 * time.Second, Memory: 256 << 20}, Quick: true}
}

func (f *fake) Verify(context.Context) error { return nil }
func (f *fake) now() time.Time               { return time.Unix(0, f.elapsed.Load()) }

func (f *fake) Run(_ context.Context, job runner.Job) (runner.Outcome, error) {
	if job.Mode == runner.Sanitized {
		if f.sanitized == nil {
			return runner.Outcome{}, errors.ErrUnsupported
		}
		return f.sanitized(job), nil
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
	if strings.Contains(name, "\n") {
		puzzle, err = syntax.Parse("p.hop", []byte(name))
	}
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

// suites are made once for all the tests, which share them as the programs of a class do.
var suites sync.Map

func suiteOf(t *testing.T, puzzle *syntax.Puzzle) *suite.Suite {
	open, _ := suites.LoadOrStore(puzzle.Source, sync.OnceValue(func() *suite.Suite {
		spec := suite.Spec{Puzzle: puzzle, Oracle: oracle.Solver{Puzzle: puzzle}, Seed: 1}
		return suite.Open(context.Background(), spec, cache.Cache{})
	}))
	return open.(func() *suite.Suite)()
}

func judged(t *testing.T, name string, program *fake, options Options) *Result {
	t.Helper()
	result, err := judgedUntil(t.Context(), t, name, program, options)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func judgedUntil(ctx context.Context, t *testing.T, name string, program *fake, options Options) (*Result, error) {
	options.Now = program.now
	options.Workers = cmp.Or(options.Workers, 2)
	return Run(ctx, suiteOf(t, find(t, name)), program, options)
}

// named returns the mistake that a result's hint names.
func named(r *Result) (kind mistake.Kind, isNamed bool) {
	hint, isNamed := r.Hint.(Matches)
	return hint.Kind, isNamed
}

func noteOf[F Finding](r *Result) (note F, found bool) {
	for _, n := range r.Notes {
		if note, found = n.(F); found {
			break
		}
	}
	return note, found
}
