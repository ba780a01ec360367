package lesson

import (
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/present/picture"
	"github.com/hopline/hopline/internal/present/statement"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// Signature is near the start of every file that this package writes.
const Signature = "<!-- Made by hop explain -->"

// SVG returns one picture that stands alone: the rules, the cells with their least
// costs, the route and the output.
func (ls *Lesson) SVG() string {
	drawing := ls.view.Answer(picture.Wide)
	figure := picture.Figure{
		Drawing:     drawing,
		Lang:        ls.lang,
		Title:       ls.title() + ": " + ls.outcome(),
		Description: ls.conclusion(),
		Above:       append(ls.slideRules(), sentences(ls.question()+".", ls.given())),
		Below:       []string{sentences(ls.aboutFamily(), drawing.Legend()), ls.printed()},
	}
	return Signature + "\n" + figure.SVG()
}

// slideRules gives the rules in the puzzle's own prose if it has any, and otherwise as formulas with their key.
func (ls *Lesson) slideRules() []string {
	const maxMoves = 8
	if summary := ls.summary(); summary != "" {
		isFormula := func(m syntax.Move) bool { return m.Loops == nil && strings.ContainsAny(m.Label, "*+-/") }
		if slices.ContainsFunc(ls.rules().Moves, isFormula) {
			summary += ls.names.Say(" In the name of a move, x is the cell that it leaves.", " 이동의 이름에서 x는 지금 있는 칸입니다.")
		}
		return []string{summary}
	}
	moves := statement.Moves(ls.puzzle(), ls.lang)
	rules := append([]string{ls.formulaKey()}, first(moves, maxMoves)...)
	if rest := len(moves) - maxMoves; rest > 0 {
		rules = append(rules, ls.lang.Say("(%d more moves are not listed.)", "(이동 %d개는 생략했습니다.)", rest))
	}
	return rules
}

// Inline returns the answer's picture as an element for a page, and how to read it.
// The page needs picture.Style.
func (ls *Lesson) Inline() (svg, caption string) {
	drawing := ls.view.Answer(picture.Medium)
	return drawing.Element("final"), sentences(ls.aboutFamily(), drawing.Legend())
}
