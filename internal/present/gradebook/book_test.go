package gradebook

import (
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/judge"
	"github.com/hopline/hopline/internal/present/report"
)

func marked(student, file string, score int, text string) *Entry {
	words := Words{Headline: text, Reason: text, Hint: text, Mistake: text, Notes: []string{text}}
	words.Blocks = []report.Block{{Title: text, Text: text}}
	mark := &Mark{Verdict: judge.WrongAnswer, Score: score, Words: map[i18n.Lang]Words{i18n.English: words}}
	return &Entry{File: file, Student: student, Puzzle: "maze", Mark: mark}
}

func bookOf(rows ...[]*Entry) *Book {
	b := &Book{Puzzles: []Puzzle{{Name: "maze"}, {Name: "fire"}}}
	for _, entries := range rows {
		b.Rows = append(b.Rows, &Row{entries[0].Student, entries})
	}
	return b
}

func TestTheBestFileCountsAndMistakesAreGrouped(t *testing.T) {
	b := bookOf(
		[]*Entry{marked("han", "h.py", 10, "rare")},
		[]*Entry{marked("kim", "old.py", 20, "rare"), marked("kim", "new.py", 70, "common")},
		[]*Entry{marked("lee", "l.py", 30, "common")},
	)
	if csv := string(b.CSV(i18n.English)); !strings.Contains(csv, `kim,70,,70,"maze: WA | maze: the best of 2 files, new.py"`) {
		t.Errorf("the CSV is:\n%s", csv)
	}
	summary := NewTable(b, i18n.English, term.Style{}).Summary()
	if !strings.Contains(summary, "  maze: common\n    kim, lee\n  maze: rare\n    han\n") {
		t.Errorf("the summary is:\n%s", summary)
	}
}

func TestLinesComeInOrderAsTheyAreKnown(t *testing.T) {
	pending := &Entry{Student: "kim", Puzzle: "fire"}
	b := bookOf([]*Entry{marked("han", "h.py", 10, "")}, []*Entry{pending}, []*Entry{marked("lee", "l.py", 30, "")})
	table := NewTable(b, i18n.English, term.Style{})
	if got, want := table.Next(), "student  maze     fire     total\nhan      10 WA    -        10\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	pending.Why = i18n.Plain("no compiler")
	if got, want := table.Next(), "kim      -        !        0\nlee      30 WA    -        30\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestStrangersTextStaysText(t *testing.T) {
	const hostile = "=<img src=x>\x1b[2J"
	unjudged := &Entry{File: hostile, Student: hostile, Why: i18n.Plain(hostile), Kind: Other}
	b := bookOf([]*Entry{marked(hostile, hostile, 1, hostile), unjudged})
	b.Title = hostile
	b.Puzzles[1] = Puzzle{hostile, hostile}
	table := NewTable(b, i18n.English, term.Style{})
	page, csv := b.HTML(i18n.English), string(b.CSV(i18n.English))
	for _, shown := range []string{page, csv, table.Next(), table.Summary(), string(b.JSON(unjudged, i18n.English))} {
		if strings.Contains(shown, "\x1b") || !strings.Contains(shown, "img src=x") {
			t.Errorf("it shows %q", shown)
		}
	}
	if strings.Contains(page, "<img") || strings.Contains(csv, "\n=") || strings.Contains(csv, ",=") {
		t.Errorf("got\n%s\n%s", page, csv)
	}
}
