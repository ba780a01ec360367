package mistake

import (
	"fmt"
	"slices"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// Of returns the variants of a puzzle, the plainer mistakes first.
func Of(puzzle *syntax.Puzzle) []Variant {
	d := &deriver{Puzzle: puzzle}
	if puzzle.To != nil && !puzzle.From.Any {
		d.variants = append(d.variants, Variant{Hint: i18n.Text{
			En: "your answers match this puzzle, except when the start is already the goal",
			Ko: "출발 칸이 곧 도착 칸인 경우만 빼면 답이 모두 맞습니다",
		}})
	}
	for i := range puzzle.Moves {
		d.drop(i)
	}
	d.ranges()
	d.costs()
	d.cuts()
	return d.variants
}

type deriver struct {
	*syntax.Puzzle
	variants []Variant
}

// add records the puzzle as edit leaves it. The wordings complete "your answers
// match this puzzle ...".
func (d *deriver) add(how i18n.Text, edit func(*syntax.Puzzle)) {
	changed := *d.Puzzle
	changed.Moves = slices.Clone(d.Moves)
	edit(&changed)
	hint := i18n.Text{En: "your answers match this puzzle " + how.En, Ko: "프로그램의 답은 " + how.Ko + " 때의 답과 모두 일치합니다"}
	d.variants = append(d.variants, Variant{hint, &changed})
}

func (d *deriver) label(i int) string { return "`" + term.Short(d.Moves[i].Label, 40) + "`" }

func plus(e *syntax.Expr, n int64) *syntax.Expr {
	return syntax.Binary(syntax.Add, e, syntax.Literal(n))
}

func (d *deriver) drop(i int) {
	d.add(i18n.Both("without the move %s", "%s 이동을 뺐을", d.label(i)), func(p *syntax.Puzzle) {
		if len(p.Moves) > 1 {
			p.Moves = slices.Delete(p.Moves, i, i+1)
		} else {
			p.Moves[0] = syntax.Move{Dest: &syntax.Expr{Op: syntax.X}, Cost: syntax.Literal(1)}
		}
	})
}

var rangeMistakes = []struct {
	en, ko string
	change func(lo, hi *syntax.Expr) (_, _ *syntax.Expr)
}{
	{"with the range of %s one short at its end", "%s 범위가 끝에서 하나 모자랄",
		func(lo, hi *syntax.Expr) (_, _ *syntax.Expr) { return lo, plus(hi, -1) }},
	{"with the range of %s one short at its start", "%s 범위가 앞에서 하나 모자랄",
		func(lo, hi *syntax.Expr) (_, _ *syntax.Expr) { return plus(lo, 1), hi }},
	{"with the range of %s reduced to its first value", "%s 범위에서 첫 값만 쓸",
		func(lo, hi *syntax.Expr) (_, _ *syntax.Expr) { return lo, syntax.Binary(syntax.Min, lo, hi) }},
	{"with the range of %s reduced to its last value", "%s 범위에서 마지막 값만 쓸",
		func(lo, hi *syntax.Expr) (_, _ *syntax.Expr) { return syntax.Binary(syntax.Max, lo, hi), hi }},
}

func (d *deriver) ranges() {
	var loops []int
	for i, m := range d.Moves {
		if m.For != nil {
			loops = append(loops, i)
		}
	}
	for _, mistake := range rangeMistakes {
		add := func(en, ko string, moves ...int) {
			d.add(i18n.Text{En: fmt.Sprintf(mistake.en, en), Ko: fmt.Sprintf(mistake.ko, ko)}, func(p *syntax.Puzzle) {
				for _, i := range moves {
					lo, hi := mistake.change(p.Moves[i].For.Lo, p.Moves[i].For.Hi)
					p.Moves[i].For = &syntax.Range{Lo: lo, Hi: hi}
				}
			})
		}
		for _, i := range loops {
			add("the move "+d.label(i), d.label(i)+" 이동의", i)
		}
		if len(loops) > 1 {
			add("every move", "모든 이동의", loops...)
		}
	}
}

func (d *deriver) costs() {
	unequal := 0
	for i, m := range d.Moves {
		cost, constant := m.Cost.Constant()
		if !constant || cost != 1 {
			unequal++
		}
		for _, wrong := range []int64{1, 0} {
			if (!constant || cost != wrong) && d.CheckCost(m, wrong) == nil {
				d.add(i18n.Both("with the move %s costing %d", "%s 이동의 비용이 %d일", d.label(i), wrong),
					func(p *syntax.Puzzle) { p.Moves[i].Cost = syntax.Literal(wrong) })
			}
		}
	}
	for i, m := range d.Moves {
		cost, constant := m.Cost.Constant()
		if !constant || cost > 0 {
			d.add(i18n.Both("with the move %s costing 1 more", "%s 이동의 비용이 1 더 클", d.label(i)),
				func(p *syntax.Puzzle) { p.Moves[i].Cost = plus(m.Cost, 1) })
		}
		if constant && cost > 2 {
			d.add(i18n.Both("with the move %s costing 1 less", "%s 이동의 비용이 1 더 작을", d.label(i)),
				func(p *syntax.Puzzle) { p.Moves[i].Cost = plus(m.Cost, -1) })
		}
	}
	if unequal > 1 {
		d.add(i18n.Text{En: "with every move costing 1", Ko: "모든 이동의 비용이 1일"}, func(p *syntax.Puzzle) {
			for i := range p.Moves {
				p.Moves[i].Cost = syntax.Literal(1)
			}
		})
	}
}

func (d *deriver) cuts() {
	forbid := func(en, ko string, allowed syntax.Op, edge *syntax.Expr) {
		d.add(i18n.Text{En: en, Ko: ko}, func(p *syntax.Puzzle) {
			for i, m := range p.Moves {
				if p.Moves[i].If = syntax.Binary(allowed, &syntax.Expr{Op: syntax.Y}, edge); m.If != nil {
					p.Moves[i].If = syntax.Binary(syntax.And, p.Moves[i].If, m.If)
				}
			}
		})
	}
	start, hasStart, hasGoal := d.From.Expr, !d.From.Any, d.To != nil && !d.To.Any
	if hasStart && hasGoal {
		lo, hi := syntax.Binary(syntax.Min, start, d.To.Expr), syntax.Binary(syntax.Max, start, d.To.Expr)
		d.add(i18n.Text{En: "without the cells to the right of the start and the goal", Ko: "출발 칸과 도착 칸보다 오른쪽에 있는 칸을 뺐을"},
			func(p *syntax.Puzzle) { p.Cells.Hi = hi })
		d.add(i18n.Text{En: "without the cells to the left of the start and the goal", Ko: "출발 칸과 도착 칸보다 왼쪽에 있는 칸을 뺐을"},
			func(p *syntax.Puzzle) { p.Cells.Lo = lo })
		d.add(i18n.Text{En: "with only the cells between the start and the goal", Ko: "출발 칸과 도착 칸 사이의 칸만 쓸"},
			func(p *syntax.Puzzle) { p.Cells = syntax.Range{Lo: lo, Hi: hi} })
	}
	if hasGoal {
		forbid("with no move landing to the right of the goal", "도착 칸보다 오른쪽으로 가는 이동을 막았을", syntax.Le, d.To.Expr)
		forbid("with no move landing to the left of the goal", "도착 칸보다 왼쪽으로 가는 이동을 막았을", syntax.Ge, d.To.Expr)
	}
	if hasStart {
		forbid("with no move landing to the left of the start", "출발 칸보다 왼쪽으로 가는 이동을 막았을", syntax.Ge, start)
		forbid("with no move landing to the right of the start", "출발 칸보다 오른쪽으로 가는 이동을 막았을", syntax.Le, start)
	}
}
