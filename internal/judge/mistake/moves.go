package mistake

import (
	"slices"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/roles"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// This file has the mistakes in a move's range, cost or priority, and in the cells of a line.

type rangeMistake struct {
	name   func(move i18n.Text) i18n.Text
	change func(lo, hi *syntax.Expr) (_, _ *syntax.Expr)
}

var rangeMistakes = []rangeMistake{
	{
		func(m i18n.Text) i18n.Text {
			return i18n.T("with the range of %s one short at its end", "%s 범위가 끝에서 하나 모자랄", m)
		},
		func(lo, hi *syntax.Expr) (_, _ *syntax.Expr) { return lo, plus(hi, -1) },
	}, {
		func(m i18n.Text) i18n.Text {
			return i18n.T("with the range of %s one short at its start", "%s 범위가 앞에서 하나 모자랄", m)
		},
		func(lo, hi *syntax.Expr) (_, _ *syntax.Expr) { return plus(lo, 1), hi },
	}, {
		func(m i18n.Text) i18n.Text {
			return i18n.T("with the range of %s reduced to its first value", "%s 범위에서 첫 값만 쓸", m)
		},
		func(lo, hi *syntax.Expr) (_, _ *syntax.Expr) { return lo, syntax.Apply(expr.Min, lo, hi) },
	}, {
		func(m i18n.Text) i18n.Text {
			return i18n.T("with the range of %s reduced to its last value", "%s 범위에서 마지막 값만 쓸", m)
		},
		func(lo, hi *syntax.Expr) (_, _ *syntax.Expr) { return syntax.Apply(expr.Max, lo, hi), hi },
	}, {
		func(m i18n.Text) i18n.Text {
			return i18n.T("with the range of %s one too long", "%s 범위가 하나 더 길", m)
		},
		func(lo, hi *syntax.Expr) (_, _ *syntax.Expr) { return lo, plus(hi, 1) },
	},
}

// withSet returns a move whose last loop runs through another list.
func withSet(m syntax.Move, elements ...*syntax.Expr) syntax.Move {
	m.Loops = slices.Clone(m.Loops)
	last := &m.Loops[len(m.Loops)-1]
	set := *last.Set
	set.Args, set.Text = elements, ""
	last.Set = &set
	return m
}

// lastSet returns what a move's last loop runs through, or nil.
func lastSet(m syntax.Move) *syntax.Expr {
	if m.Loops == nil {
		return nil
	}
	return m.Loops[len(m.Loops)-1].Set
}

func (d *deriver) ranges() {
	var loops []int
	for i, m := range d.Moves {
		if set := lastSet(m); set != nil && set.Kind == syntax.Span {
			loops = append(loops, i)
		}
	}
	for _, mistake := range rangeMistakes {
		add := func(which i18n.Text, moves ...int) {
			d.add(mistake.name(which), func(p *syntax.Puzzle) {
				for _, i := range moves {
					ends := lastSet(p.Moves[i]).Args
					lo, hi := mistake.change(ends[0], ends[1])
					p.Moves[i] = withSet(p.Moves[i], lo, hi)
				}
			})
		}
		for _, i := range loops {
			add(i18n.T("the move %s", "%s 이동의", d.label(i)), i)
		}
		if len(loops) > 1 {
			add(i18n.T("every move", "모든 이동의"), loops...)
		}
	}
}

func (d *deriver) costs() {
	if !d.PrintsAny(syntax.Cost, syntax.Costs, syntax.Ways, syntax.Route, syntax.Moves) && d.Within == nil {
		return
	}
	setCost := func(i int, cost *syntax.Expr) edit { return func(p *syntax.Puzzle) { p.Moves[i].Cost = cost } }
	unequal := 0
	for i, m := range d.Moves {
		cost, constant := m.Cost.Constant()
		if !constant || cost != 1 {
			unequal++
		}
		for _, wrong := range []int64{1, 0} {
			allIsFree := wrong == 0 && len(d.Moves) == 1 // which is what any program that prints 0 would match
			if (!constant || cost != wrong) && !allIsFree && d.CheckCost(m, wrong, d.PrintsAny(syntax.Ways)) == nil {
				d.add(
					i18n.T("with the move %s costing %d", "%s 이동의 비용이 %d일", d.label(i), wrong),
					setCost(i, syntax.Literal(wrong)),
				)
			}
		}
	}
	for i, m := range d.Moves {
		cost, constant := m.Cost.Constant()
		if !constant || cost > 0 {
			d.add(
				i18n.T("with the move %s costing 1 more", "%s 이동의 비용이 1 더 클", d.label(i)),
				setCost(i, plus(m.Cost, 1)),
			)
		}
		if constant && cost > 2 {
			d.add(
				i18n.T("with the move %s costing 1 less", "%s 이동의 비용이 1 더 작을", d.label(i)),
				setCost(i, plus(m.Cost, -1)),
			)
		}
	}
	if unequal > 1 {
		d.add(i18n.T("with every move costing 1", "모든 이동의 비용이 1일"), func(p *syntax.Puzzle) {
			for i := range p.Moves {
				p.Moves[i].Cost = syntax.Literal(1)
			}
		})
	}
}

// priorities adds an `else if` where two moves both needed trying.
func (d *deriver) priorities() {
	const mostMoves = 5
	for i, first := range d.Moves {
		if first.If == nil || first.Loops != nil || first.If.Uses(syntax.There) || len(d.Moves) > mostMoves {
			continue
		}
		for j := range d.Moves {
			if j != i {
				name := i18n.T("with the move %s skipped wherever %s is possible", "%[2]s 이동이 가능한 곳에서 %[1]s 이동을 건너뛰었을",
					d.label(j), d.label(i))
				d.add(name, func(p *syntax.Puzzle) { restrict(&p.Moves[j], syntax.Not(first.If)) })
			}
		}
	}
}

func (d *deriver) cuts() {
	if d.IsGrid() || roles.EdgesOf(d.Puzzle) != nil {
		return
	}
	forbid := func(name i18n.Text, allowed expr.Op, edge *syntax.Expr) {
		d.add(name, func(p *syntax.Puzzle) {
			for i := range p.Moves {
				restrict(&p.Moves[i], syntax.Apply(allowed, there, edge))
			}
		})
	}
	start, hasStart, hasGoal := d.From.Expr, d.From.Which == syntax.One, d.To != nil && d.To.Which == syntax.One
	if hasStart && hasGoal {
		lo, hi := syntax.Apply(expr.Min, start, d.To.Expr), syntax.Apply(expr.Max, start, d.To.Expr)
		d.add(i18n.T("without the cells to the right of the start and the goal", "출발 칸과 도착 칸보다 오른쪽에 있는 칸을 뺐을"),
			func(p *syntax.Puzzle) { p.Cells[0].Hi = hi })
		d.add(i18n.T("without the cells to the left of the start and the goal", "출발 칸과 도착 칸보다 왼쪽에 있는 칸을 뺐을"),
			func(p *syntax.Puzzle) { p.Cells[0].Lo = lo })
		d.add(i18n.T("with only the cells between the start and the goal", "출발 칸과 도착 칸 사이의 칸만 쓸"),
			func(p *syntax.Puzzle) { p.Cells[0].Range = syntax.Range{Lo: lo, Hi: hi} })
	}
	if hasGoal {
		forbid(i18n.T("with no move landing to the right of the goal", "도착 칸보다 오른쪽으로 가는 이동을 막았을"), expr.Le, d.To.Expr)
		forbid(i18n.T("with no move landing to the left of the goal", "도착 칸보다 왼쪽으로 가는 이동을 막았을"), expr.Ge, d.To.Expr)
	}
	if hasStart {
		forbid(i18n.T("with no move landing to the left of the start", "출발 칸보다 왼쪽으로 가는 이동을 막았을"), expr.Ge, start)
		forbid(i18n.T("with no move landing to the right of the start", "출발 칸보다 오른쪽으로 가는 이동을 막았을"), expr.Le, start)
	}
}
