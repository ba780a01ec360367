package lesson

import (
	"strings"

	"github.com/hopline/hopline/internal/present/picture"
	"github.com/hopline/hopline/internal/present/statement"
)

// Signature is near the start of every file that this package writes.
const Signature = "<!-- Made by hop explain -->"

// SVG returns one picture that stands alone: the rules, the cells with their least
// costs, the route and the output.
func (ls *Lesson) SVG() string {
	const maxMoves = 8
	drawing := ls.view.Answer(picture.Wide)
	moves := statement.Moves(ls.puzzle(), ls.lang)
	figure := picture.Figure{
		Drawing:     drawing,
		Lang:        ls.lang,
		Title:       ls.title() + ": " + ls.outcome(),
		Description: ls.conclusion(),
		Above:       append([]string{ls.question()}, first(moves, maxMoves)...),
		Below:       strings.TrimSpace(drawing.Caption + " " + ls.printed()),
	}
	return Signature + "\n" + figure.SVG()
}

// Inline returns the answer's picture as an element for a page, and how to read it.
// The page needs picture.Style.
func (ls *Lesson) Inline() (svg, caption string) {
	drawing := ls.view.Answer(picture.Medium)
	return drawing.Element("final"), drawing.Caption
}
