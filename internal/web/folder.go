package web

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/files"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/run/toolchain"
	"github.com/hopline/hopline/internal/study"
)

// A folder holds the user's solutions and puzzles. The page can reach only the plain files directly
// in it, and those in a puzzle's folder directly in it, so no name and no link leads outside.
// The page's names for them are FILE and PUZZLE/FILE, on every system.
type folder struct {
	path string

	writing    sync.Mutex
	lastWrites map[string]write // by file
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
	return &folder{path: path, lastWrites: map[string]write{}}, nil
}

func isPuzzleFile(name string) bool { return strings.EqualFold(path.Ext(name), ".hop") }

// isBare reports whether a name is that of something directly in a folder, and not hidden.
func isBare(name string) bool {
	return filepath.IsLocal(name) && !strings.ContainsAny(name, `/\:`) && !strings.HasPrefix(name, ".")
}

// isRealFolder is false for a link to a folder.
func isRealFolder(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.IsDir()
}

func (f *folder) isPuzzleFolder(name string) bool {
	dir := filepath.Join(f.path, name)
	return isBare(name) && isRealFolder(dir) && files.IsPlain(filepath.Join(dir, catalog.RulesFile))
}

// mayEdit judges a name by its form and its folder.
func (f *folder) mayEdit(name string) bool {
	isCode := toolchain.IsSource(name) || isPuzzleFile(name)
	dir, file, isInside := strings.Cut(name, "/")
	if !isInside {
		return isCode && isBare(name)
	}
	return (isCode || path.Ext(file) == ".md") && isBare(file) && f.isPuzzleFolder(dir)
}

// pathOf returns the path of a file that the page may edit, which need not exist yet.
func (f *folder) pathOf(name string) (string, error) {
	path := filepath.Join(f.path, name)
	if !f.mayEdit(name) || files.Exists(path) && !files.IsPlain(path) {
		return "", fault.New(fault.Usage, "%s is not a solution or a puzzle in the folder",
			"이 폴더의 풀이나 퍼즐 파일이 아닙니다: %s", term.Quote(name))
	}
	return path, nil
}

// shorten takes the folder off the paths in a message.
func (f *folder) shorten(message string) string {
	return strings.ReplaceAll(message, f.path+string(filepath.Separator), "")
}

// stamps returns, for each file that the page may edit, its time in nanoseconds and its size.
func (f *folder) stamps() (map[string]string, error) {
	stamps := map[string]string{}
	return stamps, f.addStamps(stamps, "")
}

func (f *folder) addStamps(stamps map[string]string, dir string) error {
	entries, err := os.ReadDir(filepath.Join(f.path, dir))
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		if entry.IsDir() && f.isPuzzleFolder(name) {
			_ = f.addStamps(stamps, name) // one that cannot be read must not hide the rest
		}
		if !entry.Type().IsRegular() || !f.mayEdit(name) {
			continue
		}
		if info, err := entry.Info(); err == nil {
			stamps[name] = fmt.Sprint(info.ModTime().UnixNano(), " ", info.Size())
		}
	}
	return err
}

// hidden returns the path of a folder of the page's own, each part of which is in the one before.
// It need not exist yet.
func (f *folder) hidden(parts ...string) (string, error) {
	dir := f.path
	for _, part := range parts {
		dir = filepath.Join(dir, part)
		if files.Exists(dir) && !isRealFolder(dir) {
			return "", fault.New(fault.System, "%s is in the way, and is not a folder",
				"폴더가 있어야 할 자리에 다른 것이 있습니다: %s", term.Safe(dir))
		}
	}
	return dir, nil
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
