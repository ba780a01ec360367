package statement

import (
	"fmt"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

func TestEveryStatementNamesEveryValueAndMove(t *testing.T) {
	for _, p := range catalog.All() {
		for _, l := range []i18n.Lang{i18n.English, i18n.Korean} {
			s := New(p, l)
			text := strings.Join(strings.Fields(s.Text(term.Style{Columns: 100})), " ")
			for _, name := range p.ReadNames() {
				if meaning := p.About.Names[name].In(l); meaning == "" || !strings.Contains(text, meaning) {
					t.Errorf("%s in %s does not say what %s is", p.File, l, name)
				}
			}
			all := text + s.Markdown() + s.HTML()
			if strings.ContainsAny(all, openFormula+closeFormula) || strings.Contains(all, "%!") ||
				strings.Contains(all, "<code></code>") {
				t.Errorf("%s in %s is garbled:\n%s", p.File, l, text)
			}
			if len(s.examples) == 0 || len(Moves(p, l)) != len(p.Moves) {
				t.Errorf("%s lacks an example or a move", p.File)
			}
		}
	}
}

func TestAStatementIsDerivedFromTheRules(t *testing.T) {
	for name, parts := range map[string][]string{
		"cheapest-cave": {"a line 0 that ends the input", "n lines, each with n values", "It costs g[y].", "with nothing between"},
		"signal-delay":  {"m lines, for 1 ≤ i ≤ m", "u[i] ≠ v[i]", "networkDelayTime([[u, v, w], ...], n, s)", "no value comes twice"},
		"zigzag-board":  {"Let link(s) = board[", "a/b: division, rounded down"},
		"all-distances": {"for each d of costs in order, the text INF if d < 0, and otherwise d"},
		"2206":          {"0 ≤ broken ≤ 1", "Then broken becomes broken + 1.", "Time limit 2 s, memory limit 192 MB."},
	} {
		p, err := catalog.Find(name)
		if err != nil {
			t.Fatal(err)
		}
		text := strings.Join(strings.Fields(New(p, i18n.English).Text(term.Style{})), " ")
		for _, part := range parts {
			if !strings.Contains(text, part) {
				t.Errorf("no %q in %s", part, text)
			}
		}
	}
}

func TestUsersTextStaysText(t *testing.T) {
	const nasty = "<img src=x>[a](b)```"
	source := fmt.Sprintf(
		"title %[1]q\nsummary %[1]q\nexample %[1]q gives %[1]q\ncells 0..1\nmove %[1]q: x+1\nfrom 0\nto 1\nprint %[1]q",
		nasty,
	)
	p, err := syntax.Parse("p.hop", []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	s := New(p, i18n.English)
	if markdown := s.Markdown(); strings.Contains(s.HTML(), "<img") ||
		!strings.Contains(markdown, `# \<img src=x\>\[a\](b)`) ||
		!strings.Contains(markdown, "```` "+nasty+" ````") {
		t.Error(markdown)
	}
}
