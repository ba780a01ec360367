// Package limit stops work that has used up its time or memory.
//
// A Meter stops work by unwinding the stack to the nearest Recover, as the
// parsers of the standard library do, so inner loops carry no error checks.
// Memory is counted before it is taken, by Make, Grow and Append, so a search
// that is too large ends in an error, and not in the system killing the process.
package limit

import (
	"context"
	"errors"
	"math"
	"math/bits"
	"time"

	"github.com/hopline/hopline/internal/base/fault"
)

// DefaultMemory holds a search of 10^8 cells, and still leaves most of a small
// laptop free. It is 2 GiB, or 1 GiB where addresses have 32 bits.
const DefaultMemory = bits.UintSize / 32 << 30

// pollEvery is how many ticks pass between looks at the context: microseconds
// of work, so a stop is prompt and the look costs nothing.
const pollEvery = 2048

// The errors that a Meter stops work with, besides its context's.
var (
	ErrMemory error = fault.New(fault.Limit, "memory limit reached", "메모리 한도에 도달했습니다")
	ErrWork   error = fault.New(fault.Limit, "work limit reached", "작업량 한도에 도달했습니다")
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
	Memory   int64            // in bytes
	Work     int64            // in ticks
	Progress func(work int64) // called often, from the working goroutine
}

// A Meter counts the work and memory of one goroutine.
type Meter struct {
	ctx      context.Context
	budget   Budget
	work     int64 // ticks so far
	nextPoll int64 // the work at which the limits are next looked at
	held     int64 // bytes
}

// NewMeter returns a Meter that stops work when ctx ends or b is spent.
func NewMeter(ctx context.Context, b Budget) *Meter {
	if b.Memory <= 0 {
		b.Memory = DefaultMemory
	}
	b.Memory = min(b.Memory, math.MaxInt)
	if b.Work <= 0 {
		b.Work = math.MaxInt64 - 1 // poll adds one to it
	}
	return &Meter{ctx: ctx, budget: b}
}

// Share returns a meter for one of several goroutines, with an equal part of the memory
// that is left, and the work that is left once others have done so much.
func (m *Meter) Share(parts, othersWork int64) *Meter {
	memory := (m.budget.Memory - m.held) / parts
	work := m.budget.Work - m.work - othersWork
	// A budget of 0 would mean the default, and not that nothing is left.
	return NewMeter(m.ctx, Budget{Memory: max(memory, 1), Work: max(work, 1)})
}

// Trial returns a meter with the memory that is left, and so much work. The caller counts what it does.
func (m *Meter) Trial(work int64) *Meter {
	return NewMeter(m.ctx, Budget{Memory: max(m.budget.Memory-m.held, 1), Work: max(work, 1)})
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
	// A context learns of its deadline from a timer, which a busy machine runs late.
	if deadline, ok := m.ctx.Deadline(); ok && !time.Now().Before(deadline) {
		Abort(context.DeadlineExceeded)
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
		Abort(OutOfMemory(m.budget.Memory))
	}
	m.held += n * size
}

// OutOfMemory returns ErrMemory, naming the limit.
func OutOfMemory(limit int64) error {
	return fault.Wrap(ErrMemory, "%[2]s (%[1]s)", "%[2]s (한도 %[1]s)", FormatSize(limit))
}

// Release gives back bytes that were held.
func (m *Meter) Release(bytes int64) { m.held -= bytes }

// Held returns the bytes now held.
func (m *Meter) Held() int64 { return m.held }
