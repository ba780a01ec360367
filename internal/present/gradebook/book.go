// Package gradebook shows what grading found: a row for each student and a column for each puzzle, in a
// terminal, as CSV and as one page, and a JSON object for each file. Names and outputs are strangers' text.
package gradebook

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/run/runner"
)

// A Book is all that was handed in.
type Book struct {
	Title       string
	Puzzles     []Puzzle
	Rows        []*Row   // one, with no name, if the files are one person's
	Loose       []*Entry // the files that are no student's, and no solution
	Confinement runner.Confinement
}

// A Puzzle is a column.
type Puzzle struct{ Name, Matches string }

// A Row is one student's files.
type Row struct {
	Student string
	Entries []*Entry
}

// An Entry is one file.
type Entry struct {
	File, Student string
	Puzzle        string    // empty if its path names none
	Guess         i18n.Text // why Puzzle may be the wrong one

	Mark *Mark     // nil if it has not been judged
	Why  i18n.Text // it was not judged
	Kind Kind
}

// A Kind is what a file is to the gradebook.
type Kind int

// The kinds of file.
const (
	Solution Kind = iota // to be judged; without a Mark in the end, that failed
	Refused              // a link, or a file that cannot be read
	Outside              // a solution to a problem that is not built in, or was not set
	Helper               // a source that a solution imports
	Other
)

// IsClass reports whether the files are of people with names.
func (b *Book) IsClass() bool {
	return slices.ContainsFunc(b.Rows, func(r *Row) bool { return r.Student != "" })
}

// Entries returns every file, row by row.
func (b *Book) Entries() (entries []*Entry) {
	for _, row := range b.Rows {
		entries = append(entries, row.Entries...)
	}
	return append(entries, b.Loose...)
}

// IsPending reports whether a file is still to be judged.
func (e *Entry) IsPending() bool { return e.Kind == Solution && e.Mark == nil && e.Why.IsZero() }

// Counts are the numbers of files.
type Counts struct{ Judged, Accepted, Failed, Outside int }

// Count counts the files. Failed are those that could not be read or judged.
func (b *Book) Count() (c Counts) {
	for _, e := range b.Entries() {
		switch {
		case e.Mark != nil:
			c.Judged++
			if e.Mark.isAccepted() {
				c.Accepted++
			}
		case e.Kind == Solution || e.Kind == Refused:
			c.Failed++
		case e.Kind == Outside:
			c.Outside++
		}
	}
	return c
}

// A cell is what a student handed in for a puzzle.
type cell struct {
	best    *Entry // the judged file with the highest score; nil if none was judged
	judged  int
	isBlank bool // no file names the puzzle
}

func (r *Row) cell(puzzle string) cell {
	c := cell{isBlank: true}
	for _, e := range r.Entries {
		if e.Puzzle != puzzle {
			continue
		}
		c.isBlank = false
		if e.Mark == nil {
			continue
		}
		c.judged++
		if c.best == nil || e.Mark.Score > c.best.Mark.Score {
			c.best = e
		}
	}
	return c
}

// cell returns the cell that a file would have alone.
func (e *Entry) cell() cell { return (&Row{Entries: []*Entry{e}}).cell(e.Puzzle) }

// owner names a file's student, or else the file.
func (e *Entry) owner() string { return cmp.Or(e.Student, e.File) }

func (c cell) String() string {
	switch {
	case c.isBlank:
		return "-"
	case c.best == nil:
		return "!"
	}
	text := fmt.Sprint(c.best.Mark.Score, " ", c.best.Mark.Verdict)
	if !c.best.Guess.IsZero() {
		text += "?"
	}
	return text
}

func (r *Row) total(puzzles []Puzzle) (sum int) {
	for _, p := range puzzles {
		if best := r.cell(p.Name).best; best != nil {
			sum += best.Mark.Score
		}
	}
	return sum
}

func (r *Row) name(l i18n.Lang) string {
	return cmp.Or(r.Student, l.Say("(no name)", "(이름 없음)"))
}

// doubts returns what a teacher should look at before a row's marks are final.
func (r *Row) doubts(puzzles []Puzzle, l i18n.Lang) (doubts []string) {
	hasGap := false
	for _, p := range puzzles {
		c := r.cell(p.Name)
		hasGap = hasGap || c.best == nil
		if c.judged > 1 {
			doubts = append(doubts, l.Say("%s: the best of %d files, %s", "%s: 파일 %d개 중 최고 점수 (%s)",
				p.Name, c.judged, c.best.File))
		}
	}
	for _, e := range r.Entries {
		switch {
		case e.Mark != nil && !e.Guess.IsZero():
			doubts = append(doubts, l.Say("%s: taken as %s", "%s: %s 풀이로 추정", e.File, e.Puzzle))
		case e.Mark == nil && e.Kind != Helper && (hasGap || e.Kind == Solution || e.Kind == Refused):
			doubts = append(doubts, e.File+": "+firstLine(e.Why.In(l)))
		}
	}
	return doubts
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	return line
}

// A group is some files of which one thing is to be said.
type group struct {
	about   string
	entries []*Entry
}

// groupBy groups files by a text, in order of first appearance. Those with no text are left out.
func groupBy(entries []*Entry, about func(*Entry) string) (groups []group) {
	for _, e := range entries {
		text := about(e)
		if text == "" {
			continue
		}
		i := slices.IndexFunc(groups, func(g group) bool { return g.about == text })
		if i < 0 {
			i = len(groups)
			groups = append(groups, group{about: text})
		}
		groups[i].entries = append(groups[i].entries, e)
	}
	return groups
}

// mistakes groups the failures on a puzzle by their hint, or else their verdict, the commonest first.
func (b *Book) mistakes(puzzle string, l i18n.Lang) []group {
	var counted []*Entry
	for _, row := range b.Rows {
		if best := row.cell(puzzle).best; best != nil && !best.Mark.isAccepted() {
			counted = append(counted, best)
		}
	}
	groups := groupBy(counted, func(e *Entry) string { return e.Mark.Words[l].Mistake })
	slices.SortStableFunc(groups, func(a, b group) int { return len(b.entries) - len(a.entries) })
	return groups
}

func (b *Book) guesses(l i18n.Lang) []group {
	return groupBy(b.Entries(), func(e *Entry) string {
		if e.Guess.IsZero() {
			return ""
		}
		return e.Puzzle + ": " + e.Guess.In(l)
	})
}

// unjudged groups files by why they were not judged. Solutions to other problems are only counted.
func (b *Book) unjudged(l i18n.Lang) []group {
	return groupBy(b.Entries(), func(e *Entry) string {
		if e.Kind == Outside {
			return ""
		}
		return e.Why.In(l)
	})
}

func (p Puzzle) String() string {
	if p.Matches == "" {
		return p.Name
	}
	return p.Name + " (" + p.Matches + ")"
}
