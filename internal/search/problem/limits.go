package problem

import (
	"sort"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/expr"
)

// impliedLimits returns limits on y - x beyond which a condition provably fails, as
// `(y - x)*(1 + a[y]) <= 100` does past 100. They hold only beside that condition.
func (m *Move) impliedLimits(cond *expr.Expr) (limits []*expr.Expr) {
	const (
		fewCells  = 64      // are quicker to try than to reason about
		mostCells = 1 << 30 // fits an int everywhere
		mostParts = 200     // of the condition, whose sums are gathered over and over
	)
	cells := m.Vars.X.Size()
	cond = withoutK(cond, m.lowered.Dest)
	if cells < fewCells || cells > mostCells || cond.Slots() != expr.UsesX|expr.UsesY || cond.Size() > mostParts {
		return nil
	}
	ofShift := gathered(cond.Replace(expr.Target, expr.Binary(expr.Add, expr.Source, expr.Loop))) // k stands for y - x
	shift := expr.Binary(expr.Sub, expr.Target, expr.Source)
	for _, sign := range []int64{1, -1} {
		failsFrom := func(distance int) bool {
			shifts := arith.Point(sign * int64(distance)).Including(sign * (cells - 1))
			return expr.Bound(ofShift, expr.Vars{X: m.Vars.X, K: shifts}).Never()
		}
		if !failsFrom(int(cells - 1)) {
			continue
		}
		tooFar := expr.Literal(int64(sort.Search(int(cells-1), failsFrom)))
		limits = append(limits, expr.Binary(expr.Lt, expr.Binary(expr.Mul, shift, expr.Literal(sign)), tooFar))
	}
	return limits
}

// gathered returns e with the like terms of every sum gathered, so that bounds on it are tight.
func gathered(e *expr.Expr) *expr.Expr {
	inside := e.Rewrite(func(part *expr.Expr) *expr.Expr {
		if part == e {
			return nil
		}
		return gathered(part)
	})
	if e.Op != expr.Add && e.Op != expr.Sub {
		return inside
	}
	return expr.Simplify(inside)
}
