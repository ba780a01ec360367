package example

import (
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/present/document"
	"github.com/hopline/hopline/internal/study"
)

func TestAWrittenOutputIsKeptOnlyIfItIsRight(t *testing.T) {
	f, _ := study.WithRules("p.hop", []byte("read n in 1..9\ncells 0..n\nmove x + 1\nmove x + 2\nfrom 0\nto n\nprint route"))
	for written, isKept := range map[string]bool{"0 1 3": true, "0 2 3": true, "0 1 2 3": false} {
		page, err := f.ParsePage(i18n.English, "```input\n3\n```\n```output\n"+written+"\n```\n")
		if err != nil {
			t.Fatal(err)
		}
		w := NewWriter(t.Context(), f.Puzzle, &document.Document{Lang: i18n.English})
		w.Passage(page.Story)
		isShown := strings.HasSuffix(w.Text(term.Style{}), "Right output\n"+written+"\n")
		if w.Err() != nil || isShown != isKept || (w.Notes == nil) != isKept || !strings.Contains(w.Body(), "<svg") {
			t.Errorf("%s: %v, %v\n%s", written, w.Err(), w.Notes, w.Text(term.Style{}))
		}
	}
}
