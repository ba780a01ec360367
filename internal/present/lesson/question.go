package lesson

import (
	"slices"
	"strings"
	"unicode"

	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/present/picture"
	"github.com/hopline/hopline/internal/present/statement"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/problem"
)

// This file says what is asked, and defines each name that a lesson uses.

// The most columns of the texts that come from the puzzle or its input.
const (
	maxTitle     = 60
	maxList      = 40
	maxParagraph = 400
)

func (ls *Lesson) title() string { return term.Short(statement.Title(ls.puzzle(), ls.lang), maxTitle) }

func (ls *Lesson) summary() string {
	return term.Short(ls.puzzle().About.Summary.In(ls.lang), maxParagraph)
}

// question says where the route is to go, and in which run of a named search.
func (ls *Lesson) question() string {
	if ls.run != nil && len(ls.run.arguments) > 0 {
		return ls.ends() + " (" + ls.runName() + ")"
	}
	return ls.ends()
}

func (ls *Lesson) ends() string {
	if picture.CountsRegions(ls.Case) {
		return ls.names.Say("Which cells are joined", "서로 이어진 칸 찾기")
	}
	return ls.lang.Say("From %s to %s", "%s에서 %s까지", ls.origin(), ls.destination())
}

func (ls *Lesson) origin() string {
	switch p := ls.Problem; {
	case p.Start.IsCell:
		return ls.position(p.Point(p.Start.Cell))
	case ls.trace.StartCount == 1:
		return ls.cell(ls.trace.Starts[0])
	case ls.trace.StartCount == p.Cells.Size():
		return ls.names.Say("any cell", "아무 칸")
	}
	return ls.names.Say("any start", "출발 칸 중 하나")
}

func (ls *Lesson) destination() string {
	say := ls.names.Say
	switch p := ls.Problem; {
	case p.Targets != nil:
		return say("every target", "모든 목표 칸")
	case p.Goal == nil:
		return say("everywhere", "갈 수 있는 모든 칸")
	case p.Goal.IsCell:
		return ls.position(p.Point(p.Goal.Cell))
	}
	return say("any goal", "도착 칸 중 하나")
}

// given lists the input's values with their meanings, but for those that the picture shows.
func (ls *Lesson) given() string {
	var given []string
	for slot, step := range ls.puzzle().Steps {
		if !step.IsRead() || ls.isEvident(slot) {
			continue
		}
		text := step.Name + " = " + term.Short(ls.valueText(slot), maxList)
		if meaning := ls.names.Meaning(step.Name); meaning != "" {
			text += " (" + meaning + ")"
		}
		given = append(given, text)
	}
	return term.Short(strings.Join(given, ", "), maxParagraph)
}

// isEvident reports whether a value of the input needs no mention: it is drawn, or is only the
// size of a list and the summary does not use its name.
func (ls *Lesson) isEvident(slot int) bool {
	puzzle := ls.puzzle()
	if ls.Scope.Values[slot].List != nil {
		return picture.Draws(ls.names, slot)
	}
	endsHere := func(r syntax.Range) bool { return r.Hi.Mentions(syntax.Input, int64(slot)) }
	sizesIt := func(step syntax.Step) bool { return slices.ContainsFunc(step.Indexes, endsHere) }
	countsNodes := ls.names.IsGraph && endsHere(puzzle.Cells[0].Range)
	isSize := countsNodes || slices.ContainsFunc(puzzle.Steps, sizesIt)
	isBreak := func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return isSize && !slices.Contains(strings.FieldsFunc(ls.summary(), isBreak), puzzle.Steps[slot].Name)
}

// valueText writes a value of the input, or the start of a long list.
func (ls *Lesson) valueText(slot int) string {
	step := &ls.puzzle().Steps[slot]
	value := ls.Scope.Values[slot]
	switch {
	case value.Point != nil:
		return problem.FormatPoint(value.Point)
	case value.List == nil:
		return picture.FormatValue(step, value.Int)
	case value.List.Len() == 0:
		return ls.lang.Say("none", "없음")
	}
	shape := value.List.Shape
	var b strings.Builder
	for i := range min(value.List.Len(), maxList+1) {
		startsRow := len(shape) > 1 && int64(i)%shape[len(shape)-1].Size() == 0
		switch {
		case i == 0:
		case startsRow:
			b.WriteString(" / ")
		case step.Type.Base != syntax.Character:
			b.WriteString(" ")
		}
		if element := picture.Nth(value.List, i); len(element) > 1 {
			b.WriteString(problem.FormatPoint(element))
		} else {
			b.WriteString(picture.FormatValue(step, element[0]))
		}
	}
	return b.String()
}

// formulaKey defines the names in the formulas of the moves that given does not.
func (ls *Lesson) formulaKey() string {
	key := ls.names.Say("A move goes from the cell x to the cell y.", "이동은 칸 x에서 칸 y로 갑니다.")
	for slot, step := range ls.puzzle().Steps {
		mentionsIt := func(e *syntax.Expr) bool { return e.Mentions(syntax.Input, int64(slot)) }
		isUsed := slices.ContainsFunc(ls.rules().GraphExprs(), mentionsIt)
		if isUsed && (!step.IsRead() || ls.isEvident(slot)) {
			key += " " + step.Name + ": " + ls.definition(step) + "."
		}
	}
	for _, state := range ls.rules().States {
		meaning := ls.names.Meaning(state.Name)
		if meaning == "" || meaning == state.Name {
			meaning = ls.lang.Say("a number that the route carries", "경로마다 가지고 다니는 값")
		}
		key += " " + state.Name + ": " + meaning + "."
	}
	return term.Short(key, maxParagraph)
}

func (ls *Lesson) definition(step syntax.Step) string {
	switch meaning := ls.names.Meaning(step.Name); {
	case meaning != "":
		return meaning
	case step.IsRead():
		return ls.lang.Say("from the input", "입력의 값")
	case step.Search != nil:
		return ls.lang.Say("the costs that another search finds", "별도의 탐색으로 구한 비용")
	}
	return term.Safe(ls.puzzle().TextOf(step.Expr))
}
