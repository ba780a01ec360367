package syntax

import (
	"maps"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/expr"
)

// A builtin is a predeclared function.
type builtin struct {
	kind Kind
	op   expr.Op
	form string // how it is called: its commas count the arguments, and ... allows more
}

var builtins = map[string]builtin{
	"abs":       {Operation, expr.Abs, "abs(v)"},
	"xor":       {Operation, expr.Xor, "xor(u, v)"},
	"pow":       {Operation, expr.Pow, "pow(b, e)"},
	"digits":    {Operation, expr.Digits, "digits(v)"},
	"digit":     {Operation, expr.Digit, "digit(v, i)"},
	"prime":     {Operation, expr.Prime, "prime(v)"},
	"sqrt":      {Operation, expr.Sqrt, "sqrt(v)"},
	"bit":       {Operation, expr.Bit, "bit(v, i)"},
	"bitand":    {Operation, expr.BitAnd, "bitand(u, v)"},
	"bitor":     {Operation, expr.BitOr, "bitor(u, v)"},
	"min":       {Extreme, expr.Min, "min(u, ...)"},
	"max":       {Extreme, expr.Max, "max(u, ...)"},
	"if":        {kind: If, form: "if(c, a, b)"},
	"sum":       {kind: Sum, form: "sum(L)"},
	"len":       {kind: Len, form: "len(L)"},
	"sorted":    {kind: Sorted, form: "sorted(L)"},
	"count":     {kind: Count, form: "count(L, v)"},
	"find":      {kind: Find, form: "find(L, v)"},
	"unique":    {kind: Unique, form: "unique(L)"},
	"connected": {kind: Connected, form: "connected(u, v)"},
	"acyclic":   {kind: Acyclic, form: "acyclic(u, v)"},
	"distinct":  {kind: Distinct, form: "distinct(L, ...)"},
}

// A function is one that the puzzle defines. Its parameters have no types, so
// each call parses the body again, with the arguments in their place.
type function struct {
	parameters []string
	body       cursor
}

// form returns how the function is called, as builtin.form does.
func (f *function) form(name string) string {
	return name + "(" + strings.Join(f.parameters, ", ") + ")"
}

// define parses the rest of `let f(a, b) = EXPR`.
func (p *parser) define(name token) {
	const example = "let f(a, b) = a + b"
	f := &function{}
	for more := true; more; more = p.accept(",") {
		parameter := p.newName(example).text
		f.parameters = append(f.parameters, parameter)
		p.locals = append(p.locals, local{parameter, &Expr{Kind: Local, Type: Type{Base: unknown}}})
	}
	p.expect(")", write(example))
	p.expect("=", write(example))
	f.body = p.cursor
	p.defining = name.text
	p.expr() // for the errors that no argument could mend
	p.names[name.text] = declaration{line: name.pos.Line, function: f}
}

// call parses NAME(ARG, ...).
func (p *parser) call() *Expr {
	name := p.next()
	p.next() // the (
	switch d, declared := p.lookUp(name.text); {
	case declared && d.function != nil:
		args := p.arguments(d.function.form(name.text))
		return p.spanning(name, p.inline(name, d, args))
	case declared && d.hasParameters():
		return p.searchCall(name, d)
	}
	f, ok := builtins[name.text]
	if !ok {
		p.notAFunction(name)
		return invalid()
	}
	args := p.arguments(f.form)
	if f.kind == Operation {
		return p.operation(f.op, name, args...)
	}
	e := p.node(Expr{Kind: f.kind, Op: f.op, Pos: name.pos, Args: args})
	if !p.failed() {
		p.checkCall(e)
	}
	return e
}

// arguments parses as many arguments as a form has, and the closing bracket.
func (p *parser) arguments(form string) []*Expr {
	hint := write(form)
	isVariadic := strings.Contains(form, "...")
	required := 1 + strings.Count(strings.TrimSuffix(form, ", ...)"), ",")
	args := []*Expr{p.expr()}
	for len(args) < required {
		p.expect(",", hint)
		args = append(args, p.expr())
	}
	for isVariadic && p.accept(",") {
		args = append(args, p.expr())
	}
	p.expect(")", hint)
	return args
}

