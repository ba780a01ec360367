package judge

import (
	"time"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/judge/suite"
	"github.com/hopline/hopline/internal/run/runner"
)

// A Verdict is a judge's word on a program.
type Verdict string

// The verdicts.
const (
	Accepted     Verdict = "AC"
	WrongAnswer  Verdict = "WA"
	TimeLimit    Verdict = "TLE"
	MemoryLimit  Verdict = "MLE"
	RuntimeError Verdict = "RE"
	OutputLimit  Verdict = "OLE"
	CompileError Verdict = "CE"
)

// isCostly reports whether a run has to use up a limit to get the verdict.
func (v Verdict) isCostly() bool { return v == TimeLimit || v == MemoryLimit }

// A Result is all that judging found.
type Result struct {
	Verdict  Verdict
	Failure  *Failure // nil for Accepted and CompileError
	Compiler string   // its messages, for CompileError
	Starved  bool     // it was accepted on fewer inputs than a suite should have
	Hint     Finding  // the mistake, if the evidence names one
	Notes    []Finding

	Confinement runner.Confinement

	Seed     uint64
	Language string
	Limits   runner.Limits
	Tried    map[suite.Group]int // the inputs tried in looking for a failure
	Elapsed  time.Duration       // after the build
	Slowest  time.Duration       // the most processor time of a run that passed
}

// Inputs returns how many inputs were tried in looking for a failure.
func (r *Result) Inputs() (inputs int) {
	for _, count := range r.Tried {
		inputs += count
	}
	return inputs
}

// A Failure is an input, and what the program did with it.
type Failure struct {
	Verdict         Verdict
	Input, Expected string
	Arguments       string // the input as a function's arguments, if the puzzle has a function
	Outcome         runner.Outcome
	Limits          runner.Limits
	Wrong           *i18n.Text // what the oracle says of the output, for WrongAnswer
	Smallest        bool       // the program passed every smaller legal input
}
