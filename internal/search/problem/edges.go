package problem

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/expr"
)

// This file tries the moves from a node one value at a time, which works for every move.

// An Arrival is a node and a cost of reaching it.
type Arrival struct {
	Cost Cost
	Node int64
}

// A Visit is told of one edge, which is one use of a move: the node that it leads to, and its price.
type Visit = func(rule int, to int64, price Cost)

// Edges yields every use of a move from a node, in the order of its loops. The
// cost so far decides which deadlines can be met.
func (q *Query) Edges(m *Move, from Arrival, visit Visit) {
	if m.Generator != nil {
		m.Generator(from.Node, visit)
		return
	}
	q.EdgesInto(m, from, q.Cells, visit)
}

// An attempt is a move being tried from one node.
type attempt struct {
	*Move
	from   Arrival
	target arith.Range // the cells that it may land on
	conds  []expr.Func // those still to be tested
	visit  Visit
}

// EdgesInto is Edges for the destinations in a range of cells. visit must not use q.
func (q *Query) EdgesInto(m *Move, from Arrival, target arith.Range, visit Visit) {
	a := attempt{Move: m, from: from, target: target, conds: m.Conds, visit: visit}
	x := q.Enter(from.Node)
	q.env.V[expr.SlotX] = x
	if m.Loop == nil {
		q.Meter.Tick(1)
		q.tryDestination(&a)
		return
	}
	span := q.spanInto(m, x, target)
	if span.Ks.Empty() {
		return
	}
	if join := m.Loop.Join; join != nil {
		a.conds = join.Rest
		for _, row := range q.matchingRows(join, x, span.Ks) {
			q.env.V[expr.SlotX] = x
			q.tryK(&a, &span, join.Ks.Lo+int64(row))
		}
		return
	}
	// With a step of 0 every k is the same move. Only ways tells them apart, unless they stay put.
	allAlike := span.Linear && span.Line.Mul == 0 && !m.Loop.usesK
	if allAlike && (!q.Wants.Ways || span.Line.Add == x) {
		span.Ks.Hi = span.Ks.Lo
	}
	for k := range span.Ks.Each {
		q.tryK(&a, &span, k)
	}
}

func (q *Query) tryK(a *attempt, span *Span, k int64) {
	q.Meter.Tick(1)
	q.env.V[expr.SlotK] = k
	if span.Linear {
		q.try(a, span.Line.At(k))
	} else {
		q.tryInner(a, a.Inner)
	}
}

// tryInner goes through every value of some inner loops.
func (q *Query) tryInner(a *attempt, loops []InnerLoop) {
	if len(loops) == 0 {
		q.tryDestination(a)
		return
	}
	lo, loOutcome := q.eval(&loops[0].Lo)
	hi, hiOutcome := q.eval(&loops[0].Hi)
	if loOutcome == expr.Undefined || hiOutcome == expr.Undefined {
		return
	}
	values := arith.Range{Lo: lo, Hi: hi}
	if loOutcome != expr.OK || hiOutcome != expr.OK {
		q.checkClamped(a.Move, Span{Ks: values}, loOutcome, hiOutcome)
	}
	for v := range values.Each {
		q.Meter.Tick(1)
		q.env.V[loops[0].Slot] = v
		q.tryInner(a, loops[1:])
	}
}

func (q *Query) tryDestination(a *attempt) {
	if y, outcome := q.eval(&a.Dest); outcome == expr.OK && a.target.Has(y) {
		q.try(a, y)
	}
}

// try tests one use of a move that lands on the cell y.
func (q *Query) try(a *attempt, y int64) {
	q.env.V[expr.SlotY] = y
	if !q.allHold(a.conds) {
		return
	}
	to := y
	if q.States != nil {
		state, inRange := q.NextState(a.Move)
		if !inRange {
			return
		}
		to = q.Node(y, state)
	}
	price := a.Price
	if !a.Fixed {
		var defined bool
		if price, defined = q.price(a.Move, &a.Cost); !defined {
			return
		}
	}
	if a.Before == nil || q.inTime(a.Before, a.from.Cost.Plus(price)) {
		a.visit(a.Rule, to, price)
	}
}

