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
	"github.com/hopline/hopline/internal/present/picture"
	"github.com/hopline/hopline/internal/present/statement"
	"github.com/hopline/hopline/internal/search/engine"
)

const (
	// maxPage is the most bytes in a page. Steps are dropped until it fits; all the
	// rest is bounded well below it.
	maxPage = 1_900_000

	maxListedRules = 100
	maxLayers      = 24 // that can be chosen
)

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
	results := []scene{newScene(ls.view.Answer)} // first, in case the steps use up the budget for drawing
	size := 0
	for _, other := range ls.others() {
		s := newScene(other.view.Answer)
		if size += len(s.Wide) + len(s.Narrow); size > maxPage/4 {
			noRoom := ls.lang.Say("The page has no room for this picture.", "이 그림은 페이지에 담지 못했습니다.")
			s = scene{Wide: picture.Drawing{}.Element(""), LeftOut: noRoom}
		}
		results = append(results, s)
	}
	for steps := ls.trace.Steps; ; steps = steps[:len(steps)/2] {
		data, fits := ls.pageData(steps, results)
		if !fits { // which takes several scenes, and so some steps
			continue
		}
		if page := ls.page(data); len(page) <= maxPage || len(steps) == 0 {
			return page
		}
	}
}

// pageData is what the page's script reads.
type pageData struct {
	Frames []frame `json:"frames"`
	Layers []scene `json:"layers"`
	Scenes []scene `json:"scenes"`
}

// A scene is a picture in both shapes. The page shows the one that suits its window.
type scene struct {
	Name    string `json:"name,omitzero"` // of a layer that can be chosen
	Wide    string `json:"wide"`
	Narrow  string `json:"narrow,omitzero"` // if it differs
	Caption string `json:"caption"`
	LeftOut string `json:"leftOut,omitzero"`
}

func newScene(draw func(aspect float64) picture.Drawing) scene {
	wide := draw(picture.Wide)
	s := scene{Wide: wide.Element(""), Caption: wide.Caption, LeftOut: wide.LeftOut}
	if narrow := draw(picture.Narrow).Element(""); narrow != s.Wide {
		s.Narrow = narrow
	}
	return s
}

// pageData draws the scenes of some steps. It stops as soon as they alone are too much for a page.
func (ls *Lesson) pageData(steps []engine.Step, results []scene) (data pageData, fits bool) {
	frames, sceneNodes := ls.frames(steps)
	data = pageData{Frames: ls.withOtherSearches(frames), Layers: []scene{}}
	size := 0
	for _, nodes := range sceneNodes {
		if size > maxPage {
			return pageData{}, false
		}
		s := newScene(func(aspect float64) picture.Drawing { return ls.view.Scene(nodes, aspect) })
		data.Scenes = append(data.Scenes, s)
		size += len(s.Wide) + len(s.Narrow)
	}
	data.Scenes = append(data.Scenes, results...)
	if grid, ok := ls.view.(picture.Grid); ok {
		for _, layer := range grid.Layers(slices.Concat(sceneNodes...), maxLayers, picture.Wide) {
			data.Layers = append(data.Layers, scene{Name: layer.Name, Wide: layer.Element(""), LeftOut: layer.LeftOut})
		}
	}
	return data, true
}

// script returns the data as JSON that is safe inside a script element.
func (data pageData) script() string {
	var b strings.Builder
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false) // most of it is markup, which escapes would swell
	_ = encoder.Encode(data)     // strings and integers cannot fail
	// Only a closing tag or a comment could change where the script ends.
	return strings.NewReplacer("</", `<\/`, "<!", `\u003c!`).Replace(b.String())
}

// page fills in the template, once. Importing html/template would slow the start
// of every command.
func (ls *Lesson) page(data pageData) string {
	markup := map[string]string{
		"signature": Signature,
		"style":     picture.Style + pageCSS,
		"script":    pageJS,
		"data":      data.script(),
		"code":      ls.codeListing(),
		"rules":     ls.rulesListing(),
	}
	words := ls.pageWords()
	return os.Expand(pageHTML, func(name string) string {
		if m, ok := markup[name]; ok {
			return m
		}
		return html.EscapeString(words[name])
	})
}

