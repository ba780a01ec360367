package judge

import (
	"slices"
	"strings"
	"time"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/inputs/generate"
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

// A Report is the outcome of judging.
type Report struct {
	Verdict  Verdict
	Failure  *Failure // nil for Accepted and CompileError
	Compiler string   // its messages, for CompileError
	Notes    []i18n.Text

	Seed     uint64
	Language string
	Limits   runner.Limits
	Stages   []Stage
	Elapsed  time.Duration // after the build
	Slowest  time.Duration // the most processor time of a run that passed
}

// A Stage counts the inputs of one kind that were tried.
type Stage struct {
	Kind   suite.Kind
	Name   string // in JSON
	Title  i18n.Text
	Inputs int
}

func newStages() []Stage {
	return []Stage{
		{Kind: suite.Example, Name: "examples", Title: i18n.T("examples", "예제")},
		{Kind: suite.Tiny, Name: "tiny", Title: i18n.T("tiny inputs in order of size", "크기순으로 나열한 작은 입력")},
		{Kind: suite.Mistake, Name: "mistakes", Title: i18n.T("inputs that show likely mistakes", "흔한 실수를 드러내는 입력")},
		{Kind: suite.Bounds, Name: "bounds", Title: i18n.T("bounds and their neighbours", "경계값과 그 이웃")},
		{Kind: suite.Large, Name: "large", Title: i18n.T("hard inputs of the largest size", "최대 크기의 어려운 입력")},
		{Kind: suite.Random, Name: "random", Title: i18n.T("random inputs", "무작위 입력")},
	}
}

func (r *Report) stage(kind suite.Kind) *Stage {
	return &r.Stages[slices.IndexFunc(r.Stages, func(s Stage) bool { return s.Kind == kind })]
}

// Tried returns how many inputs were tried in looking for a failure.
func (r *Report) Tried() (inputs int) {
	for _, stage := range r.Stages {
		inputs += stage.Inputs
	}
	return inputs
}

// A Failure is an input, and what the program did with it.
type Failure struct {
	*generate.Test
	Outcome   runner.Outcome
	Arguments string     // the input as a function's arguments, if the puzzle has a function
	Wrong     *i18n.Text // why the output is wrong, for WrongAnswer
	Smallest  bool       // the program passed every smaller legal input
	Hint      i18n.Text  // the mistake, if it can be named
}

// Links are what a front end offers with a failure.
type Links struct {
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
