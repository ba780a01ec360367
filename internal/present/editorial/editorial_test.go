package editorial

import (
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/present/document"
	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/study"
)

func TestHintsComeOneAtATime(t *testing.T) {
	f, _ := study.BuiltIn("break-one-wall")
	for count, want := range map[int]int{1: 1, 2: 2, 99: 3} {
		d, all, err := Hints(t.Context(), f, i18n.English, count)
		if err != nil || all != 3 || strings.Count(d.Text(term.Style{}), " of 3") != want {
			t.Errorf("%d hints: %v\n%s", count, err, d.Text(term.Style{}))
		}
	}
}

func TestWhatNobodyWroteIsAnErrorThatSaysWhereToWriteIt(t *testing.T) {
	f, _ := study.WithRules("p.hop", []byte("cells 0..1\nmove x + 1\nfrom 0\nto 1"))
	_, _, noHints := Hints(t.Context(), f, i18n.English, 1)
	_, noEditorial := Whole(t.Context(), f, i18n.English)
	for heading, err := range map[string]error{"## Hint": noHints, "## Editorial": noEditorial} {
		if err == nil || !strings.Contains(err.Error(), heading) {
			t.Error(err)
		}
	}
}

func TestOnlyThePageHoldsTheProblemThePicturesAndTheSolutions(t *testing.T) {
	f, _ := study.BuiltIn("frog")
	d, err := Whole(t.Context(), f, i18n.English)
	if err != nil {
		t.Fatal(err)
	}
	for _, part := range []string{"clockwork frog", "<svg", "def fewest_jumps"} {
		if !strings.Contains(d.HTML(), part) || strings.Contains(d.Markdown()+d.Text(term.Style{}), part) {
			t.Errorf("%q is not on the page alone", part)
		}
	}
	if text := d.Text(term.Style{}); !strings.Contains(text, "3 1 2 5 4 2 5\n1 5\n\nRight output\n3\n") {
		t.Error(text)
	}
}

func TestEveryEditorialAndTrackCanBeShown(t *testing.T) {
	mustShow := func(name string, d *document.Document, err error) {
		if err != nil || d.Notes != nil {
			t.Fatalf("%s: %v %v", name, err, d)
		}
		prose := d.Text(term.Style{Columns: 100})
		if strings.Contains(prose, " **") || strings.Contains(prose, "`") {
			t.Errorf("%s in %s shows its markup", name, d.Lang)
		}
	}
	for _, l := range []i18n.Lang{i18n.English, i18n.Korean} {
		for _, name := range catalog.Names() {
			f, _ := study.BuiltIn(name)
			d, err := New(t.Context(), f, l)
			mustShow(name, d, err)
		}
		for _, track := range catalog.Tracks() {
			d, err := Track(t.Context(), track, l, func(*document.Document, study.Sample) {})
			mustShow(track, d, err)
			if !strings.Contains(d.Body(), "<svg") {
				t.Errorf("%s has no picture", track)
			}
		}
	}
}
