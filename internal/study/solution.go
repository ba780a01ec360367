package study

import (
	"strings"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
)

// A Solution is a model solution.
type Solution struct {
	Language string // one of SolutionLanguages
	File     string // its name in the folder
	Source   string
}

// SolutionLanguages are the languages of model solutions, as `hop show --solution` takes them.
var SolutionLanguages = []string{"python", "java", "cpp"}

func solutionFile(language string) string {
	if language == "python" {
		return "solution.py"
	}
	return "solution." + language
}

// Solutions returns the model solutions that the folder has, in the order of SolutionLanguages.
func (f *Folder) Solutions() (solutions []Solution, err error) {
	for _, language := range SolutionLanguages {
		file := solutionFile(language)
		source, err := f.text(file)
		if err != nil {
			return nil, err
		}
		if strings.TrimSpace(source) != "" {
			solutions = append(solutions, Solution{language, file, source})
		}
	}
	return solutions, nil
}

// Solution returns the model solution in a language. Its error says which there are.
func (f *Folder) Solution(language string) (Solution, error) {
	solutions, err := f.Solutions()
	if err != nil {
		return Solution{}, err
	}
	var others []string
	for _, solution := range solutions {
		if solution.Language == language {
			return solution, nil
		}
		others = append(others, solution.Language)
	}
	missing := fault.New(fault.Usage, "%s has no %s", "%s에는 %s 파일이 없습니다", term.Quote(f.Name()), solutionFile(language))
	if others != nil {
		missing.Hint = i18n.T("it has a model solution in: %s", "모범 답안이 있는 언어: %s", strings.Join(others, ", "))
	}
	return Solution{}, missing
}
