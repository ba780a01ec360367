package toolchain

import (
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/hopline/hopline/internal/base/signature"
	"github.com/hopline/hopline/internal/run/runner"
)

// A function is called by a harness in its own language, and all of them work alike. Standard input has the
// number of arguments, and then each argument of each call on a line, in JSON. The harness writes each result
// to resultsFile, ending its line. So whatever the function prints is only its author's notes.
const (
	resultsFile = "hop.results"
	// elementGap stands between the elements of a list. The rows of a grid have a line each.
	elementGap = "\x1f"
)

// isLeetCodeForm reports whether the source is a function as saved from LeetCode, which imports for it.
// Programmers does not.
func (b *builder) isLeetCodeForm() bool {
	return b.function != "" && b.function != signature.ProgrammersName
}

// withImports puts imports on the first line of a text, so that its line numbers stay its own.
func (b *builder) withImports(imports, text string) string {
	if imports != "" {
		b.rename(imports, "")
	}
	return imports + text
}

// eachArgument joins a text for each of the function's parameters, given its place and its type.
func (b *builder) eachArgument(gap string, text func(i int, t signature.Type) string) string {
	var texts []string
	for i, parameter := range b.task.Function.Parameters {
		texts = append(texts, text(i, parameter.Type))
	}
	return strings.Join(texts, gap)
}

// takeResults makes what a function returned in a folder the output of its run.
func (p *Program) takeResults(folder string, job runner.Job, outcome *runner.Outcome) {
	outcome.Stdout = ""
	path := filepath.Join(folder, resultsFile)
	file, err := os.Open(path)
	if err != nil { // it ended before its first call
		return
	}
	results, _ := io.ReadAll(io.LimitReader(file, int64(job.Output)+1))
	file.Close()
	os.Remove(path)
	if len(results) > job.Output {
		outcome.Exceeded = runner.Output
	}
	outcome.Stdout = strings.ReplaceAll(string(results), elementGap, p.task.Function.Joint)
}

// expectedLengths returns how many elements each list, or each row of a grid, has in a right output.
func (p *Program) expectedLengths(expected string) (lengths []string) {
	joint := p.task.Function.Joint
	if joint == "\n" && p.task.Function.Result.Depth == 1 {
		return []string{strconv.Itoa(strings.Count(expected, "\n"))}
	}
	for line := range strings.Lines(expected) {
		elements := strings.Fields(line)
		if len(elements) > 0 && joint != " " {
			elements = strings.Split(strings.TrimSpace(line), joint)
		}
		lengths = append(lengths, strconv.Itoa(len(elements)))
	}
	return lengths
}
