package study

import (
	"embed"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/files"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/catalog"
)

// starter is a small, whole puzzle, which shows an author where each part goes.
//
//go:embed starter
var starter embed.FS

// Create starts a puzzle's folder as a copy of another puzzle or, for nil, of a small starter.
// It returns the names of the files. It writes them all or, if one exists, none.
func Create(dir string, from *Folder) ([]string, error) {
	if dir == "" {
		return nil, fault.New(fault.Usage, "the folder's name is empty", "폴더 이름이 비어 있습니다")
	}
	contents, err := contentsOf(from)
	if err != nil {
		return nil, err
	}
	if files.Exists(dir) && !files.IsFolder(dir) {
		return nil, alreadyExists(dir)
	}
	names := slices.Sorted(maps.Keys(contents))
	for _, name := range names {
		if path := filepath.Join(dir, name); files.Exists(path) {
			return nil, alreadyExists(path)
		}
	}
	return names, files.CreateAll(dir, maps.All(contents))
}

func alreadyExists(path string) error {
	return fault.New(fault.Usage, "%s already exists, so nothing was written; choose another folder",
		"%s 파일이 이미 있어 아무것도 쓰지 않았습니다. 다른 폴더를 고르세요", term.Safe(path))
}

func contentsOf(from *Folder) (map[string][]byte, error) {
	contents := map[string][]byte{}
	if from == nil {
		entries, err := starter.ReadDir("starter")
		for _, entry := range entries {
			contents[entry.Name()], _ = starter.ReadFile("starter/" + entry.Name()) // it was just listed
		}
		return contents, err
	}

	names := []string{pageFile(i18n.English), pageFile(i18n.Korean)}
	for _, language := range SolutionLanguages {
		names = append(names, solutionFile(language))
	}
	for _, name := range names {
		content, err := from.content(name)
		if err != nil {
			return nil, err
		}
		if content != nil {
			contents[name] = content
		}
	}
	if from.Reference != nil {
		// These may lie beside a lone file too. A copy of a puzzle that lacks them is still a start.
		programs, _ := from.References()
		for _, program := range programs {
			contents[filepath.Base(program.Path)] = program.Source
		}
	}
	contents[catalog.RulesFile] = []byte(from.rulesToVary())
	return contents, nil
}

// rulesToVary leaves out of a built-in puzzle the lines that a change of its rules would make
// untrue. Its pages have the examples too, with outputs that are derived.
func (f *Folder) rulesToVary() string {
	if !f.IsBuiltIn() {
		return f.Source
	}
	var rules strings.Builder
	for line := range strings.Lines(f.Source) {
		word, _, _ := strings.Cut(line, " ")
		if word != "matches" && word != "alias" && word != "example" {
			rules.WriteString(line)
		}
	}
	return rules.String()
}
