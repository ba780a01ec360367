package mistake

import (
	"slices"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/roles"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

func (d *deriver) edges() {
	edges := roles.EdgesOf(d.Puzzle)
	if edges == nil {
		return
	}
	usesEdges := func(m syntax.Move) bool {
		return m.Loops != nil &&
			m.If.Mentions(syntax.Input, int64(edges.From)) != m.If.Mentions(syntax.Input, int64(edges.To))
	}
	at := func(slot int, row *syntax.Expr) *syntax.Expr {
		column := &syntax.Expr{Kind: syntax.Input, Val: int64(slot), Type: d.Steps[slot].Type}
		return &syntax.Expr{Kind: syntax.Element, Args: []*syntax.Expr{column, row}}
	}
	// eachMove changes the moves that go through the rows.
	eachMove := func(change func(m *syntax.Move, row *syntax.Expr)) edit {
		return func(p *syntax.Puzzle) {
			for i, m := range p.Moves {
				if len(m.Loops) == 1 && m.Loops[0].Set.Equal(edges.Rows.Set) {
					change(&p.Moves[i], &syntax.Expr{Kind: syntax.Local, Val: m.Loops[0].ID})
				}
			}
		}
	}

	if oneWay := slices.DeleteFunc(slices.Clone(d.Moves), func(m syntax.Move) bool { return !usesEdges(m) }); len(
		oneWay,
	) == 1 {
		back := reversed(oneWay[0], edges)
		d.add(i18n.T("with every edge usable both ways", "모든 간선을 양방향으로 썼을"),
			func(p *syntax.Puzzle) { p.Moves = append(p.Moves, back) })
		d.add(i18n.T("with every edge taken the wrong way round", "모든 간선의 방향을 거꾸로 썼을"),
			func(p *syntax.Puzzle) { p.Moves[slices.IndexFunc(p.Moves, usesEdges)] = back })
	} else {
		d.add(i18n.T("with each edge usable only one way, as it is written", "간선을 적힌 방향으로만 썼을"),
			eachMove(func(m *syntax.Move, row *syntax.Expr) {
				restrict(m, syntax.Apply(expr.Eq, at(edges.From, row), here))
			}))
	}
	if edges.Weight < 0 {
		return
	}

	// unlike forbids an edge if one of the rows lo..hi has the same ends.
	unlike := func(m *syntax.Move, row, lo, hi *syntax.Expr) {
		other := &syntax.Expr{Kind: syntax.Local, Val: ownLoop}
		same := syntax.Apply(expr.And, syntax.Apply(expr.Eq, at(edges.From, other), at(edges.From, row)),
			syntax.Apply(expr.Eq, at(edges.To, other), at(edges.To, row)))
		rows := &syntax.Expr{Kind: syntax.Span, Type: syntax.Type{IsList: true}, Args: []*syntax.Expr{lo, hi}}
		flags := &syntax.Expr{
			Kind: syntax.Comprehension,
			Val:  ownLoop,
			Type: rows.Type,
			Args: []*syntax.Expr{rows, same},
		}
		restrict(m, syntax.Not(&syntax.Expr{Kind: syntax.Sum, Args: []*syntax.Expr{flags}}))
	}
	ends := edges.Rows.Set.Args
	d.add(i18n.T("with only the last of the edges between the same two nodes", "같은 두 정점을 잇는 간선 중 마지막 것만 썼을"),
		eachMove(func(m *syntax.Move, row *syntax.Expr) { unlike(m, row, plus(row, 1), ends[1]) }))
	d.add(i18n.T("with only the first of the edges between the same two nodes", "같은 두 정점을 잇는 간선 중 첫 번째만 썼을"),
		eachMove(func(m *syntax.Move, row *syntax.Expr) { unlike(m, row, ends[0], plus(row, -1)) }))
	d.add(i18n.T("without the edges that cost 0", "비용이 0인 간선을 뺐을"),
		eachMove(func(m *syntax.Move, row *syntax.Expr) { restrict(m, at(edges.Weight, row)) }))
}

// reversed returns a move with the two ends of each edge exchanged.
func reversed(m syntax.Move, edges *roles.Edges) syntax.Move {
	other := map[int]int{edges.From: edges.To, edges.To: edges.From}
	swap := func(e *syntax.Expr) *syntax.Expr {
		if slot, isEnd := other[int(e.Val)]; isEnd && e.Kind == syntax.Input {
			swapped := *e
			swapped.Val = int64(slot)
			return &swapped
		}
		return nil
	}
	m.Dest, m.If = m.Dest.Rewrite(swap), m.If.Rewrite(swap)
	return m
}
