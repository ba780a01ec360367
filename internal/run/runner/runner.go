// Package runner is all that the judge knows about running a program. Package
// toolchain does it with processes, and tests do it with Go functions.
package runner

import (
	"context"
	"time"

	"github.com/hopline/hopline/internal/base/i18n"
)

// A Runner runs one program. Goroutines may use it at once.
type Runner interface {
	Traits() Traits
	// Run returns an error only if the job cannot be tried, or ctx ends. That of a mode
	// which the program does not have is errors.ErrUnsupported.
	Run(ctx context.Context, job Job) (Outcome, error)
	// Verify returns an error if even a trivial program fails, so that this one is not to blame.
	Verify(ctx context.Context) error
}

// Limits are what one run may use.
type Limits struct {
	Time   time.Duration // of the processor
	Memory int64
}

// Traits are what is known about a program before it runs.
type Traits struct {
	Language string // empty for a command of no known language
	Limits   Limits // the puzzle's, with the language's allowance

	IsFunction bool // it takes the function's arguments, and not the puzzle's input
	Quick      bool // a run on a tiny input costs about a millisecond
	// OfferedFile says that the program finds its input as input.txt too, and may rely on that.
	OfferedFile bool
	Files       []string // the other data files that its source names
	VoidMain    bool     // its exit status is whatever main leaves behind

	Confinement Confinement

	// These explain a failure that the program might not have on a real judge.
	OnAnyFailure, OnStackOverflow i18n.Text
}

// Confinement says what a program is kept from. A protection is true only if a self-test showed that it holds.
type Confinement struct {
	Asked   bool
	Reading bool // of any files but the system's, its toolchain's and its own
	Writing bool // outside its own folder
	Network bool
}

// IsWhole reports whether every protection holds.
func (c Confinement) IsWhole() bool { return c.Reading && c.Writing && c.Network }

// A Mode is a way to run a program.
type Mode uint8

// The modes.
const (
	Fresh     Mode = iota // in a new process
	Warm                  // in a process that is already up, if there can be one
	StdinOnly             // in a new process, without input.txt
	Sanitized             // built to report faults of memory
)

// A Job is one input for a program.
type Job struct {
	Input string
	// Expected is the right output. Only its shape is used: on Programmers, a list from C comes with no length.
	Expected string
	Time     time.Duration // of the processor
	Output   int           // the most bytes
	Mode     Mode
}

// A Limit is what a run went past.
type Limit uint8

// The limits.
const (
	None Limit = iota
	Time
	Memory
	Output
)

// An Outcome is how a run went.
type Outcome struct {
	Exceeded       Limit
	Stalled        bool   // it passed Time by waiting, and not by working
	Failure        string // how it ended, as in "exit status 1"; empty for success
	ExitCode       int    // -1 if a signal ended it
	Stdout, Stderr string
	CPU, Wall      time.Duration
	Peak           int64 // resident bytes; 0 if it ended too soon to tell

	Warm        bool     // it ran warm, so a failure is only a suspicion
	ReadNothing bool     // it is sure not to have read standard input
	Wrote       []string // the files that it left in its folder
}
