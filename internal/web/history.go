package web

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/files"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/judge"
)

// A puzzle's history is a folder in historyFolder, with the inputs that the user has tried, and a
// file for each submission, which is named after its time.
const (
	historyFolder = ".hopline-history"
	inputsFile    = "inputs.json"
	stampLayout   = "20060102-150405.000000"
)

func historyName(id string) string { return path.Join(historyFolder, strings.ReplaceAll(id, "/", ".")) }

func (f *folder) historyOf(id string) (string, error) {
	return f.hidden(strings.Split(historyName(id), "/")...)
}

// historyFile returns the path of a file in the history of a call's puzzle. It need not exist yet.
func (s *Server) historyFile(c *call, name string) (string, error) {
	id, err := s.idOf(c)
	if err != nil {
		return "", err
	}
	dir, err := s.folder.historyOf(id)
	path := filepath.Join(dir, name)
	if err == nil && (!isBare(name) || files.Exists(path) && !files.IsPlain(path)) {
		err = fault.New(fault.Usage, "%s is not a file of the puzzle's history", "퍼즐의 기록 파일이 아닙니다: %s", term.Quote(name))
	}
	return path, err
}

func (s *Server) remember(c *call, name string, content []byte) error {
	path, err := s.historyFile(c, name)
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o777)
	}
	if err != nil {
		return err
	}
	return files.Replace(path, content)
}

// recall returns nothing for a file that does not exist.
func (s *Server) recall(c *call, name string) ([]byte, error) {
	path, err := s.historyFile(c, name)
	if err != nil || !files.Exists(path) {
		return nil, err
	}
	return files.Read(path, 2*maxRequest)
}

// inputs returns the Text that keepInputs was last given. Its form is the page's business.
func (s *Server) inputs(c *call) (any, error) {
	content, err := s.recall(c, inputsFile)
	return string(content), err
}

func (s *Server) keepInputs(c *call) (any, error) {
	return true, s.remember(c, inputsFile, []byte(c.Text))
}

// A submission is a source that was judged.
type submission struct {
	Name    string        `json:"name"`
	Time    time.Time     `json:"time"`
	File    string        `json:"file"`
	Verdict judge.Verdict `json:"verdict"`

	// A list leaves these out.
	Text   string   `json:"text,omitzero"`
	Report *verdict `json:"report,omitzero"`
}

// keepSubmission adds a call's source to the history. A long failing input is left out.
func (s *Server) keepSubmission(c *call, v verdict) error {
	v.Solved = nil
	if len(v.Input) > shownBytes {
		v.Input = ""
	}
	now := time.Now().UTC()
	kept := submission{now.Format(stampLayout) + ".json", now, c.File, v.Verdict, c.Text, &v}
	content, err := json.Marshal(kept)
	if err != nil {
		return err
	}
	return s.remember(c, kept.Name, content)
}

func (s *Server) readSubmission(c *call, name string) (kept submission, err error) {
	content, err := s.recall(c, name)
	if err == nil && (json.Unmarshal(content, &kept) != nil || kept.Report == nil) {
		err = fault.New(fault.Usage, "the submission %s is missing or damaged", "제출 기록이 없거나 손상되었습니다: %s", term.Quote(name))
	}
	kept.Name = name
	return kept, err
}

func (s *Server) submission(c *call) (any, error) { return s.readSubmission(c, c.Name) }

// submissions lists those of a puzzle, the latest first.
func (s *Server) submissions(c *call) (any, error) {
	path, err := s.historyFile(c, inputsFile)
	if err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(filepath.Dir(path))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	list := []submission{}
	for _, entry := range slices.Backward(entries) {
		if entry.Name() == inputsFile {
			continue
		}
		if kept, err := s.readSubmission(c, entry.Name()); err == nil {
			kept.Text = ""
			kept.Report = nil
			list = append(list, kept)
		}
	}
	return list, nil
}
