package lower

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/expr"
)

// A program evaluates some expressions for a batch of consecutive values of one variable. It is a straight line of
// steps: equal parts are computed once, and short lists inside are unrolled (unroll.go).
//
// It raises no fault. It only says in which lanes it has a value, and the caller evaluates the others one by one.
// It belongs to one goroutine.
type program struct {
	env      *expr.Env
	vars     expr.Vars
	position *step
	steps    []*step
	known    map[stepKey]*step

	rowLength int64 // what the position is divided by, or 0; a batch that stays in one row is quicker
	visited   int   // nodes, so far
	hasFailed bool  // an expression may pass 64 bits, or is too long, or has a routine that cannot be unrolled
}

type stepKey struct {
	op      expr.Op
	value   int64
	data    any
	a, b, c *step
}

// The operations that only a program has.
const (
	toCondition = expr.If + 1 + iota
	toInteger
	toDefined // holds wherever its argument has a value
)

// The limits on a program, which bound its memory and the time to compile it.
const (
	mostSteps   = 4096
	mostVisited = 16 * mostSteps
)

// bindings say what the variables stand for. One that is missing keeps the value that it has in the Env.
type bindings struct {
	slots    map[int64]*step
	elements map[*whole][]*step // the coordinates of the element that a loop through the list has come to
}

func newProgram(env *expr.Env, vars expr.Vars, positions arith.Range) *program {
	position := &step{values: positions, defined: everyLane()}
	return &program{env: env, vars: vars, position: position, known: map[stepKey]*step{}}
}

// batchLength returns how many of some positions, from the first on, go in the next batch.
func (p *program) batchLength(left arith.Range) int {
	n := min(left.Size(), expr.Lanes)
	if p.rowLength > 0 && left.Lo >= 0 {
		n = min(n, p.rowLength-left.Lo%p.rowLength)
	}
	return int(n)
}

// run evaluates every step for n positions.
func (p *program) run(first int64, n int) {
	p.position.column = expr.Ramp(first)
	for _, s := range p.steps {
		s.run(n)
	}
}

// fail returns a step that lets the compiling go on to its end.
func (p *program) fail() *step {
	p.hasFailed = true
	return p.constant(0)
}

// once returns the step for a key. If it is new, fill completes it.
func (p *program) once(key stepKey, fill func(*step)) *step {
	if s := p.known[key]; s != nil {
		return s
	}
	s := &step{defined: everyLane()}
	fill(s)
	p.known[key] = s
	if s.run != nil {
		p.steps = append(p.steps, s)
	}
	p.hasFailed = p.hasFailed || len(p.steps) > mostSteps
	return s
}

func (p *program) constant(v int64) *step {
	return p.once(stepKey{op: expr.Num, value: v}, func(s *step) {
		s.values = arith.Point(v)
		s.isConstant = true
		s.column = expr.Uniform(v)
		if v != 0 {
			s.holds = everyLane()
		}
	})
}

// compile returns the step that has the value of e.
func (p *program) compile(e *expr.Expr, b bindings) *step {
	p.visited++
	switch {
	case p.hasFailed || p.visited > mostVisited || e.Op == expr.Huge:
		return p.fail()
	case e.Op == expr.Num:
		return p.constant(e.Val)
	case e.Op.IsVariable():
		return p.variable(e, b)
	case e.Op == expr.Opaque:
		return p.unroll(e.Data.(*expr.Routine), b)
	}
	first := p.compile(e.A, b)
	switch {
	case e.Op == expr.If:
		return p.choose(first, p.compile(e.B, b), p.compile(e.C, b))
	case e.B != nil:
		return p.apply(e.Op, first, p.compile(e.B, b))
	case e.Op == expr.Not:
		return p.not(first)
	}
	return p.compute(e.Op, e.Data, first, p.constant(0))
}

func (p *program) variable(e *expr.Expr, b bindings) *step {
	if s, isBound := b.slots[e.Val]; isBound && s == nil {
		return p.fail()
	} else if isBound {
		return s
	}
	values := expr.Bound(e, p.vars).Range
	return p.once(stepKey{op: expr.Var, value: e.Val, data: values}, func(s *step) {
		s.values = values
		s.run = func(int) { s.column = expr.Uniform(p.env.V[e.Val]) }
	})
}

// condition returns the step for a key, whose result is a set of lanes.
func (p *program) condition(key stepKey, run func(s *step, n int)) *step {
	return p.once(key, func(s *step) {
		s.values = arith.Range{Hi: 1}
		s.isCondition = true
		s.run = func(n int) { run(s, n) }
	})
}

// asCondition returns a step whose holds are the lanes in which a is not 0.
func (p *program) asCondition(a *step) *step {
	if a.isCondition || a.isConstant {
		return a
	}
	return p.condition(stepKey{op: toCondition, a: a}, func(s *step, n int) {
		s.defined = a.defined
		s.holds = lanesIn(a.column, arith.Point(0), n, &a.scratch).not()
	})
}

// asInteger returns a step whose column is the value of a.
func (p *program) asInteger(a *step) *step {
	if !a.isCondition {
		return a
	}
	one, zero := p.constant(1), p.constant(0)
	return p.once(stepKey{op: toInteger, a: a}, func(s *step) {
		s.values = a.values
		s.run = func(n int) { s.choose(a, one, zero, n) }
	})
}

