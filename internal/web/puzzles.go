package web

import (
	"strings"

	"github.com/hopline/hopline/internal/base/files"
	"github.com/hopline/hopline/internal/present/statement"
	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/run/toolchain"
)

// A listing is one puzzle in the catalogue.
type listing struct {
	Name    string `json:"name"`
	Title   string `json:"title"`
	Summary string `json:"summary"`
	Matches string `json:"matches"`
	Topic   string `json:"topic"`
}

// catalogue lists the built-in puzzles that match the words in Text, in study order.
func (s *Server) catalogue(c *call) (any, error) {
	puzzles := []listing{}
	for _, p := range catalog.All() {
		if about := p.About; catalog.Matches(p, strings.Fields(c.Text)) {
			topic := catalog.TopicTitle(about.Topic).In(c.Lang)
			puzzles = append(
				puzzles,
				listing{catalog.Name(p), about.Title.In(c.Lang), about.Summary.In(c.Lang), about.Matches, topic},
			)
		}
	}
	var languages [][2]string
	for _, language := range toolchain.Languages() {
		languages = append(languages, [2]string{language.Name, language.Extension()})
	}
	return map[string]any{"puzzles": puzzles, "languages": languages, "folder": s.folder.path, "lang": c.Lang}, nil
}

func (s *Server) puzzleOf(c *call) (*syntax.Puzzle, error) {
	if !isPuzzleFile(c.Puzzle) {
		return catalog.Find(c.Puzzle)
	}
	path, err := s.folder.pathOf(c.Puzzle)
	if err != nil {
		return nil, err
	}
	if c.Rules != nil {
		return syntax.Parse(c.Puzzle, []byte(*c.Rules))
	}
	source, err := files.Read(path, syntax.MaxSize+1)
	if err != nil {
		return nil, err
	}
	return syntax.Parse(c.Puzzle, source)
}

func (s *Server) statement(c *call) (any, error) {
	puzzle, err := s.puzzleOf(c)
	if err != nil {
		return nil, err
	}
	example := ""
	if len(puzzle.About.Examples) > 0 {
		example = puzzle.About.Examples[0].Input
	}
	return map[string]string{
		"title": statement.Title(puzzle, c.Lang), "html": statement.New(puzzle, c.Lang).Article(),
		"rules": puzzle.Source, "example": example,
	}, nil
}