// inline returns the body of a function, with the arguments in place of its parameters.
func (p *parser) inline(name token, d declaration, args []*Expr) *Expr {
	p.calledTokens += len(d.function.body.tokens)
	if p.calledTokens > maxCalled {
		p.tooComplex(name.pos)
	}
	callerCursor := p.cursor
	callerScope := p.scope
	p.seek(d.function.body)
	p.scope = scope{definedOn: d.line, nestedLists: p.nestedLists}
	for i, parameter := range d.function.parameters {
		passed := *args[i]
		passed.isPassed = true
		p.locals = append(p.locals, local{parameter, &passed})
	}
	body := p.expr()
	p.seek(callerCursor)
	p.scope = callerScope
	return body
}

// checkCall checks the arguments of a builtin that is no operation, and sets its type.
func (p *parser) checkCall(e *Expr) {
	args := e.Args
	switch e.Kind {
	case If:
		p.integer(args[0])
		e.Type = p.common(p.common(args[1].Type.element(), args[1]), args[2])
	case Extreme:
		for _, arg := range args {
			p.checkNumbers(arg, len(args) == 1)
		}
		isOfTwoIntegers := len(args) == 2 && !args[0].Type.IsList && !args[1].Type.IsList
		if isOfTwoIntegers {
			e.Kind = Operation
		}
	case Sum:
		p.checkNumbers(args[0], true)
	case Len:
		if !args[0].Type.IsList {
			args[0] = p.needList(args[0])
		}
	case Sorted, Unique:
		args[0] = p.needList(args[0])
		e.Type = args[0].Type.list()
	case Connected, Acyclic:
		p.checkLinks(e)
	case Count:
		args[0] = p.needList(args[0])
		p.checkMember(args[0], args[1])
	case Find:
		args[0] = p.needList(args[0])
		e.Type = indexType(args[0].Type)
		p.checkMember(args[0], args[1])
	case Distinct:
		for i := range args {
			args[i] = p.needList(args[i])
			p.need(p.anElementOf(args[i]), args[0].Type.element())
		}
	}
}

// checkNumbers requires a list of integers or, unless mustBeList, one integer.
func (p *parser) checkNumbers(e *Expr, mustBeList bool) {
	switch {
	case mustBeList && e.Kind == String: // refused as a text, even if it is one character
		text := *e
		text.Type = Type{Base: TextType}
		p.integer(&text)
	case mustBeList:
		p.needList(e)
	}
	p.integer(p.anElementOf(e))
}

// anElementOf stands for an element of a list, in a check of types.
func (p *parser) anElementOf(list *Expr) *Expr {
	element := *list
	element.Type = list.Type.element()
	return &element
}

// checkLinks checks the two lists of `connected` or `acyclic`. The first needs their elements to be positions.
func (p *parser) checkLinks(e *Expr) {
	for i := range e.Args {
		e.Args[i] = p.needList(e.Args[i])
	}
	want := e.Args[0].Type.element()
	if e.Kind == Connected {
		p.needCells(token{kind: word, text: "connected", pos: e.Pos})
		want = p.cellType()
	}
	for _, list := range e.Args {
		p.need(p.anElementOf(list), want)
	}
}

// indexType returns the type of what `find` gives: an integer, or a point for several indexes.
func indexType(list Type) Type {
	switch {
	case list.Indexes > 1:
		return Type{Base: PointType, Axes: list.Indexes}
	case list.Base == unknown && !list.IsList:
		return Type{Base: unknown}
	}
	return Type{}
}

func (p *parser) notAFunction(name token) {
	if p.isBeingDefined(name) {
		p.usesItself(name)
	}
	if d, declared := p.lookUp(name.text); declared && d.search != nil {
		p.fail(name.pos, i18n.T("the search %s has no parameters", "탐색 %s에는 매개변수가 없습니다", name),
			i18n.T("write `%[1]s[x]` for a cell's cost, or declare it as in `search %[1]s(s in cells)`",
				"칸의 비용은 `%[1]s[x]`로 쓰고, 매개변수는 `search %[1]s(s in cells)`처럼 선언하세요", name.text))
	}
	all := slices.Sorted(maps.Keys(builtins))
	hint := i18n.T("the functions are %s, and those defined above with `let`; write `*` to multiply and `[ ]` to index",
		"함수는 %s, 그리고 위에서 `let`으로 정의한 것뿐입니다. 곱셈은 `*`, 인덱스는 `[ ]`로 쓰세요", strings.Join(all, ", "))
	near := term.Nearest(name.text, all)
	if name.text == "range" {
		hint = insteadOf("...")
	} else if len(near) > 0 {
		hint = write(builtins[near[0]].form)
	}
	p.fail(name.pos, i18n.T("%s is not a function", "%s은(는) 함수가 아닙니다", name), hint)
}
