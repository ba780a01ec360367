package picture

import (
	"slices"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/roles"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A ground is what kind of place a cell is to a route.
type ground int

const (
	floor    ground = iota
	landmark        // it can be entered, and matters: a key, a lever, the start
	gate            // it opens to a route in the right state
	wall            // it cannot be entered, or only by breaking it
)

// groundsOf sorts the values of a map. Those that it lacks are floor.
func groundsOf(names Names, terrain *cellArray) map[int64]ground {
	puzzle := names.Case.Scope.Puzzle
	parts := roles.TerrainOf(puzzle, terrain.slot)
	grounds := map[int64]ground{}
	for _, v := range parts.Values {
		isMarked := slices.Contains(parts.Special, v) || names.Symbol(terrain.step, v) != ""
		if isMarked && v != parts.Floor && !CountsRegions(names.Case) {
			grounds[v] = landmark
		}
	}
	// To the roles, all is a wall that the ordinary move does not enter. A later move may pick it up or open it.
	for _, v := range parts.Walls {
		grounds[v] = wall
		for _, m := range Rules(names.Case).Moves {
			switch {
			case !listsValue(m.If, terrain.slot, v):
			case slices.ContainsFunc(m.Sets, func(set syntax.Set) bool { return readsAtY(set.Value, terrain.slot) }):
				grounds[v] = landmark
			case slices.ContainsFunc(m.If.Conjuncts(), func(e *syntax.Expr) bool { return isLock(e, terrain.slot) }):
				grounds[v] = gate
			}
		}
	}
	return grounds
}

// listsValue reports whether a condition asks for one of some values at y, and v is among them.
func listsValue(cond *syntax.Expr, slot int, v int64) bool {
	isV := func(e *syntax.Expr) bool {
		constant, ok := e.Constant()
		return ok && constant == v
	}
	return slices.ContainsFunc(cond.Conjuncts(), func(part *syntax.Expr) bool {
		switch {
		case part.Kind == syntax.In && readsAtY(part.Args[0], slot):
			return slices.ContainsFunc(part.Args[1].Args, isV) || slices.Contains([]rune(part.Args[1].Text), rune(v))
		case part.Is(expr.Eq) && readsAtY(part.Args[0], slot):
			return isV(part.Args[1])
		}
		return false
	})
}

// isLock reports whether a condition sets the value at y against a state.
func isLock(cond *syntax.Expr, slot int) bool {
	return readsAtY(cond, slot) && cond.Uses(syntax.StateVar)
}

func readsAtY(e *syntax.Expr, slot int) bool {
	for part := range e.Walk {
		if read, ok := ArrayAt(part, syntax.There); ok && read == slot {
			return true
		}
	}
	return false
}

// closedCells returns a test for the cells that every move refuses, wherever it comes from. It finds
// the walls of a puzzle that has no map, such as one that lists its banned cells.
func (s *survey) closedCells() func(cell int64) bool {
	var needs [][]expr.Func // for each rule, the conditions that it puts on y alone
	err := limit.Try(func() {
		ev := lower.New(s.Scope, s.query.Meter)
		for _, m := range Rules(s.Case).Moves {
			var conds []expr.Func
			for _, part := range m.If.Conjuncts() {
				if isAboutYAlone(part, m) {
					conds = append(conds, expr.Compile(ev.Lower(atX(part)), expr.Vars{X: s.Problem.Cells}))
				}
			}
			needs = append(needs, conds)
		}
	})
	return func(cell int64) (isClosed bool) {
		if err != nil || needs == nil {
			return false
		}
		admits := func(conds []expr.Func) bool { return s.query.Holds(conds, cell, 0, 0) }
		// A cell that cannot be tested is drawn as any other.
		_ = limit.Try(func() { isClosed = !slices.ContainsFunc(needs, admits) })
		return isClosed
	}
}

func isAboutYAlone(cond *syntax.Expr, m syntax.Move) bool {
	return cond.Uses(syntax.There) && !cond.Uses(syntax.Here, syntax.StateVar) && !UsesLoopOf(cond, m)
}

// atX returns an expression of y as the same one of x. It puts in 1*x, since an array that is
// indexed by plain x would have to cover all the cells.
func atX(e *syntax.Expr) *syntax.Expr {
	return e.Rewrite(func(n *syntax.Expr) *syntax.Expr {
		if n.Kind != syntax.There {
			return nil
		}
		x := syntax.Apply(expr.Mul, syntax.Literal(1), &syntax.Expr{Kind: syntax.Here, Type: n.Type})
		x.Type = n.Type
		return x
	})
}
