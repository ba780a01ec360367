package statement

import (
	"regexp"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/puzzle/catalog"
)

var (
	notation = regexp.MustCompile(`\b(find|count|distinct|sorted|unique|connected|acyclic|if|len|sum)\(|\w\.\.\w|==|!=|∈|Notation|표기 `)
	method   = regexp.MustCompile(`(?i)\bBFS\b|dijkstra|dynamic programming|\bdeque\b|다익스트라|동적 계획|메모이제이션|bellman|floyd`)
	particle = regexp.MustCompile(`을\(를\)|은\(는\)|이\(가\)|과\(와\)|\(으\)로|\(이\)`)
	garbled  = regexp.MustCompile("[\x02\x03]|%!|<code></code>|[ >]\\*\\*\\pL")
)

func TestEveryStatementReadsAsAProblem(t *testing.T) {
	for _, name := range catalog.Names() {
		f := builtIn(t, name)
		for _, l := range []i18n.Lang{i18n.English, i18n.Korean} {
			d, err := New(t.Context(), f, l)
			if err != nil || d.Notes != nil {
				t.Errorf("%s: %v %v", name, err, d)
				continue
			}
			prose, _, _ := strings.Cut(d.Markdown(), "## "+l.Say("As a function", "함수로 제출하기"))
			prose, _, _ = strings.Cut(prose, "## "+l.Say("Examples", "예제"))
			leak := notation.FindString(prose) + particle.FindString(d.Markdown()) + garbled.FindString(d.Body())
			if asksForAMethod := name == "visiting-orders"; !asksForAMethod {
				leak += method.FindString(d.Markdown())
			}
			if leak != "" {
				t.Errorf("%s in %s has %q", name, l, leak)
			}
		}
	}
}

func TestEveryDerivedStatementNamesEveryValue(t *testing.T) {
	for _, name := range catalog.Names() {
		f := builtIn(t, name)
		for _, l := range []i18n.Lang{i18n.English, i18n.Korean} {
			d, err := Rules(t.Context(), f, l)
			if err != nil {
				t.Fatal(err)
			}
			for _, value := range f.ReadNames() {
				mustSay(t, d, f.About.Names[value].In(l))
			}
			if leak := particle.FindString(oneLine(d)) + garbled.FindString(d.Body()); leak != "" {
				t.Errorf("%s in %s has %q", name, l, leak)
			}
		}
	}
}
