package statement

import (
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// output goes through the output line by line.
func (w *writer) output() section {
	var items []string
	for _, line := range w.Prints {
		items = append(items, w.printed(line))
	}
	if w.To != nil && w.PromisesGoal == nil {
		items = append(items, w.Say("If the goal cannot be reached, only this: %s.", "목표에 닿을 수 없으면 이것만 출력합니다: %s.",
			w.items(w.Else)))
	}
	if w.Endless != nil {
		items = append(items, w.Say("If a start leads to a cycle that improves the cost each time round, only this: %s.",
			"돌 때마다 비용이 더 좋아지는 사이클에 출발 칸에서 닿을 수 있으면 이것만 출력합니다: %s.", w.items(*w.Endless)))
	}
	if w.PrintsAny(syntax.Route, syntax.Moves) {
		items = append(items, w.anyBestRoute())
	}
	if w.Cases != nil {
		items = append(items, w.Say("Print this for each case in turn.", "케이스마다 차례로 출력합니다."))
	}
	return section{items: items}
}

func (w *writer) anyBestRoute() string {
	if isGreatestBest(w.Objective) {
		return w.Say("If several routes cost the most, any of them is right.", "최대 비용 경로가 여럿이면 아무거나 출력해도 됩니다.")
	}
	return w.Say("If several routes cost the least, any of them is right.", "최소 비용 경로가 여럿이면 아무거나 출력해도 됩니다.")
}

func (w *writer) printed(line syntax.Line) string {
	isList := func(item *syntax.Expr) bool { return item.Type.IsList }
	isSeveral := len(line.Items) > 1 || slices.ContainsFunc(line.Items, isList)
	isGrid := slices.ContainsFunc(line.Items, w.hasRows)
	items := w.items(line)
	var text string
	switch {
	case line.Joint != nil && *line.Joint == "\n":
		text = w.Say("One on each line: %s.", "한 줄에 하나씩: %s.", items)
	case isGrid:
		text = w.Say("A line for each row, with spaces between: %s.", "한 행을 한 줄에, 공백으로 구분하여: %s.", items)
	case !isSeveral:
		text = w.Say("A line with %s.", "한 줄: %s.", items)
	case line.Joint == nil || *line.Joint == " ":
		text = w.Say("A line, with spaces between: %s.", "한 줄에, 공백으로 구분하여: %s.", items)
	case *line.Joint == "":
		text = w.Say("A line, with nothing between: %s.", "한 줄에, 사이를 띄우지 않고: %s.", items)
	default:
		text = w.Say("A line, with %s between: %s.", "한 줄에, 사이마다 %s 문자열을 넣어: %s.", code(*line.Joint), items)
	}
	if line.If != nil {
		text += w.Say(" Print it only if %s.", " 다음 조건에서만 출력합니다: %s.", w.condition(line.If))
	}
	return text
}

// hasRows reports whether an item is printed on several lines.
func (w *writer) hasRows(item *syntax.Expr) bool {
	isTable := item.Kind == syntax.Nested || item.Type.Indexes > 1
	isListOfPoints := item.Type.IsList && item.Type.Axes > 0
	return isTable || isListOfPoints || w.isOverGrid(item)
}

// isOverGrid reports whether a list has a value for each cell of a grid.
func (w *writer) isOverGrid(e *syntax.Expr) bool {
	return w.IsGrid() && e.Kind == syntax.Comprehension && len(e.Args) == 2 && e.Args[0].Kind == syntax.AllCells
}

func (w *writer) items(line syntax.Line) string {
	var parts []string
	for _, item := range line.Items {
		parts = append(parts, w.item(item))
	}
	return strings.Join(parts, w.Say(", then ", ", 이어서 "))
}

// answer says what a word of the answer means.
func (w *writer) answer(word syntax.Kind) (meaning string, isAnswer bool) {
	for _, a := range answers {
		if a.kind == word {
			return a.meaning(w.Objective).In(w.Lang), true
		}
	}
	return "", false
}

func (w *writer) item(e *syntax.Expr) string {
	if meaning, isAnswer := w.answer(e.Kind); isAnswer {
		return meaning
	}
	if words, isWorded := w.offsetAnswer(e); isWorded {
		return words
	}
	if e.Kind == syntax.String {
		return w.Say("the text %s", "문자열 %s", code(e.Text))
	}
	if e.Kind == syntax.If {
		return w.Say("%s if %s, and otherwise %s", "%[2]s이면 %[1]s, 아니면 %[3]s",
			w.item(e.Args[1]), w.condition(e.Args[0]), w.item(e.Args[2]))
	}
	if e.Kind != syntax.Comprehension {
		return w.formula(e)
	}
	each := w.Say("each %s of %s", "%[2]s의 각 %[1]s", code(e.Text), w.formula(e.Args[0]))
	if e.Args[0].Kind == syntax.AllCells {
		each = w.Say("each cell %s", "각 칸 %s", code(e.Text))
	}
	if len(e.Args) > 2 {
		each = w.Say("%s with %s", "%[2]s인 %[1]s", each, w.condition(e.Args[2]))
	}
	return w.Say("for %s in order, %s", "%s에 대해 차례로, %s", each, w.item(e.Args[1]))
}
