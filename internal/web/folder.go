package web

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/hopline/hopline/internal/base/charset"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/files"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/run/toolchain"
	"github.com/hopline/hopline/internal/study"
	"github.com/hopline/hopline/internal/submit"
)

// A folder holds the user's solutions and puzzles. Only the plain files directly in it can be
// reached, so no name and no link leads outside it.
type folder struct {
	path    string
	writing sync.Mutex
}

func openFolder(dir string) (*folder, error) {
	path, err := filepath.Abs(dir)
	if err == nil {
		err = files.CanWriteIn(path)
	}
	if err == nil {
		err = os.MkdirAll(path, 0o777)
	}
	if err != nil {
		return nil, fault.Wrap(err, "%s; name a folder that you can write in, as in `hop serve practice`",
			"%s. `hop serve practice`처럼 쓸 수 있는 폴더를 지정하세요")
	}
	return &folder{path: path}, nil
}

func isPuzzleFile(name string) bool { return strings.EqualFold(filepath.Ext(name), ".hop") }

// pathOf returns the path of a solution or a puzzle, which need not exist yet.
func (f *folder) pathOf(name string) (string, error) {
	path := filepath.Join(f.path, name)
	isBare := filepath.IsLocal(name) && !strings.ContainsAny(name, `/\:`) && !strings.HasPrefix(name, ".")
	if !isBare || !toolchain.IsSource(name) && !isPuzzleFile(name) || files.Exists(path) && !files.IsPlain(path) {
		return "", fault.New(fault.Usage, "%s is not a solution or a puzzle in the folder",
			"%s은(는) 이 폴더의 풀이나 퍼즐 파일이 아닙니다", term.Quote(name))
	}
	return path, nil
}

// stamps returns something for each file that changes when the file does.
func (f *folder) stamps() (map[string]string, error) {
	entries, err := os.ReadDir(f.path)
	stamps := map[string]string{}
	for _, entry := range entries {
		if _, err := f.pathOf(entry.Name()); err != nil {
			continue
		}
		if info, err := entry.Info(); err == nil {
			stamps[entry.Name()] = fmt.Sprint(info.ModTime().UnixNano(), " ", info.Size())
		}
	}
	return stamps, err
}

// A document is a file as the page edits it.
type document struct {
	File    string `json:"file"`
	Text    string `json:"text"`
	Version string `json:"version"` // empty if there is no such file yet
}

func versionOf(content []byte) string { return fmt.Sprintf("%x", sha256.Sum256(content)) }

func (f *folder) read(name string) (document, error) {
	path, err := f.pathOf(name)
	if err != nil || !files.Exists(path) {
		return document{File: name}, err
	}
	content, err := files.Read(path, submit.MaxSource+1)
	if len(content) > submit.MaxSource {
		err = fault.New(fault.Limit, "%s is too large to edit here", "%s은(는) 너무 커서 여기서 편집할 수 없습니다", term.Quote(name))
	}
	return document{name, strings.ReplaceAll(charset.Decode(content), "\r\n", "\n"), versionOf(content)}, err
}

// write saves an edit of the given version. If the file has changed since, the edit
// goes to a new file beside it, so that neither is lost.
func (f *folder) write(edit document) (document, error) {
	f.writing.Lock()
	defer f.writing.Unlock()
	current, err := f.read(edit.File)
	path, content := filepath.Join(f.path, edit.File), []byte(edit.Text)
	switch {
	case err != nil, current.Version != "" && current.Text == edit.Text:
		return current, err
	case current.Version == "" || current.Version == edit.Version:
		err = files.Replace(path, content)
	default:
		extension := filepath.Ext(path)
		path, err = files.CreateUnused(strings.TrimSuffix(path, extension)+".copy"+extension, content)
	}
	return document{filepath.Base(path), edit.Text, versionOf(content)}, err
}

func (f *folder) solved() []string { return append([]string{}, study.Solved(f.path)...) }

func (f *folder) markSolved(puzzle string) error {
	f.writing.Lock()
	defer f.writing.Unlock()
	return study.RecordIn(f.path).Add(puzzle)
}

func (s *Server) files(*call) (any, error) {
	stamps, err := s.folder.stamps()
	return map[string]any{"files": stamps, "solved": s.folder.solved()}, err
}

func (s *Server) open(c *call) (any, error) { return s.folder.read(c.File) }
func (s *Server) save(c *call) (any, error) {
	return s.folder.write(document{c.File, c.Text, c.Version})
}
