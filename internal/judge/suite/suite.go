// Package suite picks a compact set of tests for a puzzle. The same puzzle and seed give
// the same suite. It is what `hop tests` writes, and what every run of the judge starts with.
//
// A suite is made in the background, small tests first, and can be read while it grows. It
// has two parts, the small tests and the large, and each is stored once it is whole.
package suite

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"sync"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/judge/oracle"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A Group is a kind of test. The files of a suite are named after them.
type Group string

// The groups, in a suite's order.
const (
	Example Group = "example"
	Tiny    Group = "tiny"
	Mistake Group = "mistake"
	Bounds  Group = "bounds"
	Random  Group = "random"
	Medium  Group = "medium"
	Large   Group = "large"
)

// A Test is an input with a right output. It is plain data.
type Test struct {
	Input, Output string
	Group         Group
	Number        int   // in its group, from 1; 0 for a test that is in no suite
	Cost          int64 // as the oracle gave it
}

// Name returns the name of the test's files, without their extensions.
func (t Test) Name() string { return fmt.Sprintf("%s-%02d", t.Group, t.Number) }

// A Summary says how strong a suite is.
type Summary struct {
	Caught  int      // the derived mistakes that changed an answer on some input, each of which a test catches
	Skipped Skipped  // legal inputs with no right answer
	Starved *Promise // what kept the suite from having the inputs that it should
}

// Skipped counts the inputs that were left out for want of a right answer.
type Skipped struct {
	Count int
	Input string    // the start of the first
	Why   i18n.Text // for the first
}

// A Promise is a line of a puzzle that restricts its inputs.
type Promise struct {
	Line int
	Text string
}

// A Spec is all that fixes a suite.
type Spec struct {
	Puzzle *syntax.Puzzle
	Oracle oracle.Oracle
	// OracleID tells apart two oracles that may answer differently.
	OracleID string
	Seed     uint64

	Examples []Sample
	Traps    []Sample // inputs on which the puzzle's author says that programs go wrong
}

// A Sample is an input that an author wrote.
type Sample struct {
	Input  string
	Output string // empty if none was written
	// Misfit returns the error for an input that is not legal, or an output that is not right.
	Misfit func(cause error) error
}

// A Suite is the tests of a Spec. Goroutines may share it.
type Suite struct {
	Spec
	stop    context.CancelCauseFunc
	stopped chan struct{}

	mu      sync.Mutex
	tests   []Test
	changed chan struct{} // closed, and replaced, when there are more tests

	// These are set before stopped is closed.
	summary Summary
	err     error
}

// Open starts to load a suite, or to make it. Close must follow.
func Open(ctx context.Context, spec Spec, store Store) *Suite {
	s := &Suite{Spec: spec, stopped: make(chan struct{}), changed: make(chan struct{})}
	ctx, s.stop = context.WithCancelCause(ctx)
	m := newMaker(ctx, spec, s.publish)
	m.Oracle = stopIfBroken{spec.Oracle, s.stop}
	go func() {
		defer close(s.stopped)
		s.summary, s.err = m.makeAll(store)
	}()
	return s
}

// stopIfBroken is an oracle that ends the making of a suite once it cannot be trusted.
type stopIfBroken struct {
	oracle.Oracle
	stop context.CancelCauseFunc
}

func (o stopIfBroken) Answer(ctx context.Context, input string) (oracle.Answer, error) {
	answer, err := o.Oracle.Answer(ctx, input)
	if errors.Is(err, oracle.ErrBroken) {
		o.stop(err)
	}
	return answer, err
}

// Close stops the making of tests.
func (s *Suite) Close() {
	s.stop(nil)
	<-s.stopped
}

func (s *Suite) publish(tests ...Test) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.tests = append(s.tests, tests...)
	close(s.changed)
	s.changed = make(chan struct{})
}

func (s *Suite) snapshot() (tests []Test, changed <-chan struct{}) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.tests, s.changed
}

// Batches yields the tests in order, as many at a time as are ready. It ends early if
// ctx does or the suite cannot be made, and Wait then says why.
func (s *Suite) Batches(ctx context.Context) iter.Seq[[]Test] {
	return func(yield func([]Test) bool) {
		given := 0
		for isWhole := false; ctx.Err() == nil; {
			tests, changed := s.snapshot()
			if len(tests) > given && !yield(tests[given:]) || isWhole {
				return
			}
			given = len(tests)
			select {
			case <-changed:
			case <-s.stopped:
				isWhole = true
			case <-ctx.Done():
			}
		}
	}
}

// Wait returns the whole suite.
func (s *Suite) Wait(ctx context.Context) ([]Test, Summary, error) {
	select {
	case <-s.stopped:
		return s.tests, s.summary, s.err
	case <-ctx.Done():
		return nil, Summary{}, ctx.Err()
	}
}

// Err returns why the suite cannot be made, if that is known yet.
func (s *Suite) Err() error {
	select {
	case <-s.stopped:
		return s.err
	default:
		return nil
	}
}
