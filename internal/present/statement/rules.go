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

// rules says what the cells, the moves and the goal are. Those of a reference program are not known.
func (w *writer) rules() (rules []string) {
	if w.Cells != nil {
		rules = append(rules, w.cells())
	}
	for _, found := range definition().FindAllStringSubmatch(w.Source, -1) {
		rules = append(rules, w.Say("Let %s.", "정의: %s.", code(w.typeset(strings.TrimSpace(found[1])))))
	}
	for _, step := range w.Steps {
		switch step.Kind {
		case syntax.Let:
			formula := code(step.Name + " = " + w.text(step.Expr))
			rules = append(rules, w.Say("Let %s%s.", "정의: %s%s.", formula, w.meaning(step.Name)))
		case syntax.SecondSearch:
			rules = append(rules, w.namedSearch(step))
		}
	}
	if w.HasSearch() {
		rules = append(rules, w.search(&w.Search)...)
	}
	if w.PrintsAny(syntax.Regions, syntax.Sizes, syntax.Region) {
		rules = append(rules, w.regions())
	}
	return rules
}

func (w *writer) regions() string {
	return w.Say(
		"Take the starts in order. Each that is not yet reached opens a region, of all the cells newly reached from it.",
		"출발 칸을 차례로 보면서, 아직 닿지 않은 칸이면 거기서 새로 닿는 모든 칸을 영역 하나로 셉니다.")
}

// namedSearch gives the rules of a search block, and then what each word that is asked of it means.
func (w *writer) namedSearch(step syntax.Step) string {
	s := step.Search
	name := step.Name
	var parameters, sets []string
	for _, parameter := range s.Parameters {
		parameters = append(parameters, parameter.Name)
		sets = append(sets, w.choice(parameter))
	}
	sentences := []string{w.Say("%s%s has rules of its own.", "%s%s의 규칙은 따로 있습니다.", code(name), w.meaning(name))}
	if parameters != nil {
		name += "(" + strings.Join(parameters, ", ") + ")"
		sentences[0] = w.Say("For each %s, %s%s has rules of its own.", "%s마다 %s%s의 규칙이 따로 있습니다.",
			strings.Join(sets, ", "), code(name), w.meaning(step.Name))
	}
	sentences = append(sentences, w.search(s)...)
	if s.Asks(syntax.Regions, syntax.Sizes, syntax.Region) {
		sentences = append(sentences, w.regions())
	}
	for _, n := range answers {
		formula := name + "." + n.word
		if n.kind == syntax.Costs {
			formula = name
		}
		if s.Asks(n.kind) {
			sentences = append(sentences, code(formula)+": "+n.meaning(s.Objective).In(w.Lang)+".")
		}
	}
	return strings.Join(sentences, " ")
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
		rules = append(rules, w.Say("Every cell x where %s is a start.", "다음을 만족하는 모든 칸 x가 출발 칸입니다: %s.",
			w.condition(s.From.Expr)))
	}
	for _, state := range s.States {
		rules = append(rules, w.Say("A route carries the number %s%s, which starts at %s. Every move must keep %s.",
			"경로마다 %s%s 값을 가지고 다닙니다. 처음 값은 %s이고, 어떤 이동 뒤에도 %s 범위에 있어야 합니다.",
			code(state.Name), w.meaning(state.Name), w.number(state.Start), w.between(state.Name, state.Range)))
	}
	for _, m := range s.Moves {
		rules = append(rules, w.move(m, s.States))
	}
	if s.To != nil {
		rules = append(rules, w.goal(s.To))
	}
	if s.To != nil || s.Objective != syntax.LeastSum {
		rules = append(rules, w.objective(s.Objective))
	}
	if s.Within != nil {
		rules = append(rules, w.Say("A route may cost at most %s.", "경로의 비용은 %s 이하여야 합니다.", w.formula(s.Within)))
	}
	return rules
}

