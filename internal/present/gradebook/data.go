package gradebook

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/judge"
	"github.com/hopline/hopline/internal/present/report"
)

// entryJSON's fields are promised to other programs: add to them, and change none.
type entryJSON struct {
	File    string        `json:"file"`
	Student string        `json:"student"`
	Puzzle  string        `json:"puzzle"`
	Verdict judge.Verdict `json:"verdict"`
	Score   int           `json:"score"`
	Error   string        `json:"error,omitzero"`

	Passed      *int                    `json:"passed,omitzero"`
	Tests       int                     `json:"tests,omitzero"`
	Hint        string                  `json:"hint,omitzero"`
	Guess       string                  `json:"guess,omitzero"`
	Confinement *report.ProtectionsJSON `json:"confinement,omitzero"`
}

// JSON shows a file as one object, on one line.
func (b *Book) JSON(e *Entry, l i18n.Lang) []byte {
	out := entryJSON{File: e.File, Student: e.Student, Puzzle: e.Puzzle, Error: e.Why.In(l), Guess: e.Guess.In(l)}
	if m := e.Mark; m != nil {
		out.Verdict = m.Verdict
		out.Score = m.Score
		out.Hint = m.Words[l].Hint
		out.Confinement = report.ProtectionsOf(b.Confinement)
		if m.Tests > 0 {
			out.Passed = &m.Passed
			out.Tests = m.Tests
		}
	}
	line, _ := json.Marshal(out) // strings and numbers cannot fail
	return append(line, '\n')
}

// CSV shows the book for a spreadsheet. A puzzle's cell is a bare score, or empty if nothing was judged.
func (b *Book) CSV(l i18n.Lang) []byte {
	rows := [][]string{append(b.headings(l), l.Say("remarks", "비고"))}
	for _, row := range b.Rows {
		cells := []string{row.name(l)}
		var remarks []string
		for _, p := range b.Puzzles {
			best := row.cell(p.Name).best
			if best == nil {
				cells = append(cells, "")
				continue
			}
			cells = append(cells, fmt.Sprint(best.Mark.Score))
			if !best.Mark.isAccepted() {
				remarks = append(remarks, p.Name+": "+string(best.Mark.Verdict))
			}
		}
		if b.IsClass() {
			remarks = append(remarks, row.doubts(b.Puzzles, l)...)
		}
		rows = append(rows, append(cells, fmt.Sprint(row.total(b.Puzzles)), strings.Join(remarks, " | ")))
	}
	return report.CSV(rows)
}

func (b *Book) headings(l i18n.Lang) []string {
	headings := []string{l.Say("student", "학생")}
	for _, p := range b.Puzzles {
		headings = append(headings, p.Name)
	}
	return append(headings, l.Say("total", "합계"))
}
