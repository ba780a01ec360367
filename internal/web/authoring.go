package web

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/files"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/export"
	"github.com/hopline/hopline/internal/present/report"
	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/run/toolchain"
	"github.com/hopline/hopline/internal/study"
	"github.com/hopline/hopline/internal/submit"
)

// trashFolder keeps deleted puzzles, since a puzzle's folder may hold files that the page never shows.
const trashFolder = ".hopline-trash"

// checkName returns an error unless a name is free for a puzzle, and makes a file's name on every system.
func (f *folder) checkName(name string) error {
	const mostBytes = 100
	isOdd := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' && r != '_' }
	if !isBare(name) || len(name) > mostBytes || strings.ContainsFunc(name, isOdd) || name[0] == '-' {
		return fault.New(fault.Usage, "a name is short, and has only letters, digits, - and _, as in my-maze",
			"이름은 my-maze처럼 글자, 숫자, -, _만 써서 짧게 지으세요")
	}
	// The two would share their solutions' names.
	if puzzle, err := study.BuiltIn(name); err == nil {
		if puzzle.Name() == strings.ToLower(name) || slices.Contains(numbersOf(puzzle), name) {
			return fault.New(fault.Usage, "%s is a built-in puzzle; choose another name",
				"내장 퍼즐에 %s 이름이 이미 있습니다. 다른 이름을 지으세요", term.Quote(name))
		}
	}
	if err := f.checkFree(name); err != nil {
		return err
	}
	return f.checkFree(name + ".hop")
}

func (f *folder) checkFree(name string) error {
	if files.Exists(filepath.Join(f.path, name)) {
		return fault.New(fault.Usage, "the folder already has %s; choose another name",
			"폴더에 %s 이름이 이미 있습니다. 다른 이름을 지으세요", term.Quote(name))
	}
	return nil
}

// create starts a puzzle called Name: a copy of the call's puzzle, or else the starter.
func (s *Server) create(c *call) (any, error) {
	var from *study.Folder
	err := s.folder.checkName(c.Name)
	if err == nil && c.Puzzle != "" {
		from, err = s.puzzleOf(c)
	}
	if err == nil {
		_, err = study.Create(filepath.Join(s.folder.path, c.Name), from)
	}
	return path.Join(c.Name, catalog.RulesFile), err
}

func (s *Server) ownID(c *call) (string, error) {
	id, err := s.idOf(c)
	if err == nil && !isPuzzleFile(id) {
		err = fault.New(fault.Usage, "a built-in puzzle cannot be changed; edit a copy", "내장 퍼즐은 바꿀 수 없습니다. 복사해서 고치세요")
	}
	return id, err
}

// rename calls a user's own puzzle Name. Its solutions, its history and its mark as solved go with it.
func (s *Server) rename(c *call) (any, error) {
	f := s.folder
	f.writing.Lock()
	defer f.writing.Unlock()
	id, err := s.ownID(c)
	if err == nil {
		err = f.checkName(c.Name)
	}
	if err != nil {
		return nil, err
	}
	renamed := func(name string) string { return c.Name + strings.TrimPrefix(name, stemOf(id)) }
	solutions, err := f.solutionsOf(id)
	if err != nil {
		return nil, err
	}
	var moves []move
	for _, name := range append(solutions, homeOf(id)) {
		moves = append(moves, move{name, renamed(name)})
	}
	if old, err := f.historyOf(id); err == nil && files.Exists(old) {
		moves = append(moves, move{historyName(id), historyName(renamed(id))})
	}
	if err := f.moveAll(moves); err != nil {
		return nil, err
	}
	return renamed(id), study.RecordIn(f.path).Rename(id, renamed(id))
}

