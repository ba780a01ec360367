package web

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/inputs/generate"
	"github.com/hopline/hopline/internal/present/lesson"
	"github.com/hopline/hopline/internal/present/picture"
	"github.com/hopline/hopline/internal/puzzle/bind"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/solve/answer"
	"github.com/hopline/hopline/internal/study"
)

// What one answer on the page may take.
const (
	solveTime   = 20 * time.Second
	solveMemory = 512 << 20
	shownBytes  = 20_000
)

// A solved is the right answer to an input, with its picture if it has one.
type solved struct {
	Output  string `json:"output"`
	Picture string `json:"picture"`
	Caption string `json:"caption"`
	Lesson  string `json:"lesson"`          // its address
	Note    string `json:"note,omitzero"`   // why the judge would never give this input
	HasMap  bool   `json:"hasMap,omitzero"` // a cell of the picture is one of the input, and so can be changed
	// Plain is set if the Picture gives the method away. It is one that does not, or else empty.
	Plain *string `json:"plain,omitzero"`
	// Asks names the program that would give the Output, if the user consented.
	Asks string `json:"asks,omitzero"`
}

// A question is an input of a puzzle, and the case of it to show.
type question struct {
	puzzle *study.Folder
	input  string
	shown  int // from 0
}

// solving does some work within the page's share of the machine.
func solving[T any](ctx context.Context, s *Server, work func(context.Context) (T, error)) (result T, err error) {
	ctx, cancel := context.WithTimeout(ctx, solveTime)
	defer cancel()
	select {
	case s.solving <- struct{}{}:
		defer func() { <-s.solving }()
		return work(ctx)
	case <-ctx.Done():
		return result, ctx.Err()
	}
}

// read returns the cases of the input, of which there is at least one.
func (q question) read(ctx context.Context, isStrict bool) (*solve.Solver, []*lower.Scope, error) {
	solver := solve.New(ctx, q.puzzle.Puzzle, solve.Options{Budget: limit.Budget{Memory: solveMemory}, Strict: isStrict})
	cases, err := solver.Read(strings.NewReader(q.input), input.Options{})
	if err == nil && len(cases) == 0 {
		err = fault.New(fault.Input, "the input has no cases", "입력에 케이스가 없습니다")
	}
	return solver, cases, err
}

func (q question) shownOf(cases []*lower.Scope) *lower.Scope {
	return cases[max(0, min(q.shown, len(cases)-1))]
}

func (q question) output(ctx context.Context, isStrict bool) (output string, err error) {
	solver, cases, err := q.read(ctx, isStrict)
	if err != nil {
		return "", err
	}
	err = solver.Cases(cases, func(one answer.Solution) {
		if len(output) <= shownBytes {
			output += string(one.Output)
		}
	})
	return output, err
}

func (q question) teach(ctx context.Context, l i18n.Lang) (*lesson.Lesson, error) {
	solver, cases, err := q.read(ctx, false)
	if err != nil {
		return nil, err
	}
	return lesson.New(ctx, solver, q.shownOf(cases), l)
}

// objectionIn says why a puzzle does not allow an input, if that is what an error comes to.
func objectionIn(err error) (why i18n.Text, isIllegal bool) {
	broken, isBroken := errors.AsType[*bind.Broken](err)
	switch {
	case isBroken && broken.Cond == nil:
		return i18n.T("the puzzle promises a route, and there is none", "경로가 항상 있어야 하는데, 이 입력에는 없습니다"), true
	case isBroken:
		return i18n.T("%s: `%s`", "%s: `%s`", broken.Fault.Msg, broken.Scope.Puzzle.TextOf(broken.Cond)), true
	case err != nil && fault.KindOf(err) == fault.Input:
		return fault.Brief(err), true
	}
	return i18n.Text{}, false
}

// shorten cuts a text that is only for reading, and marks the cut.
func shorten(text string) string {
	if len(text) <= shownBytes {
		return text
	}
	return strings.ToValidUTF8(text[:shownBytes], "") + "…"
}

func (q question) byRules(ctx context.Context, c *call) (*solved, error) {
	output, err := q.output(ctx, true)
	objection, isIllegal := objectionIn(err)
	if isIllegal { // it may have an answer all the same
		output, err = q.output(ctx, false)
	}
	return &solved{Output: shorten(output), Note: objection.In(c.Lang)}, err
}

// byReference runs the puzzle's reference program. One that is not built in may be a stranger's,
// so merely opening its puzzle does not run it.
func (q question) byReference(ctx context.Context, c *call, kept *references) (*solved, error) {
	answers, done, err := kept.answersOf(ctx, q.puzzle)
	if err != nil {
		return nil, err
	}
	defer done()
	_, cases, err := q.read(ctx, true) // a program is only known to be right on legal inputs
	if objection, isIllegal := objectionIn(err); isIllegal {
		return nil, &fault.Error{Kind: fault.Input, Msg: objection}
	}
	if err != nil {
		return nil, err
	}
	result := &solved{}
	if !answers.Note.IsZero() && !c.Consents {
		result.Asks = answers.Note.In(c.Lang)
		return result, nil
	}
	output, err := answers.Output(ctx, q.puzzle.Puzzle, cases)
	result.Output = shorten(output)
	return result, err
}

func (s *Server) answer(c *call, q question) (*solved, error) {
	return solving(c.ctx, s, func(ctx context.Context) (result *solved, err error) {
		if q.puzzle.Reference == nil && q.puzzle.HasRules() {
			result, err = q.byRules(ctx, c)
		} else {
			result, err = q.byReference(ctx, c, &s.references)
		}
		if err != nil {
			return nil, err
		}
		result.Asks = s.folder.shorten(result.Asks)
		s.illustrate(ctx, result, q, c.Lang)
		return result, nil
	})
}

// illustrate adds a lesson and its picture or, where there is no lesson, a picture of the input.
// An answer is worth showing with neither.
func (s *Server) illustrate(ctx context.Context, result *solved, q question, l i18n.Lang) {
	result.HasMap = slices.ContainsFunc(q.puzzle.Steps, func(step syntax.Step) bool {
		return step.Kind == syntax.ReadArray && len(step.Indexes) > 1 && len(step.Indexes) == len(q.puzzle.Cells)
	})
	if q.puzzle.HasRules() {
		if taught, err := q.teach(ctx, l); err == nil {
			result.Picture, result.Caption = taught.Inline()
			result.Lesson = s.lessons.keep(q, l)
			// What to remember, or what to search first, is the very thing to find out.
			if len(q.puzzle.States) > 0 || len(q.puzzle.Searches()) > 1 {
				result.Plain = new(picture.Example(taught.Solution, l))
			}
			return
		}
	}
	if _, cases, err := q.read(ctx, false); err == nil {
		result.Picture = picture.Input(q.shownOf(cases), l)
	}
}

func (s *Server) solve(c *call) (any, error) {
	puzzle, err := s.puzzleOf(c)
	if err != nil {
		return nil, err
	}
	return s.answer(c, question{puzzle, c.Input, c.Case})
}

// change returns the input with another value at one cell of its map.
func (s *Server) change(c *call) (any, error) {
	puzzle, err := s.puzzleOf(c)
	if err != nil {
		return nil, err
	}
	return solving(c.ctx, s, func(ctx context.Context) (string, error) {
		return generate.New(ctx, puzzle.Puzzle, 1).ChangeCell(c.Input, c.Point)
	})
}
