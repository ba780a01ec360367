package mistake

import (
	"context"
	"slices"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/solve/answer"
)

// Of returns the mistakes that a puzzle allows, the plainer ones first.
func Of(puzzle *syntax.Puzzle) []Mistake {
	d := &deriver{Puzzle: puzzle}
	kinds := []func(){
		d.ends, d.edges, d.directions, d.drops, d.states, d.deadlines, d.borders, d.swappedSides,
		d.ranges, d.counting, d.costs, d.cuts, d.priorities, d.methods,
	}
	for _, derive := range kinds {
		derive()
	}
	return d.mistakes
}

type deriver struct {
	*syntax.Puzzle
	mistakes []Mistake
}

// An edit changes a copy of the puzzle, whose lists are its own.
type edit func(*syntax.Puzzle)

// add records the puzzle as each edit leaves it. The Korean name ends before 때.
func (d *deriver) add(name i18n.Text, edits ...edit) {
	var models []model
	for _, change := range edits {
		changed := *d.Puzzle
		changed.Moves, changed.States = slices.Clone(d.Moves), slices.Clone(d.States)
		changed.Cells, changed.Steps = slices.Clone(d.Cells), slices.Clone(d.Steps)
		changed.Prints = slices.Clone(d.Prints)
		change(&changed)
		models = append(models, solving(&changed))
	}
	d.addModels(name, models...)
}

func (d *deriver) addModels(name i18n.Text, models ...model) {
	hint := i18n.T("your answers match this puzzle %s", "프로그램의 답은 %s 때의 답과 모두 일치합니다", name)
	d.mistakes = append(d.mistakes, Mistake{Name: name, Hint: hint, models: models})
}

func (d *deriver) label(i int) string { return code(d.Moves[i].Label) }

func code(name string) string { return "`" + term.Short(name, 40) + "`" }

var (
	here  = &syntax.Expr{Kind: syntax.Here}
	there = &syntax.Expr{Kind: syntax.There}
)

func plus(e *syntax.Expr, n int64) *syntax.Expr { return syntax.Apply(expr.Add, e, syntax.Literal(n)) }

func choose(cond, a, b *syntax.Expr) *syntax.Expr {
	return &syntax.Expr{Kind: syntax.If, Args: []*syntax.Expr{cond, a, b}}
}

// restrict adds a condition to a move.
func restrict(m *syntax.Move, cond *syntax.Expr) {
	if m.If != nil {
		cond = syntax.Apply(expr.And, m.If, cond)
	}
	m.If = cond
}

// ownLoop is the ID of a loop that a mistake adds. No loop of a puzzle has it.
const ownLoop = -2

func (d *deriver) ends() {
	if d.To != nil && d.To.Which != syntax.All && d.From.Which == syntax.One {
		d.mistakes = append(d.mistakes, Mistake{
			Name: i18n.T("except when the start is the goal", "출발 칸이 도착 칸인 경우를 틀렸을"),
			Hint: i18n.T("your answers match this puzzle, except when the start is already the goal",
				"출발 칸이 곧 도착 칸인 경우만 빼면 답이 모두 맞습니다"),
			failsOn: func(s answer.Solution) bool {
				p := s.Problem
				q := p.Ask(problem.Wants{}, limit.NewMeter(context.Background(), limit.Budget{}))
				return s.Result.Cost == 0 && q.IsGoal(p.Node(p.Start.Cell, p.FirstState))
			},
		})
	}
	if d.From.Which == syntax.Any && !d.PrintsAny(syntax.Regions, syntax.Sizes) {
		d.add(i18n.T("with only the first of several starts", "여러 출발 칸 중 첫 번째에서만 시작했을"),
			func(p *syntax.Puzzle) { p.From.Expr = d.onlyFirst(p.From.Expr) })
	}
	for slot, step := range d.Steps {
		if step.Search != nil && step.Search.From.Which == syntax.Any {
			name := i18n.T(
				"with %s spreading from only the first of its starts",
				"%s이(가) 첫 번째 출발 칸에서만 퍼질",
				code(step.Name),
			)
			d.add(name, func(p *syntax.Puzzle) {
				search := *step.Search
				search.From.Expr = d.onlyFirst(search.From.Expr)
				p.Steps[slot].Search = &search
			})
		}
	}
}

