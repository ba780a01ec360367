package web

import (
	"github.com/hopline/hopline/internal/base/files"
	"github.com/hopline/hopline/internal/present/statement"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/run/toolchain"
	"github.com/hopline/hopline/internal/study"
)

// catalogue lists the built-in puzzles that match the words in Text, in study order.
func (s *Server) catalogue(c *call) (any, error) {
	puzzles := append([]study.Listing{}, study.List(c.Text, c.Lang, s.folder.solved())...)
	var languages [][2]string
	for _, language := range toolchain.Languages() {
		languages = append(languages, [2]string{language.Name, language.Extension()})
	}
	return map[string]any{"puzzles": puzzles, "languages": languages, "folder": s.folder.path, "lang": c.Lang}, nil
}

func (s *Server) puzzleOf(c *call) (*study.Folder, error) {
	if !isPuzzleFile(c.Puzzle) {
		return study.BuiltIn(c.Puzzle)
	}
	path, err := s.folder.pathOf(c.Puzzle)
	if err != nil {
		return nil, err
	}
	if c.Rules != nil {
		return study.WithRules(c.Puzzle, []byte(*c.Rules))
	}
	source, err := files.Read(path, syntax.MaxSize+1)
	if err != nil {
		return nil, err
	}
	return study.WithRules(c.Puzzle, source)
}

func (s *Server) statement(c *call) (any, error) {
	puzzle, err := s.puzzleOf(c)
	if err != nil {
		return nil, err
	}
	problem, err := statement.New(c.ctx, puzzle, c.Lang)
	if err != nil {
		return nil, err
	}
	examples, _, err := puzzle.Samples()
	example := ""
	if len(examples) > 0 {
		example = examples[0].Input
	}
	return map[string]string{
		"title": problem.Title, "html": problem.Article(), "rules": puzzle.Source, "example": example,
	}, err
}
