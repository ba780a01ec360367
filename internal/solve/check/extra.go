package check

import (
	"slices"
	"strings"
	"unicode"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/solve/answer"
)

// OnlyExtra reports whether a wrong output would be right without a prompt, or
// without the lines before or after the answer.
func OnlyExtra(meter *limit.Meter, cases []answer.Solution, output string) bool {
	endsPrompt := func(r rune) bool { return unicode.IsLetter(r) || strings.ContainsRune(":>?=", r) }
	lines := strings.Split(strings.TrimSpace(output), "\n")
	var unprompted, wordless []string
	for _, line := range lines {
		prompt := strings.LastIndexFunc(line, endsPrompt)
		if prompt < 0 {
			wordless = append(wordless, line)
		} else {
			line = string([]rune(line[prompt:])[1:])
		}
		unprompted = append(unprompted, line)
	}
	count := min(strings.Count(answer.Output(cases), "\n"), len(lines))
	last := len(lines) - count
	isRight := func(kept []string) bool {
		wrong, err := Output(meter, cases, strings.Join(kept, "\n"))
		return wrong == nil && err == nil
	}
	return slices.ContainsFunc(
		[][]string{lines[:count], lines[last:], wordless, unprompted, unprompted[last:]},
		isRight,
	)
}
