package problem

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
)

// An Arrival is a node and a cost of reaching it.
type Arrival struct {
	Cost Cost
	Node int64
}

// A Visit is told of one use of a move: the node that it leads to, and its own cost.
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

// A use is a move being tried from one node.
type use struct {
	*Move
	from   Arrival
	target arith.Range
	conds  []expr.Func
	visit  Visit
}

// EdgesInto is Edges for the destinations in a range of cells. visit must not use q.
func (q *Query) EdgesInto(m *Move, from Arrival, target arith.Range, visit Visit) {
	u := use{m, from, target, m.Conds, visit}
	x := q.Enter(from.Node)
	q.env.V[expr.SlotX] = x
	if m.Loop == nil {
		q.Meter.Tick(1)
		q.tryDestination(&u)
		return
	}
	span := q.spanInto(m, x, target)
	if span.Ks.Empty() {
		return
	}
	if join := m.Loop.Join; join != nil {
		u.conds = join.Rest
		for _, offset := range q.candidates(join, x, span.Ks) {
			q.env.V[expr.SlotX] = x
			q.tryK(&u, &span, join.Ks.Lo+int64(offset))
		}
		return
	}
	// With a step of 0 every k is the same move, which only ways tells apart.
	if span.Linear && span.Line.Mul == 0 && !m.Loop.usesK && (!q.Wants.Ways || span.Line.Add == x) {
		span.Ks.Hi = span.Ks.Lo
	}
	for k := range span.Ks.Each {
		q.tryK(&u, &span, k)
	}
}

func (q *Query) tryK(u *use, span *Span, k int64) {
	q.Meter.Tick(1)
	q.env.V[expr.SlotK] = k
	if span.Linear {
		q.try(u, span.Line.At(k))
	} else {
		q.tryInner(u, u.Inner)
	}
}

func (q *Query) tryInner(u *use, loops []InnerLoop) {
	if len(loops) == 0 {
		q.tryDestination(u)
		return
	}
	lo, loOutcome := q.eval(&loops[0].Lo)
	hi, hiOutcome := q.eval(&loops[0].Hi)
	if loOutcome == expr.Undefined || hiOutcome == expr.Undefined {
		return
	}
	values := arith.Range{Lo: lo, Hi: hi}
	if loOutcome != expr.OK || hiOutcome != expr.OK {
		q.checkClamped(u.Move, Span{Ks: values}, loOutcome, hiOutcome)
	}
	for v := range values.Each {
		q.Meter.Tick(1)
		q.env.V[loops[0].Slot] = v
		q.tryInner(u, loops[1:])
	}
}

func (q *Query) tryDestination(u *use) {
	if y, outcome := q.eval(&u.Dest); outcome == expr.OK && u.target.Has(y) {
		q.try(u, y)
	}
}

// try tests one use of a move that lands on the cell y.
func (q *Query) try(u *use, y int64) {
	q.env.V[expr.SlotY] = y
	if !q.allHold(u.conds) {
		return
	}
	to, ok := y, true
	if q.States != nil {
		var state int64
		state, ok = q.NextState(u.Move)
		to = q.Node(y, state)
	}
	price := u.Price
	if ok && !u.Fixed {
		price, ok = q.price(u.Move, &u.Cost)
	}
	if ok && (u.Before == nil || q.inTime(u.Before, u.from.Cost.Plus(price))) {
		u.visit(u.Rule, to, price)
	}
}

// NextState returns the number of the state after a move, if it is in range.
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
	case outcome == expr.Above:
		return Over, true
	case v < 0 || v == 0 && q.CountsWays:
		err := q.scope.Puzzle.CheckCost(q.source.Moves[m.Rule], v, true)
		err.Msg = i18n.T("%s (from cell %s to cell %s)", "%s (칸 %s에서 칸 %s(으)로)",
			err.Msg, q.FormatCell(q.env.V[expr.SlotX]), q.FormatCell(q.env.V[expr.SlotY]))
		limit.Abort(err)
	}
	return Cost(v), true
}

// Cheapest returns the first cheapest move from one node to another. The price
// is Unreached if there is none.
func (q *Query) Cheapest(from Arrival, to int64) (rule int, price Cost) {
	price = Unreached
	for _, m := range q.Moves {
		q.EdgesInto(m, from, arith.Point(q.Cell(to)).Meet(q.Cells), func(r int, node int64, c Cost) {
			if node == to && c < price {
				rule, price = r, c
			}
		})
	}
	return rule, price
}
