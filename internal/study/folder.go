// Package study loads what a learner studies from. A puzzle's folder holds its rules, a page in
// each language with the statement, hints and editorial, and model solutions. A built-in puzzle
// and a user's own are alike here, and any part but the rules may be missing.
//
// Only the rules are read at first, so solving pays nothing for the prose.
package study

import (
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/hopline/hopline/internal/base/charset"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/files"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// maxFile is the most bytes of a page or a model solution. The longest built-in one has a tenth of it.
const maxFile = 256 << 10

// A Folder is a puzzle with what is kept beside it. Beside a lone .hop file there is nothing.
type Folder struct {
	*syntax.Puzzle
	Entry catalog.Entry // zero for a user's own puzzle
	Dir   string        // the path of a user's folder; empty otherwise
}

// Open takes what a user gave for a puzzle: a path, or anything that catalog.Find takes.
// If it is both, the user's own puzzle wins over the catalogue's newer names, so that a growing
// catalogue changes no command that worked.
func Open(arg string) (*Folder, error) {
	isPath := strings.HasSuffix(strings.ToLower(arg), ".hop") || strings.ContainsAny(arg, `/\`)
	if isPath {
		return Read(arg)
	}
	builtIn, notBuiltIn := BuiltIn(arg)
	if !files.Exists(arg) {
		return builtIn, notBuiltIn
	}
	if notBuiltIn != nil {
		return Read(arg)
	}
	isPuzzleFolder := files.Exists(filepath.Join(arg, catalog.RulesFile))
	isNumberedFolder := isPuzzleFolder && arg == builtIn.Entry.Number()
	if isNumberedFolder || catalog.WinsOverFile(arg, builtIn.Puzzle) {
		if isPuzzleFolder {
			builtIn.Notes = append(builtIn.Notes, i18n.T("this is the built-in puzzle; for your folder, write ./%s",
				"내장 퍼즐을 사용합니다. 같은 이름의 폴더를 쓰려면 이렇게 적으세요: ./%s", term.Safe(arg)))
		}
		return builtIn, nil
	}
	own, err := Read(arg)
	if err != nil && !isPuzzleFolder { // such as a program called maze
		return builtIn, nil
	}
	return own, err
}

// BuiltIn returns a puzzle of the catalogue, by anything that catalog.Find takes.
func BuiltIn(key string) (*Folder, error) {
	puzzle, err := catalog.Find(key)
	if err != nil {
		return nil, err
	}
	entry, _ := catalog.EntryOf(catalog.Name(puzzle))
	if note, isInDoubt := catalog.Doubt(key, entry); isInDoubt {
		puzzle.Notes = append(puzzle.Notes, note)
	}
	return &Folder{Puzzle: puzzle, Entry: entry}, nil
}

// Read reads a puzzle's folder, or the rules in one, or a lone .hop file.
func Read(path string) (*Folder, error) {
	if files.IsFolder(path) {
		return readFolder(path)
	}
	source, err := files.Read(path, syntax.MaxSize+1)
	if err != nil {
		return nil, err
	}
	return WithRules(path, source)
}

func readFolder(dir string) (*Folder, error) {
	if name := filepath.Base(dir); name == "." || name == ".." { // a puzzle is named after its folder
		if whole, err := filepath.Abs(dir); err == nil {
			dir = whole
		}
	}
	path := filepath.Join(dir, catalog.RulesFile)
	if !files.Exists(path) || files.IsFolder(path) {
		return nil, fault.New(fault.Usage, "%s is a folder with no %s in it; `hop new` starts a puzzle",
			"%s 폴더에 %s 파일이 없습니다. `hop new`로 퍼즐을 만들 수 있습니다", term.Safe(dir), catalog.RulesFile)
	}
	return Read(path)
}

// WithRules returns the puzzle whose rules are at a path, but with the given text for them.
func WithRules(path string, source []byte) (*Folder, error) {
	puzzle, err := syntax.Parse(path, source)
	if err != nil {
		return nil, err
	}
	f := &Folder{Puzzle: puzzle}
	if filepath.Base(path) == catalog.RulesFile {
		f.Dir = filepath.Dir(path)
	}
	return f, nil
}

// Name returns the name of the folder, or of the lone file.
func (f *Folder) Name() string { return catalog.Name(f.Puzzle) }

// IsBuiltIn reports whether the puzzle is from the catalogue.
func (f *Folder) IsBuiltIn() bool { return f.Entry.Name != "" }

// pathOf returns what to call a file of the folder.
func (f *Folder) pathOf(name string) string {
	if f.IsBuiltIn() {
		return f.Entry.Name + "/" + name
	}
	return filepath.Join(f.Dir, name)
}

// text returns a file of the folder, decoded and with \n line ends. A missing one is empty.
func (f *Folder) text(name string) (string, error) {
	content, err := f.content(name)
	return decode(content), err
}

func decode(content []byte) string {
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(charset.Decode(content))
}

// content returns the bytes of a file of the folder, or nil if there is none.
func (f *Folder) content(name string) ([]byte, error) {
	var file fs.File
	err := fs.ErrNotExist
	switch {
	case f.IsBuiltIn():
		file, err = catalog.Material.Open("puzzles/" + f.pathOf(name))
	case f.Dir != "":
		file, err = files.Open(f.pathOf(name))
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, maxFile+1))
	if len(content) > maxFile {
		return nil, fault.New(fault.Puzzle, "%s is over %s, the most for a page or a model solution",
			"%s 파일이 너무 큽니다. 설명과 모범 답안은 %s까지입니다", term.Safe(f.pathOf(name)), limit.FormatSize(maxFile))
	}
	return content, err
}