// wherever returns a condition that holds wherever a has a value, and has none elsewhere.
func (p *program) wherever(a *step) *step {
	return p.condition(stepKey{op: toDefined, a: a}, func(s *step, _ int) {
		s.defined = a.defined
		s.holds = everyLane()
	})
}

func (p *program) not(a *step) *step {
	if a.isConstant {
		return p.constant(arith.Truth(a.values.Lo == 0))
	}
	a = p.asCondition(a)
	return p.condition(stepKey{op: expr.Not, a: a}, func(s *step, _ int) {
		s.defined = a.defined
		s.holds = a.holds.not()
	})
}

func (p *program) choose(cond, then, otherwise *step) *step {
	switch {
	case cond.isConstant && cond.values.Lo != 0:
		return then
	case cond.isConstant:
		return otherwise
	}
	cond, then, otherwise = p.asCondition(cond), p.asInteger(then), p.asInteger(otherwise)
	return p.once(stepKey{op: expr.If, a: cond, b: then, c: otherwise}, func(s *step) {
		s.values = then.values.Including(otherwise.values.Lo).Including(otherwise.values.Hi)
		s.run = func(n int) { s.choose(cond, then, otherwise, n) }
	})
}

// apply returns the step for an operation of two arguments.
func (p *program) apply(op expr.Op, a, b *step) *step {
	is := func(s *step, v int64) bool { return s.isConstant && s.values.Lo == v }
	isExtreme := op == expr.Min || op == expr.Max
	switch {
	case a.isConstant && b.isConstant:
	case op == expr.Add && is(a, 0), op == expr.And && is(a, 1) && b.isCondition:
		return b
	case (op == expr.Add || op == expr.Sub) && is(b, 0):
		return a
	case op == expr.Or && is(b, 1):
		return p.wherever(a)
	case op == expr.And, op == expr.Or, isExtreme && a.isCondition && b.isCondition:
		a, b = p.asCondition(a), p.asCondition(b)
		return p.condition(stepKey{op: op, a: a, b: b}, func(s *step, _ int) { s.connect(op, a, b) })
	case op == expr.Guard:
		return p.guard(a, b)
	case op.IsComparison():
		return p.compare(op, p.asInteger(a), p.asInteger(b))
	}
	return p.compute(op, nil, a, b)
}

// guard returns a, but with no value where cond fails.
func (p *program) guard(a, cond *step) *step {
	cond = p.asCondition(cond)
	return p.once(stepKey{op: expr.Guard, a: a, b: cond}, func(s *step) {
		s.values = a.values
		s.isCondition = a.isCondition
		s.run = func(int) {
			s.column, s.holds = a.column, a.holds
			s.defined = a.defined.and(cond.defined).and(cond.holds)
		}
	})
}

// compare writes every comparison with == or <.
func (p *program) compare(op expr.Op, a, b *step) *step {
	switch op {
	case expr.Ne:
		return p.not(p.compare(expr.Eq, a, b))
	case expr.Gt:
		return p.compare(expr.Lt, b, a)
	case expr.Le:
		return p.not(p.compare(expr.Lt, b, a))
	case expr.Ge:
		return p.not(p.compare(expr.Lt, a, b))
	}
	return p.condition(stepKey{op: op, a: a, b: b}, func(s *step, n int) { s.compare(op, a, b, n) })
}

// compute returns the step for an operation on integers. One that takes a single argument ignores b.
func (p *program) compute(op expr.Op, data any, a, b *step) *step {
	const shortestRow = 32 // a batch is not worth ending sooner
	a, b = p.asInteger(a), p.asInteger(b)
	key := stepKey{op: op, data: data, a: a, b: b}
	if s := p.known[key]; s != nil {
		return s
	}
	e := onArguments(op, data, a, b)
	if e.Op == expr.Num {
		return p.constant(e.Val)
	}
	vector := expr.Vectorize(e, expr.Vars{})
	if vector == nil {
		return p.fail()
	}
	if op == expr.Mod && a == p.position && b.isConstant && b.values.Lo >= shortestRow {
		p.rowLength = b.values.Lo
	}
	return p.once(key, func(s *step) {
		s.values = expr.Bound(e, expr.Vars{}).Range
		s.run = s.computing(e, vector, a, b)
	})
}

// onArguments returns an operation on the variables in the slots 0 and 1, or on literals for constants.
func onArguments(op expr.Op, data any, a, b *step) *expr.Expr {
	argument := func(slot int, s *step) *expr.Expr {
		if s.isConstant {
			return expr.Literal(s.values.Lo)
		}
		return expr.Variable(slot, s.values)
	}
	switch {
	case op == expr.Index && !a.isConstant: // the step checks the index, which is quicker than the vector's mask
		of := data.(expr.Indexed)
		return expr.Element(of, expr.Variable(0, of.Indexes()))
	case op == expr.Index:
		return expr.Element(data.(expr.Indexed), argument(0, a))
	case op == expr.Lookup:
		return expr.TableAt(data.(*expr.Table), argument(0, a))
	case op < expr.Add:
		return expr.Unary(op, argument(0, a))
	}
	return expr.Binary(op, argument(0, a), argument(1, b))
}
