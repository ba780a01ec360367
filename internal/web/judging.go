package web

import (
	"errors"
	"time"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/judge"
	"github.com/hopline/hopline/internal/judge/submit"
	"github.com/hopline/hopline/internal/judge/suite"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/run/toolchain"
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
func (s *Server) withSource(c *call, use func(*syntax.Puzzle, string) (*judge.Report, error)) (*verdict, error) {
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

	report, err := use(puzzle, path)
	if missing, ok := errors.AsType[*toolchain.MissingError](err); ok {
		return nil, fault.New(fault.Toolchain, "%s. Install it and start hop serve again, or choose another language.",
			"%s. 설치한 뒤 hop serve를 다시 시작하거나, 다른 언어를 고르세요.", missing.What)
	}
	if err != nil {
		return nil, err
	}
	v := s.describeReport(c, report)
	if f := report.Failure; f != nil && report.Verdict != judge.Accepted {
		// A failure is worth showing even if its picture is too much work.
		v.Solved, _ = s.answer(c, question{puzzle, f.Input.Text, f.WrongCase()})
	}
	return v, nil
}

// run tries the source in Text on the user's own input.
func (s *Server) run(c *call) (any, error) {
	v, err := s.withSource(c, func(puzzle *syntax.Puzzle, path string) (*judge.Report, error) {
		return submit.Once(c.ctx, puzzle, path, []byte(c.Text), c.Input)
	})
	if err == nil && v.Verdict != judge.CompileError {
		v.Blocks[0][0] = c.Lang.Say("Your input", "직접 넣은 입력")
	}
	if err == nil && v.Verdict == judge.Accepted {
		v.Headline = c.Lang.Say("Right on this input", "이 입력에서는 맞습니다")
	}
	return v, err
}

// judge judges the source in Text, and sends its progress meanwhile.
func (s *Server) judge(c *call) (any, error) {
	const seed, every = 1, 100 * time.Millisecond
	var sent time.Time
	var last string
	options := judge.Options{Seed: seed, Budget: judge.DefaultBudget, Progress: func(activity i18n.Text, runs int) {
		if now := activity.In(c.Lang); now != last || time.Since(sent) > every {
			c.send(map[string]any{"progress": c.Lang.Say("%s runs: %s", "%s회 실행: %s", term.Grouped(runs), now)})
			sent, last = time.Now(), now
		}
	}}
	v, err := s.withSource(c, func(puzzle *syntax.Puzzle, path string) (*judge.Report, error) {
		return submit.Source(c.ctx, suite.New(c.ctx, puzzle, seed), path, []byte(c.Text), options)
	})
	if err == nil && v.Verdict == judge.Accepted {
		if err := s.folder.markSolved(c.Puzzle); err != nil {
			v.Notes = append(v.Notes, describe(err, c.Lang).Message)
		}
	}
	return v, err
}

func (s *Server) describeReport(c *call, r *judge.Report) *verdict {
	l := c.Lang
	v := &verdict{
		Verdict:  r.Verdict,
		Headline: r.Headline(l),
		Reason:   r.Reason(l),
		Blocks:   [][2]string{},
		Notes:    []string{},
	}
	for _, note := range r.Notes {
		v.Notes = append(v.Notes, note.In(l))
	}
	switch f := r.Failure; {
	case r.Verdict == judge.CompileError:
		v.Blocks = append(v.Blocks, [2]string{l.Say("The compiler says", "컴파일러 메시지"), shorten(r.Compiler)})
	case f == nil:
		v.Reason = l.Say("Right on all %s inputs tried; the slowest took %d ms. This is evidence, not proof.",
			"시험한 입력 %s개에서 모두 맞았고, 가장 오래 걸린 실행은 %d ms입니다. 맞다는 증명은 아닙니다.",
			term.Grouped(r.Tried()), r.Slowest.Milliseconds())
	default:
		v.Hint = f.Hint.In(l)
		for _, block := range f.Blocks() {
			v.Blocks = append(v.Blocks, [2]string{block.Title.In(l), shorten(block.Text)})
		}
		if len(f.Input.Text) <= shownBytes {
			v.Input = f.Input.Text
		}
	}
	return v
}
