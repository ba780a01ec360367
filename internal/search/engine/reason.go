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
	q    *problem.Query
	move *problem.Move
}

func describeMove(q *problem.Query, m *problem.Move) moveName { return moveName{q, m} }

func (n moveName) In(l i18n.Lang) string {
	if n.move.Generator != nil {
		return l.Say("a move given as a function", "함수로 주어진 이동")
	}
	return l.Say("the move %s", "이동 %s", term.Quote(n.q.Label(n.move.Rule)))
}

// unequalPrices returns why the moves do not all have one price, or nil if they do.
func unequalPrices(q *problem.Query) *i18n.Text {
	for _, m := range q.Moves {
		if !m.Fixed {
			return reason("it needs equal costs, and the cost of %s is computed",
				"모든 비용이 같아야 하는데, %s의 비용은 계산으로 정해집니다", describeMove(q, m))
		}
		if first := q.Moves[0]; m.Price != first.Price {
			return reason("it needs equal costs, and %s costs %d while %s costs %d",
				"모든 비용이 같아야 하는데, %s의 비용은 %d, %s의 비용은 %d입니다",
				describeMove(q, first), first.Price, describeMove(q, m), m.Price)
		}
	}
	return nil
}

// commonPrice returns the price of every move, when they all have the same.
func commonPrice(q *problem.Query) problem.Cost {
	if len(q.Moves) == 0 {
		return 0
	}
	return q.Moves[0].Price
}

// needsBatches is the reason of an engine that could not have a batch.Expander.
func needsBatches() *i18n.Text {
	return reason(
		"it needs moves with one loop at most, whose numbers are sure to fit and whose costs are sure to be legal",
		"반복이 하나 이하이고, 수가 64비트를 넘지 않으며 비용이 항상 올바른 이동이어야 합니다")
}