func (w *writer) move(m syntax.Move, states []syntax.State) string {
	text := w.destination(m)
	condition := m.If
	if m.Link != nil {
		condition = m.Link.If
	}
	if condition != nil {
		text += w.Say(", if %s", ". 조건: %s", w.condition(condition))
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
	isUnnamedLink := m.Link != nil && strings.Contains(m.Label, "->")
	if isUnnamedLink || m.Label == w.TextOf(m.Dest) {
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
	var text string
	switch {
	case m.Link == nil:
		text = w.Say("go to %s", "%s 칸으로 갑니다", code("y = "+w.text(m.Dest)))
	case m.Link.BothWays:
		text = w.Say("go either way between %s and %s", "두 칸 %s, %s 사이를 어느 쪽으로든 갑니다",
			w.formula(m.Link.From), w.formula(m.Link.To))
	default:
		text = w.Say("go from %s to %s", "%s 칸에서 %s 칸으로 갑니다", w.formula(m.Link.From), w.formula(m.Link.To))
	}
	for _, loop := range m.Loops {
		text += w.Say(" for any %s", " (%s 중 아무거나)", w.choice(loop))
	}
	return text
}

func (w *writer) choice(loop syntax.Loop) string {
	return code(loop.Name + " " + w.typeset("in") + " " + w.text(loop.Set))
}

// isStep reports whether a move goes to x plus its loop's variable, and uses that nowhere else.
func isStep(m syntax.Move) bool {
	isLeaf := func(e *syntax.Expr) bool { return e.Kind == syntax.Here || e.Kind == syntax.Local }
	usesLoop := func(e *syntax.Expr) bool { return e.Mentions(syntax.Local, m.Loops[0].ID) }
	return m.Dest.Is(expr.Add) && isLeaf(m.Dest.Args[0]) && isLeaf(m.Dest.Args[1]) &&
		m.Dest.Args[0].Kind != m.Dest.Args[1].Kind && !slices.ContainsFunc(m.Exprs()[1:], usesLoop)
}

func (w *writer) goal(to *syntax.Ends) string {
	switch to.Which {
	case syntax.One:
		return w.Say("The goal is %s.", "목표는 %s입니다.", w.cell(to.Expr))
	case syntax.Any:
		return w.Say("The goal is any cell x where %s.", "목표는 다음을 만족하는 아무 칸 x입니다: %s.", w.condition(to.Expr))
	}
	cells := w.Say("every cell", "모든 칸")
	if !to.Expr.Equal(syntax.Literal(1)) {
		cells = w.Say("every cell x where %s", "조건(%s)에 맞는 모든 칸 x", w.condition(to.Expr))
	}
	return w.Say("The goal is to reach %s, each by its cheapest route. The least cost is that of the dearest of them, "+
		"or 0 if there are none.",
		"목표는 %s에 각각 가장 싼 경로로 닿는 것입니다. 그 가운데 가장 큰 비용을 최소 비용이라 하며, 그런 칸이 없으면 0입니다.", cells)
}

func (w *writer) objective(o syntax.Objective) string {
	switch o {
	case syntax.LeastSignedSum:
		return w.Say("The cost of a route is the sum of its moves' costs, which may be negative.",
			"경로의 비용은 이동 비용의 합이며, 이동 비용은 음수일 수 있습니다.")
	case syntax.GreatestSum:
		return w.Say("The cost of a route is the sum of its moves' costs, and the greatest is best.",
			"경로의 비용은 이동 비용의 합이며, 클수록 좋습니다.")
	case syntax.LeastMax:
		return w.Say("The cost of a route is that of its dearest move, or 0 if it has none.",
			"경로의 비용은 가장 비싼 이동의 비용이며, 이동이 없으면 0입니다.")
	case syntax.GreatestMin:
		return w.Say("The cost of a route is that of its cheapest move, and the greatest is best.",
			"경로의 비용은 가장 싼 이동의 비용이며, 클수록 좋습니다.")
	}
	return w.Say("The cost of a route is the sum of its moves' costs.", "경로의 비용은 이동 비용의 합입니다.")
}
