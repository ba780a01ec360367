package syntax

import (
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/puzzle/expr"
)

// The binary operators, by level of precedence.
var (
	ors         = map[string]expr.Op{"or": expr.Or}
	ands        = map[string]expr.Op{"and": expr.And}
	sums        = map[string]expr.Op{"+": expr.Add, "-": expr.Sub}
	products    = map[string]expr.Op{"*": expr.Mul, "/": expr.Div, "%": expr.Mod}
	comparisons = map[string]expr.Op{
		"==": expr.Eq, "!=": expr.Ne, "<": expr.Lt, "<=": expr.Le, ">": expr.Gt, ">=": expr.Ge,
	}
)

// expr parses an expression by recursive descent, loosest operator first.
func (p *parser) expr() *Expr { return p.deeper((*parser).or) }

// intExpr parses an integer, which may be a condition.
func (p *parser) intExpr() *Expr { return p.integer(p.expr()) }

func (p *parser) or() *Expr      { return p.chain(ors, (*parser).and) }
func (p *parser) and() *Expr     { return p.chain(ands, (*parser).not) }
func (p *parser) sum() *Expr     { return p.chain(sums, (*parser).product) }
func (p *parser) product() *Expr { return p.chain(products, (*parser).signed) }

// deeper calls parse one level deeper. All recursion goes through it, which bounds the stack.
func (p *parser) deeper(parse func(*parser) *Expr) *Expr {
	p.depth++
	if p.depth > maxDepth {
		p.fail(p.peek().pos, i18n.T("the expression nests more than %d deep", "식이 %d겹보다 깊습니다", maxDepth),
			i18n.T("remove brackets, or name a part of it with `let`", "괄호를 줄이거나, 일부에 `let`으로 이름을 붙이세요"))
	}
	e := parse(p)
	p.depth--
	return e
}

// operator takes the next token if it is one of ops.
func (p *parser) operator(ops map[string]expr.Op) (expr.Op, bool) {
	op, ok := ops[p.peek().text]
	return op, ok && p.accept(p.peek().text)
}

// chain parses operands with left-associative operators between them.
func (p *parser) chain(ops map[string]expr.Op, operand func(*parser) *Expr) *Expr {
	start := p.peek()
	e := operand(p)
	for {
		op, ok := p.operator(ops)
		if !ok {
			return e
		}
		e = p.operation(op, start, e, operand(p))
	}
}

func (p *parser) not() *Expr {
	start := p.peek()
	if p.accept("not") {
		return p.operation(expr.Not, start, p.deeper((*parser).not))
	}
	return p.comparison()
}

func (p *parser) comparison() *Expr {
	start := p.peek()
	e := p.sum()
	if p.peek().is("=") {
		p.fail(p.peek().pos, i18n.T("`=` does not compare", "`=`는 비교 연산자가 아닙니다"), write("=="))
	}
	if p.peek().is("in") || p.peek().is("not") && p.second().is("in") {
		return p.membership(start, e)
	}
	op, ok := p.operator(comparisons)
	if !ok {
		return e
	}
	middle := p.peek()
	e = p.operation(op, start, e, p.sum())
	left := p.since(start)
	if _, chained := p.operator(comparisons); chained {
		second := p.last
		p.sum() // so that the hint can quote it
		p.fail(second.pos, i18n.T("comparisons do not chain", "비교는 이어 쓸 수 없습니다"), write(left+" and "+p.since(middle)))
	}
	return e
}

// membership parses the rest of `V in S` or `V not in S`.
func (p *parser) membership(start token, value *Expr) *Expr {
	negated := p.accept("not")
	p.next() // the `in`
	set := p.set((*parser).sum)
	p.checkMember(set, value)
	e := p.node(Expr{Kind: In, Pos: start.pos, Args: []*Expr{value, set}})
	if negated {
		return p.operation(expr.Not, start, e)
	}
	return e
}

func (p *parser) signed() *Expr {
	start := p.peek()
	if !p.accept("-") {
		return p.postfix()
	}
	if p.peek().kind == number { // one literal, so that the least integer can be written
		return p.node(Expr{Kind: Number, Pos: start.pos, Val: -int64(p.magnitude(p.next()))})
	}
	return p.operation(expr.Neg, start, p.deeper((*parser).signed))
}

// exprs parses expressions with commas between them.
func (p *parser) exprs() []*Expr {
	all := []*Expr{p.expr()}
	for p.accept(",") {
		all = append(all, p.expr())
	}
	return all
}

// node finishes a node whose last token has just been taken. It starts at its
// Pos, unless the caller widens it with spanning.
func (p *parser) node(e Expr) *Expr {
	e.from = e.Pos
	e.to = fault.Place{Line: p.last.pos.Line, Col: p.last.end}
	for _, arg := range e.Args {
		e.size += 1 + arg.size
	}
	if e.size > maxNodes {
		p.tooComplex(e.Pos)
	}
	if p.failed() {
		return invalid()
	}
	return &e
}

// spanning returns e with all the text from start on as its own.
func (p *parser) spanning(start token, e *Expr) *Expr {
	whole := *e
	whole.from = start.pos
	whole.to = fault.Place{Line: start.pos.Line, Col: p.last.end}
	return &whole
}

func (p *parser) tooComplex(pos fault.Place) {
	p.fail(pos, i18n.T("the expression is too long, with its calls written out", "함수 호출을 풀어 쓰면 식이 너무 깁니다"),
		i18n.T("call fewer functions inside each other", "함수를 겹쳐 부르는 횟수를 줄이세요"))
}
