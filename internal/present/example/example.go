// Package example works out the inputs that stand in a puzzle's prose. An author writes only
// the input, so its output and its picture cannot drift from the rules.
package example

import (
	"cmp"
	"context"
	"strings"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/inputs/generate"
	"github.com/hopline/hopline/internal/present/document"
	"github.com/hopline/hopline/internal/present/picture"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/solve/answer"
	"github.com/hopline/hopline/internal/solve/check"
	"github.com/hopline/hopline/internal/study"
)

// Budget is for one input. It counts moves, so the same inputs pass on every machine.
var Budget = limit.Budget{Work: 200_000_000}

// drawnCases is how many cases of one input get a picture.
const drawnCases = 3

// A Writer adds passages to a document. It keeps its first error for Err.
type Writer struct {
	*document.Document
	ctx    context.Context
	puzzle *syntax.Puzzle
	err    error
}

// NewWriter returns a Writer whose inputs are those of a puzzle.
func NewWriter(ctx context.Context, p *syntax.Puzzle, d *document.Document) *Writer {
	return &Writer{Document: d, ctx: ctx, puzzle: p}
}

// Err returns the error of the first input that did not fit the puzzle.
func (w *Writer) Err() error { return w.err }

// Passage adds prose, with the right output beside each of its inputs.
func (w *Writer) Passage(passage study.Passage) {
	for _, part := range passage {
		if part.Sample == nil {
			w.Prose(part.Block)
			continue
		}
		w.draw(w.Sample(*part.Sample))
	}
}

// Sample adds one input with its right output and no picture, and returns its solved cases.
func (w *Writer) Sample(sample study.Sample) []answer.Solution {
	c, cases := w.work(sample)
	c.Input.Label = w.Lang.Say("Input", "입력")
	c.Output.Label = labelIf(c.Output, w.Lang.Say("Right output", "정답"))
	w.Case(c)
	return cases
}

// Examples is like Passage, but numbers the inputs, and gives each as a function's arguments too.
func (w *Writer) Examples(passage study.Passage) {
	number := 0
	for _, part := range passage {
		if part.Sample == nil {
			w.Prose(part.Block)
			continue
		}
		number++
		c, cases := w.work(*part.Sample)
		c.Input.Label = w.Lang.Say("Example input %d", "예제 입력 %d", number)
		c.Output.Label = labelIf(c.Output, w.Lang.Say("Example output %d", "예제 출력 %d", number))
		c.Arguments.Text = w.arguments(part.Sample.Input)
		c.Arguments.Label = labelIf(c.Arguments, w.Lang.Say("As arguments", "함수의 인자로 쓰면"))
		w.Case(c)
		w.draw(cases)
	}
}

func labelIf(box document.Box, label string) string {
	if box.Text == "" {
		return ""
	}
	return label
}

// work solves a sample. An output that the author gave is kept if it is one of the right ones.
func (w *Writer) work(sample study.Sample) (document.Case, []answer.Solution) {
	solver := solve.New(w.ctx, w.puzzle, solve.Options{Budget: Budget, Route: true})
	if !w.puzzle.HasRules() {
		return w.asWritten(solver, sample)
	}
	c := document.Case{Input: document.Box{Text: sample.Input}}
	cases, err := solver.Text(sample.Input)
	if err != nil {
		w.err = cmp.Or(w.err, w.ctx.Err(), sample.Misfit(err))
		return c, nil
	}
	c.Output.Text = answer.Output(cases)
	if sample.Output == "" {
		return c, cases
	}
	wrong, err := check.Output(solver.Meter(), cases, sample.Output)
	switch {
	case err != nil:
		w.err = cmp.Or(w.err, err)
	case wrong != nil:
		w.Notes = append(w.Notes, fault.Brief(sample.Fault(
			i18n.T("the output written for this example is wrong, so the right one is shown: %s",
				"이 예제에 적힌 출력이 틀려서 올바른 출력으로 바꾸어 보여 줍니다: %s", *wrong), i18n.Text{})))
	default:
		c.Output.Text = sample.Output
	}
	return c, cases
}

// asWritten checks only the input of a sample, since reading a statement runs no reference program.
// The judge checks the output. The cases that it returns are read and not solved, which is enough to draw them.
func (w *Writer) asWritten(solver *solve.Solver, sample study.Sample) (_ document.Case, cases []answer.Solution) {
	scopes, err := solver.Read(strings.NewReader(sample.Input), input.Options{})
	if err != nil {
		w.err = cmp.Or(w.err, w.ctx.Err(), sample.Misfit(err))
	}
	for _, scope := range scopes {
		cases = append(cases, answer.Solution{Case: answer.Case{Scope: scope}})
	}
	return document.Case{Input: document.Box{Text: sample.Input}, Output: document.Box{Text: sample.Output}}, cases
}

// arguments returns the call of the puzzle's function on an input, or "" if there is none.
func (w *Writer) arguments(input string) string {
	if w.puzzle.Function == nil {
		return ""
	}
	in, err := generate.New(w.ctx, w.puzzle, 0).Parse(input)
	if err != nil { // it can be solved, but is past the judge's bounds
		return ""
	}
	arguments := strings.Split(strings.TrimSpace(in.Arguments()), "\n")
	return w.puzzle.Function.Name + "(" + strings.Join(arguments, ", ") + ")"
}

func (w *Writer) draw(cases []answer.Solution) {
	for i, solution := range cases[:min(len(cases), drawnCases)] {
		caption := ""
		if len(cases) > 1 {
			caption = w.Lang.Say("Case %d", "%d번째 케이스", i+1)
		}
		if svg := picture.Example(solution, w.Lang); svg != "" {
			w.Picture(svg, caption)
		}
	}
}
