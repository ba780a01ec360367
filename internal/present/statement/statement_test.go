package statement

import (
	"fmt"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/present/document"
	"github.com/hopline/hopline/internal/study"
)

func builtIn(t *testing.T, name string) *study.Folder {
	f, err := study.BuiltIn(name)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

// oneLine returns a document's text without its line breaks.
func oneLine(d *document.Document) string {
	return strings.Join(strings.Fields(d.Text(term.Style{Columns: 100})), " ")
}

func mustSay(t *testing.T, d *document.Document, parts ...string) {
	t.Helper()
	text := oneLine(d)
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in %s", part, text)
		}
	}
}

// worded returns the statement of some rules with a page.
func worded(t *testing.T, rules, text string) (*document.Document, error) {
	f, err := study.WithRules("p.hop", []byte(rules))
	if err != nil {
		t.Fatal(err)
	}
	page, err := f.ParsePage(i18n.English, text)
	if err != nil {
		t.Fatal(err)
	}
	return OfPage(t.Context(), f.Puzzle, page, i18n.English)
}

const stairs = "name n \"the top\"\nread n in 1..1e9\ncells 0..n\nmove x + 2\nfrom 0\nto n\n"

func TestWhatCouldDriftIsDerived(t *testing.T) {
	d, err := worded(t, stairs, "# Up\nClimb.\n## Input\nIt is `n`.\n## Example\n```input\n6\n```\nEasy.\n## Hint\nSecret.")
	if err != nil {
		t.Fatal(err)
	}
	mustSay(t, d, "Up Time limit", "Climb. Input It is n. Output - A line with the least cost.", "1 ≤ n ≤ 10^9 (the top)",
		"Example input 1 6 Example output 1 3 Easy.")
	if text := oneLine(d); strings.Contains(text, "Secret") || strings.Contains(text, "Rules") {
		t.Error(text)
	}
}

func TestAStaleOutputIsCorrectedAloud(t *testing.T) {
	d, err := worded(t, stairs+`example "6" gives "2"`, "")
	if err != nil || len(d.Notes) != 1 || !strings.HasPrefix(d.Notes[0].String(), "p.hop:7:") {
		t.Fatal(err, d.Notes)
	}
	mustSay(t, d, "Example output 1 3")
}

func TestAnExampleThatDoesNotFitIsAnErrorAtItsLine(t *testing.T) {
	_, err := worded(t, stairs, "Climb.\n\n## Example\n\n```input\n0\n```\n")
	if err == nil || !strings.HasPrefix(err.Error(), "en.md:5:1: the example does not fit") {
		t.Error(err)
	}
}

func TestAFunctionHasItsSignaturesAndArguments(t *testing.T) {
	d, err := New(t.Context(), builtIn(t, "coin-change"), i18n.English)
	if err != nil {
		t.Fatal(err)
	}
	mustSay(t, d, "int coinChange(int[] coin, int amount)", "coinChange([9,2,6], 14)")
}

func TestAStatementIsDerivedFromTheRules(t *testing.T) {
	for name, parts := range map[string][]string{
		"cheapest-cave": {"a line 0 that ends the input", "n lines, each with n values", "It costs g[y].", "with nothing between"},
		"signal-delay":  {"m lines, for 1 ≤ i ≤ m", "u[i] ≠ v[i]", "no value comes twice"},
		"zigzag-board":  {"Let link(s) = board[", "a/b: division, rounded down"},
		"all-distances": {"for each d of costs in order, the text INF if d < 0, and otherwise d"},
		"fire": {
			"Start at the cell marked J.", "if y is not marked #", "the least cost plus one",
			"the mark J is on exactly 1 of the cells",
		},
		"2206": {"0 ≤ broken ≤ 1", "Then broken becomes broken + 1.", "Time limit 2 s, memory limit 192 MB."},
	} {
		d, err := Rules(t.Context(), builtIn(t, name), i18n.English)
		if err != nil {
			t.Fatal(err)
		}
		mustSay(t, d, parts...)
	}
}

func TestUsersTextStaysText(t *testing.T) {
	const nasty = "- <img src=x>[a](b)```"
	rules := fmt.Sprintf("title %[1]q\nsummary %[1]q\ncells 0..1\nmove %[1]q: x+1\nfrom 0\nto 1\nprint %[1]q", nasty)
	d, err := worded(t, rules, "")
	if err != nil {
		t.Fatal(err)
	}
	markdown := d.Markdown()
	if strings.Contains(d.HTML(), "<img") || !strings.Contains(d.HTML(), "<p>- &lt;img") ||
		!strings.Contains(markdown, "\n"+`\- \<img src=x\>\[a\](b)`) || !strings.Contains(markdown, "```` "+nasty+" ````") {
		t.Error(markdown)
	}
}

func TestBoundsThatNoInputReachesAreSaidToBeSo(t *testing.T) {
	for name, want := range map[string]bool{"burning-building": true, "fire": false} {
		d, err := New(t.Context(), builtIn(t, name), i18n.English)
		if err != nil || strings.Contains(oneLine(d), "at most 2,500,000 numbers") != want {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAnyRouteOfTheGreatestCostIsRightWhereThatIsBest(t *testing.T) {
	d, err := worded(t, stairs+"maximize sum\nprint route\n", "")
	if err != nil {
		t.Fatal(err)
	}
	mustSay(t, d, "If several routes cost the most")
}
