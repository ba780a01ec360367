package lesson

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"html"
	"os"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/term"
	pictures "github.com/hopline/hopline/internal/present/picture"
	"github.com/hopline/hopline/internal/present/statement"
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

// A scene is a picture in both shapes. The page shows the one that suits its window.
type scene struct {
	Name    string `json:"name,omitzero"` // of a layer that can be chosen
	Wide    string `json:"wide"`
	Narrow  string `json:"narrow,omitzero"`
	Caption string `json:"caption"`
}

func newScene(draw func(aspect float64) picture) scene {
	drawing := draw(wide)
	s := scene{Wide: drawing.element(""), Narrow: draw(narrow).element(""), Caption: drawing.caption}
	if s.Narrow == s.Wide {
		s.Narrow = ""
	}
	return s
}

// page fills in the template, once. Importing html/template would slow the start
// of every command.
func (ls *Lesson) page(steps []engine.Step) string {
	v := ls.view()
	frames, keys := ls.frames(v, steps)
	var scenes []scene
	size := 0
	for _, nodes := range keys {
		s := newScene(func(aspect float64) picture { return v.scene(nodes, aspect) })
		scenes = append(scenes, s)
		size += len(s.Wide) + len(s.Narrow)
		if size > maxPage && len(steps) > 0 { // the rest need not be drawn to know that
			return ls.page(steps[:len(steps)/2])
		}
	}
	scenes = append(scenes, newScene(v.result))

	// Only a closing tag could end the script early, and JSON lets its slash be escaped.
	var data strings.Builder
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(
		map[string]any{"frames": frames, "scenes": scenes, "layers": layersOf(v, keys)},
	) // strings cannot fail
	markup := map[string]string{
		"signature": Signature, "style": pictures.Style + pageCSS, "script": pageJS, "code": ls.codeListing(),
		"data": strings.NewReplacer("</", `<\/`, "<!", `\u003c!`).Replace(data.String()), "rules": ls.rulesListing(),
	}
	words := ls.pageWords(v)
	return os.Expand(pageHTML, func(name string) string { return markup[name] + html.EscapeString(words[name]) })
}

// layersOf returns a scene for each layer that the search enters, if they are too many to show at once.
func layersOf(v view, keys [][]int64) []scene {
	const most = 24
	scenes := []scene{}
	grid, isGrid := v.(gridView)
	if !isGrid {
		return scenes
	}
	nodes := slices.Concat(keys...)
	layers := grid.spread(nodes).layers
	if len(layers) <= sceneLayers {
		return scenes
	}
	for _, at := range layers[:min(len(layers), most)] {
		inLayer := slices.DeleteFunc(
			slices.Clone(nodes),
			func(node int64) bool { return grid.placeOf(node).layer != at },
		)
		scenes = append(scenes, scene{Name: grid.layerName(at), Wide: grid.scene(inLayer, wide).element("")})
	}
	return scenes
}

func (ls *Lesson) pageWords(v view) map[string]string {
	l, notes := ls.l, ls.methodNotes()
	words := map[string]string{
		"lang": string(l), "title": ls.title(), "question": ls.question(), "method": notes[0], "faster": notes[1],
		"summary": term.Short(ls.puzzle().About.Summary.In(l), 400), "cost": ls.costName(),
		"store": l.Say("The %s, front to back", "%s (앞에서 뒤로)", ls.storeName()),

		"first": l.Say("First", "처음"), "back": l.Say("Back", "이전"), "next": l.Say("Next", "다음"),
		"play": l.Say("Play", "재생"), "pause": l.Say("Pause", "정지"), "last": l.Say("Result", "결과"),
		"position": l.Say("Step", "단계"), "speed": l.Say("Speed", "속도"), "layer": l.Say("Layer", "층"),
		"slow": l.Say("slow", "느리게"), "normal": l.Say("normal", "보통"), "fast": l.Say("fast", "빠르게"),
		"fastest": l.Say("very fast", "아주 빠르게"), "follow": l.Say("follow the search", "탐색 따라가기"),
		"picture": l.Say("The cells", "칸"), "moves": l.Say("Moves", "이동"), "puzzle": l.Say("The rules", "규칙"),
		"why": l.Say("Why this works", "이 방법이 맞는 이유"), "empty": l.Say("empty", "비어 있음"),
		"costs": l.Say("The table of costs", "비용 표"), "cell": l.Say("cell", "칸"),
		"hidden": l.Say("Some of this step's cells do not fit in the picture.", "이 단계의 칸 일부는 그림에 담지 못했습니다."),
		"taken":  l.Say("taken now", "지금 꺼낸 칸"), "done": l.Say("finished", "끝난 칸"),
		"keys": l.Say("Keys: ← and → step, Space plays and pauses, Home and End jump.",
			"키보드: ←, → 한 단계씩 이동, 스페이스 재생과 정지, Home, End 처음과 끝"),
	}
	for outcome, class := range outcomeClasses {
		words[class] = outcomeNames[outcome].In(l)
	}
	switch v.(type) {
	case lineView:
		words["kind"] = "line"
	case gridView:
		words["kind"] = "grid"
	case graphView:
		words["kind"] = "graph"
	}
	if ls.uses(engine.Table) {
		words["kind"] += " by-table"
	}
	if ls.method.Textbook != nil {
		words["name"] = ls.method.Textbook.Title.In(l)
	}
	return words
}

func (ls *Lesson) codeListing() string {
	var b strings.Builder
	for _, line := range ls.pseudocode() {
		fmt.Fprintf(
			&b,
			"<li data-act=\"%d\" class=\"indent%d\">%s</li>",
			line.act,
			line.indent,
			html.EscapeString(line.text.In(ls.l)),
		)
	}
	return b.String()
}

// rulesListing returns a list item for each move.
func (ls *Lesson) rulesListing() string {
	const most = 100
	var b strings.Builder
	moves := statement.Moves(ls.puzzle(), ls.l)
	for rule, move := range moves[:min(len(moves), most)] {
		fmt.Fprintf(&b, "<li data-rule=\"%d\">%s</li>", rule, html.EscapeString(term.Cut(move, 400)))
	}
	return b.String()
}
