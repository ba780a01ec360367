package mistake

import (
	"slices"

	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// This file has the mistakes in which moves there are, and in their ranges and costs.

func (d *deriver) drops() {
	if len(d.Moves) < 2 {
		return
	}
	for i, m := range d.Moves {
		d.add(of(MoveDropped, m.Label), func(p *syntax.Puzzle) { p.Moves = slices.Delete(p.Moves, i, i+1) })
	}
}

// misread returns the ends of the range lo..hi as a mistake has them.
func misread(kind Kind, lo, hi *syntax.Expr) []*syntax.Expr {
	switch kind {
	case RangeShortAtEnd:
		hi = plus(hi, -1)
	case RangeShortAtStart:
		lo = plus(lo, 1)
	case RangeOnlyFirst:
		hi = syntax.Apply(expr.Min, lo, hi)
	case RangeOnlyLast:
		lo = syntax.Apply(expr.Max, lo, hi)
	case RangeTooLong:
		hi = plus(hi, 1)
	}
	return []*syntax.Expr{lo, hi}
}

// withSet returns a move whose last loop runs through another list.
func withSet(m syntax.Move, elements []*syntax.Expr) syntax.Move {
	set := *lastSet(m)
	set.Args = elements
	set.Text = ""
	m.Loops = slices.Clone(m.Loops)
	m.Loops[len(m.Loops)-1].Set = &set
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
	var ranged []int
	for i, m := range d.Moves {
		if set := lastSet(m); set != nil && set.Kind == syntax.Span {
			ranged = append(ranged, i)
		}
	}
	for kind := RangeShortAtEnd; kind <= RangeTooLong; kind++ {
		in := func(moves ...int) edit {
			return func(p *syntax.Puzzle) {
				for _, i := range moves {
					ends := lastSet(p.Moves[i]).Args
					p.Moves[i] = withSet(p.Moves[i], misread(kind, ends[0], ends[1]))
				}
			}
		}
		for _, i := range ranged {
			d.add(of(kind, d.Moves[i].Label), in(i))
		}
		if len(ranged) > 1 {
			d.add(of(kind), in(ranged...))
		}
	}
}

func setCost(move int, cost *syntax.Expr) edit {
	return func(p *syntax.Puzzle) { p.Moves[move].Cost = cost }
}

func costsJust(m syntax.Move, amount int64) bool {
	cost, isConstant := m.Cost.Constant()
	return isConstant && cost == amount
}

func (d *deriver) costs() {
	costsMatter := d.uses(syntax.Cost, syntax.Costs, syntax.Ways, syntax.Route, syntax.Moves) || d.Within != nil
	if !costsMatter {
		return
	}
	notUnit := 0
	for i, m := range d.Moves {
		if !costsJust(m, 1) {
			notUnit++
		}
		for _, wrong := range []int64{1, 0} {
			allIsFree := wrong == 0 && len(d.Moves) == 1 // which any program that prints 0 would match
			isAllowed := d.CheckCost(m, wrong, d.uses(syntax.Ways)) == nil
			if !costsJust(m, wrong) && !allIsFree && isAllowed {
				mistake := Mistake{Kind: MoveCosts, Names: []string{m.Label}, Number: wrong}
				d.add(mistake, setCost(i, syntax.Literal(wrong)))
			}
		}
	}
	for i, m := range d.Moves { // a change to 0 or 1 is there already
		if !costsJust(m, 0) {
			d.add(of(MoveCostsMore, m.Label), setCost(i, plus(m.Cost, 1)))
		}
		if cost, isConstant := m.Cost.Constant(); isConstant && cost > 2 {
			d.add(of(MoveCostsLess, m.Label), setCost(i, plus(m.Cost, -1)))
		}
	}
	if notUnit > 1 {
		d.add(of(AllMovesCostOne), func(p *syntax.Puzzle) {
			for i := range p.Moves {
				p.Moves[i].Cost = syntax.Literal(1)
			}
		})
	}
}

// priorities adds an `else if` where two moves both needed trying.
func (d *deriver) priorities() {
	const mostMoves = 5
	if len(d.Moves) > mostMoves {
		return
	}
	for i, first := range d.Moves {
		testsOnlyX := first.If != nil && first.Loops == nil && !first.If.Uses(syntax.There)
		for j, skipped := range d.Moves {
			if testsOnlyX && j != i {
				skip := func(p *syntax.Puzzle) { restrict(&p.Moves[j], syntax.Not(first.If)) }
				d.add(of(MoveSkipped, skipped.Label, first.Label), skip)
			}
		}
	}
}