// onlyFirst returns `x == find([COND for p in cells], 1)`.
func (d *deriver) onlyFirst(cond *syntax.Expr) *syntax.Expr {
	atEach := cond.Rewrite(func(e *syntax.Expr) *syntax.Expr {
		if e.Kind == syntax.Here {
			return &syntax.Expr{Kind: syntax.Local, Val: ownLoop, Type: e.Type}
		}
		return nil
	})
	flags := &syntax.Expr{
		Kind: syntax.Comprehension, Val: ownLoop, Type: syntax.Type{IsList: true},
		Args: []*syntax.Expr{{Kind: syntax.AllCells}, syntax.Not(syntax.Not(atEach))},
	}
	return syntax.Apply(expr.Eq, here, &syntax.Expr{Kind: syntax.Find, Args: []*syntax.Expr{flags, syntax.Literal(1)}})
}

func (d *deriver) drops() {
	for i := 0; i < len(d.Moves) && len(d.Moves) > 1; i++ {
		d.add(i18n.T("without the move %s", "%s 이동을 뺐을", d.label(i)),
			func(p *syntax.Puzzle) { p.Moves = slices.Delete(p.Moves, i, i+1) })
	}
}

func (d *deriver) states() {
	if d.States != nil {
		d.marksByCell()
	}
	for i, state := range d.States {
		if _, isFixed := state.Hi.Constant(); isFixed && state.Hi.Val > 1 {
			continue
		}
		d.add(i18n.T("with %s allowed to be one greater", "%s의 한도가 1 더 클", code(state.Name)),
			func(p *syntax.Puzzle) { p.States[i].Hi = plus(state.Hi, 1) })
		d.add(i18n.T("with the limit of %s one too low", "%s의 한도가 1 모자랄", code(state.Name)),
			func(p *syntax.Puzzle) { p.States[i].Hi = syntax.Apply(expr.Max, plus(state.Hi, -1), state.Start) })
	}
	for i, state := range d.States {
		d.add(i18n.T("with %s never changing", "%s이(가) 바뀌지 않을", code(state.Name)), func(p *syntax.Puzzle) {
			for j, m := range p.Moves {
				p.Moves[j].Sets = slices.DeleteFunc(
					slices.Clone(m.Sets),
					func(set syntax.Set) bool { return set.State == i },
				)
			}
		})
	}
}

func (d *deriver) deadlines() {
	if d.Within != nil {
		d.add(i18n.T("with the limit itself counted as too late", "제한과 같은 비용을 늦은 것으로 쳤을"),
			func(p *syntax.Puzzle) { p.Within = plus(d.Within, -1) })
		d.add(
			i18n.T("with the limit one too generous", "제한이 1 더 넉넉할"),
			func(p *syntax.Puzzle) { p.Within = plus(d.Within, 1) },
		)
	}
	if !slices.ContainsFunc(d.Moves, func(m syntax.Move) bool { return m.Before != nil }) {
		return
	}
	// change gives the deadline where there is none, and how much later the others are.
	change := func(name i18n.Text, none, later int64) {
		d.add(name, func(p *syntax.Puzzle) {
			for i, m := range p.Moves {
				if m.Before != nil {
					hasNone := syntax.Apply(expr.Eq, m.Before, syntax.Literal(-1))
					moved := syntax.Apply(expr.Max, plus(m.Before, later), syntax.Literal(0))
					p.Moves[i].Before = choose(hasNone, syntax.Literal(none), moved)
				}
			}
		})
	}
	change(i18n.T("with arriving just at the deadline counted as safe", "시한과 동시에 도착해도 안전하다고 쳤을"), -1, 1)
	change(i18n.T("with a cell that has no deadline closed from time 0", "시한이 없는 칸을 0초에 막힌 것으로 쳤을"), 0, 0)
	change(i18n.T("with every deadline one too early", "모든 시한이 1 이를"), -1, -1)
}

// counting adds the answers that are off by one, and those that 32 bits cannot hold.
func (d *deriver) counting() {
	if !d.PrintsAny(syntax.Cost) || d.PrintsAny(syntax.Route, syntax.Moves, syntax.Costs) {
		return
	}
	shift := func(by int64) edit {
		return func(p *syntax.Puzzle) {
			for i, line := range p.Prints {
				p.Prints[i].Items = nil
				for _, item := range line.Items {
					p.Prints[i].Items = append(p.Prints[i].Items, item.Rewrite(func(e *syntax.Expr) *syntax.Expr {
						if e.Kind == syntax.Cost {
							return plus(e, by)
						}
						return nil
					}))
				}
			}
		}
	}
	d.add(i18n.T("with every answer one too small", "모든 답이 1 작을"), shift(-1))
	d.add(i18n.T("with every answer one too large", "모든 답이 1 클"), shift(1))
}