// solutionsOf returns the files STEM.EXTENSION and STEM.ANYTHING.EXTENSION of a user's own puzzle,
// but for those that may be another puzzle's.
func (f *folder) solutionsOf(id string) (solutions []string, err error) {
	if _, isBuiltInToo := catalog.EntryOf(stemOf(id)); isBuiltInToo {
		return nil, nil
	}
	stamps, err := f.stamps()
	for name := range stamps {
		isOthers := false
		for other := range stamps {
			isRival := other != id && isOwnPuzzle(other) && len(stemOf(other)) >= len(stemOf(id))
			isOthers = isOthers || isRival && strings.HasPrefix(name, stemOf(other)+".")
		}
		if isBare(name) && toolchain.IsSource(name) && strings.HasPrefix(name, stemOf(id)+".") && !isOthers {
			solutions = append(solutions, name)
		}
	}
	return solutions, err
}

// A move is from one name in the folder to another.
type move struct{ from, to string }

// moveAll makes every move or none, and replaces nothing.
func (f *folder) moveAll(moves []move) error {
	for i, m := range moves {
		err := f.checkFree(m.to)
		if err == nil {
			err = os.Rename(filepath.Join(f.path, m.from), filepath.Join(f.path, m.to))
		}
		if err != nil {
			for _, made := range moves[:i] {
				_ = os.Rename(filepath.Join(f.path, made.to), filepath.Join(f.path, made.from)) // err is the one to tell
			}
			return err
		}
	}
	return nil
}

// discard moves a user's own puzzle and its history to the trash, and returns where. Its solutions stay.
func (s *Server) discard(c *call) (any, error) {
	f := s.folder
	f.writing.Lock()
	defer f.writing.Unlock()
	id, err := s.ownID(c)
	if err != nil {
		return nil, err
	}
	bin := path.Join(trashFolder, time.Now().UTC().Format(stampLayout))
	dir, err := f.hidden(strings.Split(bin, "/")...)
	if err == nil {
		err = os.MkdirAll(dir, 0o777)
	}
	if err != nil {
		return nil, err
	}
	moves := []move{{homeOf(id), path.Join(bin, homeOf(id))}}
	if old, err := f.historyOf(id); err == nil && files.Exists(old) {
		moves = append(moves, move{historyName(id), path.Join(bin, historyFolder)})
	}
	if err := f.moveAll(moves); err != nil {
		return nil, err
	}
	return bin, study.RecordIn(f.path).Rename(id, "")
}

// A download is a file for the browser to save.
type download struct {
	Name    string   `json:"name"`
	Content []byte   `json:"content"`
	Notes   []string `json:"notes"`
}

func (s *Server) handout(c *call) (any, error) {
	puzzle, _, problem, err := s.problemOf(c)
	if err != nil {
		return nil, err
	}
	return download{puzzle.Name() + ".html", []byte(problem.HTML()), s.notesOn(c, puzzle, problem)}, nil
}

// tests returns what `hop tests` writes, as a zip file.
func (s *Server) tests(c *call) (any, error) {
	puzzle, err := s.puzzleOf(c)
	if err != nil {
		return nil, err
	}
	leave, err := enter(c.ctx, s.judging)
	if err != nil {
		return nil, err
	}
	defer leave()
	dir, err := os.MkdirTemp("", "hop-tests-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	j, err := submit.Open(c.ctx, puzzle, submit.DefaultSeed)
	if err != nil {
		return nil, err
	}
	defer j.Close()
	name := puzzle.Name() + "-tests.zip"
	request := export.Request{Puzzle: puzzle, Format: export.OJ, Lang: c.Lang, To: filepath.Join(dir, name)}
	count, summary, err := export.Write(c.ctx, j, request)
	if err != nil {
		return nil, err
	}

	content, err := os.ReadFile(request.To)
	file := download{name, content, []string{}}
	if summary.Skipped.Count > 0 {
		file.Notes = append(file.Notes, report.Skipped(summary.Skipped).In(c.Lang))
	}
	if summary.Starved != nil {
		file.Notes = append(file.Notes, report.Starved(count, *summary.Starved).In(c.Lang))
	}
	return file, err
}
