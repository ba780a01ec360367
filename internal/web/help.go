package web

import (
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/present/document"
	"github.com/hopline/hopline/internal/present/editorial"
	"github.com/hopline/hopline/internal/study"
)

// This file serves what gives a puzzle away. The page gets none of it until it asks.

// hints returns the first Count hints, and how many there are.
func (s *Server) hints(c *call) (any, error) {
	puzzle, err := s.puzzleOf(c)
	if err != nil {
		return nil, err
	}
	hints, all, err := editorial.Hints(c.ctx, puzzle, c.Lang, max(c.Count, 0))
	if err != nil {
		return nil, err
	}
	return map[string]any{"html": hints.Body(), "all": all}, nil
}

// editorial returns the editorial, and the address of the lesson on the first example.
func (s *Server) editorial(c *call) (any, error) {
	puzzle, err := s.puzzleOf(c)
	if err != nil {
		return nil, err
	}
	text, err := editorial.New(c.ctx, puzzle, c.Lang)
	if err != nil {
		return nil, err
	}
	reply := map[string]string{"html": text.Body()}
	if examples, _, _ := puzzle.Samples(); len(examples) > 0 && len(puzzle.Searches()) > 0 && puzzle.HasRules() {
		reply["lesson"] = s.lessons.keep(question{puzzle: puzzle, input: examples[0].Input}, c.Lang)
	}
	return reply, nil
}

func (s *Server) solutions(c *call) (any, error) {
	puzzle, err := s.puzzleOf(c)
	if err != nil {
		return nil, err
	}
	solutions, err := puzzle.Solutions()
	reply := []textFile{}
	for _, solution := range solutions {
		reply = append(reply, textFile{File: solution.File, Text: solution.Source})
	}
	return reply, err
}

// track returns the page on the technique of the track called Name.
func (s *Server) track(c *call) (any, error) {
	track, err := study.FindTrack(c.Name)
	if err != nil {
		return nil, err
	}
	text, err := editorial.Track(c.ctx, track, c.Lang, s.leadToLesson)
	if err != nil {
		return nil, err
	}
	return map[string]string{"name": track, "title": text.Title, "html": text.Article()}, nil
}

func (s *Server) leadToLesson(d *document.Document, sample study.Sample) {
	puzzle, err := study.BuiltIn(sample.Lesson)
	if err != nil || !puzzle.HasRules() {
		return
	}
	address := s.lessons.keep(question{puzzle: puzzle, input: sample.Input}, d.Lang)
	d.Say(i18n.T("[Watch it step by step](%s)", "[단계별로 보기](%s)", address).In(d.Lang))
}
