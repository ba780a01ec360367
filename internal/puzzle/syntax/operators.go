package syntax

import (
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/term"
)

var (
	ors         = map[string]Op{"or": Or}
	ands        = map[string]Op{"and": And}
	comparisons = map[string]Op{"==": Eq, "!=": Ne, "<": Lt, "<=": Le, ">": Gt, ">=": Ge}
	sums        = map[string]Op{"+": Add, "-": Sub}
	products    = map[string]Op{"*": Mul, "/": Div, "%": Mod}
)

var functions = map[string]struct {
	op   Op
	form string // its commas give the number of arguments
}{
	"abs": {Abs, "abs(v)"}, "min": {Min, "min(u, v, ...)"}, "max": {Max, "max(u, v, ...)"},
	"xor": {Xor, "xor(u, v)"}, "pow": {Pow, "pow(b, e)"}, "digits": {Digits, "digits(v)"},
	"digit": {Digit, "digit(v, i)"}, "prime": {Prime, "prime(v)"},
}

// expr parses an expression by recursive descent, loosest operator first.
func (p *parser) expr() *Expr { return p.nested((*parser).or) }

func (p *parser) or() *Expr      { return p.chain(ors, (*parser).and) }
func (p *parser) and() *Expr     { return p.chain(ands, (*parser).not) }
func (p *parser) sum() *Expr     { return p.chain(sums, (*parser).product) }
func (p *parser) product() *Expr { return p.chain(products, (*parser).signed) }

func (p *parser) nested(parse func(*parser) *Expr) *Expr {
	if p.depth++; p.depth > maxDepth {
		p.fail(p.peek().pos, "remove brackets, or name a part of it with `let`", "the expression nests more than %d deep", maxDepth)
	}
	e := parse(p)
	p.depth--
	return e
}

func (p *parser) operator(ops map[string]Op) (Op, bool) {
	op, ok := ops[p.peek().text]
	return op, ok && p.accept(p.peek().text)
}

func (p *parser) chain(ops map[string]Op, operand func(*parser) *Expr) *Expr {
	e := operand(p)
	for op, ok := p.operator(ops); ok; op, ok = p.operator(ops) {
		e = Binary(op, e, operand(p))
	}
	return e
}

func (p *parser) not() *Expr {
	if t := p.peek(); p.accept("not") {
		return &Expr{Op: Not, Pos: t.pos, A: p.nested((*parser).not)}
	}
	return p.comparison()
}

func (p *parser) comparison() *Expr {
	start := p.peek()
	e := p.sum()
	if p.peek().is("=") {
		p.fail(p.peek().pos, "write `==` to compare", "`=` belongs to `let` alone")
	}
	op, ok := p.operator(comparisons)
	if !ok {
		return e
	}
	middle := p.peek()
	e = Binary(op, e, p.sum())
	left := p.since(start)
	if _, chained := p.operator(comparisons); chained {
		second := p.last
		p.sum()
		p.fail(second.pos, "write `"+left+" and "+p.since(middle)+"`", "comparisons do not chain")
	}
	return e
}

func (p *parser) signed() *Expr {
	t := p.peek()
	if !p.accept("-") {
		return p.operand()
	}
	if p.peek().kind == number {
		return &Expr{Op: Num, Pos: t.pos, Val: -int64(p.magnitude(p.next()))}
	}
	return &Expr{Op: Neg, Pos: t.pos, A: p.nested((*parser).signed)}
}

func (p *parser) operand() *Expr {
	switch t := p.peek(); {
	case t.kind == number:
		v := p.magnitude(p.next())
		if v > math.MaxInt64 {
			p.tooLarge(t)
		}
		if p.peek().is("(") {
			p.fail(p.peek().pos, "write `"+t.text+"*(...)` to multiply", "an operator is missing before `(`")
		}
		return &Expr{Op: Num, Pos: t.pos, Val: int64(v)}
	case p.accept("("):
		e := p.expr()
		if p.peek().is("if") {
			p.fail(p.peek().pos, "write two moves, `move A if C` and `move B if not (C)`, or choose a value with `(C)*A + (not C)*B`",
				"an expression has no `if`")
		}
		p.expect(")", "close the bracket with `)`")
		return e
	case t.kind == word && !slices.Contains(keywords, t.text):
		if p.next(); p.accept("(") {
			return p.call(t)
		}
		return p.reference(t)
	case t.is("+"):
		p.expected("a value", "write the whole destination, as in `x + 1`; a number needs no `+`")
	case t.is("not"):
		p.expected("a value", "write `(not ...)` in brackets here")
	}
	p.expected("a value", "write a number, a name or an expression such as `x + 1`")
	return nil
}

func (p *parser) call(name token) *Expr {
	f, ok := functions[name.text]
	if !ok {
		all := slices.Sorted(maps.Keys(functions))
		hint := "the functions are " + strings.Join(all, ", ") + "; write `*` to multiply and `[ ]` to index"
		if near := term.Nearest(name.text, all); name.text == "range" {
			hint = "write a range as `1..n`; both ends are included"
		} else if len(near) > 0 {
			hint = "write `" + functions[near[0]].form + "`"
		}
		p.fail(name.pos, hint, "%s is not a function", name)
	}
	hint := "write `" + f.form + "`"
	e := &Expr{Op: f.op, Pos: name.pos, A: p.expr()}
	if strings.Contains(f.form, ",") {
		p.expect(",", hint)
		e.B = p.expr()
	}
	for strings.Contains(f.form, "...") && p.accept(",") {
		e = Binary(f.op, e, p.expr())
	}
	p.expect(")", hint)
	return e
}
