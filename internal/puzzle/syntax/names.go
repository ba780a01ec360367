package syntax

import (
	"maps"
	"slices"

	"github.com/hopline/hopline/internal/base/term"
)

// names is what an expression may refer to at the parser's position.
type names struct {
	slots     map[string]int // into Puzzle.Steps
	fromInput []bool         // by slot
	loopName  string         // the variable of this line's for
	variables []Op           // those allowed here
	where     string         // "here", for messages
}

var variables = map[string]Op{"x": X, "y": Y, "cost": Cost, "ways": Ways, "reached": Reached}

var keywords = []string{"in", "for", "if", "any", "and", "or", "not"}

// synonyms are first guesses at the words of print.
var synonyms = map[string]string{
	"path": "route", "steps": "moves", "count": "ways", "visited": "reached",
	"dist": "cost", "distance": "cost", "answer": "cost", "ans": "cost",
}

func reserved(name string) bool {
	_, isVariable := variables[name]
	_, isList := lists[name]
	return isVariable || isList || slices.Contains(keywords, name)
}

func (n *names) allow(where string, variables ...Op) { n.where, n.variables = where, variables }

func (p *parser) newName(example string) token {
	if p.peek().kind != word {
		p.expected("a name", "write it as in `"+example+"`")
	}
	p.checkNew(p.peek())
	return p.next()
}

func (p *parser) checkNew(t token) {
	if reserved(t.text) {
		p.fail(t.pos, "choose another name", "%s is reserved", t)
	}
	if slot, taken := p.slots[t.text]; taken {
		p.fail(t.pos, "choose another name", "%s is already declared, on line %d", t, p.Steps[slot].Pos.Line)
	}
}

func (p *parser) declare(s Step) {
	if p.slots == nil {
		p.slots = map[string]int{}
	}
	if s.Name != "" {
		p.slots[s.Name] = len(p.Steps)
	}
	p.fromInput = append(p.fromInput, s.IsRead() || p.dependsOnInput(s.Expr))
	p.Steps = append(p.Steps, s)
}

func (p *parser) dependsOnInput(e *Expr) bool {
	for n := range e.Walk {
		if (n.Op == Input || n.Op == Index) && p.fromInput[n.Val] {
			return true
		}
	}
	return false
}

// reference parses the rest of a variable, an input value or an array element.
func (p *parser) reference(t token) *Expr {
	op, isVariable := variables[t.text]
	if t.text == p.loopName {
		op, isVariable = K, true
	}
	if isVariable {
		if !slices.Contains(p.variables, op) {
			p.fail(t.pos, whereAllowed(op), "%s has no value %s", t, p.where)
		}
		return &Expr{Op: op, Pos: t.pos}
	}
	slot, declared := p.slots[t.text]
	if !declared {
		p.undeclared(t)
	}
	if p.Steps[slot].Kind != ReadArray {
		if p.peek().is("[") {
			p.fail(t.pos, "declare an array as in `read "+t.text+"[1..n] in 1..1000`", "%s is not an array", t)
		}
		return &Expr{Op: Input, Pos: t.pos, Val: int64(slot)}
	}
	if !p.accept("[") {
		p.fail(t.pos, "write `"+t.text+"[x]`, or another index", "%s is an array", t)
	}
	e := &Expr{Op: Index, Pos: t.pos, Val: int64(slot), A: p.expr()}
	p.expect("]", "close the index with `]`")
	return e
}

func whereAllowed(variable Op) string {
	switch variable {
	case X:
		return "`x` is the current cell: write the expression out in the `move`, or after `from any` or `to any`"
	case Y:
		return "`y` is the destination: use it in a move's `if` or `cost`"
	case K:
		return "a range may use `x` and input values"
	}
	return "it belongs to the answer: use it in `print`"
}

func (p *parser) undeclared(t token) {
	if _, isList := lists[t.text]; isList {
		p.fail(t.pos, "print it alone, as in `print "+t.text+"`", "%s is a list, not a number", t)
	}
	known := slices.Sorted(maps.Keys(p.slots))
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		if slices.Contains(p.variables, variables[name]) {
			known = append(known, name)
		}
	}
	if p.loopName != "" {
		known = append(known, p.loopName)
	}
	inPrint := slices.Contains(p.variables, Cost)
	if inPrint {
		known = append(known, slices.Sorted(maps.Keys(lists))...)
	}
	hint := "declare it on an earlier line, with `read` or `let`"
	switch near := term.Nearest(t.text, known); {
	case inPrint && synonyms[t.text] != "":
		hint = "write `" + synonyms[t.text] + "`"
	case len(near) > 0:
		hint = "write `" + near[0] + "`"
	case slices.Contains(p.variables, K) && p.loopName == "":
		hint += ", or give the move a `for " + t.text + " in 1..n`"
	}
	p.fail(t.pos, hint, "%s is not declared", t)
}