// pageWords returns the plain texts of the template.
func (ls *Lesson) pageWords() map[string]string {
	l := ls.lang
	words := fixedWords(ls.names)
	words["lang"] = string(l)
	words["kind"] = ls.pageClass()
	words["title"] = ls.title()
	words["question"] = ls.question()
	words["given"] = ls.given()
	words["summary"] = ls.summary()
	words["formulaKey"] = ls.formulaKey()
	words["method"] = ls.whyMethod()
	words["faster"] = ls.whyFastest()
	words["cost"] = ls.numberName()
	words["store"] = l.Say("The %s, front to back", "%s (앞에서 뒤로)", ls.storeName())
	switch {
	case ls.inRounds():
		words["store"] = l.Say("Still to be tried, in this round and the next", "이번 라운드와 다음 라운드에서 살펴볼 차례")
	case ls.uses(engine.Table):
		words["store"] = ls.names.Say("The cells that wait their turn", "차례를 기다리는 칸")
	}
	words["improvedSign"] = "↓"
	if ls.Problem.Objective.Maximizes() {
		words["improvedSign"] = "↑"
	}
	words["name"] = ls.methodName()
	words["costs"] = ls.names.Say("The %s of each cell", "각 칸의 %s", ls.numberName())
	words["unknown"] = ls.unknownCost()
	words["late"] = l.Say("too late at time", "이미 늦은 칸, 시각")
	if hazard := ls.hazard(); hazard != "" {
		words["late"] = l.Say("%s at time", "%s이(가) 닿은 칸, 시각", hazard)
	}
	words["key"] = ls.view.Key()
	for outcome, class := range outcomeClasses {
		words[class] = ls.outcomeName(engine.Outcome(outcome))
	}
	return words
}

// unknownCost is what the table of costs has for a cell that is not yet reached.
func (ls *Lesson) unknownCost() string {
	if ls.floods() || ls.Problem.Objective.Maximizes() {
		return "·"
	}
	return "∞"
}

// fixedWords are those that are the same in every lesson.
func fixedWords(l picture.Names) map[string]string {
	return map[string]string{
		"first":    l.Say("First", "처음"),
		"back":     l.Say("Back", "이전"),
		"next":     l.Say("Next", "다음"),
		"play":     l.Say("Play", "재생"),
		"pause":    l.Say("Pause", "정지"),
		"last":     l.Say("Result", "결과"),
		"position": l.Say("Step", "단계"),
		"speed":    l.Say("Speed", "속도"),
		"layer":    l.Say("Layer", "층"),
		"slow":     l.Say("slow", "느리게"),
		"normal":   l.Say("normal", "보통"),
		"fast":     l.Say("fast", "빠르게"),
		"fastest":  l.Say("very fast", "아주 빠르게"),
		"follow":   l.Say("follow the search", "탐색 따라가기"),
		"picture":  l.Say("The cells", "칸"),
		"moves":    l.Say("Moves", "이동"),
		"puzzle":   l.Say("The rules", "규칙"),
		"why":      l.Say("Why this works", "이 방법이 맞는 이유"),
		"empty":    l.Say("empty", "비어 있음"),
		"stale":    l.Say("stale", "낡음"),
		"refused":  l.Say("refused", "못 가는 칸"),
		"formulas": l.Say("The moves as formulas", "이동을 식으로 보기"),
		"engine":   l.Say("What hop solve does", "hop solve가 쓰는 방법"),
		"scrolls":  l.Say("Scroll the picture to see the rest.", "나머지는 그림을 스크롤하면 보입니다."),
		"inState": l.Say("The cells show their costs in this state, or where a move has just led:",
			"방금 이동한 곳을 빼면 다음 상태에서의 비용을 적었습니다:"),
		"cell":   l.Say("cell", "칸"),
		"hidden": l.Say("Some of this step's cells do not fit in the picture.", "이 단계의 칸 일부는 그림에 담지 못했습니다."),
		"taken":  l.Say("taken now", "지금 꺼낸 칸"),
		"done":   l.Say("finished", "끝난 칸"),
		"keys": l.Say("Keys: ← and → step, Space plays and pauses, Home and End jump. "+
			"Tab reaches a list that scrolls, and the arrows then scroll it.",
			"키보드: ←, → 한 단계씩 이동, 스페이스 재생과 정지, Home, End 처음과 끝. Tab으로 긴 목록에 들어가면 화살표 키로 스크롤합니다."),
	}
}

// pageClass tells the page's script and style what kind of picture and method it has.
func (ls *Lesson) pageClass() (class string) {
	switch ls.view.(type) {
	case picture.Line:
		class = "line"
	case picture.Grid:
		class = "grid"
	case picture.Graph:
		class = "graph"
	}
	if ls.uses(engine.Table) {
		class += " by-table"
	}
	if ls.inRounds() {
		class += " in-rounds"
	}
	return class
}

// codeListing returns a list item for each line of the pseudocode.
func (ls *Lesson) codeListing() string {
	var b strings.Builder
	for _, line := range ls.pseudocode() {
		text := html.EscapeString(ls.codeText(line))
		fmt.Fprintf(&b, `<li data-act="%d" class="indent%d">%s</li>`, line.action, line.indent, text)
	}
	return b.String()
}

// rulesListing returns a list item for each move.
func (ls *Lesson) rulesListing() string {
	var b strings.Builder
	for rule, move := range first(statement.Moves(ls.puzzle(), ls.lang), maxListedRules) {
		fmt.Fprintf(&b, `<li data-rule="%d">%s</li>`, rule, html.EscapeString(term.Cut(move, maxParagraph)))
	}
	return b.String()
}
