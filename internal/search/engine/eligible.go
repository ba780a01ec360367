package engine

import (
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/search/problem"
)

// reason returns why an engine does not apply.
func reason(en, ko string, args ...any) *i18n.Text { return new(i18n.T(en, ko, args...)) }

// A moveName words a move in a reason, only if the reason is shown.
type moveName struct {
	*problem.Query
	move *problem.Move
}

func describeMove(p *problem.Query, m *problem.Move) moveName { return moveName{p, m} }

func (n moveName) In(l i18n.Lang) string {
	if n.move.Generator != nil {
		return l.Say("a move given as a function", "함수로 주어진 이동")
	}
	return l.Say("the move %s", "이동 %s", term.Quote(n.Label(n.move.Rule)))
}

// samePrice returns the one cost that all moves have, or why there is none.
func samePrice(p *problem.Query) (price problem.Cost, whyNot *i18n.Text) {
	for _, m := range p.Moves {
		first := p.Moves[0]
		if !m.Fixed {
			return 0, reason("it needs equal costs, and the cost of %s is computed",
				"모든 비용이 같아야 하는데, %s의 비용은 계산으로 정해집니다", describeMove(p, m))
		}
		if m.Price != first.Price {
			return 0, reason("it needs equal costs, and %s costs %d while %s costs %d",
				"모든 비용이 같아야 하는데, %s의 비용은 %d, %s의 비용은 %d입니다",
				describeMove(p, first), first.Price, describeMove(p, m), m.Price)
		}
		price = m.Price
	}
	return price, nil
}

// plainMoves returns why the moves are more than arithmetic on x and k, or nil.
func plainMoves(p *problem.Query) (whyNot *i18n.Text) {
	if p.AllPlain() || len(p.Moves) > 0 && p.Moves[0].Generator != nil {
		return nil
	}
	return reason("it needs moves with no state, deadline, inner loop or list that varies",
		"상태, 시한, 겹친 반복, 칸마다 달라지는 리스트가 없는 이동이어야 합니다")
}

// oneRoute returns why p asks for more than a route between two cells by plain moves, or nil.
func oneRoute(p *problem.Query) (whyNot *i18n.Text) {
	switch {
	case p.Wants.Reached || p.Wants.Costs:
		return reason("it does not visit every cell, which `reached` and `costs` need",
			"`reached`와 `costs`를 구하려면 모든 칸을 방문해야 하는데, 이 엔진은 그러지 않습니다")
	case !p.Start.Single || p.Goal == nil || !p.Goal.Single:
		return reason("it needs one start and one goal", "출발 칸과 도착 칸이 하나씩이어야 합니다")
	}
	return plainMoves(p)
}

func cannotCountWays() *i18n.Text {
	return reason("it does not count `ways`", "`ways`를 세지 못합니다")
}

// fewNodes reports whether memory in proportion to the nodes is well spent.
func fewNodes(p *problem.Query) bool {
	size := p.Nodes.Size()
	return size <= p.LongestList+1 || size <= denseNodes && p.Meter.Fits(size, slotSize)
}

// isOneOfMany reports whether a search is a later case of its input, with many nodes. The first
// array is fresh memory, which is free until touched; each later one would have to be cleared.
func isOneOfMany(p *problem.Query) bool {
	return p.IsLaterCase() && p.Nodes.Size() > max(1<<17, p.LongestList+1)
}

// startsDense reports whether a search should take an array for every node at once.
func startsDense(p *problem.Query) bool { return fewNodes(p) && !isOneOfMany(p) }
