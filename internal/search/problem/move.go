package problem

import (
	"math"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A Move is a rule in normal form. The general fields always describe it; each
// shape that is set describes it too.
type Move struct {
	Rule   int // the index of its statement, which may have several moves
	Dest   expr.Func
	Loop   *Loop // nil without for
	Inner  []InnerLoop
	Conds  []expr.Func // all must hold
	Cost   expr.Func
	Sets   []Set
	Before *expr.Func // nil without a deadline
	Vars   expr.Vars  // bounds on x, k and y

	// Plain says that it has no variable but x, k and y, no deadline, and no
	// expression that analysis cannot see into.
	Plain bool
	// Essential are the Conds that can change an answer: not `y != x`, which only
	// forbids a move that helps no route. An engine that goes by them must never
	// put a move from a cell to itself on a route.
	Essential []expr.Func
	// Fixed says that every use of the move costs Price.
	Fixed bool
	Price Cost

	Affine    *Map    // a Fixed move from each x in Domain to At(x)
	Division  *Map    // a Fixed move to each y in Domain from At(y)
	Offset    *Offset // a move to x plus a constant
	Generator Generator

	lowered lower.Move
}

// A Loop is the outermost for of a move, whose variable is k.
type Loop struct {
	Lo, Hi expr.Func
	// Linear makes the move a progression: Dest is Base + k*Step.
	Linear     bool
	Base, Step expr.Func
	Join       *Join // nil if every k must be tried
	usesK      bool  // in anything but Dest
}

// An InnerLoop is a later for.
type InnerLoop struct {
	Slot   int
	Lo, Hi expr.Func
}

// A Set gives a state its value after a move.
type Set struct {
	State int
	Value expr.Func

	stride int64 // of the state, in the states' numbering
}

// An Offset is a move by a constant along each axis.
type Offset struct {
	By    []int64
	Conds []*expr.Expr // the move's own, which say nothing of the grid's edges
}

// checkConstantCost refuses a bad cost that the input alone decides, even if the
// move is never made.
func (p *Problem) checkConstantCost(rule int, m lower.Move) {
	source := p.source.Moves[rule]
	if m.Cost.Op != expr.Num || source.Cost.Uses(syntax.Here, syntax.There, syntax.Local, syntax.StateVar) {
		return
	}
	if err := p.scope.Puzzle.CheckCost(source, m.Cost.Val, p.CountsWays); err != nil {
		limit.Abort(err)
	}
}

func (p *Problem) normalize(rule int, source lower.Move) *Move {
	m := &Move{Rule: rule, Vars: expr.Vars{X: p.Cells, Y: p.Cells}, lowered: source}
	own, cost := Conjuncts(source.Conds...), source.Cost
	conds := append(Conjuncts(source.Inside...), own...)
	isOpaque := func(e *expr.Expr) bool { return e.Contains(expr.Opaque) }
	transparent := len(source.Loops) <= 1 && !slices.ContainsFunc(conds, isOpaque) && !isOpaque(source.Dest) &&
		!isOpaque(cost)
	m.Plain = transparent && p.States == nil && source.Before == nil

	if source.Loops != nil {
		conds = p.bindLoops(m, conds, transparent)
	}
	if source.Loops != nil && transparent {
		cost = nameDestination(cost, source.Dest)
	}
	m.Dest, m.Cost = m.Compile(source.Dest), m.Compile(cost)
	if cost.Op == expr.Num && p.allowedCosts().Has(cost.Val) {
		m.Fixed, m.Price = true, Cost(cost.Val)
	}
	p.bindConds(m, conds)
	for _, set := range source.Sets {
		m.Sets = append(m.Sets, Set{set.State, m.Compile(set.Value), p.States.Stride(set.State)})
	}
	if source.Before != nil {
		m.Before = new(m.Compile(source.Before))
	}
	if m.Loop != nil {
		usesK := func(c expr.Func) bool { return c.Expr.Uses(expr.UsesK) }
		m.Loop.usesK = !m.Plain || usesK(m.Cost) || slices.ContainsFunc(m.Conds, usesK)
		m.Loop.Join = p.join(m)
		return m
	}
	m.Offset = p.offset(source, own)
	if m.Fixed && m.Plain {
		m.Affine, m.Division = p.affine(m), p.division(m)
	}
	return m
}

// Compile compiles an expression of the move's variables.
func (m *Move) Compile(e *expr.Expr) expr.Func { return expr.Compile(e, m.Vars) }

func (p *Problem) bindConds(m *Move, conds []*expr.Expr) {
	for _, c := range conds {
		compiled := m.Compile(c)
		if compiled.Bounds.Always() {
			continue
		}
		m.Conds = append(m.Conds, compiled)
		if !m.Plain || !m.onlyForbidsStaying(c) || !p.CostIsValid(m.Cost.Expr, m.Vars) {
			m.Essential = append(m.Essential, compiled)
		}
	}
}

// bindLoops sets the loops of m, and returns the conditions that are not part of them.
func (p *Problem) bindLoops(m *Move, conds []*expr.Expr, transparent bool) (others []*expr.Expr) {
	loop, dest := m.lowered.Loops[0], m.lowered.Dest
	for _, c := range conds {
		if transparent {
			c = separateResidue(nameDestination(c, dest), dest)
		}
		if !transparent || !narrow(m, &loop, c) {
			others = append(others, c)
		}
	}
	m.Loop = &Loop{Lo: m.Compile(loop.Lo), Hi: m.Compile(loop.Hi)}
	m.Vars.K.Lo = m.Loop.Lo.Bounds.Lo
	m.Vars.K.Hi = max(m.Loop.Hi.Bounds.Hi, m.Vars.K.Lo)
	if base, step, ok := expr.SplitK(dest); ok && transparent {
		m.Loop.Linear, m.Loop.Base, m.Loop.Step = true, m.Compile(base), m.Compile(step)
	}
	for _, inner := range m.lowered.Loops[1:] {
		m.Inner = append(m.Inner, InnerLoop{int(inner.Variable.Val), m.Compile(inner.Lo), m.Compile(inner.Hi)})
	}
	return others
}

func (p *Problem) offset(source lower.Move, own []*expr.Expr) *Offset {
	if source.Offset != nil {
		return &Offset{source.Offset, own}
	}
	if line, ok := expr.Linear(source.Dest).Line(expr.X); ok && line.Mul == 1 && len(p.Axes) == 1 {
		return &Offset{[]int64{line.Add}, own}
	}
	return nil
}

func (p *Problem) allowedCosts() arith.Range {
	return arith.Range{Lo: arith.Truth(p.CountsWays), Hi: math.MaxInt64}
}

// CostIsValid reports whether a cost is provably never an error.
func (p *Problem) CostIsValid(cost *expr.Expr, vars expr.Vars) bool {
	return expr.Bound(cost, vars).Inside(p.allowedCosts())
}

// AllPlain reports whether there are moves, and all of them are Plain.
func (p *Problem) AllPlain() bool {
	return len(p.Moves) > 0 && !slices.ContainsFunc(p.Moves, func(m *Move) bool { return !m.Plain })
}

// Unrolled returns the moves, which are all Plain, with one move for each value
// of a short, constant for. It returns false if some for is not like that, or
// gives a move that is neither Affine nor a Division.
func (p *Problem) Unrolled() ([]*Move, bool) {
	const longest = 256 // far more multipliers than a descent can afford
	var moves []*Move
	for _, m := range p.Moves {
		if m.Loop == nil {
			moves = append(moves, m)
			continue
		}
		lo, hi := m.Loop.Lo.Expr, m.Loop.Hi.Expr
		ks := arith.Range{Lo: lo.Val, Hi: hi.Val}
		if lo.Op != expr.Num || hi.Op != expr.Num || ks.Size() > longest {
			return nil, false
		}
		for k := range ks.Each {
			at := func(e *expr.Expr) *expr.Expr { return e.Replace(expr.Loop, expr.Literal(k)) }
			lowered := lower.Move{Dest: at(m.lowered.Dest), Cost: at(m.lowered.Cost)}
			for _, c := range slices.Concat(m.lowered.Inside, m.lowered.Conds) {
				lowered.Conds = append(lowered.Conds, at(c))
			}
			one := p.normalize(m.Rule, lowered)
			if one.Affine == nil && one.Division == nil {
				return nil, false
			}
			moves = append(moves, one)
		}
	}
	return moves, true
}
