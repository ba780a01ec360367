package statement

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// definition finds a `let` line that defines a function, which leaves no trace in the tree.
var definition = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)^\s*let\s+([\pL\pN_]+\s*\((?:[^#"\n]|"[^"\n]*")*)`)
})

// Moves returns a plain sentence or two on each of a puzzle's own moves.
func Moves(p *syntax.Puzzle, l i18n.Lang) (moves []string) {
	w := newWriter(p, l)
	for _, m := range p.Moves {
		moves = append(moves, plain(w.move(m, p.States)))
	}
	return moves
}

// rules says what the cells, the moves and the goal are.
func (w *writer) rules() []string {
	rules := []string{w.cells()}
	for _, found := range definition().FindAllStringSubmatch(w.Source, -1) {
		rules = append(rules, w.Say("Let %s.", "정의: %s.", code(w.typeset(strings.TrimSpace(found[1])))))
	}
	for _, step := range w.Steps {
		switch step.Kind {
		case syntax.Let:
			rules = append(
				rules,
				w.Say("Let %s%s.", "정의: %s%s.", code(step.Name+" = "+w.text(step.Expr)), w.meaning(step.Name)),
			)
		case syntax.SecondSearch:
			rules = append(rules, w.Say(
				"%s%s is the least cost of reaching the cell y by the following rules of its own, or -1 if "+
					"there is none. %s",
				"%s%s의 값은 다음의 별도 규칙으로 칸 y에 닿는 최소 비용이며, 닿지 못하면 -1입니다. %s",
				code(step.Name+"[y]"),
				w.meaning(step.Name),
				strings.Join(w.search(step.Search), " "),
			))
		}
	}
	rules = append(rules, w.search(&w.Search)...)
	if w.To != nil {
		rules = append(rules, w.goal())
	}
	if w.PrintsAny(syntax.Regions, syntax.Sizes) {
		rules = append(rules, w.Say(
			"Take the starts in order. Each that is not yet reached opens a region, of all the cells newly "+
				"reached from it.",
			"출발 칸을 차례로 보면서, 아직 닿지 않은 칸이면 거기서 새로 닿는 모든 칸을 영역 하나로 셉니다.",
		))
	}
	return rules
}

func (w *writer) cells() string {
	if !w.IsGrid() {
		return w.Say("The cells are the integers %s. A move from the cell x to the cell y must stay among them.",
			"칸은 정수 %s입니다. 이동은 지금 칸 x에서 다음 칸 y로 가며, 이 범위를 벗어날 수 없습니다.", w.between("x", w.Cells[0].Range))
	}
	var names, bounds []string
	for _, axis := range w.Cells {
		names = append(names, axis.Name)
		bounds = append(bounds, w.between(axis.Name, axis.Range))
	}
	return w.Say("The cells are the points %s with %s. A move from the cell x to the cell y must stay among them.",
		"칸은 점 %s이며 %s입니다. 이동은 지금 칸 x에서 다음 칸 y로 가며, 이 범위를 벗어날 수 없습니다.",
		code("x = ("+strings.Join(names, ", ")+")"), strings.Join(bounds, ", "))
}

func (w *writer) search(s *syntax.Search) (rules []string) {
	switch _, isConstant := s.From.Expr.Constant(); {
	case s.From.Which == syntax.One:
		rules = append(rules, w.Say("Start at %s.", "%s에서 출발합니다.", w.cell(s.From.Expr)))
	case isConstant && s.From.Expr.Val != 0:
		rules = append(rules, w.Say("Every cell is a start.", "모든 칸이 출발 칸입니다."))
	default:
		rules = append(rules, w.Say("Every cell x where %s is a start.", "다음을 만족하는 모든 칸 x가 출발 칸입니다: %s.", w.condition(s.From.Expr)))
	}
	for _, state := range s.States {
		rules = append(rules, w.Say("A route carries the number %s%s, which starts at %s. Every move must keep %s.",
			"경로마다 %s%s 값을 가지고 다닙니다. 처음 값은 %s이고, 어떤 이동 뒤에도 %s 범위에 있어야 합니다.",
			code(state.Name), w.meaning(state.Name), w.number(state.Start), w.between(state.Name, state.Range)))
	}
	for _, m := range s.Moves {
		rules = append(rules, w.move(m, s.States))
	}
	if s.Within != nil {
		rules = append(rules, w.Say("A route may cost at most %s.", "경로의 비용은 %s 이하여야 합니다.", w.formula(s.Within)))
	}
	return rules
}

func (w *writer) move(m syntax.Move, states []syntax.State) string {
	text := w.destination(m)
	if m.If != nil {
		text += w.Say(", if %s", ". 조건: %s", w.condition(m.If))
	}
	text += w.Say(". It costs %s.", ". 비용: %s.", w.number(m.Cost))
	var sets []string
	for _, set := range m.Sets {
		sets = append(sets, w.Say("%s becomes %s", "%s ← %s", code(states[set.State].Name), w.number(set.Value)))
	}
	if sets != nil {
		text += w.Say(" Then %s.", " 이동한 뒤에는 %s.", strings.Join(sets, ", "))
	}
	if m.Before != nil {
		text += w.Say(" The cost so far on arrival must be less than %s, unless that is -1.",
			" 도착했을 때까지의 비용이 %s보다 작아야 합니다(-1이면 제한 없음).", w.formula(m.Before))
	}
	if m.Label == w.TextOf(m.Dest) {
		return w.Say("Move: %s", "이동: %s", text)
	}
	name := term.Safe(w.About.Wording(m.Label).In(w.Lang))
	if w.PrintsAny(syntax.Moves) && name != m.Label {
		name += " (" + code(m.Label) + ")"
	}
	return name + ": " + text
}

var neighbours = map[string]i18n.Text{
	"sides":  i18n.T("go to a cell y that shares a side with x", "x와 변을 맞댄 칸 y로 갑니다"),
	"around": i18n.T("go to a cell y that shares a side or a corner with x", "x와 변이나 꼭짓점을 맞댄 칸 y로 갑니다"),
	"knight": i18n.T("go to a cell y as a chess knight does", "체스의 나이트처럼 칸 y로 갑니다"),
}

func (w *writer) destination(m syntax.Move) string {
	if len(m.Loops) == 1 && m.Loops[0].Set.Kind == syntax.List && isStep(m) {
		if text, ok := neighbours[m.Loops[0].Set.Text]; ok {
			return text.In(w.Lang)
		}
	}
	text := w.Say("go to %s", "%s 칸으로 갑니다", code("y = "+w.text(m.Dest)))
	for _, loop := range m.Loops {
		choice := code(loop.Name + " " + w.typeset("in") + " " + w.text(loop.Set))
		text += w.Say(" for any %s", " (%s 중 아무거나)", choice)
	}
	return text
}

// isStep reports whether a move goes to x plus its loop's variable, and uses that nowhere else.
func isStep(m syntax.Move) bool {
	isLeaf := func(e *syntax.Expr) bool { return e.Kind == syntax.Here || e.Kind == syntax.Local }
	usesLoop := func(e *syntax.Expr) bool { return e.Mentions(syntax.Local, m.Loops[0].ID) }
	return m.Dest.Is(expr.Add) && isLeaf(m.Dest.Args[0]) && isLeaf(m.Dest.Args[1]) &&
		m.Dest.Args[0].Kind != m.Dest.Args[1].Kind && !slices.ContainsFunc(m.Exprs()[1:], usesLoop)
}

func (w *writer) goal() string {
	switch w.To.Which {
	case syntax.One:
		return w.Say("The goal is %s. The cost of a route is the sum of its moves' costs.",
			"목표는 %s입니다. 경로의 비용은 이동 비용의 합입니다.", w.cell(w.To.Expr))
	case syntax.Any:
		return w.Say("The goal is any cell x where %s. The cost of a route is the sum of its moves' costs.",
			"목표는 다음을 만족하는 아무 칸 x입니다: %s. 경로의 비용은 이동 비용의 합입니다.", w.condition(w.To.Expr))
	}
	cells := w.Say("every cell", "모든 칸")
	if !w.To.Expr.Equal(syntax.Literal(1)) {
		cells = w.Say("every cell x where %s", "조건(%s)에 맞는 모든 칸 x", w.condition(w.To.Expr))
	}
	return w.Say("The goal is to reach %s, each by its cheapest route. The least cost is that of the dearest of them, "+
		"or 0 if there are none.",
		"목표는 %s에 각각 가장 싼 경로로 닿는 것입니다. 그 가운데 가장 큰 비용을 최소 비용이라 하며, 그런 칸이 없으면 0입니다.", cells)
}
