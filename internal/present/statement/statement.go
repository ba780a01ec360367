// Package statement words a puzzle as a problem to solve: the task, its exact rules,
// the input, the output, the limits and the examples. All of it is derived from the
// puzzle, so it cannot disagree with the judge.
package statement

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A Statement is a problem in one language.
type Statement struct {
	lang     i18n.Lang
	title    string
	facts    string // the limits, and the public problem
	sections []section
	examples []syntax.Example
}

// A section is a heading, a paragraph and a list. Its texts may hold formulas.
type section struct {
	heading string
	lead    string
	items   []string
}

// A writer words the parts of one puzzle.
type writer struct {
	*syntax.Puzzle
	i18n.Lang
	notation map[string]bool // the words and signs that its formulas have used
}

func newWriter(p *syntax.Puzzle, l i18n.Lang) *writer {
	return &writer{Puzzle: p, Lang: l, notation: map[string]bool{}}
}

// New words a puzzle.
func New(p *syntax.Puzzle, l i18n.Lang) *Statement {
	w := newWriter(p, l)
	sections := []section{
		{heading: l.Say("Task", "문제"), lead: term.Safe(p.About.Summary.In(l))},
		w.input(),
		{heading: l.Say("Rules", "규칙"), items: w.rules()},
		{heading: l.Say("Output", "출력"), items: w.output()},
		w.function(),
		w.glossary(),
	}
	sections = slices.DeleteFunc(sections, func(s section) bool { return s.lead == "" && len(s.items) == 0 })
	return &Statement{lang: l, title: Title(p, l), facts: w.facts(), sections: sections, examples: p.About.Examples}
}

// Title returns a puzzle's title, or else the name of its file.
func Title(p *syntax.Puzzle, l i18n.Lang) string {
	return term.Safe(cmp.Or(p.About.Title.In(l), strings.TrimSuffix(filepath.Base(p.File), ".hop")))
}

// Moves returns a plain sentence or two on each of a puzzle's own moves.
func Moves(p *syntax.Puzzle, l i18n.Lang) (moves []string) {
	w := newWriter(p, l)
	for _, m := range p.Moves {
		moves = append(moves, plain(w.move(m, p.States)))
	}
	return moves
}

func (w *writer) facts() string {
	facts := w.Say("Time limit %g s, memory limit %s.", "시간 제한 %g초, 메모리 제한 %s.",
		w.About.Time.Seconds(), limit.FormatSize(w.About.Memory))
	if w.About.Matches != "" {
		facts += w.Say(" Matches %s.", " 같은 문제: %s.", term.Safe(w.About.Matches))
	}
	return facts
}

// meaning returns " (what it is)" for a name that a `name` line describes.
func (w *writer) meaning(name string) string {
	if text := w.About.Names[name].In(w.Lang); text != "" && text != name {
		return " (" + term.Safe(text) + ")"
	}
	return ""
}

func (w *writer) function() section {
	if w.Function == nil {
		return section{}
	}
	var args []string
	for _, arg := range w.Function.Args {
		var names []string
		for _, slot := range arg.Slots {
			names = append(names, w.Steps[slot].Name)
		}
		text := strings.Join(names, ", ")
		if arg.IsRows {
			text = "[[" + text + "], ...]"
		}
		args = append(args, text)
	}
	return section{heading: w.Say("As a function", "함수로 제출하기"), lead: w.Say(
		"A solution may instead be the function %s, alone or in a class Solution, which returns what would "+
			"be printed. "+
			"An array comes as a list that counts from 0, and a row of characters as a string.",
		"프로그램 대신 함수 %s 하나를 제출해도 됩니다. Solution 클래스 안에 두어도 되며, 출력할 값을 반환하면 됩니다. "+
			"배열은 0부터 세는 리스트로, 문자의 한 행은 문자열로 전달됩니다.",
		code(w.Function.Name+"("+strings.Join(args, ", ")+")"),
	)}
}
