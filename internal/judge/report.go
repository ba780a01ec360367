package judge

import (
	"strings"
	"time"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/judge/process"
	"github.com/hopline/hopline/internal/judge/testgen"
	"github.com/hopline/hopline/internal/judge/toolchain"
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

// A Report is the outcome of judging.
type Report struct {
	Verdict  Verdict
	Failure  *Failure // nil for Accepted and CompileError
	Compiler string   // its messages, for CompileError
	Notes    []i18n.Text

	Seed     uint64
	Language string
	Limits   toolchain.Limits
	Stages   []Stage
	Elapsed  time.Duration // after the build
	Slowest  time.Duration // of the runs that passed
}

// A Stage counts the inputs of one kind that were tried.
type Stage struct {
	Name   string
	Title  i18n.Text
	Inputs int
}

// A Failure is an input, and what the program did with it.
type Failure struct {
	*testgen.Test
	process.Result
	Wrong    *i18n.Text // why the output is wrong, for WrongAnswer
	Smallest bool       // the program passed every smaller legal input
	Hint     i18n.Text  // the mistake, if it can be named

	// The caller sets these before the report is shown.
	File    string // where a long input was saved
	Explain string // the command that explains the right answer
}

// What a report shows of a text.
const (
	shownLines = 12
	shownWidth = 100
)

// Long reports whether the input is too long to show whole.
func (f *Failure) Long() bool {
	return len(f.Input.Text) > shownWidth || strings.Count(f.Input.Text, "\n") > shownLines
}
