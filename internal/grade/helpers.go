package grade

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/hopline/hopline/internal/base/charset"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/grade/intake"
	"github.com/hopline/hopline/internal/grade/layout"
)

// mostHelpers is far more than a solution has.
const mostHelpers = 100

// findHelpers returns for each place the files that its source may import, and for the path of each of
// those a source that does. They are only ever the same student's, in or under the source's folder.
func findHelpers(
	places []layout.Place, isSolution func(layout.Place) bool,
) (helpers [][]intake.File, importers map[string]string) {
	type key struct{ student, name string }
	importable := map[key][]intake.File{}
	for _, p := range places {
		if name := importName(p.Path); name != "" && p.Content != nil {
			importable[key{p.Student, name}] = append(importable[key{p.Student, name}], p.File)
		}
	}
	helpers = make([][]intake.File, len(places))
	importers = map[string]string{}
	for i, p := range places {
		if !isSolution(p) {
			continue
		}
		folder, _ := path.Split(p.Path)
		seen := map[string]bool{p.Path: true}
		for queue := importedNames(p.File); len(queue) > 0 && len(seen) <= mostHelpers; queue = queue[1:] {
			for _, file := range importable[key{p.Student, queue[0]}] {
				if seen[file.Path] || !strings.HasPrefix(file.Path, folder) {
					continue
				}
				seen[file.Path] = true
				helpers[i] = append(helpers[i], file)
				queue = append(queue, importedNames(file)...)
				if !isNamedAsSolution(file.Path) {
					importers[file.Path] = p.Path
				}
			}
		}
	}
	return helpers, importers
}

// importedAmong returns a test of whether any source imports a file, whoever's they are.
func importedAmong(files []intake.File) func(path string) bool {
	var places []layout.Place
	for _, file := range files {
		places = append(places, layout.Place{File: file})
	}
	_, importers := findHelpers(places, func(layout.Place) bool { return true })
	return func(path string) bool { return importers[path] != "" }
}

// isNamedAsSolution reports whether a file is to be judged even if another imports it, as its author's test may.
func isNamedAsSolution(file string) bool {
	name := strings.ToLower(path.Base(file))
	return strings.HasPrefix(name, "main.") || strings.HasPrefix(name, "solution.") || strings.ContainsAny(name, "0123456789")
}

func isPython(file string) bool { return strings.EqualFold(path.Ext(file), ".py") }

// importName returns the word by which a source would import a file, as importedNames gives it.
func importName(file string) string {
	name := path.Base(file)
	switch {
	case name == "__init__.py":
		return path.Base(path.Dir(file))
	case isPython(file):
		return strings.TrimSuffix(name, path.Ext(name))
	}
	return `"` + name
}

// importedNames returns the words of a Python source's imports, or the files of another's includes. It may
// return too many: the toolchain decides what a program gets to read.
func importedNames(file intake.File) (names []string) {
	isSeparator := func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for line := range strings.Lines(charset.Decode(file.Content)) {
		words := strings.FieldsFunc(line, isSeparator)
		quoted := strings.Split(line, `"`)
		switch {
		case isPython(file.Path) && slices.Contains(words, "import") && !strings.HasPrefix(strings.TrimSpace(line), "#"):
			names = append(names, words...)
		case len(quoted) > 2 && len(words) > 0 && words[0] == "include":
			names = append(names, `"`+path.Base(quoted[1]))
		}
	}
	return names
}

// writeHelpers puts the helpers in a new folder, where the toolchain looks for them, and returns the folder.
func (s *solution) writeHelpers() (dir string, err error) {
	if dir, err = os.MkdirTemp("", "hop-grade-"); err != nil {
		return "", fault.Wrap(err, "cannot make a temporary folder: %s", "임시 폴더를 만들 수 없습니다: %s")
	}
	folder, _ := path.Split(s.Path)
	for _, helper := range s.helpers {
		// One whose name this system cannot have is missed by the build, which then says so.
		if name, err := filepath.Localize(strings.TrimPrefix(helper.Path, folder)); err == nil {
			_ = os.MkdirAll(filepath.Join(dir, filepath.Dir(name)), 0o700)
			_ = os.WriteFile(filepath.Join(dir, name), helper.Content, 0o600)
		}
	}
	return dir, nil
}
