package check

import (
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
)

// Tokens returns nil if an output has the tokens of the expected one, and else where it first
// differs. It is for an answer that comes with no rules to replay.
func Tokens(expected, output string) (wrong *i18n.Text) {
	printed := strings.Fields(output)
	isOneToken := len(strings.Fields(expected)) == 1
	lineNumber := 0
	for line := range strings.Lines(expected) {
		lineNumber++
		for n, token := range strings.Fields(line) {
			if len(printed) == 0 {
				return new(i18n.T("the output ends where %s should come", "출력이 너무 일찍 끝납니다. 다음에 나와야 할 값: %s",
					term.Quote(token)))
			}
			if printed[0] == token {
				printed = printed[1:]
				continue
			}
			place := i18n.Text{}
			if !isOneToken {
				place = i18n.T(" as value %s of line %s", " (%[2]s번째 줄의 %[1]s번째 값)", term.Grouped(n+1), term.Grouped(lineNumber))
			}
			return new(i18n.T("expected %s%s, found %s", "정답은 %s%s인데 출력은 %s입니다",
				term.Quote(token), place, term.Quote(printed[0])))
		}
	}
	if len(printed) > 0 {
		return new(i18n.T("the output goes on after the answer, with %s", "답 뒤에 출력이 더 있습니다: %s", term.Quote(printed[0])))
	}
	return nil
}
