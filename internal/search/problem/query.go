package problem

import (
	"math"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
)

// Wants lists what an engine must find besides the least cost.
type Wants struct {
	Route   bool // one route of that cost
	Ways    bool // how many routes have it
	Reached bool // how many cells can be reached
	Costs   bool // the least cost of every cell
	Regions bool // the sizes of the regions that the starts open
}

// A Query is a question about a Problem, with the means to evaluate its moves. It belongs to one goroutine.
//
// Its methods are the inner loops of the searches, so they have no error results. A fault of the
// puzzle that only a search can meet, such as a negative price, stops them as the meter does, by limit.Abort.
type Query struct {
	*Problem
	Wants Wants
	Meter *limit.Meter

	env     expr.Env
	entered int64 // the number of the state whose values env holds; -1 for none
	indexes map[*Join]*joinIndex
}

// Ask returns a query that counts its work on a meter.
func (p *Problem) Ask(wants Wants, meter *limit.Meter) *Query {
	return &Query{Problem: p, Wants: wants, Meter: meter, env: expr.Env{Meter: meter}, entered: -1}
}

// NeedsCosts reports whether the answer depends on the cost of every cell.
func (q *Query) NeedsCosts() bool { return q.Wants.Costs || q.Targets != nil }

// Exhaustive reports whether the search must go on until it has reached all it can.
func (q *Query) Exhaustive() bool { return q.Wants.Reached || q.Wants.Costs || q.Goal == nil }

// Enter gives the states their values at a node, and returns its cell.
func (q *Query) Enter(node int64) int64 {
	if q.States == nil {
		return node
	}
	if state := q.State(node); state != q.entered {
		q.entered = state
		q.States.Fill(q.env.V[expr.FirstVar:], state)
	}
	return q.Cell(node)
}

// eval evaluates f, giving the nearest 64-bit value for one that does not fit.
func (q *Query) eval(f *expr.Func) (int64, expr.Outcome) {
	v, outcome := f.Eval(&q.env)
	switch outcome {
	case expr.Above:
		v = math.MaxInt64
	case expr.Below:
		v = math.MinInt64
	case expr.TooLarge:
		limit.Abort(q.scope.TooLarge(f.Expr.Pos))
	}
	return v, outcome
}

func (q *Query) set(x, k, y int64) {
	q.env.V[expr.SlotX] = x
	q.env.V[expr.SlotK] = k
	q.env.V[expr.SlotY] = y
}

// Eval returns the value of f for a move's variables, and whether it is
// defined and fits.
func (q *Query) Eval(f *expr.Func, x, k, y int64) (int64, bool) {
	q.set(x, k, y)
	v, outcome := q.eval(f)
	return v, outcome == expr.OK
}

// Holds reports whether every condition is defined and true.
func (q *Query) Holds(conds []expr.Func, x, k, y int64) bool {
	q.set(x, k, y)
	return q.allHold(conds)
}

func (q *Query) allHold(conds []expr.Func) bool {
	for i := range conds {
		if v, outcome := q.eval(&conds[i]); v == 0 || outcome == expr.Undefined {
			return false
		}
	}
	return true
}
