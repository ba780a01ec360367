package syntax

import (
	"maps"
	"slices"

	"github.com/hopline/hopline/internal/base/term"
)

type statementRule struct {
	parse     func(*parser)
	repeats   bool
	describes bool
}

var statements = map[string]statementRule{
	"cases":   {parse: (*parser).cases},
	"read":    {parse: (*parser).read, repeats: true},
	"let":     {parse: (*parser).let, repeats: true},
	"require": {parse: (*parser).require, repeats: true},
	"cells":   {parse: func(p *parser) { p.Cells = p.span("cells 0..n") }},
	"move":    {parse: (*parser).move, repeats: true},
	"from":    {parse: func(p *parser) { p.From = *p.place("from") }},
	"to":      {parse: func(p *parser) { p.To = p.place("to") }},
	"within":  {parse: func(p *parser) { p.Within = p.expr() }},
	"print":   {parse: (*parser).print, repeats: true},
	"else":    {parse: (*parser).otherwise},

	"title":   {parse: func(p *parser) { p.translated("title", &p.About.Title) }, repeats: true, describes: true},
	"summary": {parse: func(p *parser) { p.translated("summary", &p.About.Summary) }, repeats: true, describes: true},
	"matches": {parse: func(p *parser) { p.About.Matches = p.quoted(`matches "Baekjoon 1326"`) }, describes: true},
	"alias":   {parse: (*parser).alias, repeats: true, describes: true},
	"limits":  {parse: (*parser).limits, describes: true},
	"example": {parse: (*parser).example, repeats: true, describes: true},
}

// Describes reports whether a statement is about a puzzle, and not one of its rules.
func Describes(statement string) bool { return statements[statement].describes }

func (p *parser) statement() {
	t := p.next()
	rule, ok := statements[t.text]
	if !ok || t.kind != word {
		hint := "a line starts with read, let, require, cells, move, from, to, within, print or else; a comment with #"
		if near := term.Nearest(t.text, slices.Sorted(maps.Keys(statements))); len(near) > 0 {
			hint = "write `" + near[0] + "`"
		}
		p.fail(t.pos, hint, "%s is not a statement", t)
	}
	if first, again := p.seen[t.text]; again && !rule.repeats {
		p.fail(t.pos, "keep one of the two", "a second %s; the first is on line %d", t, first.Line)
	}
	p.seen[t.text] = t.pos
	p.allow("in " + t.String())
	rule.parse(p)
	p.endOfStatement(t.text)
}

func (p *parser) endOfStatement(statement string) {
	t := p.peek()
	if t.kind == endOfLine {
		return
	}
	hint := "write one statement a line"
	switch {
	case t.is(",") && statement == "move":
		hint = "write each move on a `move` line of its own"
	case t.is(",") && (statement == "from" || statement == "to"):
		hint = "write `" + statement + " any x == A or x == B` for several cells"
	case t.is(",") && statement == "print":
		hint = "write one `print` line for each line of output"
	case t.is(",") && p.last.kind == number:
		hint = "write thousands without commas, as in `100_000`"
	case t.is("else") && statement == "move":
		hint = "write two moves: `move A if C` and `move B if not (C)`"
	case t.is("else"):
		hint = "write `else` on a line of its own"
	case t.is("if") && statement != "move":
		hint = "only a move has an `if`; a condition is 1 or 0, so `(C)*A + (not C)*B` chooses a value"
	case t.is(")") || t.is("]"):
		hint = "remove it, or open it earlier"
	}
	p.fail(t.pos, hint, "unexpected %s", t)
}

// span parses LO..HI, which may not be empty for every input.
func (p *parser) span(example string) Range {
	start := p.peek()
	r := p.looseSpan(example)
	if lo, hi, ok := r.constant(); ok && lo > hi {
		p.fail(start.pos, "write the lesser end first; a range always counts upward", "the range %d..%d is empty", lo, hi)
	}
	return r
}

func (p *parser) looseSpan(example string) Range {
	hint := "write both ends, as in `" + example + "`"
	if p.peek().is("..") {
		p.fail(p.peek().pos, hint, "the range has no lower end")
	}
	lo := p.expr()
	p.expect("..", hint)
	if t := p.peek(); t.kind == endOfLine || t.is(",") || t.is("]") || t.is("if") || t.is("cost") {
		p.fail(t.pos, hint+"; a range may be huge, up to 1e18 and more", "the range has no upper end")
	}
	return Range{lo, p.expr()}
}

