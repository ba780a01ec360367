// Package specimen lists the right and wrong programs that the tests and the
// benchmark judge. Each starts with a comment such as
//
//	1326 WA on 2/1 1/2 1: jumps right only.
//
// which gives its puzzle, its verdict and, if it is small, an input that shows it.
package specimen

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// A Specimen is a program with the verdict that it must get.
type Specimen struct{ Path, Puzzle, Verdict, Input string }

// Load returns the specimens in a folder.
func Load(dir string) ([]Specimen, error) {
	paths, err := filepath.Glob(filepath.Join(dir, "*"))
	var specimens []Specimen
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		line, _, _ := strings.Cut(string(source), "\n")
		claim, _, _ := strings.Cut(line, ":")
		claim, input, _ := strings.Cut(claim, " on ")
		words := strings.Fields(claim)
		if len(words) != 3 {
			return nil, fmt.Errorf("%s: the first line does not give a puzzle and a verdict", path)
		}
		specimens = append(specimens, Specimen{path, words[1], words[2], strings.ReplaceAll(input, "/", "\n")})
	}
	return specimens, err
}

// NoLarger reports whether an input has no more values than the specimen's own,
// and no greater sum.
func (s Specimen) NoLarger(input string) bool {
	measure := func(input string) (count, sum int) {
		for field := range strings.FieldsSeq(input) {
			v, _ := strconv.Atoi(field)
			count, sum = count+1, sum+v
		}
		return count, sum
	}
	count, sum := measure(input)
	mostCount, mostSum := measure(s.Input)
	return count <= mostCount && sum <= mostSum
}