// NextState returns the number of the state after a move, if it is in range.
// It goes by the node last entered, and by x, k and y as they were last set.
func (q *Query) NextState(m *Move) (state int64, ok bool) {
	state = q.entered
	for i := range m.Sets {
		set := &m.Sets[i]
		v, outcome := q.eval(&set.Value)
		if outcome != expr.OK || !q.States[set.State].Has(v) {
			return 0, false
		}
		state += (v - q.env.V[expr.FirstVar+set.State]) * set.stride
	}
	return state, true
}

// InTime reports whether the cost of an arrival is below a deadline. The deadline -1 never comes.
func InTime(arrival Cost, deadline int64) bool {
	return deadline == -1 || deadline > 0 && arrival < Cost(deadline)
}

func (q *Query) inTime(before *expr.Func, arrival Cost) bool {
	deadline, outcome := q.eval(before)
	switch outcome {
	case expr.Above:
		return true
	case expr.OK:
		return InTime(arrival, deadline)
	}
	return false
}

// CostOf evaluates the cost of a move that exists, or a part of that cost. It
// returns false if the cost is undefined.
func (q *Query) CostOf(m *Move, cost *expr.Func, x, k, y int64) (Cost, bool) {
	q.set(x, k, y)
	return q.price(m, cost)
}

func (q *Query) price(m *Move, cost *expr.Func) (Cost, bool) {
	v, outcome := q.eval(cost)
	switch {
	case outcome == expr.Undefined:
		return 0, false
	case outcome == expr.Above && q.Objective == LeastSum:
		return Over, true
	case outcome == expr.Above, outcome == expr.Below && q.Objective.IsSigned():
		limit.Abort(q.widePrice(m))
	case v < 0 && !q.Objective.IsSigned(), v == 0 && q.CountsWays:
		limit.Abort(q.badPrice(m, v))
	}
	return Cost(v), true
}

// badPrice returns the error for a price of the move that is being tried.
func (q *Query) badPrice(m *Move, price int64) error {
	return q.withCells(q.scope.Puzzle.CheckCost(q.source.Moves[m.Rule], price, true))
}

// widePrice returns the error for a price beyond 64 bits. Only a least sum can do without its exact value.
func (q *Query) widePrice(m *Move) error {
	statement := q.source.Moves[m.Rule]
	return q.withCells(q.scope.Puzzle.Fault(statement.Cost.Pos,
		i18n.T("the cost of the move %s does not fit in 64 bits", "이동 %s의 비용이 64비트를 넘습니다", term.Quote(statement.Label)),
		i18n.T("bound it with `min` or `max`", "`min`이나 `max`로 크기를 제한하세요")))
}

// withCells adds to an error the ends of the move that is being tried.
func (q *Query) withCells(err *fault.Error) error {
	from := q.FormatCell(q.env.V[expr.SlotX])
	to := q.FormatCell(q.env.V[expr.SlotY])
	err.Msg = i18n.T("%s (from cell %s to cell %s)", "%s (칸 %s에서 칸 %s(으)로)", err.Msg, from, to)
	return err
}

// BestMove returns the first move from one node to another whose price is best for the objective. There must be one.
func (q *Query) BestMove(from Arrival, to int64) (rule int, price Cost) {
	found := false
	target := arith.Point(q.Cell(to)).Meet(q.Cells)
	for _, m := range q.Moves {
		q.EdgesInto(m, from, target, func(r int, node int64, c Cost) {
			if node == to && (!found || q.Objective.Prefers(c, price)) {
				rule, price = r, c
				found = true
			}
		})
	}
	return rule, price
}
