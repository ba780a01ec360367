package web

import (
	"cmp"
	"errors"
	"time"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/judge"
	"github.com/hopline/hopline/internal/present/report"
	"github.com/hopline/hopline/internal/run/toolchain"
	"github.com/hopline/hopline/internal/study"
	"github.com/hopline/hopline/internal/submit"
)

// An attempt is a source at a puzzle.
type attempt struct {
	puzzle *study.Folder
	path   string
	source []byte // as it is saved, so that a line that declares its encoding stays true
}

// withAttempt does the part that running and judging share.
func (s *Server) withAttempt(c *call, use func(attempt) (any, error)) (_ any, err error) {
	var a attempt
	if a.puzzle, err = s.puzzleOf(c); err != nil {
		return nil, err
	}
	if a.path, err = s.folder.pathOf(c.File); err != nil {
		return nil, err
	}
	if a.source, _, err = s.folder.bytesOf(&c.textFile); err != nil {
		return nil, err
	}
	leave, err := enter(c.ctx, s.judging)
	if err != nil {
		return nil, err
	}
	defer leave()

	reply, err := use(a)
	if missing, ok := errors.AsType[*toolchain.MissingError](err); ok {
		return nil, fault.New(fault.Toolchain, "%s. Install it and start hop serve again, or choose another language.",
			"%s. 설치한 뒤 hop serve를 다시 시작하거나, 다른 언어를 고르세요.", missing.What)
	}
	return reply, err
}

// run tries the source in Text on Input.
func (s *Server) run(c *call) (any, error) {
	return s.withAttempt(c, func(a attempt) (any, error) {
		result, err := submit.Once(c.ctx, a.puzzle, a.path, a.source, c.Input)
		if err != nil {
			return nil, err
		}
		v := verdictOf(c, result, a.puzzle.Puzzle, (*report.Report).ForOwnInput)
		s.addPicture(c, a.puzzle, v)
		return v, nil
	})
}

// A trial is the verdict on one input, or else why the input was not run.
type trial struct {
	Report  *verdict             `json:"report,omitzero"`
	Refusal map[i18n.Lang]string `json:"refusal,omitzero"`
}

// forTrial rewords a report on an input that may be an example, or the user's own.
func forTrial(r *report.Report) {
	r.ForOwnInput()
	if r.Failure != nil {
		r.Blocks[0].Title = r.Lang.Say("Input", "입력")
	}
}

// try tries the source in Text on each of Inputs. A source that does not compile gets one trial.
func (s *Server) try(c *call) (any, error) {
	return s.withAttempt(c, func(a attempt) (any, error) {
		trials := []trial{}
		for result, err := range submit.Each(c.ctx, a.puzzle, a.path, a.source, c.Inputs) {
			objection, isIllegal := objectionIn(err)
			switch {
			case err == nil:
				trials = append(trials, trial{Report: verdictOf(c, result, a.puzzle.Puzzle, forTrial)})
			case isIllegal:
				trials = append(trials, trial{Refusal: inBoth(objection.In)})
			default:
				return nil, err
			}
		}
		return trials, nil
	})
}

// judge judges the source in Text. Meanwhile it sends its progress, and each failure as it is confirmed.
func (s *Server) judge(c *call) (any, error) {
	return s.withAttempt(c, func(a attempt) (any, error) {
		j, err := submit.Open(c.ctx, a.puzzle, submit.DefaultSeed)
		if err != nil {
			return nil, err
		}
		defer j.Close()
		news := relay{call: c, puzzle: a.puzzle}
		const progressEvery = 100 * time.Millisecond
		options := judge.Options{Budget: judge.DefaultBudget, Emit: report.Thinned(progressEvery, news.send)}
		result, err := j.Source(c.ctx, a.path, a.source, options)
		if err != nil {
			if result != nil { // it was stopped, and the verdict stands
				err = cmp.Or(s.keepSubmission(c, *verdictOf(c, result, a.puzzle.Puzzle, nil)), err)
			}
			return nil, err
		}
		v := verdictOf(c, result, a.puzzle.Puzzle, nil)
		if err := s.record(c, v); err != nil {
			v.addNote(fault.Describe(err), c.Lang)
		}
		s.addPicture(c, a.puzzle, v)
		return v, nil
	})
}

// record keeps a submission. After a pass it marks the puzzle as solved, and names the next one.
func (s *Server) record(c *call, v *verdict) error {
	notKept := s.keepSubmission(c, *v)
	id, err := s.idOf(c)
	if err != nil || v.Verdict != judge.Accepted {
		return notKept
	}
	if next, ok := study.Next(id, s.folder.solved()); ok {
		v.Next = next.Name
	}
	return cmp.Or(s.folder.markSolved(id), notKept)
}

// A relay passes the judge's events on to the page.
type relay struct {
	call   *call
	puzzle *study.Folder
	live   report.Live
}

func (r *relay) send(e judge.Event) {
	news := r.live.Take(e)
	status := r.live.Status()
	line := map[string]any{"progress": status.In(r.call.Lang), "progressIn": inBoth(status.In)}
	switch {
	case e.Failure != nil:
		soFar := &judge.Result{Verdict: e.Failure.Verdict, Failure: e.Failure}
		line["verdict"] = verdictOf(r.call, soFar, r.puzzle.Puzzle, nil)
	case e.Kind == judge.Passed:
		line["passed"] = news.In(r.call.Lang)
		line["passedIn"] = inBoth(news.In)
	}
	r.call.send(line)
}

// addPicture draws a failing input. The verdict does not wait for that of a long one, which the page can ask for.
func (s *Server) addPicture(c *call, puzzle *study.Folder, v *verdict) {
	if v.Input != "" && len(v.Input) <= shownBytes && v.Verdict != judge.Accepted {
		v.Solved, _ = s.answer(c, question{puzzle, v.Input, v.Case}) // a failure is worth showing without it
	}
}
