package markdown

import (
	"slices"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/term"
)

func htmlOf(text string) (html string) {
	for _, block := range Parse(text) {
		html += block.HTML()
	}
	return html
}

func textOf(text string, st term.Style) string {
	var lines []string
	for _, block := range Parse(text) {
		lines = append(lines, block.Text(st)...)
	}
	return strings.Join(lines, "\n")
}

func TestBlocksKnowTheirLines(t *testing.T) {
	var lines []int
	var sources []string
	for _, block := range Parse("\n# A\n\nb\nc\n\n| d |\n|---|\n| e |\n\n```input\n## f\n```\nG\n-\n") {
		lines = append(lines, block.Line)
		sources = append(sources, block.Source)
	}
	want := []string{"# A", "b\nc", "| d |\n|---|\n| e |", "```input\n## f\n```", "G\n-"}
	if !slices.Equal(lines, []int{2, 4, 7, 11, 14}) || !slices.Equal(sources, want) {
		t.Errorf("%v %q", lines, sources)
	}
}

func TestAnOpenFenceIsKnown(t *testing.T) {
	for text, want := range map[string]bool{
		"```a\n1\n```": true, "```\n```\n": true, "```\n1\n\n```\n\nb\n": true,
		"```a\n1\n": false, "```a\n1": false, "````\n1\n```\n\n": false, "```": false,
	} {
		if fence, _ := Parse(text)[0].Fence(); fence.IsClosed != want {
			t.Errorf("%q: closed is %v", text, fence.IsClosed)
		}
	}
}

func TestProseCannotPutAScriptInAPage(t *testing.T) {
	for _, text := range []string{
		"<script>alert(1)</script>", "a <img src=x onerror=alert(1)> b", "[a](javascript:alert(1))",
		"[a](JaVaScRiPt:alert(1))", "[a](java&#115;cript:alert(1))", "<javascript:alert(1)>", "<!-- --><script>x</script>",
		"```\"><script>\n```", "![a](x \"\\\" onerror=\\\"x\")", "[a](data:text/html,x)", "| <script> |\n|---|",
	} {
		html := strings.ToLower(htmlOf(text))
		for _, active := range []string{"<script", "<img src=x", `href="java`, `href="data`, `" onerror`} {
			if strings.Contains(html, active) {
				t.Errorf("%q gives %s", text, html)
			}
		}
	}
	if got := htmlOf("if a <b and c> d<!-- aside -->"); got != "<p>if a &lt;b and c&gt; d</p>\n" {
		t.Error(got)
	}
}

func TestTextForATerminal(t *testing.T) {
	const text = "One **two `three`** four five\x1b.\n\n1. a b c d e f g h\n2. i\n\n| x | yy |\n|---|---|\n| 100 | 2 |\n"
	want := "One two three\nfour five\\x1b.\n  1. a b c d e f\n     g h\n  2. i\n    x    yy\n    100  2"
	if got := textOf(text, term.Style{Columns: 16}); got != want {
		t.Errorf("got\n%s", got)
	}
	bold := term.Style{Columns: 5, Colour: true}
	if got := textOf("a **b ccc** d", bold); got != "a "+bold.Bold("b")+"\n"+bold.Bold("ccc")+" d" {
		t.Errorf("got %q", got)
	}
}

func TestEscapedWordsStayWords(t *testing.T) {
	for _, words := range []string{"- a", "+ a", "12. a", "1) a", "# a", "> a", "---", "a *b* `c` [d](e) <f> &amp;"} {
		if got := textOf(Paragraph(Escape(words)), term.Style{Columns: 80}); got != words {
			t.Errorf("%q is shown as %q", words, got)
		}
		if !strings.HasPrefix(htmlOf(Paragraph(Escape(words))), "<p>") {
			t.Errorf("%q is no paragraph", words)
		}
	}
}
