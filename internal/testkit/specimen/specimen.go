// Package specimen lists the right and wrong programs that the tests and the
// benchmark judge. Each starts with a comment or two, such as
//
//	1326 WA on 2/1 1/2 1: jumps right only.
//	says: without the move `left`
//
// They give its puzzle, its verdict, an input that shows it if one is small, and
// words that the report must have. Without those, it must have no hint.
package specimen

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// A Specimen is a program with the verdict that it must get.
type Specimen struct {
	Path, Puzzle string
	Verdicts     []string // either of two limits may come first
	Input, Says  string
}

// Load returns the specimens in a folder.
func Load(dir string) ([]Specimen, error) {
	paths, err := filepath.Glob(filepath.Join(dir, "*"))
	var specimens []Specimen
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		lines := strings.SplitN(string(source)+"\n", "\n", 3)
		claim, _, _ := strings.Cut(lines[0], ":")
		claim, input, _ := strings.Cut(claim, " on ")
		_, says, _ := strings.Cut(lines[1], " says: ")
		words := strings.Fields(claim)
		if len(words) != 3 {
			return nil, fmt.Errorf("%s: the first line does not give a puzzle and a verdict", path)
		}
		input = strings.ReplaceAll(input, "/", "\n")
		specimens = append(specimens, Specimen{path, words[1], strings.Split(words[2], "|"), input, says})
	}
	return specimens, err
}

// NoLarger reports whether an input is about as short as the specimen's own: gaps and signs
// aside, it has at most a third more characters.
func (s Specimen) NoLarger(input string) bool {
	bare := strings.NewReplacer(" ", "", "\n", "", "-", "")
	return 3*len(bare.Replace(input)) <= 4*len(bare.Replace(s.Input))
}
