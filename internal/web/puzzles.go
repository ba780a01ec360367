package web

import (
	"cmp"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/files"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/present/document"
	"github.com/hopline/hopline/internal/present/statement"
	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/run/toolchain"
	"github.com/hopline/hopline/internal/study"
	"github.com/hopline/hopline/internal/submit"
)

// puzzleOf returns a call's puzzle, with the rules as they are being edited.
func (s *Server) puzzleOf(c *call) (*study.Folder, error) {
	if !isPuzzleFile(c.Puzzle) {
		return study.BuiltIn(c.Puzzle)
	}
	path, err := s.folder.pathOf(c.Puzzle)
	if err == nil {
		err = s.folder.refuseLinks(c.Puzzle)
	}
	switch {
	case err != nil:
		return nil, err
	case c.Rules != nil:
		return study.WithRules(path, []byte(*c.Rules))
	}
	return study.Read(path)
}

// refuseLinks returns an error if a page or a solution in a puzzle's folder is not a plain file.
func (f *folder) refuseLinks(id string) error {
	dir := homeOf(id)
	if dir == id {
		return nil
	}
	entries, err := os.ReadDir(filepath.Join(f.path, dir))
	for _, entry := range entries {
		if name := path.Join(dir, entry.Name()); f.mayEdit(name) {
			_, notPlain := f.pathOf(name)
			err = cmp.Or(err, notPlain)
		}
	}
	return err
}

// idOf returns the one name that the page knows a call's puzzle by. Its rules need not parse.
func (s *Server) idOf(c *call) (string, error) {
	if !isPuzzleFile(c.Puzzle) {
		puzzle, err := study.BuiltIn(c.Puzzle)
		if err != nil {
			return "", err
		}
		return puzzle.Name(), nil
	}
	path, err := s.folder.pathOf(c.Puzzle)
	if err != nil {
		return "", err
	}
	if !isOwnPuzzle(c.Puzzle) || c.Rules == nil && !files.Exists(path) {
		return "", fault.New(fault.Usage, "the folder has no puzzle %s", "이 폴더에 %s 퍼즐이 없습니다", term.Quote(c.Puzzle))
	}
	return c.Puzzle, nil
}

// An overview is what the page needs to open a puzzle.
type overview struct {
	ID string `json:"id"`
	// Stems are what the names of its solutions may start with. A new one gets the first.
	Stems     []string   `json:"stems"`
	Languages []language `json:"languages"`
	Notes     []string   `json:"notes"`

	// These are for a built-in puzzle.
	Track      string `json:"track,omitzero"`
	TrackTitle string `json:"trackTitle,omitzero"`
	Level      int    `json:"level,omitzero"`
	Previous   string `json:"previous,omitzero"`
	Next       string `json:"next,omitzero"`
}

// A language is one that a puzzle can be solved in, with the texts to start from.
type language struct {
	ID         string   `json:"id"`
	Name       string   `json:"name"`
	Extensions []string `json:"extensions"` // the usual one first
	Program    string   `json:"program"`
	Function   string   `json:"function,omitzero"`
}

func (s *Server) overview(c *call) (any, error) {
	id, err := s.idOf(c)
	if err != nil {
		return nil, err
	}
	o := overview{ID: id, Stems: []string{stemOf(id)}, Notes: []string{}}
	var task toolchain.Task
	if puzzle, err := s.puzzleOf(c); err == nil { // the statement reports a mistake in the rules
		task = submit.TaskOf(puzzle.Puzzle)
		if puzzle.IsBuiltIn() {
			o.placeInCatalogue(puzzle)
			o.TrackTitle = catalog.TrackTitle(o.Track).In(c.Lang)
			for _, note := range puzzle.Notes {
				o.Notes = append(o.Notes, note.In(c.Lang))
			}
		}
	}
	for _, l := range toolchain.Languages() {
		entry := language{ID: l.ID, Name: l.Name, Extensions: l.Extensions(), Program: l.Starter}
		if task.Function != nil {
			entry.Function = l.FunctionStarter(task.Function)
		}
		o.Languages = append(o.Languages, entry)
	}
	return o, nil
}

func (o *overview) placeInCatalogue(puzzle *study.Folder) {
	o.Track = puzzle.Entry.Track
	o.Level = puzzle.Entry.Level
	names := catalog.InStudyOrder()
	at := slices.Index(names, o.ID)
	if at > 0 {
		o.Previous = names[at-1]
	}
	if at+1 < len(names) {
		o.Next = names[at+1]
	}
	o.Stems = append(o.Stems, numbersOf(puzzle)...)
}

// numbersOf returns the numbers and aliases of a built-in puzzle, but for those that lead to another.
func numbersOf(puzzle *study.Folder) (keys []string) {
	for _, key := range slices.Concat(puzzle.About.Aliases, []string{puzzle.Entry.Number()}) {
		if found, err := study.BuiltIn(key); err == nil && found.Entry == puzzle.Entry && !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	return keys
}

// problemOf returns a call's puzzle and its statement, with the page as it is being edited.
func (s *Server) problemOf(c *call) (*study.Folder, *study.Page, *document.Document, error) {
	puzzle, err := s.puzzleOf(c)
	if err != nil {
		return nil, nil, nil, err
	}
	var page *study.Page
	if c.Page != nil && strings.TrimSpace(*c.Page) != "" {
		page, err = puzzle.ParsePage(c.Lang, *c.Page)
	} else {
		page, err = puzzle.Page(c.Lang)
	}
	if err != nil {
		return nil, nil, nil, err
	}
	var problem *document.Document
	if c.Derived {
		problem, err = statement.Rules(c.ctx, puzzle, c.Lang)
	} else {
		problem, err = statement.OfPage(c.ctx, puzzle.Puzzle, page, c.Lang)
	}
	return puzzle, page, problem, err
}

// notesOn words what an author should know about a puzzle and its statement.
func (s *Server) notesOn(c *call, puzzle *study.Folder, problem *document.Document) []string {
	notes := []string{}
	if puzzle.IsBuiltIn() {
		return notes
	}
	texts := slices.Concat(puzzle.Notes, problem.Notes)
	if answers, err := submit.AnswersOf(c.ctx, puzzle, ""); err == nil { // it runs nothing yet
		texts = append(texts, answers.Note)
		answers.Close()
	}
	for _, text := range texts {
		if !text.IsZero() {
			notes = append(notes, s.folder.shorten(text.In(c.Lang)))
		}
	}
	return notes
}

func (s *Server) statement(c *call) (any, error) {
	puzzle, page, problem, err := s.problemOf(c)
	if err != nil {
		return nil, err
	}
	examples := []string{}
	for _, sample := range page.Examples.Samples() {
		examples = append(examples, sample.Input)
	}
	return map[string]any{
		"title":    problem.Title,
		"html":     problem.Article(),
		"rules":    puzzle.Source,
		"example":  cmp.Or(examples...),
		"examples": examples,
		"notes":    s.notesOn(c, puzzle, problem),
	}, nil
}
