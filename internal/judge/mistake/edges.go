package mistake

import (
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/roles"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// An edgeList is the rows of a puzzle's input that are edges.
type edgeList struct {
	roles.Edges
	puzzle *syntax.Puzzle
}

func (d *deriver) edges() {
	for _, role := range roles.EdgeLists(d.whole) {
		if !d.IsGrid() {
			d.edgesOf(edgeList{*role, d.whole})
		}
	}
}

func (d *deriver) edgesOf(list edgeList) {
	var following, oneWay []int
	for i, m := range d.Moves {
		if list.IsFollowedBy(d.whole, m) {
			following = append(following, i)
		}
		if list.isOneWay(m) {
			oneWay = append(oneWay, i)
		}
	}
	if following == nil {
		return
	}
	list.BothWays = len(oneWay) != 1
	if list.BothWays {
		d.add(of(EdgesOneWay), list.only(list.leavesHere))
	} else {
		back := list.reversed(d.Moves[oneWay[0]])
		d.add(of(EdgesBothWays), func(p *syntax.Puzzle) { p.Moves = append(p.Moves, back) })
		d.add(of(EdgesReversed), func(p *syntax.Puzzle) { p.Moves[oneWay[0]] = back })
	}
	if list.Weight < 0 {
		return
	}
	d.add(of(OnlyLastParallelEdge), list.only(list.isLast))
	d.add(of(OnlyFirstParallelEdge), list.only(list.isFirst))
	d.add(of(FreeEdgesDropped), list.only(list.weight))
	if d.Objective.IsSigned() { // no other best route takes a loop
		d.add(of(LoopsDropped), list.only(list.isNoLoop))
	}
}

// isOneWay reports whether a move's condition looks at just one end of each edge.
func (e edgeList) isOneWay(m syntax.Move) bool {
	usesFrom := m.If.Mentions(syntax.Input, int64(e.From))
	usesTo := m.If.Mentions(syntax.Input, int64(e.To))
	return m.Loops != nil && usesFrom != usesTo
}

// reversed returns a move with the two ends of each edge exchanged.
func (e edgeList) reversed(m syntax.Move) syntax.Move {
	other := map[int]int{e.From: e.To, e.To: e.From}
	swap := func(input *syntax.Expr) *syntax.Expr {
		swapped := *input
		if slot, isEnd := other[int(input.Val)]; isEnd {
			swapped.Val = int64(slot)
		}
		return &swapped
	}
	m.Dest = replaced(m.Dest, syntax.Input, swap)
	m.If = replaced(m.If, syntax.Input, swap)
	m.Link = nil
	return m
}

// only keeps the moves to the rows for which a condition holds.
func (e edgeList) only(cond func(row *syntax.Expr) *syntax.Expr) edit {
	return func(p *syntax.Puzzle) {
		for i, m := range p.Moves {
			if len(m.Loops) == 1 && m.Loops[0].Set.Equal(e.Rows.Set) && e.IsFollowedBy(p, m) {
				restrict(&p.Moves[i], cond(&syntax.Expr{Kind: syntax.Local, Val: m.Loops[0].ID}))
			}
		}
	}
}

func (e edgeList) at(slot int, row *syntax.Expr) *syntax.Expr {
	column := &syntax.Expr{Kind: syntax.Input, Val: int64(slot), Type: e.puzzle.Steps[slot].Type}
	return &syntax.Expr{Kind: syntax.Element, Args: []*syntax.Expr{column, row}}
}

func (e edgeList) weight(row *syntax.Expr) *syntax.Expr { return e.at(e.Weight, row) }

func (e edgeList) leavesHere(row *syntax.Expr) *syntax.Expr {
	return syntax.Apply(expr.Eq, e.at(e.From, row), here)
}

func (e edgeList) isNoLoop(row *syntax.Expr) *syntax.Expr {
	return syntax.Apply(expr.Ne, e.at(e.From, row), e.at(e.To, row))
}

func (e edgeList) isFirst(row *syntax.Expr) *syntax.Expr {
	return e.hasNoTwin(row, e.Rows.Set.Args[0], plus(row, -1))
}

func (e edgeList) isLast(row *syntax.Expr) *syntax.Expr {
	return e.hasNoTwin(row, plus(row, 1), e.Rows.Set.Args[1])
}

// hasNoTwin holds if none of the rows lo..hi has the same ends as row.
func (e edgeList) hasNoTwin(row, lo, hi *syntax.Expr) *syntax.Expr {
	other := &syntax.Expr{Kind: syntax.Local, Val: ownLoop}
	joins := func(from, to int) *syntax.Expr {
		sameFrom := syntax.Apply(expr.Eq, e.at(from, other), e.at(e.From, row))
		sameTo := syntax.Apply(expr.Eq, e.at(to, other), e.at(e.To, row))
		return syntax.Apply(expr.And, sameFrom, sameTo)
	}
	isTwin := joins(e.From, e.To)
	if e.BothWays {
		isTwin = syntax.Apply(expr.Or, isTwin, joins(e.To, e.From))
	}
	twins := overOwnLoop(span(lo, hi), isTwin)
	return syntax.Not(&syntax.Expr{Kind: syntax.Sum, Args: []*syntax.Expr{twins}})
}
