package explain

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"html"
	"os"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/engine"
)

// maxPage is the most bytes in a page. Steps are dropped until it fits; all the
// rest is bounded well below it.
const maxPage = 1_900_000

var (
	//go:embed assets/page.html
	pageHTML string
	//go:embed assets/page.css
	pageCSS string
	//go:embed assets/page.js
	pageJS string
)

// HTML returns one self-contained page that steps through the search.
func (ls *Lesson) HTML() string {
	for steps := ls.trace.Steps; ; steps = steps[:len(steps)/2] {
		if page := ls.page(steps); len(page) <= maxPage || len(steps) == 0 {
			return page
		}
	}
}

// page fills in the template, once. Importing html/template would slow the start
// of every command.
func (ls *Lesson) page(steps []engine.Step) string {
	l := ls.l
	touched := []int64{}
	for _, step := range steps {
		touched = append(touched, step.Cell)
		for _, try := range step.Tries {
			touched = append(touched, try.To)
		}
	}
	frames, _ := json.Marshal(ls.frames(steps)) // strings cannot fail, and it escapes <
	markup := map[string]string{
		"signature": Signature, "style": pictureCSS + pageCSS, "script": pageJS, "frames": string(frames),
		"wide": ls.inlinePicture("wide", 1000, touched), "narrow": ls.inlinePicture("narrow", 430, touched), "source": ls.listing(),
	}
	notes := ls.methodNotes()
	words := map[string]string{
		"lang": string(l), "title": ls.title(), "question": ls.question(), "method": notes[0], "faster": notes[1],
		"summary": term.Short(ls.Problem.Puzzle.About.Summary.In(l), 400),
		"first":   l.Say("First", "처음"), "back": l.Say("Back", "이전"), "play": l.Say("Play", "재생"), "pause": l.Say("Pause", "정지"),
		"next": l.Say("Next", "다음"), "last": l.Say("Result", "결과"), "position": l.Say("Step", "단계"),
		"keys":    l.Say("Keys: ← and → step, Space plays and pauses, Home and End jump.", "키보드: ←, → 한 단계씩 이동, 스페이스 재생과 정지, Home, End 처음과 끝"),
		"picture": l.Say("The cells", "칸"), "moves": l.Say("Moves", "이동"), "puzzle": l.Say("The puzzle", "퍼즐"), "why": l.Say("Why this works", "이 방법이 맞는 이유"),
		"empty": l.Say("empty", "비어 있음"), "cost": l.Say("cost", "비용"), "store": ls.storeHeading(),
		"taken": l.Say("taken now", "지금 꺼낸 칸"), "done": l.Say("finished", "끝난 칸"),
		"new": outcomeNames[engine.New].In(l), "improved": outcomeNames[engine.Improved].In(l), "known": outcomeNames[engine.Known].In(l),
	}
	return os.Expand(pageHTML, func(name string) string { return markup[name] + html.EscapeString(words[name]) })
}

func (ls *Lesson) storeHeading() string {
	switch {
	case !ls.method.Textbook:
		return ls.l.Say("Waiting cells", "대기 중인 칸")
	case ls.byTable():
		return ls.l.Say("The table, from the next cell on", "표 (다음 칸부터)")
	}
	return ls.l.Say("The %s, front to back", "%s (앞에서 뒤로)", ls.store())
}

func (ls *Lesson) inlinePicture(class string, width float64, touched []int64) string {
	const headroom = 30 // for the arcs that the script draws
	lay := ls.newLayout(width, touched)
	height := lay.stack(0, headroom)
	var c canvas
	c.rows(lay)
	const mostZoom = 1.35
	return fmt.Sprintf("<svg class=\"picture %s\" viewBox=\"0 0 %.0f %.0f\" style=\"max-width: %.0fpx\" aria-hidden=\"true\">\n%s<g class=\"tries\"></g></svg>",
		class, lay.width(), height, mostZoom*lay.width(), c.String())
}

// listing returns the puzzle's rules, a list item for each line.
func (ls *Lesson) listing() string {
	const mostOthers, width = 100, 120
	puzzle := ls.Problem.Puzzle
	var b strings.Builder
	others := 0
	for i, line := range strings.Split(puzzle.Source, "\n") {
		words := strings.Fields(line)
		if len(words) == 0 || syntax.Describes(words[0]) {
			continue
		}
		if !slices.ContainsFunc(puzzle.Moves, func(m syntax.Move) bool { return m.Pos.Line == i+1 }) {
			if others++; others > mostOthers {
				continue
			}
		}
		fmt.Fprintf(&b, "<li data-line=\"%d\">%s</li>", i+1, html.EscapeString(term.Short(line, width)))
	}
	return b.String()
}