func (r Range) constant() (lo, hi int64, ok bool) {
	lo, loOK := r.Lo.Constant()
	hi, hiOK := r.Hi.Constant()
	return lo, hi, loOK && hiOK
}

func (p *parser) cases() {
	if _, late := p.seen["read"]; late {
		p.fail(p.last.pos, "move this line above the first `read`", "`cases` comes after a `read`")
	}
	r := p.span("cases 1..100")
	if lo, ok := r.Lo.Constant(); ok && lo < 0 {
		p.fail(r.Lo.Pos, "start the range at 0 or 1", "a count of cases cannot be negative")
	}
	p.Cases = &r
}

func (p *parser) read() {
	for first := true; ; first = false {
		name := p.newName("read n in 1..1000")
		step := Step{Kind: ReadInt, Pos: name.pos, Name: name.text}
		if p.accept("[") {
			step.Kind, step.Indexes = ReadArray, p.indexes(name.text)
		}
		if !p.accept("in") {
			p.fail(p.peek().pos, "write `read "+p.since(name)+" in 1..1000`, with the least and greatest value", "%s has no bounds", name)
		}
		step.Bounds = p.span("read " + name.text + " in 1..1000")
		step.SoftHi = !p.dependsOnInput(step.Bounds.Hi)
		if p.peek().is(",") && p.tokens[1].kind == number {
			p.fail(p.peek().pos, "write thousands without commas, as in `100_000`", "unexpected `,` in a number")
		}
		step.EndsLine = !p.accept(",")
		if step.Kind == ReadArray && !(first && step.EndsLine) {
			p.fail(name.pos, "give it a `read` line of its own", "the array %s shares its `read`", name)
		}
		if p.declare(step); step.EndsLine {
			return
		}
	}
}

func (p *parser) indexes(array string) Range {
	start, saved := p.peek(), p.tokens
	if !start.is("]") && !start.is("..") {
		if p.expr(); p.peek().is("]") {
			length := p.since(start)
			p.fail(start.pos, "write `"+array+"[1.."+length+"]` or `"+array+"[0.."+length+"-1]`", "an array needs its first and last index")
		}
	}
	p.tokens = saved
	r := p.looseSpan("read " + array + "[1..n] in 1..1000")
	if lo, hi, ok := r.constant(); ok && lo > hi && lo-1 > hi {
		p.fail(start.pos, "write the first index before the last", "the range %d..%d is empty", lo, hi)
	}
	p.expect("]", "close the index range with `]`")
	return r
}

func (p *parser) let() {
	name := p.newName("let half = n/2")
	p.expect("=", "write `let "+name.text+" = ...`")
	p.declare(Step{Kind: Let, Pos: name.pos, Name: name.text, Expr: p.expr()})
}

func (p *parser) require() {
	p.declare(Step{Kind: Require, Pos: p.peek().pos, Expr: p.expr()})
}

func (p *parser) place(statement string) *Place {
	place := &Place{Any: p.accept("any")}
	start := p.peek()
	p.allow("in `"+statement+"`", X)
	place.Expr = p.expr()
	switch usesX := place.Expr.Uses(X); {
	case usesX && !place.Any:
		p.fail(start.pos, "write `"+statement+" any "+p.since(start)+"`", "a condition on `x` needs `any`")
	case place.Any && !usesX:
		p.fail(start.pos, "write `"+statement+" "+p.since(start)+"` for one cell, or a condition such as `"+statement+" any x >= 1`",
			"the condition after `any` has no `x` in it")
	}
	return place
}

var lists = map[string]ItemKind{"route": RouteList, "moves": MoveList, "costs": CostList}

func (p *parser) print() {
	t := p.peek()
	p.allow("in `print`", Cost, Ways, Reached)
	kind, isList := lists[t.text]
	if !isList || t.kind != word {
		p.Prints = append(p.Prints, p.stringOrNumber())
		return
	}
	p.next()
	list := Item{Kind: kind, Pos: t.pos, Text: " "}
	if p.accept("joined") {
		list.Text = p.quoted(`print ` + t.text + ` joined ","`)
	}
	p.Prints = append(p.Prints, list)
}

func (p *parser) otherwise() { p.Else = p.stringOrNumber() }

func (p *parser) stringOrNumber() Item {
	t := p.peek()
	if t.kind == quoted {
		return Item{Kind: String, Pos: t.pos, Text: p.next().text}
	}
	return Item{Kind: Number, Pos: t.pos, Expr: p.expr()}
}

func (p *parser) quoted(example string) string {
	if p.peek().kind != quoted {
		p.expected("a string", "write it as in `"+example+"`")
	}
	return p.next().text
}
