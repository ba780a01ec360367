package web

import (
	"errors"
	"time"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/judge"
	"github.com/hopline/hopline/internal/present/report"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/run/toolchain"
	"github.com/hopline/hopline/internal/study"
	"github.com/hopline/hopline/internal/submit"
)

// A verdict is a report as the page shows it.
type verdict struct {
	Verdict  judge.Verdict `json:"verdict"`
	Headline string        `json:"headline"`
	Reason   string        `json:"reason"`
	Blocks   [][2]string   `json:"blocks"` // a title and a text
	Notes    []string      `json:"notes"`
	Hint     string        `json:"hint,omitzero"`
	Input    string        `json:"input,omitzero"` // whole, to try again
	Solved   *solved       `json:"solved,omitzero"`
}

// withSource does the part that running and judging share.
func (s *Server) withSource(c *call, use func(*study.Folder, string) (*judge.Result, error)) (*report.Report, error) {
	puzzle, err := s.puzzleOf(c)
	if err != nil {
		return nil, err
	}
	path, err := s.folder.pathOf(c.File)
	if err != nil {
		return nil, err
	}
	leave, err := enter(c.ctx, s.judging)
	if err != nil {
		return nil, err
	}
	defer leave()

	result, err := use(puzzle, path)
	if missing, ok := errors.AsType[*toolchain.MissingError](err); ok {
		return nil, fault.New(fault.Toolchain, "%s. Install it and start hop serve again, or choose another language.",
			"%s. 설치한 뒤 hop serve를 다시 시작하거나, 다른 언어를 고르세요.", missing.What)
	}
	if err != nil {
		return nil, err
	}
	return report.New(result, puzzle.Puzzle, c.Lang, report.Links{}), nil
}

// run tries the source in Text on the user's own input.
func (s *Server) run(c *call) (any, error) {
	r, err := s.withSource(c, func(puzzle *study.Folder, path string) (*judge.Result, error) {
		return submit.Once(c.ctx, puzzle, path, []byte(c.Text), c.Input)
	})
	if err != nil {
		return nil, err
	}
	r.ForOwnInput()
	return s.withPicture(c, r), nil
}

// judge judges the source in Text. Meanwhile it sends its progress, and each failure as it is confirmed.
func (s *Server) judge(c *call) (any, error) {
	r, err := s.withSource(c, func(puzzle *study.Folder, path string) (*judge.Result, error) {
		j, err := submit.Open(c.ctx, puzzle, submit.DefaultSeed)
		if err != nil {
			return nil, err
		}
		defer j.Close()
		options := judge.Options{Budget: judge.DefaultBudget, Emit: sendEvents(c, puzzle.Puzzle)}
		return j.Source(c.ctx, path, []byte(c.Text), options)
	})
	if err != nil {
		return nil, err
	}
	v := s.withPicture(c, r)
	if r.Verdict == judge.Accepted {
		if err := s.folder.markSolved(c.Puzzle); err != nil {
			v.Notes = append(v.Notes, describe(err, c.Lang).Message)
		}
	}
	return v, nil
}

func sendEvents(c *call, puzzle *syntax.Puzzle) func(judge.Event) {
	const progressEvery = 100 * time.Millisecond
	var live report.Live
	return report.Thinned(progressEvery, func(e judge.Event) {
		news := live.Take(e)
		line := map[string]any{"progress": live.Status().In(c.Lang)}
		switch {
		case e.Failure != nil:
			soFar := &judge.Result{Verdict: e.Failure.Verdict, Failure: e.Failure}
			line["verdict"] = verdictOf(report.New(soFar, puzzle, c.Lang, report.Links{}))
		case e.Kind == judge.Passed:
			line["passed"] = news.In(c.Lang)
		}
		c.send(line)
	})
}

func verdictOf(r *report.Report) *verdict {
	v := &verdict{Verdict: r.Verdict, Headline: r.Headline, Reason: r.Brief(), Notes: r.Notes, Hint: r.Hint}
	v.Blocks = [][2]string{}
	for _, block := range r.Blocks {
		v.Blocks = append(v.Blocks, [2]string{block.Title, shorten(block.Text)})
	}
	if r.Failure != nil && len(r.Failure.Input) <= shownBytes {
		v.Input = r.Failure.Input
	}
	return v
}

func (s *Server) withPicture(c *call, r *report.Report) *verdict {
	v := verdictOf(r)
	if r.Failure != nil && r.Verdict != judge.Accepted {
		// A failure is worth showing even if its picture is too much work.
		v.Solved, _ = s.answer(c, question{r.Puzzle, r.Failure.Input, r.WrongCase()})
	}
	return v
}
