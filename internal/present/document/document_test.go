package document

import (
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
)

func TestOneDocumentIsShownInThreeWays(t *testing.T) {
	d := &Document{Lang: i18n.English, Title: "A <b>", Signature: "<!-- ours -->"}
	d.Heading("Part")
	d.List([]string{"one `x`"})
	d.Case(Case{Input: Box{"In", "\n<1>\x1b\n"}, Output: Box{"Out", "```\n"}})
	d.Picture("<svg></svg>", "seen")
	d.Fold(&Document{Title: "More"})

	const text = "A <b>\n\nPart\n\n  - one x\n\nIn\n\n<1>\\x1b\n\nOut\n```\n"
	if got := d.Text(term.Style{Columns: 80}); got != text {
		t.Errorf("text: %q", got)
	}
	const markdown = "<!-- ours -->\n\n# A \\<b\\>\n\n## Part\n\n- one `x`\n\n**In**\n\n```\n\n<1>\\x1b\n```\n\n" +
		"**Out**\n\n``````\n```\n``````\n"
	if got := d.Markdown(); got != markdown {
		t.Errorf("Markdown: %q", got)
	}
	for _, part := range []string{
		"<h1>A &lt;b&gt;</h1>", "<pre>\n\n&lt;1&gt;\\x1b</pre>", "<svg></svg><figcaption>seen", "<summary>More</summary>",
		"script-src 'none'",
	} {
		if !strings.Contains(d.HTML(), part) {
			t.Errorf("no %q in %s", part, d.Article())
		}
	}
}
