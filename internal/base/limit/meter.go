// Package limit stops work that has used up its time or memory.
//
// A Meter stops work by unwinding the stack to the nearest Recover, as the
// parsers of the standard library do, so inner loops carry no error checks.
package limit

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/bits"
)

// DefaultMemory holds a search of 10^8 cells, and still leaves most of a small
// laptop free. It is 2 GiB, or 1 GiB where addresses have 32 bits.
const DefaultMemory = bits.UintSize / 32 << 30

// pollEvery is how many ticks pass between looks at the context: microseconds
// of work, so a stop is prompt and the look costs nothing.
const pollEvery = 2048

// The errors that a Meter stops work with, besides its context's.
var (
	ErrMemory = errors.New("memory limit reached")
	ErrWork   = errors.New("work limit reached")
)

// Reached reports whether err means that work was cut short, so that nothing
// is known about the answer.
func Reached(err error) bool {
	return errors.Is(err, ErrMemory) || errors.Is(err, ErrWork) ||
		errors.Is(err, context.DeadlineExceeded) || errors.Is(err, context.Canceled)
}

// Budget is what a Meter allows. The zero Budget has DefaultMemory and no
// limit on work.
type Budget struct {
	Memory   int64
	Work     int64
	Progress func(work int64) // called often, from the working goroutine
}

// A Meter counts the work and memory of one goroutine.
type Meter struct {
	ctx      context.Context
	budget   Budget
	work     int64
	nextPoll int64
	held     int64
}

// NewMeter returns a Meter that stops work when ctx ends or b is spent.
func NewMeter(ctx context.Context, b Budget) *Meter {
	if b.Memory <= 0 {
		b.Memory = DefaultMemory
	}
	b.Memory = min(b.Memory, math.MaxInt)
	if b.Work <= 0 {
		b.Work = math.MaxInt64 - 1
	}
	return &Meter{ctx: ctx, budget: b}
}

// Tick counts n units of work, each about one move tried.
func (m *Meter) Tick(n int) {
	m.work += int64(n)
	if m.work >= m.nextPoll {
		m.poll()
	}
}

func (m *Meter) poll() {
	if err := m.ctx.Err(); err != nil {
		Abort(err)
	}
	if m.work > m.budget.Work {
		Abort(ErrWork)
	}
	if m.budget.Progress != nil {
		m.budget.Progress(m.work)
	}
	m.nextPoll = min(m.work+pollEvery, m.budget.Work+1)
}

// Work returns the ticks so far.
func (m *Meter) Work() int64 { return m.work }

// Fits reports whether n more items of the given size would be allowed.
func (m *Meter) Fits(n, size int64) bool { return n <= (m.budget.Memory-m.held)/size }

// Hold counts n items of the given size, before they are allocated.
func (m *Meter) Hold(n, size int64) {
	if !m.Fits(n, size) {
		Abort(fmt.Errorf("%w (%s)", ErrMemory, FormatSize(m.budget.Memory)))
	}
	m.held += n * size
}

// Release gives back bytes that were held.
func (m *Meter) Release(bytes int64) { m.held -= bytes }

// Held returns the bytes now held.
func (m *Meter) Held() int64 { return m.held }

type abort struct{ err error }

// Abort unwinds to the nearest Recover, which reports err.
func Abort(err error) { panic(abort{err}) }

// Recover, deferred, stores the error of an Abort. Other panics pass.
func Recover(err *error) {
	switch r := recover().(type) {
	case nil:
	case abort:
		*err = r.err
	default:
		panic(r)
	}
}

// Try runs f and returns the error of an Abort inside it.
func Try(f func()) (err error) {
	defer Recover(&err)
	f()
	return nil
}
