package study

import (
	"path/filepath"
	"slices"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/files"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
)

// A Program is a source that is taken to be right.
type Program struct {
	Path   string // on disk, unless it is built in
	Source []byte
}

// References returns the programs that may give a puzzle's answers, the fastest first.
// The puzzle must have a `reference` line.
func (f *Folder) References() ([]Program, error) {
	beside := *f
	if !f.IsBuiltIn() {
		beside.Dir = filepath.Dir(f.File) // a lone file has a folder too
	}
	var names []string
	for _, language := range slices.Backward(SolutionLanguages) {
		names = append(names, solutionFile(language))
	}
	if name := f.Reference.File; name != "" {
		names = []string{name}
	}
	var programs []Program
	for _, name := range names {
		if !filepath.IsLocal(name) || files.IsFolder(beside.pathOf(name)) {
			continue
		}
		source, err := beside.content(name)
		if err != nil {
			return nil, err
		}
		if source != nil {
			programs = append(programs, Program{beside.pathOf(name), source})
		}
	}
	if programs == nil {
		return nil, f.missingReference()
	}
	return programs, nil
}

func (f *Folder) missingReference() *fault.Error {
	if name := f.Reference.File; name != "" {
		return f.Fault(f.Reference.Pos,
			i18n.T("there is no file %s in the puzzle's folder", "퍼즐의 폴더에 %s 파일이 없습니다", term.Quote(name)),
			i18n.T("put a right program there, or give one with `hop judge --against`",
				"맞는 프로그램을 그곳에 두거나, `hop judge --against`로 지정하세요"))
	}
	return f.Fault(f.Reference.Pos,
		i18n.T("there is no model solution to give the answers", "답을 낼 모범 답안이 없습니다"),
		i18n.T("put a solution.cpp, solution.java or solution.py beside this file; "+
			"`hop new --from` copies a puzzle with its own",
			"이 파일 옆에 solution.cpp, solution.java, solution.py 중 하나를 두세요. `hop new --from`은 모범 답안까지 복사합니다"))
}
