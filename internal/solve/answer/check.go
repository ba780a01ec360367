package answer

import (
	"slices"
	"strings"
	"unicode"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// Check compares an output with the right one, token by token, and replays any
// route or moves in it. It returns nil if the output is right, or else why not.
func Check(cases []Solution, output string) (wrong *i18n.Text, err error) {
	defer limit.Recover(&err)
	c := &checker{out: spaced(output)}
	if c.out == spaced(Output(cases)) {
		return nil, nil
	}
	// Where a list ends can be ambiguous, so every reading is followed.
	readings := []reading{{at: 1}}
	for _, s := range cases {
		c.Solution = s
		for i, item := range s.Items() {
			var next []reading
			for _, r := range readings {
				next = append(next, c.item(r, item, string(s.Lines[i]))...)
			}
			readings = next
		}
		for i, r := range readings {
			readings[i] = reading{at: r.at}
		}
		slices.SortFunc(readings, func(a, b reading) int { return a.at - b.at })
		readings = slices.CompactFunc(readings, func(a, b reading) bool { return a.at == b.at })
	}
	for _, r := range readings {
		if r.at == len(c.out) {
			return nil, nil
		}
		c.fail(r.at, i18n.Both("the output goes on after the answer, with %s", "답 뒤에 출력이 더 있습니다: %s", c.tokenAt(r.at)))
	}
	return &c.why, nil
}

// spaced returns the tokens of s, each between single spaces.
func spaced(s string) string {
	return " " + strings.Join(append(strings.Fields(s), ""), " ")
}

type checker struct {
	Solution
	out string // spaced

	why      i18n.Text // the fault of the reading that got furthest
	furthest int
}

// A reading is one way to take the output so far.
type reading struct {
	at    int
	route []int64   // the case's route, once read
	moves *moveSpan // the case's moves, if they came before its route
}

type moveSpan struct {
	from, to int
	joint    string
}

func (c *checker) fail(at int, why i18n.Text) {
	if at > c.furthest {
		c.furthest, c.why = at, why
	}
}

func (c *checker) tokenAt(at int) string {
	at = strings.LastIndexByte(c.out[:at], ' ') + 1
	token, _, _ := strings.Cut(c.out[at:], " ")
	return term.Quote(token)
}

// match returns where s ends, if the output goes on with it at the given
// offset. White space in s matches one gap between tokens.
func (c *checker) match(at int, s string) (int, bool) {
	for _, r := range s {
		switch {
		case !unicode.IsSpace(r):
			if !strings.HasPrefix(c.out[at:], string(r)) {
				return at, false
			}
			at += len(string(r))
		case c.out[at-1] == ' ':
		case c.out[at] == ' ':
			at++
		default:
			return at, false
		}
	}
	return at, true
}

func (c *checker) item(r reading, item syntax.Item, right string) []reading {
	switch item.Kind {
	case syntax.RouteList:
		return c.routes(r, item.Text)
	case syntax.MoveList:
		var readings []reading
		for _, end := range c.moves(r.at, item.Text, r.route) {
			readings = append(readings, reading{end, r.route, &moveSpan{r.at, end, item.Text}})
		}
		return readings
	}
	for token := range strings.FieldsSeq(right) {
		end, ok := c.match(r.at, token+" ")
		switch {
		case r.at == len(c.out):
			c.fail(r.at, i18n.Both("the output ends where %s should come", "출력이 너무 일찍 끝납니다. 다음에 나와야 할 값: %s", term.Quote(token)))
		case !ok:
			c.fail(r.at, i18n.Both("expected %s, found %s", "정답은 %s인데 출력은 %s입니다", term.Quote(token), c.tokenAt(r.at)))
		}
		if r.at = end; !ok {
			return nil
		}
	}
	return []reading{r}
}

// OnlyExtra reports whether a wrong output would be right without a prompt, or
// without the lines before or after the answer.
func OnlyExtra(cases []Solution, output string) bool {
	lines := strings.Split(strings.TrimSpace(output), "\n")
	count := min(strings.Count(Output(cases), "\n"), len(lines))
	var unprompted, wordless []string
	for _, line := range lines {
		if prompt := strings.LastIndexFunc(line, func(r rune) bool { return unicode.IsLetter(r) || strings.ContainsRune(":>?=", r) }); prompt < 0 {
			wordless = append(wordless, line)
		} else {
			line = string([]rune(line[prompt:])[1:])
		}
		unprompted = append(unprompted, line)
	}
	last := len(lines) - count
	return slices.ContainsFunc([][]string{lines[:count], lines[last:], wordless, unprompted, unprompted[last:]}, func(kept []string) bool {
		wrong, err := Check(cases, strings.Join(kept, "\n"))
		return wrong == nil && err == nil
	})
}
